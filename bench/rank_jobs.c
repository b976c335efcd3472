#include "rank_jobs.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "peer.h"

static const uint8_t *cards_of(const rank_job *job, size_t hand) {
    return (const uint8_t *)job->input + hand * job->cards_per_hand;
}

void rank_naively(const rank_job *job, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++)
        job->scores[i] = naive_score(cards_of(job, i), job->cards_per_hand);
}

void rank_cards(const rank_job *job, size_t first, size_t count) {
    ct_rank_batch(job->evaluator, cards_of(job, first), job->cards_per_hand, count,
                  job->ranks + first);
}

void rank_masks(const rank_job *job, size_t first, size_t count) {
    ct_rank_masks(job->evaluator, (const uint64_t *)job->input + first, count, job->ranks + first);
}

void rank_singly(const rank_job *job, size_t first, size_t count) {
    const ct_evaluator *evaluator = job->evaluator;
    const uint8_t *cards = cards_of(job, first);
    for (uint16_t *rank = job->ranks + first, *end = rank + count; rank < end; rank++, cards += 7)
        *rank = ct_rank(evaluator, cards, 7);
}

void rank_singly_by_peer(const rank_job *job, size_t first, size_t count) {
    __typeof__(peer_rank_one) *rank_one = (__typeof__(rank_one))job->peer;
    const uint8_t *cards = cards_of(job, first);
    for (uint16_t *rank = job->ranks + first, *end = rank + count; rank < end; rank++, cards += 7)
        *rank = rank_one(cards);
}

void rank_cards_by_peer(const rank_job *job, size_t first, size_t count) {
    ((__typeof__(peer_rank_batch) *)job->peer)(cards_of(job, first), job->cards_per_hand, count,
                                               job->ranks + first);
}

void rank_prepared_by_peer(const rank_job *job, size_t first, size_t count) {
    ((__typeof__(peer_rank_prepared) *)job->peer)(job->input, count, job->ranks + first);
}

/* Prefetches as the kernels do, or they could seem to pass the limit. */
void copy_only(const rank_job *job, size_t first, size_t count) {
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

typedef struct share {
    pthread_t thread;
    const rank_job *job;
    size_t first, count;
} share;

static void *run_share(void *argument) {
    const share *mine = argument;
    mine->job->method(mine->job, mine->first, mine->count);
    return NULL;
}

void run_rank_job(void *context) {
    const rank_job *job = context;
    share *shares = bench_allocate(job->threads * sizeof *shares);
    for (size_t i = job->threads; i-- > 0;) {
        size_t first = job->hand_count * i / job->threads;
        shares[i] = (share){
            .job = job, .first = first, .count = job->hand_count * (i + 1) / job->threads - first};
        if (i > 0 && pthread_create(&shares[i].thread, NULL, run_share, &shares[i]) != 0)
            bench_fail("cannot start a thread");
    }
    run_share(&shares[0]);
    for (size_t i = 1; i < job->threads; i++)
        pthread_join(shares[i].thread, NULL);
    free(shares);
}

uint64_t rank_job_checksum(void *context) {
    const rank_job *job = context;
    int8_t *outcomes = bench_allocate(job->hand_count);
    int upward = 0; /* the first difference settles which way up the scale is */
    for (size_t i = 1; i < job->hand_count; i++) {
        long step = job->method == rank_naively ? (long)job->scores[i] - (long)job->scores[i - 1]
                                                : job->ranks[i] - job->ranks[i - 1];
        int sign = (step > 0) - (step < 0);
        upward = upward ? upward : sign;
        outcomes[i] = (int8_t)(sign * upward);
    }
    uint64_t checksum = bench_checksum(outcomes, job->hand_count);
    free(outcomes);
    /* The next contender shares the buffer, and must not pass on these results. */
    memset(job->ranks, 0, job->hand_count * sizeof *job->ranks);
    return checksum;
}
