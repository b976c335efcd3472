/* Files whose rows are groups of cards split by |, as rank, showdown and nuts read them. Regular
 * lines come in large batches, by way of batches.h, and any other row as a batch of one. */
#ifndef CLI_DEALS_H
#define CLI_DEALS_H

#include "input/deal_batch.h"
#include "input/rows.h"

/* Opens the evaluator of a job that has its form and its fields. On false the failure has been
 * reported. */
bool deals_open(deal_job *job, const arguments *given);

/* Fills in the rest of `rows`, answers the files and closes the evaluator. Returns the status. */
int deals_run(deal_job *job, row_job rows, const arguments *given);

#endif
