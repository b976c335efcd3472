/* Rows of strength in memory, for a stretch of the classes or for a batch of hands. */
#ifndef CT_STRENGTH_ROWS_H
#define CT_STRENGTH_ROWS_H

#include "poker/solver/strength/query.h"

/* The stretch is within the table, and not empty. */
ct_status ct_strength_fill(const ct_strength_plan *plan, uint64_t first, size_t count, void *rows);

#endif
