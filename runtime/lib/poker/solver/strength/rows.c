#include "poker/solver/strength/rows.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "error.h"
#include "poker/solver/strength/against.h"
#include "poker/solver/strength/runouts.h"

enum { HOLE = 2, BLOCK = 256 };

/* By the board's size, for jobs of about a millisecond. */
static const size_t ROWS_A_JOB[CT_STRENGTH_CARDS + 1] = {
    [0] = 1, [3] = 1024, [4] = 8192, [5] = 65536};

typedef struct row_jobs {
    const ct_strength_plan *plan;
    ct_runout_rows runouts;
    const uint8_t *cards; /* or NULL for the classes from `first` on */
    const ct_indexer *classes;
    uint64_t first;
    size_t count;
    char *rows;
} row_jobs;

static ct_hand_masks masks_of(const ct_lookup *lookup, const uint8_t *cards, size_t board_count) {
    ct_hand_masks hand = {lookup->cards[cards[0]][1] | lookup->cards[cards[1]][1], 0};
    for (size_t i = 0; i < board_count; i++)
        hand.board |= lookup->cards[cards[HOLE + i]][1];
    return hand;
}

static void fill_rows(void *context, uint64_t job, ct_worker *worker) {
    (void)worker;
    const row_jobs *work = context;
    const ct_strength_plan *plan = work->plan;
    size_t board_count = plan->query.board_count, row = job * ROWS_A_JOB[board_count];
    size_t end = row + ROWS_A_JOB[board_count];
    for (end = end < work->count ? end : work->count; row < end; row += BLOCK) {
        size_t count = end - row < BLOCK ? end - row : BLOCK;
        ct_hand_masks hands[BLOCK];
        if (!work->cards)
            ct_index_walk(work->classes, work->first + row, count, hands);
        for (size_t i = 0; work->cards && i < count; i++)
            hands[i] = masks_of(&plan->evaluator->tables.lookup,
                                work->cards + (row + i) * (HOLE + board_count), board_count);
        ct_runout_rows_fill(&work->runouts, hands, count,
                            work->rows + row * plan->layout.row_bytes);
    }
}

static ct_status run_row_jobs(row_jobs work) {
    const ct_strength_query *query = &work.plan->query;
    work.runouts.board_count = query->board_count;
    work.runouts.bins = query->bins;
    for (unsigned score = 0; query->bins && score <= CT_TOP_SCORE; score++)
        work.runouts.bin_of[score] = (uint16_t)(score * query->bins / (CT_TOP_SCORE + 1));
    ct_status status = ct_river_scores_of(work.plan->evaluator, &work.runouts.scores);
    if (status != CT_OK)
        return status;
    ct_jobs jobs = {.count = (work.count - 1) / ROWS_A_JOB[query->board_count] + 1,
                    .threads = query->threads,
                    .context = &work,
                    .run = fill_rows,
                    .progress = query->progress,
                    .progress_context = query->progress_context};
    return ct_status_of_jobs(ct_jobs_run(&jobs));
}

ct_status ct_strength_fill(const ct_strength_plan *plan, uint64_t first, size_t count, void *rows) {
    ct_indexer *classes;
    ct_status status = ct_strength_indexer_open(plan, &classes);
    if (status == CT_OK && plan->query.against_count)
        status = ct_against_table(plan->evaluator, &plan->query, classes, first, count, rows);
    else if (status == CT_OK)
        status = run_row_jobs(
            (row_jobs){plan, .classes = classes, .first = first, .count = count, .rows = rows});
    ct_indexer_close(classes);
    return status;
}

ct_status ct_strength_table(const ct_evaluator *evaluator, const ct_strength_query *query,
                            uint64_t first, size_t count, void *rows, ct_error *error) {
    ct_strength_plan plan;
    ct_status status = ct_strength_plan_of(evaluator, query, &plan, error);
    if (status != CT_OK)
        return status;
    if (first > plan.layout.rows || count > plan.layout.rows - first)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "%zu rows from row %" PRIu64 " run past the table's %" PRIu64, count, first,
                       plan.layout.rows);
    status = count ? ct_strength_fill(&plan, first, count, rows) : CT_OK;
    return status == CT_OK ? CT_OK : CT_FAIL_PLAINLY(error, status);
}

/* A row before the flop is slow and there are few, so each is worked out once and copied. */
static ct_status copy_starting_hands(const ct_strength_plan *plan, const ct_indexer *classes,
                                     const uint8_t *cards, size_t count, char *rows) {
    uint64_t least = UINT64_MAX, most = 0, indices[BLOCK];
    for (size_t done = 0; done < count; done += BLOCK) {
        size_t size = count - done < BLOCK ? count - done : BLOCK;
        ct_indexer_index(classes, cards + done * HOLE, size, indices);
        for (size_t i = 0; i < size; i++) {
            least = indices[i] < least ? indices[i] : least;
            most = indices[i] > most ? indices[i] : most;
        }
    }
    size_t row_bytes = plan->layout.row_bytes;
    char *table = malloc((most - least + 1) * row_bytes);
    ct_status status =
        table ? ct_strength_fill(plan, least, most - least + 1, table) : CT_ERR_MEMORY;
    for (size_t done = 0; status == CT_OK && done < count; done += BLOCK) {
        size_t size = count - done < BLOCK ? count - done : BLOCK;
        ct_indexer_index(classes, cards + done * HOLE, size, indices);
        for (size_t i = 0; i < size; i++)
            memcpy(rows + (done + i) * row_bytes, table + (indices[i] - least) * row_bytes,
                   row_bytes);
    }
    free(table);
    return status;
}

static ct_status check_hands(const ct_strength_plan *plan, const uint8_t *cards, size_t count,
                             ct_error *error) {
    const ct_lookup *lookup = &plan->evaluator->tables.lookup;
    size_t size = HOLE + plan->query.board_count;
    for (size_t row = 0; row < count; row++, cards += size) {
        uint64_t mask = ct_sum_add(lookup, CT_EMPTY_SUM, cards, size)[1];
        ct_error reason;
        if ((size_t)__builtin_popcountll(mask) != size &&
            ct_cards_check(plan->evaluator->game, cards, size, &reason) != CT_OK)
            return CT_FAIL(error, CT_ERR_INVALID_HAND, "row %zu: %s", row, reason.message);
    }
    return CT_OK;
}

static ct_status fill_batch(const ct_strength_plan *plan, const uint8_t *cards, size_t count,
                            void *rows) {
    if (plan->query.board_count > 0)
        return plan->query.against_count
                   ? ct_against_hands(plan->evaluator, &plan->query, cards, count, rows)
                   : run_row_jobs((row_jobs){plan, .cards = cards, .count = count, .rows = rows});
    ct_indexer *classes;
    ct_status status = ct_strength_indexer_open(plan, &classes);
    if (status == CT_OK)
        status = copy_starting_hands(plan, classes, cards, count, rows);
    ct_indexer_close(classes);
    return status;
}

ct_status ct_strength_hands(const ct_evaluator *evaluator, const ct_strength_query *query,
                            const uint8_t *cards, size_t hand_count, void *rows, ct_error *error) {
    ct_strength_plan plan;
    ct_status status = ct_strength_plan_of(evaluator, query, &plan, error);
    if (status == CT_OK)
        status = check_hands(&plan, cards, hand_count, error);
    if (status != CT_OK || hand_count == 0)
        return status;
    status = fill_batch(&plan, cards, hand_count, rows);
    return status == CT_OK ? CT_OK : CT_FAIL_PLAINLY(error, status);
}
