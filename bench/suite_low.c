/* The low games and the split games. A split game is timed beside the game that it adds a low to.
 *
 * A peer takes part by exporting
 *
 *     void *peer_low_prepare(const char *game, const uint8_t *boards, const uint8_t *hands,
 *                            size_t cards_per_hand, size_t hand_count);
 *     void peer_low_rank(const void *prepared, size_t hand_count, uint16_t *ranks, uint16_t *lows);
 *
 * The first is not timed. It puts valid hands, with five board cards each unless `boards` is NULL,
 * in the peer's own form, in a block that free() releases; or gives NULL for a game that it lacks.
 * Ranks are on any scale. They are not compared, since peers differ over the rules of these games.
 */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "naive.h"
#include "ranking.h"
#include "suites.h"

enum { BOARD = 5, NAIVE_SHARE = 16 };

typedef void *peer_low_prepare(const char *game, const uint8_t *boards, const uint8_t *hands,
                               size_t cards_per_hand, size_t hand_count);
typedef void peer_low_rank(const void *prepared, size_t hand_count, uint16_t *ranks,
                           uint16_t *lows);

static size_t board_size(const rank_job *job) {
    return job->boards ? BOARD : 0;
}

/* Here and below, a job has one thread and starts at its first hand. */
static void rank_highs(const rank_job *job, size_t first, size_t count) {
    ct_rank_deals(job->by.evaluator, job->boards, board_size(job), cards_of(job, first),
                  job->cards_per_hand, count, job->ranks);
}

static void rank_halves(const rank_job *job, size_t first, size_t count) {
    ct_rank_split(job->by.evaluator, job->boards, board_size(job), count, cards_of(job, first),
                  job->cards_per_hand, count, job->ranks, job->ranks + count);
}

static void rank_by_peer(const rank_job *job, size_t first, size_t count) {
    ((peer_low_rank *)job->by.function)(job->input, count, job->ranks + first, job->ranks + count);
}

static void rank_badugi_naively(const rank_job *job, size_t first, size_t count) {
    for (size_t hand = first; hand < first + count; hand++)
        job->scores[hand] = naive_score_badugi(cards_of(job, hand));
}

static rank_job deal_job(ct_game game, size_t size, size_t count) {
    size_t board = ct_game_shape_of(game)->community ? BOARD : 0;
    uint8_t *cards = bench_deal(game, board + size, count), *hands = bench_allocate(count * size);
    uint8_t *boards = board ? bench_allocate(count * board) : NULL;
    for (size_t i = 0; i < count; i++, cards += board + size) {
        if (boards)
            memcpy(boards + i * board, cards, board);
        memcpy(hands + i * size, cards + board, size);
    }
    return (rank_job){hands, boards, size, count,
                      .ranks = bench_allocate(2 * count * sizeof(uint16_t))};
}

/* `high` is the game that this one adds a low to, or else the game itself. */
static void compare(ct_game game, ct_game high, size_t size, rank_method *naive) {
    if (!bench_begin("hands", "%s, %zu cards", ct_game_name(game), size))
        return;
    rank_job job = deal_job(game, size, settings.quick ? 4096 : 1 << 20);
    void *prepared[BENCH_MAX_PEERS];
    size_t peer_count = 0;
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_low_rank");) {
        peer_low_prepare *prepare = (peer_low_prepare *)dlsym(peer.library, "peer_low_prepare");
        rank_job theirs = job;
        theirs.own_checksum = true;
        theirs.input = prepared[peer_count++] =
            prepare ? prepare(ct_game_name(game), job.boards, job.input, size, job.hand_count)
                    : NULL;
        if (theirs.input)
            add_ranker(theirs, peer, ", prepared", rank_by_peer);
    }
    if (naive)
        add_naive(job, job.hand_count / NAIVE_SHARE, naive);
    if (high != game)
        add_kernels(job, high, ", high only", rank_highs);
    add_kernels(job, game, "", high != game ? rank_halves : rank_highs);
    bench_finish();
    while (peer_count > 0)
        free(prepared[--peer_count]);
}

void suite_low(void) {
    compare(CT_OMAHA8, CT_OMAHA, 4, NULL);
    compare(CT_STUD8, CT_HOLDEM, 7, NULL);
    compare(CT_RAZZ, CT_RAZZ, 7, NULL);
    compare(CT_DEUCE_TO_SEVEN, CT_DEUCE_TO_SEVEN, 5, NULL);
    compare(CT_BADUGI, CT_BADUGI, 4, rank_badugi_naively);
}
