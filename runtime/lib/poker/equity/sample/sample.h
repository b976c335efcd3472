#ifndef CT_EQUITY_SAMPLE_H
#define CT_EQUITY_SAMPLE_H

#include "poker/equity/totals.h"

#define CT_MAX_SAMPLES (UINT64_C(1) << 48)

/* Adds random deals to empty totals until the query's limits are met. */
ct_status ct_sample(const ct_spot *spot, ct_totals *totals);

#endif
