/* A result under other bets. No bet changes how a round is played, so its tallies by count hold. */
#ifndef CT_BLACKJACK_PRICING_H
#define CT_BLACKJACK_PRICING_H

#include "result.h"

/* Fails if the result has no tallies by count. */
ct_status ct_result_check_priceable(const ct_blackjack_result *result, ct_error *error);

void ct_result_reprice(ct_blackjack_result *result, const ct_ramp *ramp);

#endif
