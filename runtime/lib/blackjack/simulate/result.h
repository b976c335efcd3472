/* The tallies of one or more runs, with their game and their seeds. */
#ifndef CT_BLACKJACK_RESULT_H
#define CT_BLACKJACK_RESULT_H

#include "tally.h"

struct ct_blackjack_result {
    ct_blackjack game;
    ct_blackjack_tally tally;
    uint64_t *seeds; /* rising */
    size_t seed_count;
};

/* All zeros, with room for the seeds. NULL if memory runs out. */
ct_blackjack_result *ct_blackjack_result_create(size_t seed_count);

#endif
