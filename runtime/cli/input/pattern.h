/* Programs write every line alike but for its cards. Such lines need no search for the cards, which
 * go from their known places straight to a batch. */
#ifndef CLI_PATTERN_H
#define CLI_PATTERN_H

#include "input/deal_batch.h"

/* The first `line_size` bytes of the text are a regular line, and the batch holds its deal alone.
 * This adds the deals of the lines after it, while they are alike. It may stop short, and may write
 * a word past the cards. */
void pattern_extend_batch(const deal_job *job, ct_span text, size_t line_size, deal_batch *batch);

#endif
