/* The state of rows_run. preamble.c reads down to a file's first row, pipeline.c spreads the rest
 * over threads, and answer.c turns lines into output. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include <stdatomic.h>

#include "input/columns.h"
#include "input/reader.h"
#include "options.h"
#include "row.h"

typedef struct row_run {
    const row_job *job;
    const arguments *given;
    columns picker;      /* with --columns */
    uint64_t rows_taken; /* in a slow job */
    double total_bytes;  /* of all the files, or 0 where that is unknown */
    double bytes_done;   /* of the files before this one */
    uint64_t rows_done;  /* the same */
    bool output_is_terminal;
    bool failed;

    /* The file in hand. */
    reader from;
    uint64_t line;       /* the number of the first line that is not yet written */
    uint64_t rows;       /* how many have been written, bad ones too */
    uint64_t count_line; /* the number of the line that counts the rows, or 0 */
    uint64_t count;
    uint64_t comments, first_comment_line; /* with --columns, below the header */
    uint64_t first_row_line;
    const char *first_row_hint; /* the likely cause if that row is bad, or NULL */
    atomic_bool ended;          /* no further row of this file is wanted */
} row_run;

/* Counts comments, of which the first is on `line`. */
static inline void run_add_comments(row_run *run, uint64_t count, uint64_t line) {
    if (run->comments == 0)
        run->first_comment_line = line;
    run->comments += count;
}

#endif
