/* One saved result. */
#ifndef CT_BLACKJACK_SAVED_H
#define CT_BLACKJACK_SAVED_H

#include "base/span.h"
#include "blackjack/simulate/result.h"

/* The version of a result's "tallies" object: the lowest whose readers do not mistake its meaning.
 */
unsigned ct_saved_format(const ct_blackjack_result *result);

/* Reads a JSON object. On failure, *result may still have to be closed. */
ct_status ct_saved_read(ct_span object, ct_blackjack_result **result, double *bankroll,
                        ct_error *error);

#endif
