/* Answers files a row at a time, on many threads and in input order. This is the one reader and
 * writer of the file commands; docs/files.md says what it accepts. A command sees only rows that
 * are UTF-8 and not empty, with comments, titles and unwanted columns taken away. */
#ifndef CLI_ROWS_H
#define CLI_ROWS_H

#include "input/titles.h"
#include "options.h"
#include "row.h"

/* Answers the files that are `given->operands`, or standard input. Returns the exit status. */
int rows_run(const row_job *job, const arguments *given);

#endif
