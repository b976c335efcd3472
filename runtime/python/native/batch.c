/* Many deals a call, without the GIL. Whole arrays go to the library's batch kernels, and all else
 * goes row by row. A bad row gets CT_RANK_INVALID, and the call returns False. */
#include "column.h"

typedef struct batch {
    deal_blocks deals; /* its evaluator and count always hold */
    bool is_blocks;
    column boards, holes;
    Py_buffer ranks, winners;
    /* Each of these is empty unless it is wanted. */
    Py_buffer lows, low_winners, shares, stakes, payouts, made, draws;
    size_t stake_width; /* `stakes` has one row for all deals, or one for each */
} batch;

static bool batch_open(batch *rows, PyObject *module, PyObject *game, PyObject *boards,
                       PyObject *holes, ct_deal_form form) {
    deal_blocks *deals = &rows->deals;
    deals->evaluator = evaluator_of(module, game);
    if (!deals->evaluator || !column_open(&rows->boards, boards, deals->count) ||
        !column_open(&rows->holes, holes, deals->count))
        return false;
    rows->is_blocks = deals->count > 0 && column_as_block(&rows->boards, &deals->boards) &&
                      column_as_block(&rows->holes, &deals->holes) && !deals->holes.is_shared &&
                      deals->boards.group_count == 1;
    /* An array of the wrong width is a mistake in the call, not in a row. */
    ct_error error;
    return !rows->is_blocks || blocks_fit(deals, form, &error) ||
           PyErr_Format(PyExc_ValueError, "in every row, %s", error.message);
}

/* Releases everything, and gives the call's result. */
static PyObject *batch_close(batch *rows, bool all_valid) {
    column_close(&rows->boards);
    column_close(&rows->holes);
    PyBuffer_Release(&rows->ranks);
    PyBuffer_Release(&rows->winners);
    Py_buffer *optional[] = {&rows->lows,    &rows->low_winners, &rows->shares, &rows->stakes,
                             &rows->payouts, &rows->made,        &rows->draws};
    for (size_t i = 0; i < sizeof optional / sizeof(Py_buffer *); i++)
        PyBuffer_Release(optional[i]);
    return PyErr_Occurred() ? NULL : PyBool_FromLong(all_valid);
}

/* The next deal: its board, if there is a column of them, and what `read` makes of the rest. */
static inline bool batch_next(batch *rows, ct_deal *row, bool (*read)(ct_deal *, cell *)) {
    cell board, rest;
    column_next(&rows->boards, &board);
    column_next(&rows->holes, &rest);
    deal_clear(row);
    return (!column_is_given(&rows->boards) || cell_read_cards(row, &board)) && read(row, &rest);
}

/* Hands of one shape that wait for the batch kernel, which is much quicker than one at a time. */
enum { RUN = 256, WIDEST_GROUP = 8 };

typedef struct hand_run {
    deal_blocks deals;
    size_t rows[RUN];
    uint8_t boards[RUN * WIDEST_GROUP], holes[RUN * WIDEST_GROUP];
} hand_run;

/* The first hand that fits the game sets the shape. False for a hand of another. */
static inline bool run_add(hand_run *run, const ct_deal *hand, size_t row) {
    deal_blocks *deals = &run->deals;
    size_t board = hand->group_count == 2 ? hand->sizes[0] : 0, hole = hand->card_count - board;
    if (hand->group_count > 2 || board > WIDEST_GROUP || hole > WIDEST_GROUP || hole == 0)
        return false;
    if (deals->count == 0) {
        deals->boards = board ? (card_block){run->boards, 1, board, false} : NO_BOARD;
        deals->holes = (card_block){run->holes, 1, hole, false};
    } else if (board != deals->boards.group_size || hole != deals->holes.group_size) {
        return false;
    }
    memcpy(run->boards + deals->count * board, hand->cards, WIDEST_GROUP);
    memcpy(run->holes + deals->count * hole, hand->cards + board, WIDEST_GROUP);
    if (deals->count == 0 && !blocks_fit(deals, CT_DEAL_HAND, NULL))
        return false;
    run->rows[deals->count++] = row;
    return true;
}

static bool run_finish(hand_run *run, uint16_t *ranks, uint16_t *lows) {
    uint16_t found[RUN], found_lows[RUN];
    size_t count = run->deals.count;
    if (count == 0)
        return true;
    bool all_valid = blocks_rank_split(&run->deals, found, lows ? found_lows : NULL);
    for (size_t i = 0; i < count; i++)
        ranks[run->rows[i]] = found[i];
    for (size_t i = 0; lows && i < count; i++)
        lows[run->rows[i]] = found_lows[i];
    run->deals.count = 0;
    return all_valid;
}

static void *wanted(const Py_buffer *array) {
    return array->len ? array->buf : NULL;
}

static bool rank_row(const ct_evaluator *evaluator, ct_deal *row, uint16_t *rank, uint16_t *low) {
    if (!low)
        return deal_rank(evaluator, row, rank) == CT_OK;
    return ct_deal_arrange(ct_evaluator_game(evaluator), CT_DEAL_HAND, row, NULL) == CT_OK &&
           ct_rank_split(evaluator, row->cards, row->sizes[0], 1, row->cards + row->sizes[0],
                         row->sizes[1], 1, rank, low) == CT_OK;
}

static bool rank_all(batch *rows) {
    const card_block *holes = &rows->deals.holes;
    uint16_t *ranks = rows->ranks.buf, *lows = wanted(&rows->lows);
    if (rows->is_blocks && holes->group_count == 1 && holes->group_size > 0)
        return blocks_rank_split(&rows->deals, ranks, lows);
    hand_run run = {.deals.evaluator = rows->deals.evaluator};
    ct_deal row = {0};
    bool all_valid = true;
    for (size_t i = 0; i < rows->deals.count; i++) {
        if (!batch_next(rows, &row, cell_read_cards) ||
            (!run_add(&run, &row, i) &&
             !rank_row(run.deals.evaluator, &row, &ranks[i], lows ? &lows[i] : NULL))) {
            if (lows)
                lows[i] = CT_RANK_INVALID;
            ranks[i] = CT_RANK_INVALID;
            all_valid = false;
        }
        if (run.deals.count == RUN)
            all_valid &= run_finish(&run, ranks, lows);
    }
    return run_finish(&run, ranks, lows) && all_valid;
}

static bool rank_all_masks(batch *rows) {
    return ct_rank_masks(rows->deals.evaluator, rows->holes.cards.buf, rows->deals.count,
                         rows->ranks.buf) == CT_OK;
}

static const double *stakes_at(const batch *rows, size_t deal) {
    bool is_shared = (size_t)rows->stakes.len == rows->stake_width * sizeof(double);
    return (const double *)rows->stakes.buf + (is_shared ? 0 : deal * rows->stake_width);
}

/* The first `taken` seats are the showdown's. With none, the deal was refused. */
static void store_showdown(batch *rows, size_t deal, size_t seats, size_t taken,
                           const ct_showdown *showdown) {
    uint16_t *ranks = rows->ranks.buf, *lows = wanted(&rows->lows);
    double *shares = wanted(&rows->shares), *payouts = wanted(&rows->payouts);
    for (size_t seat = 0, at = deal * seats; seat < seats; seat++, at++) {
        ranks[at] = seat < taken ? showdown->ranks[seat] : CT_RANK_INVALID;
        if (lows)
            lows[at] = seat < taken ? showdown->lows[seat] : CT_RANK_INVALID;
        if (shares)
            shares[at] = taken ? showdown->shares[seat] : NAN;
        if (payouts)
            payouts[at] = taken ? showdown->payouts[seat] : NAN;
    }
    ((uint32_t *)rows->winners.buf)[deal] = taken ? showdown->winners : 0;
    if (lows)
        ((uint32_t *)rows->low_winners.buf)[deal] = taken ? showdown->low_winners : 0;
}

static bool settle_blocks(batch *rows, size_t seats) {
    uint16_t *ranks = rows->ranks.buf, *lows = wanted(&rows->lows);
    double *shares = rows->shares.buf;
    bool all_valid =
        blocks_settle_split(&rows->deals, ranks, rows->winners.buf, lows, rows->low_winners.buf);
    for (size_t at = 0; lows && at < rows->deals.count * seats; at += seats)
        if (ct_payouts(ranks + at, lows + at, NULL, seats, shares + at, NULL) != CT_OK)
            store_showdown(rows, at / seats, seats, 0, NULL);
    return all_valid;
}

static bool settle_row(const batch *rows, size_t deal, ct_deal *row, ct_showdown *showdown) {
    if (!wanted(&rows->payouts))
        return ct_deal_settle(rows->deals.evaluator, row, showdown, NULL) == CT_OK;
    double stakes[CT_SHOWDOWN_MAX_PLAYERS];
    size_t count = stakes_of_row(stakes_at(rows, deal), rows->stake_width, stakes);
    return ct_deal_pay(rows->deals.evaluator, row, stakes, count, showdown, NULL) == CT_OK;
}

/* Each deal has room for `seats` ranks, and the seats that are empty get CT_RANK_INVALID. */
static bool settle_all(batch *rows) {
    size_t count = rows->deals.count;
    size_t seats = count ? (size_t)rows->ranks.len / sizeof(uint16_t) / count : 0;
    if (rows->is_blocks && rows->deals.holes.group_count == seats && !wanted(&rows->payouts))
        return settle_blocks(rows, seats);
    bool all_valid = true, has_boards = column_is_given(&rows->boards);
    for (size_t i = 0; i < count; i++) {
        ct_deal row;
        ct_showdown showdown;
        showdown.size = sizeof showdown;
        bool valid = batch_next(rows, &row, has_boards ? cell_read_players : cell_read_whole) &&
                     row.group_count <= seats + 1 && settle_row(rows, i, &row, &showdown);
        store_showdown(rows, i, seats, valid ? row.group_count - 1U : 0, &showdown);
        all_valid &= valid;
    }
    return all_valid;
}

static bool classify_all(batch *rows) {
    const deal_blocks *deals = &rows->deals;
    uint8_t *made = rows->made.buf, *draws = rows->draws.buf;
    if (rows->is_blocks && deals->holes.group_count == 1) {
        ct_status status =
            ct_classify(deals->evaluator, deals->boards.cards, deals->boards.group_size,
                        deals->boards.is_shared ? 1 : deals->count, deals->holes.cards,
                        deals->holes.group_size, deals->count, made, draws, NULL);
        if (status == CT_OK || status == CT_ERR_INVALID_HAND)
            return status == CT_OK;
    }
    memset(made, CT_MADE_INVALID, deals->count);
    memset(draws, 0, deals->count);
    bool all_valid = true;
    for (size_t i = 0; i < deals->count; i++) {
        ct_deal row;
        all_valid &= batch_next(rows, &row, cell_read_cards) &&
                     deal_classify(deals->evaluator, &row, &made[i], &draws[i], NULL) == CT_OK;
    }
    return all_valid;
}

static bool without_gil(bool (*work)(batch *), batch *rows) {
    PyThreadState *thread = PyEval_SaveThread();
    bool all_valid = work(rows);
    PyEval_RestoreThread(thread);
    return all_valid;
}

static PyObject *rank_rows(PyObject *module, PyObject *arguments) {
    batch rows = {0};
    PyObject *game, *boards, *holes;
    if (!PyArg_ParseTuple(arguments, "OOOw*|w*", &game, &boards, &holes, &rows.ranks, &rows.lows))
        return NULL;
    rows.deals.count = (size_t)rows.ranks.len / sizeof(uint16_t);
    return batch_close(&rows, batch_open(&rows, module, game, boards, holes, CT_DEAL_HAND) &&
                                  without_gil(rank_all, &rows));
}

static PyObject *classify_rows(PyObject *module, PyObject *arguments) {
    batch rows = {0};
    PyObject *game, *boards, *holes;
    if (!PyArg_ParseTuple(arguments, "OOOw*w*", &game, &boards, &holes, &rows.made, &rows.draws))
        return NULL;
    rows.deals.count = (size_t)rows.made.len;
    return batch_close(&rows, batch_open(&rows, module, game, boards, holes, CT_DEAL_ON_BOARD) &&
                                  without_gil(classify_all, &rows));
}

static PyObject *rank_masks(PyObject *module, PyObject *arguments) {
    batch rows = {0};
    PyObject *key;
    if (!PyArg_ParseTuple(arguments, "Oy*w*", &key, &rows.holes.cards, &rows.ranks))
        return NULL;
    rows.deals.count = (size_t)rows.ranks.len / sizeof(uint16_t);
    const ct_evaluator *evaluator = rows.deals.evaluator = evaluator_of(module, key);
    if (evaluator && ct_rank_masks(evaluator, NULL, 0, NULL) != CT_OK)
        PyErr_Format(PyExc_ValueError,
                     "%s needs hole cards and a board, which a mask cannot tell apart",
                     ct_game_name(ct_evaluator_game(evaluator)));
    return batch_close(&rows, !PyErr_Occurred() && without_gil(rank_all_masks, &rows));
}

static PyObject *showdown_rows(PyObject *module, PyObject *arguments) {
    batch rows = {0};
    PyObject *game, *boards, *holes;
    if (!PyArg_ParseTuple(arguments, "OOOw*w*w*w*w*w*y*n", &game, &boards, &holes, &rows.ranks,
                          &rows.winners, &rows.lows, &rows.low_winners, &rows.shares, &rows.payouts,
                          &rows.stakes, &rows.stake_width))
        return NULL;
    rows.deals.count = (size_t)rows.winners.len / sizeof(uint32_t);
    return batch_close(&rows, batch_open(&rows, module, game, boards, holes, CT_DEAL_SHOWDOWN) &&
                                  without_gil(settle_all, &rows));
}

PyMethodDef BATCH_METHODS[] = {{"rank_rows", rank_rows, METH_VARARGS, NULL},
                               {"classify_rows", classify_rows, METH_VARARGS, NULL},
                               {"rank_masks", rank_masks, METH_VARARGS, NULL},
                               {"showdown_rows", showdown_rows, METH_VARARGS, NULL},
                               {0}};
