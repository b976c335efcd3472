/* The options that price a result: a bankroll, a trip, and another ramp or the best one. */
#ifndef CLI_BLACKJACK_MONEY_H
#define CLI_BLACKJACK_MONEY_H

#include "views.h"

enum { MAX_SPREAD = 1000 };

/* `has_result` is false for a job that neither plays nor merges. */
void money_check_usage(const money_request *asked, const char *ramp, bool has_result);

/* Prices the result as asked, under `ramp` unless that is NULL, and prints it. Returns the exit
 * status. */
int report_on(ct_blackjack_result *result, const money_request *asked, const char *ramp,
              output_format format);

#endif
