/* Spots from files, one a line. */
#include <ctype.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>

#include "commands/equity/spot.h"
#include "input/stakes.h"
#include "terminal.h"

/* With results by hand, a spot of ten players takes about 7 MB until it has been written. */
enum { MOST_THREADS_BY_HAND = 6, MOST_NOTES = 10 };

typedef struct shared_state {
    atomic_uint rows_running;
    atomic_bool sampled;
    pthread_mutex_t lock; /* guards the notes that have been shown */
    size_t note_count;
    ct_error notes[MOST_NOTES];
} shared_state;

typedef struct file_run {
    const ct_evaluator *evaluator;
    const equity_spot *blank;
    const arguments *given;
    shared_state *state;
} file_run;

/* Takes the text up to the next | from `rest`, trimmed. False once all has been taken. */
static bool next_group(ct_span *rest, ct_span *group) {
    if (!rest->text)
        return false;
    const char *bar = memchr(rest->text, '|', rest->length);
    size_t length = bar ? (size_t)(bar - rest->text) : rest->length;
    *group = ct_span_trim((ct_span){rest->text, length});
    *rest = bar ? ct_span_from(*rest, length + 1) : (ct_span){0};
    return true;
}

static bool is_no_board(ct_span group) {
    return group.length == 0 || ct_span_is(group, "-");
}

/* Whatever the game, Hold'em has the widest notation by which to recognise a range. */
static bool is_range(ct_span group) {
    char room[2 * DECK_CARDS];
    group = player_rank_first(CT_HOLDEM, group, room);
    ct_range *range;
    bool parsed = ct_range_parse(CT_HOLDEM, group.text, group.length, &range, NULL) == CT_OK;
    ct_range_free(range);
    return parsed;
}

/* "hero" has letters that no range has, where a mistyped range such as "AKx" has few. */
static bool is_name(ct_span group) {
    size_t foreign = 0;
    for (size_t at = 0; at < group.length; at++)
        foreign += isalpha((uint8_t)group.text[at]) &&
                   !strchr("akqjtcdhsox", tolower((uint8_t)group.text[at]));
    return foreign >= 2;
}

/* A line that starts with a board, or with none, is a spot unless only names follow. */
static bool is_title(const char *text, size_t length) {
    ct_span rest = {text, length}, group = rest;
    next_group(&rest, &group);
    bool has_board = count_cards_in(group.text, group.length) >= 3 && !is_name(group);
    bool starts_as_spot = is_no_board(group) && rest.text;
    if (is_range(group) || (has_board && rest.text))
        return false;
    while (next_group(&rest, &group))
        if (is_range(group) || (starts_as_spot && group.length > 0 && !is_name(group)))
            return false;
    return is_title_above_cards(text, length);
}

/* Blank seats may end a row, and count only as far as they have stakes. */
static bool has_later_stake(const equity_spot *spot) {
    for (size_t seat = spot->query.player_count; seat < spot->stakes.count; seat++)
        if (spot->stakes.amounts[seat] > 0)
            return true;
    return false;
}

static bool read_row_stakes(const file_run *run, equity_spot *spot, input_row *row) {
    return !spot->has_stakes ||
           (row_stakes(run->given, row, &spot->stakes) &&
            (spot->stakes.count > 0 || fail(&row->error, "the row has no stakes")));
}

static bool read_spot(equity_spot *spot, input_row *row) {
    ct_span rest = {row->text, row->length}, group = rest;
    next_group(&rest, &group);
    if (!rest.text || !memchr(rest.text, '|', rest.length))
        return fail(
            &row->error,
            "a spot is BOARD | PLAYER | PLAYER..., and starts with | when "
            "there is no board; for CSV or TSV, use --columns board,a,b or with no board '|a|b'");
    if (!is_no_board(group) && !card_list_parse(&spot->board, spot->game, "the board", group.text,
                                                group.length, &row->error))
        return is_range(group) && fail(&row->error, "the board comes first, and this is a range: "
                                                    "start with | when there is no board");
    for (ct_span ahead = rest; next_group(&ahead, &group);)
        spot_note_size(spot, group);
    while ((!line_is_empty(rest) || has_later_stake(spot)) && next_group(&rest, &group))
        if (!spot_add_player(spot, group, group, &row->error))
            return false;
    return true;
}

/* Many rows usually share a range. */
static void show_note_once(shared_state *state, const char *note) {
    pthread_mutex_lock(&state->lock);
    size_t at = 0;
    while (at < state->note_count && strcmp(state->notes[at].message, note) != 0)
        at++;
    if (at == state->note_count && at < MOST_NOTES) {
        fail(&state->notes[state->note_count++], "%s", note);
        report_caution("%s", note);
        if (state->note_count == MOST_NOTES)
            report_note(
                "note: no more notes on ranges are shown; --strict finds each row with one");
    }
    pthread_mutex_unlock(&state->lock);
}

static bool pass_notes(const file_run *run, const equity_spot *spot, ct_error *error) {
    for (size_t seat = 0; seat < spot->query.player_count; seat++) {
        const char *note;
        for (size_t i = 0; spot->ranges[seat] && (note = ct_range_note(spot->ranges[seat], i));
             i++) {
            if (run->given->strict)
                return fail(error, "with --strict: player %zu: %s", seat + 1, note);
            show_note_once(run->state, note);
        }
    }
    return true;
}

static int should_stop(void *row, double share_done) {
    (void)share_done;
    return interrupted() || row_abandoned(row);
}

static bool answer(const void *context, input_row *row) {
    const file_run *run = context;
    equity_spot spot = *run->blank;
    spot.query.seed += row->index;
    spot.query.progress = should_stop;
    spot.query.progress_context = row;
    /* Only a spot that runs alone takes every thread. */
    if (run->state->rows_running++ > 0)
        spot.query.threads = 1;
    bool solved = read_row_stakes(run, &spot, row) && read_spot(&spot, row) &&
                  pass_notes(run, &spot, &row->error) &&
                  spot_solve(&spot, run->evaluator, &row->error);
    run->state->rows_running--;
    if (solved)
        spot_write(row, &spot);
    if (solved && spot_is_sampled(&spot))
        run->state->sampled = true;
    spot_free(&spot);
    return solved;
}

int equity_answer_files(const ct_evaluator *evaluator, const equity_spot *blank,
                        const arguments *given) {
    shared_state state = {.lock = PTHREAD_MUTEX_INITIALIZER};
    arguments limited = *given;
    equity_spot first = *blank;
    if (blank->by_hand && given->threads > MOST_THREADS_BY_HAND)
        first.query.threads = limited.threads = MOST_THREADS_BY_HAND;
    const row_job job = {.label = "equity",
                         .context = &(file_run){evaluator, &first, given, &state},
                         .answer = answer,
                         .csv_header = spot_csv_header(blank),
                         .is_title = is_title,
                         .max_groups = 1 + CT_EQUITY_MAX_PLAYERS,
                         .needs_two_seats = true,
                         .slow = true};
    int status = rows_run(&job, &limited);
    if (state.sampled && !given->seed_given && given->format == FORMAT_TEXT)
        report_note("sampled with seed %" PRIu64, given->seed);
    return status;
}
