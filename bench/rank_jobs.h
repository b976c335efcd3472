/* The ways to rank an array of hands that the `rank` suite times. */
#ifndef BENCH_RANK_JOBS_H
#define BENCH_RANK_JOBS_H

#include "bench.h"

typedef struct rank_job rank_job;

/* Ranks `count` hands from hand number `first` on. */
typedef void rank_method(const rank_job *job, size_t first, size_t count);

struct rank_job {
    rank_method *method;
    const ct_evaluator *evaluator;
    bench_function peer;
    const void *input; /* cards, masks, or a peer's prepared hands */
    size_t cards_per_hand, hand_count;
    unsigned threads;
    uint16_t *ranks;
    uint32_t *scores; /* the naive method's, which need more bits */
};

rank_method rank_naively, rank_cards, rank_masks, rank_singly;
rank_method rank_cards_by_peer, rank_prepared_by_peer, rank_singly_by_peer;

/* Reads every input byte and writes every rank, and nothing else: the memory limit. */
rank_method copy_only;

/* For bench_contender, with a rank_job as context. The checksum covers whether each hand beats,
 * ties or loses to the next, which is the same on any scale of ranks. */
void run_rank_job(void *job);
uint64_t rank_job_checksum(void *job);

#endif
