/* The jobs of `cardtable blackjack` that count in place of playing. Those that return an int report
 * their own errors, and return the exit status. */
#ifndef CLI_BLACKJACK_EXACT_H
#define CLI_BLACKJACK_EXACT_H

#include "output/output.h"

typedef struct exact_request {
    bool exact, removal;
    const char *shoe, *hand, *up;
    ct_blackjack_query query; /* filled by exact_check_usage */
} exact_request;

/* Exits after wrong usage. --hand needs no --exact, and sets it. */
void exact_check_usage(exact_request *asked, const char *strategy);

/* Sets the strategy that --strategy names, or else reads it from that file. */
int set_strategy(ct_blackjack *game, const exact_request *asked, const char *strategy);

int print_exact(const ct_blackjack *game, const exact_request *asked, output_format format);
int print_found_indices(const ct_blackjack *game, output_format format);

#endif
