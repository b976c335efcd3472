/* Reads a small file of settings, such as a strategy chart, a line at a time. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "report.h"

typedef struct input_line {
    const char *file; /* the name to use in messages */
    uint64_t number;
    char *text; /* with a terminator and no line end; the callee may change it */
    size_t length;
} input_line;

/* Calls `take` for each line of the file ("-" is standard input) until one gives a status other
 * than STATUS_OK, and returns that status. Empty rows, lines that are # comments and a "sep=;" line
 * are skipped. gzip, a byte-order mark and any line ends are understood. A file that cannot be read
 * or is not UTF-8 is reported, and gives STATUS_FAILED. */
int lines_read(const char *path, int (*take)(void *context, input_line *line), void *context);

#endif
