/* The options of `cardtable blackjack`. */
#ifndef CLI_BLACKJACK_REQUEST_H
#define CLI_BLACKJACK_REQUEST_H

#include "exact.h"
#include "money.h"
#include "options.h"

typedef struct blackjack_request {
    ct_blackjack_rules rules;
    const char *strategy, *count, *ramp, *indices;
    bool game_given; /* any of the above but the ramp */
    uint64_t rounds;
    double error_goal;
    money_request money;
    const char *deal;
    bool print_strategy, print_indices, merge;
    exact_request exact;
    bool find_indices;
} blackjack_request;

/* Exits after --help or wrong usage, such as two jobs at once. */
arguments blackjack_request_read(blackjack_request *asked, int argc, char **argv);

#endif
