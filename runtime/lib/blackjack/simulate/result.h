/* The tallies of one or more runs, with their game and their seeds. */
#ifndef CT_BLACKJACK_RESULT_H
#define CT_BLACKJACK_RESULT_H

#include "tally.h"

struct ct_blackjack_result {
    ct_blackjack game;
    ct_blackjack_tally tally;
    uint64_t *seeds; /* rising */
    size_t seed_count;
    uint64_t trip_rounds; /* 0 for none */
    unsigned spread;      /* of the best ramp, if that is the ramp in use; otherwise 0 */
};

/* All zeros, with room for the seeds. NULL if memory runs out. */
ct_blackjack_result *ct_blackjack_result_create(size_t seed_count);

/* Fails unless the other's tallies may be added to the result's. */
ct_status ct_result_check_alike(const ct_blackjack_result *result, const ct_blackjack_result *other,
                                ct_error *error);

ct_status ct_fail_repeated_seed(uint64_t seed, ct_error *error);

#endif
