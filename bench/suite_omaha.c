/* Omaha batches of 4, 5 and 6 hole cards on boards of five.
 *
 * A peer takes part by exporting
 *
 *     void peer_rank_omaha(const uint8_t *boards, const uint8_t *holes, size_t cards_per_hole,
 *                          size_t hand_count, uint16_t *ranks);
 *
 * Each hand has five packed board cards and 4 to 6 packed hole cards, all valid. Cards and ranks
 * are numbered as in cardtable.h. */
#include <string.h>

#include "naive.h"
#include "ranking.h"
#include "suites.h"

enum { BOARD = 5, HOLES_PER_BOARD = 1024, NAIVE_SHARE = 256 };

typedef void peer_rank_omaha(const uint8_t *boards, const uint8_t *holes, size_t cards_per_hole,
                             size_t hand_count, uint16_t *ranks);

static void rank_deals(const rank_job *job, size_t first, size_t count) {
    ct_rank_deals(job->by.evaluator, job->boards + first * BOARD, BOARD, cards_of(job, first),
                  job->cards_per_hand, count, job->ranks + first);
}

static void rank_holes(const rank_job *job, size_t first, size_t count) {
    for (size_t at = first; at < first + count; at += HOLES_PER_BOARD)
        ct_rank_holes(job->by.evaluator, job->boards + at * BOARD, BOARD, cards_of(job, at),
                      job->cards_per_hand, HOLES_PER_BOARD, job->ranks + at);
}

static void rank_by_peer(const rank_job *job, size_t first, size_t count) {
    ((peer_rank_omaha *)job->by.function)(job->boards + first * BOARD, cards_of(job, first),
                                          job->cards_per_hand, count, job->ranks + first);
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

static void rank_naively(const rank_job *job, size_t first, size_t count) {
    for (size_t hand = first; hand < first + count; hand++) {
        const uint8_t *hole = cards_of(job, hand);
        uint32_t best = 0;
        for (size_t j = 1; j < job->cards_per_hand; j++)
            for (size_t i = 0; i < j; i++) {
                uint32_t score = naive_with_pair(job->boards + hand * BOARD, hole[i], hole[j]);
                best = score > best ? score : best;
            }
        job->scores[hand] = best;
    }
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

static void compare(size_t hole_size, bool shares_boards) {
    if (!bench_begin("hands", "omaha, %zu hole cards, %s", hole_size,
                     shares_boards ? "1024 hands a board" : "a board each"))
        return;
    size_t count = settings.quick ? 4 * HOLES_PER_BOARD : 1 << 20, size = BOARD + hole_size;
    uint8_t *cards = bench_deal(CT_OMAHA, size, count);
    uint8_t *boards = bench_allocate(count * BOARD), *holes = bench_allocate(count * hole_size);
    for (size_t i = 0; i < count; i++) {
        memcpy(boards + i * BOARD, cards + i * size, BOARD);
        memcpy(holes + i * hole_size, cards + i * size + BOARD, hole_size);
    }
    if (shares_boards)
        share_boards(boards, holes, hole_size, count);
    rank_job job = {holes, boards, hole_size, count,
                    .ranks = bench_allocate(count * sizeof(uint16_t))};
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_rank_omaha");)
        add_ranker(job, peer, "", rank_by_peer);
    add_naive(job, count / NAIVE_SHARE, rank_naively);
    add_kernels(job, CT_OMAHA, "", shares_boards ? rank_holes : rank_deals);
    bench_finish();
}

void suite_omaha(void) {
    for (size_t hole_size = 4; hole_size <= 6; hole_size++) {
        compare(hole_size, false);
        compare(hole_size, true);
    }
}
