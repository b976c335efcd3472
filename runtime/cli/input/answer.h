/* Turns lines into output. Each thread has an answerer of its own. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "input/run.h"

typedef struct answerer {
    row_run *run;
    ct_buffer out;
    picked_cells cells;
    input_row row;
    ct_buffer answers;  /* in plain_rows_answer, before they join the kept columns */
    bool found_comment; /* with --columns, the last line was one */
} answerer;

typedef enum line_outcome { LINE_NO_ROW, LINE_ROW, LINE_BAD_ROW, LINE_ENDS_FILE } line_outcome;

void answerer_open(answerer *self, row_run *run);
void answerer_close(answerer *self);

/* Finds the line's row and puts it in `self->row`, or there the reason why it is bad. */
line_outcome answerer_find_row(answerer *self, ct_span line);

/* Does the same, and answers the row. */
line_outcome answerer_answer(answerer *self, ct_span line);

/* Writes the output so far, then reports the bad row. Returns whether the run goes on. Only the
 * thread whose turn it is to write may call it. */
bool answerer_reject(answerer *self, uint64_t line_number);

/* Writes the output and empties the buffer. The same holds for who may call it. */
void write_answers(const row_run *run, ct_buffer *out);

#endif
