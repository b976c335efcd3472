/* Equity for many spots a call, without the GIL. A row that is bad, has a note, or holds what only
 * Python can read is handed to a Python function, which fills it in or raises. */
#include "column.h"

enum {
    MOST_FIGURES = 8,
    SEATS = CT_EQUITY_MAX_PLAYERS,
    REMEMBERED = 16 /* ranges a seat */
};

typedef struct remembered_range {
    ct_span text;
    ct_range *range; /* NULL for an empty seat */
} remembered_range;

typedef struct spot_run {
    const ct_evaluator *evaluator;
    ct_game game;
    ct_equity_query query; /* the options, and the row at hand */
    const ct_range *players[SEATS];
    ct_range *hands[SEATS]; /* those of `players` that the row owns */
    /* Seats share no entries, so that reading one cannot free another's range. */
    remembered_range remembered[SEATS][REMEMBERED];
    column spots, boards, dead;
    Py_buffer figures, methods, deals;
    Py_buffer stakes; /* none, a row for all, or a row for each, `stake_stride` bytes apart */
    Py_ssize_t stake_bytes, stake_stride;
    unsigned char hole_cards;
    size_t count, most_seats;
} spot_run;

static size_t slot_of(ct_span text) {
    size_t hash = text.length;
    for (size_t i = 0; i < text.length && i < 16; i++)
        hash = 33 * hash + (uint8_t)text.text[i];
    return hash % REMEMBERED;
}

/* A range with a note fails the first time, so that Python gives the note. */
static bool seat_range(spot_run *run, size_t seat, ct_span text) {
    remembered_range *entry = &run->remembered[seat][slot_of(text)];
    bool has_note = false;
    if (!entry->text.text || entry->text.length != text.length ||
        memcmp(entry->text.text, text.text, text.length) != 0) {
        ct_range_options options = {
            .size = sizeof options, .empty_seat = true, .hole_cards = run->hole_cards};
        ct_range *range;
        if (ct_range_parse_with(run->game, text.text, text.length, &options, &range, NULL) != CT_OK)
            return false;
        ct_range_free(entry->range);
        *entry = (remembered_range){text, range};
        has_note = range && ct_range_note(range, 0);
    }
    run->players[seat] = entry->range;
    return !has_note;
}

static bool read_cards(const spot_run *run, cell *cards, ct_deal *group) {
    deal_clear(group);
    return cell_read_cards(group, cards) && group->group_count == 1 &&
           ct_cards_check(run->game, group->cards, group->card_count, NULL) == CT_OK;
}

static bool add_player(spot_run *run, cell *player) {
    if (run->query.player_count == SEATS)
        return false;
    size_t seat = run->query.player_count++;
    if (player->kind == CELL_TEXT)
        return seat_range(run, seat, ct_span_trim(player->text));
    ct_deal hand;
    bool sound = read_cards(run, player, &hand) &&
                 (hand.card_count == 0 || ct_range_of_hand(run->game, hand.cards, hand.card_count,
                                                           &run->hands[seat], NULL) == CT_OK);
    run->players[seat] = run->hands[seat];
    return sound;
}

/* Takes the text up to the next bar. After the last, `line` has a NULL text. */
static cell next_group(ct_span *line) {
    const char *bar = memchr(line->text, '|', line->length);
    ct_span group = {line->text, bar ? (size_t)(bar - line->text) : line->length};
    *line = bar ? ct_span_from(*line, group.length + 1) : (ct_span){0};
    return (cell){CELL_TEXT, .text = group};
}

/* The line starts with its board unless there is a column of them. Blank seats may end it. */
static bool add_line(spot_run *run, ct_span line, cell *board) {
    while (line.length > 0 && strchr("| \t\r\n", line.text[line.length - 1]) &&
           line.text[line.length - 1] != '\0')
        line.length--;
    if (!column_is_given(&run->boards))
        *board = next_group(&line);
    while (line.text) {
        cell player = next_group(&line);
        if (!add_player(run, &player))
            return false;
    }
    return true;
}

static bool add_players(spot_run *run, cell *spot, cell *board) {
    if (spot->kind != CELL_LIST)
        return spot->kind == CELL_TEXT && add_line(run, spot->text, board);
    for (cell player; cell_next(&spot->list, &player);)
        if (!add_player(run, &player))
            return false;
    return true;
}

/* Lists the figures that apply, in the order of figure_names in _equities.py, and counts them. */
static size_t list_figures(const spot_run *run, const ct_equity_result *result,
                           const double *figures[MOST_FIGURES]) {
    size_t count = 0;
    figures[count++] = result->equity;
    figures[count++] = result->win;
    figures[count++] = result->tie;
    figures[count++] = result->standard_error;
    if (ct_game_shape_of(run->game)->pots > 1) {
        figures[count++] = result->high_share;
        figures[count++] = result->low_share;
    }
    if (run->stake_bytes) {
        figures[count++] = result->payout;
        figures[count++] = result->payout_error;
    }
    return count;
}

static void store(spot_run *run, size_t row, const ct_equity_result *result) {
    const double *figures[MOST_FIGURES];
    size_t count = list_figures(run, result, figures);
    double *stored = run->figures.buf;
    size_t seats = run->query.player_count;
    for (size_t figure = 0; figure < count; figure++)
        for (size_t seat = 0; seat < seats; seat++)
            stored[(seat * count + figure) * run->count + row] = figures[figure][seat];
    ((uint8_t *)run->methods.buf)[row] = (uint8_t)result->method;
    ((double *)run->deals.buf)[row] = result->deals;
    run->most_seats = seats > run->most_seats ? seats : run->most_seats;
}

static bool answer_next(spot_run *run, size_t row) {
    cell spot, board_cell, dead_cell;
    column_next(&run->spots, &spot);
    column_next(&run->boards, &board_cell);
    column_next(&run->dead, &dead_cell);
    ct_deal board, dead;
    ct_equity_result result = {.size = sizeof result};
    run->query.player_count = 0;
    bool sound = add_players(run, &spot, &board_cell) && read_cards(run, &board_cell, &board) &&
                 read_cards(run, &dead_cell, &dead);
    if (sound) {
        ct_equity_query query = run->query;
        query.board = board.cards;
        query.board_count = board.card_count;
        query.dead = dead.cards;
        query.dead_count = dead.card_count;
        query.seed += row;
        double amounts[CT_SHOWDOWN_MAX_PLAYERS];
        if (run->stake_bytes)
            stake_query(&query, (const char *)run->stakes.buf + row * (size_t)run->stake_stride,
                        (size_t)run->stake_bytes, amounts);
        sound = ct_equity(run->evaluator, &query, &result, NULL) == CT_OK;
    }
    if (sound)
        store(run, row, &result);
    for (size_t seat = 0; seat < run->query.player_count; seat++) {
        ct_range_free(run->hands[seat]);
        run->hands[seat] = NULL;
    }
    return sound;
}

static void answer_all(spot_run *run, PyObject *check, PyObject *answer_in_python) {
    watch watching = watch_begin(check);
    run->query.progress = watch_progress;
    run->query.progress_context = &watching;
    for (size_t row = 0; row < run->count && !watch_progress(&watching, 0); row++) {
        if (answer_next(run, row) || watching.raised)
            continue;
        watch_end(&watching, CT_OK);
        Py_XDECREF(PyObject_CallFunction(answer_in_python, "n", (Py_ssize_t)row));
        bool raised = PyErr_Occurred();
        watching = watch_begin(check);
        watching.raised = raised;
    }
    watch_end(&watching, CT_OK);
    run->query.progress_context = NULL;
}

static bool has_room(const spot_run *run) {
    const double *figures[MOST_FIGURES];
    size_t each_row = list_figures(run, &(ct_equity_result){0}, figures) * SEATS;
    return (size_t)run->deals.len == run->count * sizeof(double) &&
           (size_t)run->figures.len == each_row * (size_t)run->deals.len &&
           run->stakes.len == run->stake_bytes * (run->stake_stride ? (Py_ssize_t)run->count : 1);
}

static void close_run(spot_run *run) {
    for (size_t seat = 0; seat < SEATS; seat++)
        for (size_t slot = 0; slot < REMEMBERED; slot++)
            ct_range_free(run->remembered[seat][slot].range);
    column_close(&run->spots);
    column_close(&run->boards);
    column_close(&run->dead);
    PyBuffer_Release(&run->figures);
    PyBuffer_Release(&run->methods);
    PyBuffer_Release(&run->deals);
    PyBuffer_Release(&run->stakes);
}

/* Fills (SEATS, figures, rows) figures, and a method and a count of deals a row. Gives the most
 * seats in any row that it answered itself. */
static PyObject *equity_rows(PyObject *module, PyObject *arguments) {
    spot_run run = {.query = {.size = sizeof run.query, .players = run.players}};
    PyObject *key, *spots, *boards, *dead, *check, *answer_in_python;
    int exact;
    unsigned long long samples, seed;
    if (!PyArg_ParseTuple(arguments, "O(OOO)(pKdKIb)w*w*w*y*nOO", &key, &spots, &boards, &dead,
                          &exact, &samples, &run.query.target_error, &seed, &run.query.threads,
                          &run.hole_cards, &run.figures, &run.methods, &run.deals, &run.stakes,
                          &run.stake_bytes, &check, &answer_in_python))
        return NULL;
    run.query.method = exact ? CT_EQUITY_EXACT : CT_EQUITY_AUTOMATIC;
    run.query.samples = samples;
    run.query.seed = seed;
    run.count = (size_t)run.methods.len;
    run.stake_stride = run.stakes.len == run.stake_bytes ? 0 : run.stake_bytes;
    if ((run.evaluator = evaluator_of(module, key))) {
        run.game = ct_evaluator_game(run.evaluator);
        if (!has_room(&run))
            raise_status(CT_ERR_ARGUMENT, NULL);
        else if (column_open(&run.spots, spots, run.count) &&
                 column_open(&run.boards, boards, run.count) &&
                 column_open(&run.dead, dead, run.count))
            answer_all(&run, check, answer_in_python);
    }
    close_run(&run);
    return PyErr_Occurred() ? NULL : PyLong_FromSize_t(run.most_seats);
}

PyMethodDef SPOT_METHODS[] = {{"equity_rows", equity_rows, METH_VARARGS, NULL}, {0}};
