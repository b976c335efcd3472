/* Whole equity queries, from any bytes: the property test and the fuzz target share them. */
#ifndef QUERIES_H
#define QUERIES_H

#include <cardtable.h>

/* Makes a query of the evaluator's game from the bytes and asks it by every method. Gives NULL, or
 * the promise that an answer broke. `*answered` counts the queries that had an answer. */
const char *queries_check(const ct_evaluator *evaluator, const uint8_t *data, size_t size,
                          unsigned *answered);

#endif
