/* The weight at the end of a piece of a range. */
#ifndef CT_RANGE_WEIGHT_H
#define CT_RANGE_WEIGHT_H

#include "poker/range/scan.h"

/* Shifts of the decimal point. */
enum { CT_AS_WRITTEN = 0, CT_FROM_PERCENT = -2 };

ct_status ct_to_weight(const ct_scanner *text, const ct_number *number, int shift, double *weight);

/* Reads ":0.75", ":75%" or "@75". With none of them there, `*weight` stays as it is. */
ct_status ct_read_weight(ct_scanner *text, double *weight);

#endif
