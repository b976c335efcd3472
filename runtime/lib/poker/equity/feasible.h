#ifndef CT_EQUITY_FEASIBLE_H
#define CT_EQUITY_FEASIBLE_H

#include "poker/equity/seat.h"

/* CT_OK if every player can hold a combo at once; otherwise the error names those who cannot.
 * The deck must have enough cards for all, and makes `every_hand` hands. */
ct_status ct_check_feasible(const ct_equity_seat *seats, unsigned count, size_t every_hand,
                            ct_error *error);

#endif
