/* A contender that ranks an array of hands, in any game and by any method. */
#ifndef BENCH_RANKING_H
#define BENCH_RANKING_H

#include "bench.h"

typedef struct rank_job rank_job;

/* Ranks `count` hands from hand number `first` on. */
typedef void rank_method(const rank_job *job, size_t first, size_t count);

struct rank_job {
    const void *input;     /* cards, masks, or a peer's prepared hands */
    const uint8_t *boards; /* five cards a hand, in a game that needs them */
    size_t cards_per_hand, hand_count;
    unsigned threads;          /* 0 is 1 */
    uint8_t shortest, longest; /* the hands a call, for a method that makes many calls */
    uint16_t *ranks;
    uint32_t *scores; /* if not NULL, a naive method's results, which need more bits */
    bool own_checksum;
    /* Set by add_ranker. */
    rank_method *method;
    bench_entrant by;
};

static inline const uint8_t *cards_of(const rank_job *job, size_t hand) {
    return (const uint8_t *)job->input + hand * job->cards_per_hand;
}

/* The checksum covers whether each hand beats, ties or loses to the next, which is the same on any
 * scale of ranks. `note` follows the name. */
void add_ranker(rank_job job, bench_entrant by, const char *note, rank_method *method);
void add_kernels(rank_job job, ct_game game, const char *note, rank_method *method);

/* It takes at most `most` of the hands, and writes scores. */
void add_naive(rank_job job, size_t most, rank_method *method);

#endif
