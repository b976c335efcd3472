/* The quick way through a file of deals. Each is a row_job's answer_lines, with a deal_job for its
 * context. */
#ifndef CLI_BATCHES_H
#define CLI_BATCHES_H

#include "input/deal_batch.h"

size_t batches_answer_lines(const void *job, const char *text, size_t size, ct_buffer *out,
                            uint64_t *lines);
size_t batches_answer_records(const void *job, const char *bytes, size_t size, ct_buffer *out,
                              uint64_t *records);

#endif
