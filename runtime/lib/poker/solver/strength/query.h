/* Checks a strength query, and says what its table is like. */
#ifndef CT_STRENGTH_QUERY_H
#define CT_STRENGTH_QUERY_H

#include <cardtable.h>

typedef struct ct_strength_plan {
    const ct_evaluator *evaluator;
    ct_strength_query query;
    ct_strength_layout layout;
} ct_strength_plan;

ct_status ct_strength_plan_of(const ct_evaluator *evaluator, const ct_strength_query *query,
                              ct_strength_plan *plan, ct_error *error);

/* The indexer whose classes are the table's rows. */
ct_status ct_strength_indexer_open(const ct_strength_plan *plan, ct_indexer **classes);

#endif
