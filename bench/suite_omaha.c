/* Omaha batches of 4, 5 and 6 hole cards on boards of five.
 *
 * A peer takes part by exporting
 *
 *     void peer_rank_omaha(const uint8_t *boards, const uint8_t *holes, size_t cards_per_hole,
 *                          size_t hand_count, uint16_t *ranks);
 *
 * Each hand has five packed board cards and 4 to 6 packed hole cards, all valid. Cards and ranks
 * are numbered as in cardtable.h. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { BOARD = 5, HOLES_PER_BOARD = 1024, NAIVE_SHARE = 256, MAX_CONTENDERS = 16 };

typedef void peer_rank_omaha(const uint8_t *boards, const uint8_t *holes, size_t cards_per_hole,
                             size_t hand_count, uint16_t *ranks);

typedef struct job {
    const uint8_t *boards, *holes;
    size_t hole_size, count;
    uint16_t *ranks;
    const ct_evaluator *evaluator;
    peer_rank_omaha *peer;
} job;

static void run_deals(void *context) {
    const job *work = context;
    if (ct_rank_deals(work->evaluator, work->boards, BOARD, work->holes, work->hole_size,
                      work->count, work->ranks) != CT_OK)
        bench_fail("an Omaha deal was refused");
}

static void run_holes(void *context) {
    const job *work = context;
    for (size_t at = 0; at < work->count; at += HOLES_PER_BOARD)
        if (ct_rank_holes(work->evaluator, work->boards + at * BOARD, BOARD,
                          work->holes + at * work->hole_size, work->hole_size, HOLES_PER_BOARD,
                          work->ranks + at) != CT_OK)
            bench_fail("an Omaha hand was refused");
}

static void run_peer(void *context) {
    const job *work = context;
    work->peer(work->boards, work->holes, work->hole_size, work->count, work->ranks);
}

static uint32_t naive_with_pair(const uint8_t *board, uint8_t one, uint8_t other) {
    uint32_t best = 0;
    for (size_t c = 2; c < BOARD; c++)
        for (size_t b = 1; b < c; b++)
            for (size_t a = 0; a < b; a++) {
                uint32_t score =
                    naive_score_five((uint8_t[]){board[a], board[b], board[c], one, other});
                best = score > best ? score : best;
            }
    return best;
}

/* Its scores are no ranks, so its checksum is its own. */
static void run_naive(void *context) {
    const job *work = context;
    for (size_t hand = 0; hand < work->count; hand++) {
        const uint8_t *hole = work->holes + hand * work->hole_size;
        uint32_t best = 0;
        for (size_t j = 1; j < work->hole_size; j++)
            for (size_t i = 0; i < j; i++) {
                uint32_t score = naive_with_pair(work->boards + hand * BOARD, hole[i], hole[j]);
                best = score > best ? score : best;
            }
        work->ranks[hand] = (uint16_t)(best ^ best >> 16);
    }
}

static uint64_t checksum(void *context) {
    const job *work = context;
    return bench_checksum(work->ranks, work->count * sizeof *work->ranks);
}

/* Gives the hands of each run the first one's board. A hole that clashes with it stays fair: its
 * cards go through a swap of the deck that turns its own board into that one. */
static void share_boards(uint8_t *boards, uint8_t *holes, size_t hole_size, size_t count) {
    for (size_t hand = 0; hand < count; hand++) {
        const uint8_t *shared = boards + (hand - hand % HOLES_PER_BOARD) * BOARD;
        uint8_t *own = boards + hand * BOARD, *hole = holes + hand * hole_size;
        for (size_t i = 0; i < hole_size; i++)
            for (const uint8_t *clash; (clash = memchr(shared, hole[i], BOARD));)
                hole[i] = own[clash - shared];
        memmove(own, shared, BOARD);
    }
}

typedef struct field {
    job jobs[MAX_CONTENDERS];
    bench_contender contenders[MAX_CONTENDERS];
    size_t count;
} field;

static void enter(field *all, const char *name, void (*run)(void *), job work) {
    if (all->count == MAX_CONTENDERS)
        bench_fail("too many Omaha peers");
    work.ranks = bench_allocate(work.count * sizeof *work.ranks);
    all->jobs[all->count] = work;
    all->contenders[all->count] = (bench_contender){
        name, run, checksum, &all->jobs[all->count], (double)work.count, run == run_naive};
    all->count++;
}

static void compare(const char *group, job work, void (*run)(void *),
                    ct_evaluator *const *evaluators) {
    field all = {.count = 0};
    for (size_t peer = 0; peer < bench_peer_count(); peer++)
        if ((work.peer = (peer_rank_omaha *)bench_peer_function(peer, "peer_rank_omaha")))
            enter(&all, bench_peer_name(peer), run_peer, work);
    job naive = work;
    naive.count /= NAIVE_SHARE;
    enter(&all, "naive", run_naive, naive);
    for (size_t kernel = 0; kernel < BENCH_KERNEL_COUNT; kernel++)
        if ((work.evaluator = evaluators[kernel]))
            enter(&all, BENCH_KERNELS[kernel], run, work);
    bench_compare(group, "hands", all.contenders, all.count);
    for (size_t i = 0; i < all.count; i++)
        free(all.jobs[i].ranks);
}

static void compare_size(size_t hole_size, ct_evaluator *const *evaluators) {
    size_t count = bench_quick() ? 4 * HOLES_PER_BOARD : 1 << 20, size = BOARD + hole_size;
    uint8_t *cards = bench_deal(CT_OMAHA, size, count);
    uint8_t *boards = bench_allocate(count * BOARD), *holes = bench_allocate(count * hole_size);
    for (size_t i = 0; i < count; i++) {
        memcpy(boards + i * BOARD, cards + i * size, BOARD);
        memcpy(holes + i * hole_size, cards + i * size + BOARD, hole_size);
    }
    job work = {.boards = boards, .holes = holes, .hole_size = hole_size, .count = count};
    char group[80];
    snprintf(group, sizeof group, "omaha, %zu hole cards, a board each", hole_size);
    compare(group, work, run_deals, evaluators);
    share_boards(boards, holes, hole_size, count);
    snprintf(group, sizeof group, "omaha, %zu hole cards, %d hands a board", hole_size,
             HOLES_PER_BOARD);
    compare(group, work, run_holes, evaluators);
    free(cards);
    free(boards);
    free(holes);
}

void suite_omaha(void) {
    ct_evaluator *evaluators[BENCH_KERNEL_COUNT];
    for (size_t kernel = 0; kernel < BENCH_KERNEL_COUNT; kernel++)
        evaluators[kernel] = bench_open(CT_OMAHA, BENCH_KERNELS[kernel]);
    for (size_t hole_size = 4; hole_size <= 6; hole_size++)
        compare_size(hole_size, evaluators);
    for (size_t kernel = 0; kernel < BENCH_KERNEL_COUNT; kernel++)
        ct_evaluator_close(evaluators[kernel]);
}
