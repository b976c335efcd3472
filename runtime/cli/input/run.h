/* What the parts behind rows_run share: preamble.c reads down to a file's first row, pipeline.c
 * spreads the rest over threads, answer.c turns one line into output, and quick_columns.c many. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include <stdatomic.h>

#include "input/columns.h"
#include "input/reader.h"
#include "input/rows.h"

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
    uint64_t first_row_line;
    const char *first_row_hint; /* the likely cause if that row is bad, or NULL */
    atomic_bool ended;          /* no further row of this file is wanted */
} row_run;

enum { MAX_TITLES = 10 };

/* The lines that were passed over above the first row. */
typedef struct preamble {
    struct {
        ct_buffer text;
        uint64_t line;
    } titles[MAX_TITLES];
    size_t title_count;
    bool titles_are_rows; /* no row came after them, so they are to be answered after all */
} preamble;

/* Leaves the reader at the first row. On false, a failure has been reported. */
bool preamble_read(row_run *run, preamble *above);
void preamble_free(preamble *above);

/* Answers the rest of the file. */
void pipeline_run(row_run *run);

/* One thread's place to answer lines. */
typedef struct desk {
    row_run *run;
    ct_buffer out;
    picked_cells cells;
    input_row row;
    size_t lines_to_pick; /* in desk_answer_plain_lines */
} desk;

typedef enum line_outcome { LINE_NO_ROW, LINE_ROW, LINE_BAD_ROW, LINE_ENDS_FILE } line_outcome;

void desk_open(desk *place, row_run *run);
void desk_close(desk *place);

/* Finds the line's row and puts it in `place->row`, or there the reason why it is bad. */
line_outcome desk_find_row(desk *place, ct_span line);

/* The same, and answers it. */
line_outcome desk_answer(desk *place, ct_span line);

/* A job's answer_lines, for a file with --columns. */
size_t desk_answer_plain_lines(desk *place, ct_span text, uint64_t *lines);

/* Writes the output so far, then reports the bad row. Returns whether the run goes on. Only the
 * thread whose turn it is to write may call it. */
bool desk_reject(desk *place, uint64_t line_number);

void desk_write(const row_run *run, ct_buffer *out);

#endif
