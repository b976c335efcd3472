/* Runs a simulation as numbered blocks on several threads, and adds them up in order. */
#ifndef CT_BLACKJACK_BLOCKS_H
#define CT_BLACKJACK_BLOCKS_H

#include "shoes.h"
#include "tally.h"

typedef struct ct_simulation {
    /* Adds the block to an empty tally, stopping early after `limit` rounds. */
    void (*play)(const void *context, ct_shoes *shoes, uint64_t block, uint64_t limit,
                 ct_blackjack_tally *tally);
    const void *context;
    unsigned decks;
    const ct_tags *tags;
    double scale;        /* the tallied net that counts as 1 in the run's standard error */
    const ct_ramp *ramp; /* NULL if every round is staked */
} ct_simulation;

ct_status ct_shoe_kernel_choose(const ct_shoe_kernel **kernel);

/* CT_ERR_CANCELLED leaves a tally too, of at least one block. */
ct_status ct_run_blocks(const ct_simulation *simulation, const ct_blackjack_run *run,
                        ct_blackjack_tally *tally, ct_error *error);

#endif
