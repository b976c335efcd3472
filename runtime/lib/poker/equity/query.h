/* Turns a query into a spot. */
#ifndef CT_EQUITY_QUERY_H
#define CT_EQUITY_QUERY_H

#include "poker/equity/spot.h"

/* After CT_OK the spot has at least one deal. Close it whatever the status. */
ct_status ct_spot_open(ct_spot *spot, const ct_evaluator *evaluator, const ct_equity_query *query,
                       ct_error *error);
void ct_spot_close(ct_spot *spot);

#endif
