/* The fields winners and ranks, as fields_write gives them, but put together from ready pieces. */
#ifndef CLI_SHOWDOWN_LINES_H
#define CLI_SHOWDOWN_LINES_H

#include "output/output.h"

typedef struct showdown_lines showdown_lines;

/* The caller frees it. */
showdown_lines *showdown_lines_make(output_format format);

/* Writes a line for each deal, and returns how many. It stops at a deal that has no winner, or has
 * a rank that only a forged table gives. */
size_t showdown_lines_write(const showdown_lines *pieces, const uint8_t *hole_sizes, size_t seats,
                            const uint16_t *ranks, const uint32_t *winners, size_t count,
                            ct_buffer *out);

#endif
