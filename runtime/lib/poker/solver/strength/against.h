/* Rows of equity against ranges. After the flop the work is done a board at a time. */
#ifndef CT_STRENGTH_AGAINST_H
#define CT_STRENGTH_AGAINST_H

#include <cardtable.h>

/* Both take a checked query. `classes` is the street's indexer, and the hands have a board. */
ct_status ct_against_table(const ct_evaluator *evaluator, const ct_strength_query *query,
                           const ct_indexer *classes, uint64_t first, size_t count, float *rows);
ct_status ct_against_hands(const ct_evaluator *evaluator, const ct_strength_query *query,
                           const uint8_t *cards, size_t count, float *rows);

#endif
