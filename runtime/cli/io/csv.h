/* Cells of CSV and TSV. A cell that starts with a quote runs to the closing quote, and two quotes
 * inside it stand for one. */
#ifndef CLI_CSV_H
#define CLI_CSV_H

#include "io/buffer.h"
#include "io/span.h"

/* The usual ones, the least likely to be inside a cell first. */
#define CSV_DELIMITERS "\t;,"

typedef struct csv_cursor {
    span rest;
    char delimiter;
    bool at_end;
    const char *fault; /* once a quoted cell is found to be broken, how */
} csv_cursor;

/* Gives the next cell as it is written, quotes and all, or false after the last. */
bool csv_next(csv_cursor *cursor, span *cell);

/* A cell's text without its quotes. It may lie in `scratch`, which is overwritten. */
span csv_unquote(span cell, buffer *scratch);

/* The size of the quoted part that starts `text`, with both quotes, or 0 if it is not closed. */
size_t csv_quoted_size(span text);

/* Outside quotes: a tab if the line has one, else a semicolon if it has one, else a comma. */
char csv_guess_delimiter(const char *line);

/* Splits a line in place into cells with terminators, unquoted and trimmed. Returns how many there
 * are, not counting empty ones at the end; only the first `capacity` are stored. */
size_t csv_split(char *line, char delimiter, char **cells, size_t capacity);

#endif
