/* Made hands and draws, on one core, beside ranking the same hands. */
#include <string.h>

#include "bench.h"
#include "suites.h"

typedef struct draws_job {
    const uint8_t *boards, *holes;
    size_t board_size, board_count, count;
    uint16_t *results; /* the ranks, or else the made hands and then the draws */
} draws_job;

static void rank_hands(void *context) {
    const draws_job *job = context;
    (job->board_count == 1 ? ct_rank_holes : ct_rank_deals)(bench_evaluator(CT_HOLDEM), job->boards,
                                                            job->board_size, job->holes, 2,
                                                            job->count, job->results);
}

static void classify_hands(void *context) {
    const draws_job *job = context;
    uint8_t *made = (uint8_t *)job->results;
    ct_classify(bench_evaluator(CT_HOLDEM), job->boards, job->board_size, job->board_count,
                job->holes, 2, job->count, made, made + job->count, NULL);
}

static uint64_t checksum(void *context) {
    const draws_job *job = context;
    return bench_checksum(job->results, job->count * sizeof *job->results);
}

/* Trades cards between two deals' boards, so that the hole cards fit the other one. */
static uint8_t moved_to(const uint8_t *board, const uint8_t *own, size_t size, uint8_t card) {
    for (const uint8_t *clash; (clash = memchr(board, card, size));)
        card = own[clash - board];
    return card;
}

static void compare(size_t size, bool shares_board) {
    if (!bench_begin("hands", "draws: %s of %zu", shares_board ? "one board" : "boards", size))
        return;
    size_t count = settings.quick ? 4096 : 1 << 20;
    const uint8_t *cards = bench_deal(CT_HOLDEM, size + 2, count);
    uint8_t *boards = bench_allocate(count * size), *holes = bench_allocate(count * 2);
    for (size_t i = 0; i < count; i++, cards += size + 2) {
        memcpy(boards + i * size, cards, size);
        for (size_t k = 0; k < 2; k++)
            holes[2 * i + k] =
                shares_board ? moved_to(boards, cards, size, cards[size + k]) : cards[size + k];
    }
    draws_job job = {boards, holes,
                     size,   shares_board ? 1 : count,
                     count,  bench_allocate(count * sizeof(uint16_t))};
    bench_add((bench_contender){"rank", rank_hands, checksum, (double)count, true}, &job,
              sizeof job);
    bench_add((bench_contender){"classify", classify_hands, checksum, (double)count, true}, &job,
              sizeof job);
    bench_finish();
}

void suite_draws(void) {
    for (size_t size = 3; size <= 5; size++) {
        compare(size, false);
        compare(size, true);
    }
}
