/* A set of draws as a value. */
#ifndef CLI_DRAWS_H
#define CLI_DRAWS_H

#include "output/output.h"

/* Writes a JSON array, or names with commas between them: one CSV cell, or "-" in text for none. */
void buffer_draws(ct_buffer *out, output_format format, unsigned draws);

#endif
