/* Ranking random hands: every kernel beside the naive method, the peers and the memory limit.
 * The first peer is each group's baseline; with none, the naive method or the scalar kernel is. */
#include <dlfcn.h>
#include <stdlib.h>

#include "naive.h"
#include "peer.h"
#include "ranking.h"
#include "suites.h"

enum { IN_CACHE = 1 << 15, IN_MEMORY = 16000000 };

static void rank_naively(const rank_job *job, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++)
        job->scores[i] = naive_score(cards_of(job, i), job->cards_per_hand);
}

static void rank_cards(const rank_job *job, size_t first, size_t count) {
    ct_rank_batch(job->by.evaluator, cards_of(job, first), job->cards_per_hand, count,
                  job->ranks + first);
}

static void rank_masks(const rank_job *job, size_t first, size_t count) {
    ct_rank_masks(job->by.evaluator, (const uint64_t *)job->input + first, count,
                  job->ranks + first);
}

static void rank_singly(const rank_job *job, size_t first, size_t count) {
    const ct_evaluator *evaluator = job->by.evaluator;
    const uint8_t *cards = cards_of(job, first);
    for (uint16_t *rank = job->ranks + first, *end = rank + count; rank < end; rank++, cards += 7)
        *rank = ct_rank(evaluator, cards, 7);
}

static void rank_singly_by_peer(const rank_job *job, size_t first, size_t count) {
    __typeof__(peer_rank_one) *rank_one = (__typeof__(rank_one))job->by.function;
    const uint8_t *cards = cards_of(job, first);
    for (uint16_t *rank = job->ranks + first, *end = rank + count; rank < end; rank++, cards += 7)
        *rank = rank_one(cards);
}

static void rank_cards_by_peer(const rank_job *job, size_t first, size_t count) {
    ((__typeof__(peer_rank_batch) *)job->by.function)(cards_of(job, first), job->cards_per_hand,
                                                      count, job->ranks + first);
}

/* Each length from the shortest to the longest comes in turn. */
static inline void in_short_batches(const rank_job *job, size_t first, size_t count,
                                    rank_method *method) {
    for (size_t end = first + count, length = job->shortest; first < end;) {
        method(job, first, length < end - first ? length : end - first);
        first += length;
        length = length < job->longest ? length + 1 : job->shortest;
    }
}

static void rank_short_batches(const rank_job *job, size_t first, size_t count) {
    in_short_batches(job, first, count, rank_cards);
}

static void rank_short_batches_by_peer(const rank_job *job, size_t first, size_t count) {
    in_short_batches(job, first, count, rank_cards_by_peer);
}

static void rank_prepared_by_peer(const rank_job *job, size_t first, size_t count) {
    ((__typeof__(peer_rank_prepared) *)job->by.function)(job->input, count, job->ranks + first);
}

/* The memory limit reads every input byte and writes every rank. It prefetches as the kernels do,
 * or they could seem to pass it. */
static void copy_only(const rank_job *job, size_t first, size_t count) {
    typedef uint8_t chunk __attribute__((vector_size(16), aligned(1)));
    enum { AHEAD = 4096, HANDS = 32 };
    const chunk *in = (const chunk *)cards_of(job, first);
    chunk *out = (chunk *)(job->ranks + first);
    size_t size = job->cards_per_hand;
    for (; count >= HANDS; count -= HANDS, out += 4) {
        chunk a = {0}, b = {0};
        for (size_t i = 0; i < size; i++, in += 2) {
            __builtin_prefetch((const char *)in + AHEAD);
            a ^= in[0];
            b ^= in[1];
        }
        __builtin_prefetch((const char *)out + AHEAD);
        out[0] = out[1] = a;
        out[2] = out[3] = b;
    }
}

static rank_job deal_hands(size_t cards_per_hand, size_t hand_count, unsigned threads) {
    hand_count = settings.quick ? 1024 : hand_count;
    return (rank_job){bench_deal(CT_HOLDEM, cards_per_hand, hand_count),
                      NULL,
                      cards_per_hand,
                      hand_count,
                      threads,
                      .ranks = bench_allocate(hand_count * sizeof(uint16_t))};
}

static void add_batch_peers(rank_job job, rank_method *method) {
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_rank_batch");)
        if (!((__typeof__(peer_rank_batch) *)peer.function)(job.input, job.cards_per_hand, 1,
                                                            job.ranks))
            add_ranker(job, peer, "", method);
}

static void add_copy_loop(rank_job job) {
    job.own_checksum = true;
    add_ranker(job, (bench_entrant){.name = "copy loop"}, "", copy_only);
}

static void compare_cards(const char *where, size_t cards_per_hand, size_t hand_count,
                          unsigned threads) {
    if (!bench_begin("hands", "rank: %zu cards, %s", cards_per_hand, where))
        return;
    rank_job job = deal_hands(cards_per_hand, hand_count, threads);
    add_batch_peers(job, rank_cards_by_peer);
    add_naive(job, IN_CACHE, rank_naively);
    add_kernels(job, CT_HOLDEM, "", rank_cards);
    if (hand_count == IN_MEMORY)
        add_copy_loop(job);
    bench_finish();
}

static void compare_short_batches(const char *lengths, uint8_t shortest, uint8_t longest) {
    if (!bench_begin("hands", "rank: batches of %s hands", lengths))
        return;
    rank_job job = deal_hands(7, IN_CACHE, 1);
    job.shortest = shortest;
    job.longest = longest;
    add_batch_peers(job, rank_short_batches_by_peer);
    add_kernels(job, CT_HOLDEM, "", rank_short_batches);
    bench_finish();
}

static void compare_masks(const char *where, size_t hand_count, unsigned threads) {
    if (!bench_begin("hands", "rank: masks, %s", where))
        return;
    rank_job job = deal_hands(7, hand_count, threads);
    const uint8_t *cards = job.input;
    void *prepared[BENCH_MAX_PEERS + 1] = {NULL};
    for (bench_entrant peer = {0}; threads == 1 && bench_next_peer(&peer, "peer_rank_prepared");) {
        __typeof__(peer_prepare) *prepare =
            (__typeof__(prepare))dlsym(peer.library, "peer_prepare");
        if (prepare) {
            job.input = prepared[peer.next] = prepare(cards, job.hand_count);
            add_ranker(job, peer, ", prebuilt hands", rank_prepared_by_peer);
        }
    }
    uint64_t *masks = bench_allocate(job.hand_count * sizeof *masks);
    for (size_t i = 0; i < 7 * job.hand_count; i++)
        masks[i / 7] |= UINT64_C(1) << (16 * (cards[i] % 4) + cards[i] / 4);
    job.input = masks;
    job.cards_per_hand = sizeof *masks;
    add_kernels(job, CT_HOLDEM, "", rank_masks);
    if (hand_count == IN_MEMORY)
        add_copy_loop(job);
    bench_finish();
    for (size_t i = 0; i <= BENCH_MAX_PEERS; i++)
        free(prepared[i]);
}

static void compare_single_calls(void) {
    if (!bench_begin("hands", "rank: one hand a call"))
        return;
    rank_job job = deal_hands(7, IN_CACHE, 1);
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_rank_one");)
        add_ranker(job, peer, "", rank_singly_by_peer);
    add_kernels(job, CT_HOLDEM, "", rank_singly);
    bench_finish();
}

/* No peer plays short deck, so the yardstick is Hold'em. */
static void compare_short_deck(void) {
    if (!bench_begin("hands", "rank: short deck beside Hold'em, from memory"))
        return;
    rank_job job = deal_hands(7, IN_MEMORY, 1);
    add_batch_peers(job, rank_cards_by_peer);
    add_kernels(job, CT_HOLDEM, ", Hold'em", rank_cards);
    job.input = bench_deal(CT_SHORTDECK, 7, job.hand_count);
    job.own_checksum = true;
    add_kernels(job, CT_SHORTDECK, ", short deck", rank_cards);
    bench_finish();
}

static void open_and_close(void *game) {
    ct_evaluator *evaluator;
    if (ct_evaluator_open(*(ct_game *)game, NULL, &evaluator) != CT_OK)
        bench_fail("the built-in table does not open");
    ct_evaluator_close(evaluator);
}

void suite_rank(void) {
    compare_cards("in cache", 7, IN_CACHE, 1);
    compare_cards("from memory", 7, IN_MEMORY, 1);
    compare_cards("all threads", 7, IN_MEMORY, ct_cpu_count());
    compare_cards("in cache", 6, IN_CACHE, 1);
    compare_cards("in cache", 5, IN_CACHE, 1);
    compare_masks("in cache", IN_CACHE, 1);
    compare_masks("from memory", IN_MEMORY, 1);
    compare_masks("all threads", IN_MEMORY, ct_cpu_count());
    compare_short_batches("8 to 31", 8, 31);
    compare_short_batches("8", 8, 8);
    compare_short_batches("16", 16, 16);
    compare_single_calls();
    suite_sweep();
    compare_short_deck();
    if (!bench_begin("opens", "rank: opening the built-in table"))
        return;
    bench_add((bench_contender){"ct_evaluator_open", open_and_close, .units = 1},
              &(ct_game){CT_HOLDEM}, sizeof(ct_game));
    bench_finish();
}
