#ifndef CT_EQUITY_PFAFFIAN_H
#define CT_EQUITY_PFAFFIAN_H

#include "poker/equity/seat.h"

/* Whether each of these seats can take one of its two-card combos with no card shared. It takes
 * milliseconds whatever the ranges, where a search can take hours. */
bool ct_deal_exists(const ct_equity_seat *const *seats, size_t count);

#endif
