/* Cells of CSV and TSV. A cell that starts with a quote runs to the closing quote, and two quotes
 * inside it stand for one. */
#ifndef CLI_CSV_H
#define CLI_CSV_H

#include "io/buffer.h"

/* Outside quotes: a tab if the line has one, else a semicolon if it has one, else a comma. */
char csv_guess_delimiter(const char *line);

/* Splits a line in place into cells with terminators, unquoted and trimmed. Returns how many there
 * are, not counting empty ones at the end; only the first `capacity` are stored. */
size_t csv_split(char *line, char delimiter, char **cells, size_t capacity);

#endif
