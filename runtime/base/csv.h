/* Cells of CSV and TSV. A cell that starts with a quote runs to the closing quote, and two quotes
 * inside it stand for one. */
#ifndef CT_CSV_H
#define CT_CSV_H

#include "base/buffer.h"

/* The usual ones, the least likely to be inside a cell first. */
#define CT_CSV_DELIMITERS "\t;,"

typedef struct ct_csv_cursor {
    ct_span rest;
    char delimiter;
    bool at_end;
    const char *fault; /* once a quoted cell is found to be broken, how */
} ct_csv_cursor;

/* Gives the next cell as it is written, quotes and all, or false after the last. */
bool ct_csv_next(ct_csv_cursor *cursor, ct_span *cell);

/* A cell's text without its quotes. It may lie in `scratch`, which is overwritten. */
ct_span ct_csv_unquote(ct_span cell, ct_buffer *scratch);

/* The size of the quoted part that starts `text`, with both quotes, or 0 if it is not closed. */
size_t ct_csv_quoted_size(ct_span text);

#endif
