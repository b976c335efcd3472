#include "poker/solver/strength/against.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "error.h"
#include "poker/range/combo.h"
#include "poker/solver/strength/scores.h"
#include "poker/solver/strength/sweep.h"

enum { HOLE = 2, HANDS_A_JOB = 64 };

/* One hand of a batch, with its suits renamed so that like boards are equal. */
typedef struct renamed_hand {
    uint64_t board;
    size_t row;
    uint8_t high, low;
} renamed_hand;

typedef struct board_jobs {
    const ct_opponents *opponents;
    size_t board_count, count;
    float *rows;

    /* For a table. */
    const ct_indexer *classes, *boards;
    uint64_t first;

    /* For a batch, sorted by board. */
    const renamed_hand *hands;
} board_jobs;

typedef struct board_scratch {
    ct_board_points swept;
    uint8_t hands[CT_COMBOS * (HOLE + CT_STRENGTH_CARDS)];
    uint64_t indices[CT_COMBOS];
} board_scratch;

static void weigh_range(ct_opponents *opponents, size_t place, const ct_range *range) {
    uint8_t cards[CT_MAX_HOLE_CARDS];
    double heaviest = 0;
    for (size_t i = 0; i < ct_range_combo_count(range); i++)
        heaviest = fmax(heaviest, ct_range_combo(range, i, cards));
    for (size_t i = 0; i < ct_range_combo_count(range); i++) {
        double weight = ceil(ct_range_combo(range, i, cards) / heaviest * CT_FULL_WEIGHT);
        size_t at = ct_combo_index(cards[0], cards[1]) * opponents->vectors;
        opponents->weights[at + place / CT_RANGES_A_VECTOR][place % CT_RANGES_A_VECTOR] =
            (int64_t)weight;
    }
}

static ct_status run_board_jobs(const ct_evaluator *evaluator, const ct_strength_query *query,
                                board_jobs *work, ct_jobs jobs) {
    ct_opponents *opponents = calloc(1, sizeof *opponents);
    if (!opponents)
        return CT_ERR_MEMORY;
    opponents->evaluator = evaluator;
    opponents->count = query->against_count;
    opponents->vectors = (query->against_count + CT_RANGES_A_VECTOR - 1) / CT_RANGES_A_VECTOR;
    for (size_t i = 0; i < query->against_count; i++)
        weigh_range(opponents, i, query->against[i]);
    work->opponents = opponents;
    work->board_count = query->board_count;

    jobs.context = work;
    jobs.scratch_bytes = sizeof(board_scratch);
    jobs.threads = query->threads;
    jobs.progress = query->progress;
    jobs.progress_context = query->progress_context;
    ct_status status = ct_status_of_jobs(ct_jobs_run(&jobs));
    free(opponents);
    return status;
}

static uint64_t mask_of(const uint8_t *cards, size_t count) {
    uint64_t mask = 0;
    for (size_t i = 0; i < count; i++)
        mask |= ct_card_mask(cards[i]);
    return mask;
}

/* ---- Tables ---- */

static size_t list_hands(const uint8_t *board, size_t board_count, uint8_t *hands) {
    uint64_t taken = mask_of(board, board_count);
    size_t count = 0;
    for (unsigned high = 1; high < CT_CARDS; high++)
        for (unsigned low = 0; low < high; low++) {
            uint8_t *hand = hands + count * (HOLE + board_count);
            hand[0] = high;
            hand[1] = low;
            memcpy(hand + HOLE, board, CT_STRENGTH_CARDS);
            count += !(taken & (ct_card_mask(high) | ct_card_mask(low)));
        }
    return count;
}

/* A job is one board up to suits. No class has hands on two of them, so no two jobs share a row. */
static void fill_board(void *context, uint64_t job, ct_worker *worker) {
    const board_jobs *work = context;
    board_scratch *scratch = worker->scratch;
    uint8_t board[CT_STRENGTH_CARDS] = {0};
    ct_indexer_cards(work->boards, &job, 1, board);
    size_t count = list_hands(board, work->board_count, scratch->hands);
    ct_indexer_index(work->classes, scratch->hands, count, scratch->indices);

    bool is_swept = false;
    for (size_t i = 0; i < count; i++) {
        uint64_t row = scratch->indices[i] - work->first;
        if (row >= work->count)
            continue;
        if (!is_swept)
            ct_sweep_board(work->opponents, mask_of(board, work->board_count), &scratch->swept);
        is_swept = true;
        const uint8_t *hole = scratch->hands + i * (HOLE + work->board_count);
        ct_swept_equities(work->opponents, &scratch->swept, hole[0], hole[1],
                          work->rows + row * work->opponents->count);
    }
}

/* Before the flop, ct_equity gives every combo of a random hand from the preflop table. */
static ct_status fill_preflop(const ct_evaluator *evaluator, const ct_strength_query *query,
                              const board_jobs *work) {
    ct_range *players[2] = {NULL};
    ct_combo_equity *combos = malloc(CT_COMBOS * sizeof *combos);
    ct_status status =
        combos ? ct_range_of_hand(evaluator->game, NULL, 0, players, NULL) : CT_ERR_MEMORY;
    for (size_t range = 0; status == CT_OK && range < query->against_count; range++) {
        ct_equity_query spot = {.size = sizeof spot,
                                .players = (const ct_range *[]){players[0], query->against[range]},
                                .player_count = 2,
                                .method = CT_EQUITY_EXACT,
                                .threads = 1,
                                .by_combo = {combos}};
        ct_equity_result result = {.size = sizeof result};
        status = ct_equity(evaluator, &spot, &result, NULL);
        for (size_t row = 0; status == CT_OK && row < work->count; row++) {
            uint8_t hole[HOLE];
            ct_indexer_cards(work->classes, &(uint64_t){work->first + row}, 1, hole);
            work->rows[row * query->against_count + range] =
                (float)combos[ct_combo_of(hole[0], hole[1])].equity;
        }
    }
    ct_range_free(players[0]);
    free(combos);
    return status;
}

ct_status ct_against_table(const ct_evaluator *evaluator, const ct_strength_query *query,
                           const ct_indexer *classes, uint64_t first, size_t count, float *rows) {
    board_jobs work = {.count = count, .classes = classes, .first = first};
    work.rows = rows;
    if (query->board_count == 0)
        return fill_preflop(evaluator, query, &work);
    ct_indexer *boards;
    ct_status status =
        ct_indexer_open(evaluator->game, &(uint8_t){(uint8_t)query->board_count}, 1, &boards, NULL);
    if (status != CT_OK)
        return status;
    work.boards = boards;
    status = run_board_jobs(evaluator, query, &work,
                            (ct_jobs){.count = ct_indexer_size(boards), .run = fill_board});
    ct_indexer_close(boards);
    return status;
}

/* ---- Batches ---- */

/* A suit's new name is its place when the suits are sorted by their ranks on the board. */
static renamed_hand rename_suits(const uint8_t *cards, size_t board_count, size_t row) {
    uint64_t board = mask_of(cards + HOLE, board_count), renamed = 0;
    unsigned names[CT_SUITS] = {0};
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        unsigned ranks = ct_suit_ranks(board, suit);
        for (unsigned other = 0; other < CT_SUITS; other++)
            names[suit] += ct_suit_ranks(board, other) < ranks + (other < suit);
        renamed |= (uint64_t)ranks << 16 * names[suit];
    }
    uint8_t one = (uint8_t)(cards[0] / CT_SUITS * CT_SUITS + names[cards[0] % CT_SUITS]);
    uint8_t other = (uint8_t)(cards[1] / CT_SUITS * CT_SUITS + names[cards[1] % CT_SUITS]);
    return (renamed_hand){renamed, row, one > other ? one : other, one > other ? other : one};
}

static int by_board(const void *left, const void *right) {
    uint64_t a = ((const renamed_hand *)left)->board, b = ((const renamed_hand *)right)->board;
    return (a > b) - (a < b);
}

/* A job takes each board whose first hand is in its stretch. */
static void fill_hands(void *context, uint64_t job, ct_worker *worker) {
    enum { NANOSECONDS_A_BOARD = 1000000 }; /* between a river's and a flop's */
    const board_jobs *work = context;
    board_scratch *scratch = worker->scratch;
    for (size_t i = job * HANDS_A_JOB; i < work->count && i < (job + 1) * HANDS_A_JOB; i++) {
        uint64_t board = work->hands[i].board;
        if (i > 0 && work->hands[i - 1].board == board)
            continue;
        if (!ct_worker_continues(worker, NANOSECONDS_A_BOARD))
            return;
        ct_sweep_board(work->opponents, board, &scratch->swept);
        for (const renamed_hand *hand = work->hands + i;
             hand < work->hands + work->count && hand->board == board; hand++)
            ct_swept_equities(work->opponents, &scratch->swept, hand->high, hand->low,
                              work->rows + hand->row * work->opponents->count);
    }
}

ct_status ct_against_hands(const ct_evaluator *evaluator, const ct_strength_query *query,
                           const uint8_t *cards, size_t count, float *rows) {
    renamed_hand *hands = calloc(count, sizeof *hands);
    if (!hands)
        return CT_ERR_MEMORY;
    for (size_t i = 0; i < count; i++)
        hands[i] = rename_suits(cards + i * (HOLE + query->board_count), query->board_count, i);
    qsort(hands, count, sizeof *hands, by_board);
    board_jobs work = {.count = count, .hands = hands};
    work.rows = rows;
    ct_jobs jobs = {.count = (count + HANDS_A_JOB - 1) / HANDS_A_JOB, .run = fill_hands};
    ct_status status = run_board_jobs(evaluator, query, &work, jobs);
    free(hands);
    return status;
}
