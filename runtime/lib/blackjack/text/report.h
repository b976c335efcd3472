/* The names that writing and reading a result's JSON share. */
#ifndef CT_BLACKJACK_REPORT_H
#define CT_BLACKJACK_REPORT_H

#include "blackjack/simulate/result.h"
#include "settings.h"

/* Of the "tallies" object. */
enum { CT_TALLY_FORMAT = 1 };

#define CT_SETTING_KEYS \
    { "strategy", "count", "ramp", "indices" }
#define CT_DOUBLE_NAMES \
    { "any", "9-11", "10-11" }

#endif
