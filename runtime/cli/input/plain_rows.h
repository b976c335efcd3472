/* The quick way through --columns: the rows of many plain lines are picked out together, and go to
 * the job's answer_lines as one text. */
#ifndef CLI_PLAIN_ROWS_H
#define CLI_PLAIN_ROWS_H

#include "input/answer.h"

/* This stands in for a job's answer_lines in a file with --columns. */
size_t plain_rows_answer(answerer *self, ct_span text, uint64_t *lines);

#endif
