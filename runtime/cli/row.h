/* What a file command gives to input/rows.h, and what it sees of each row. */
#ifndef CLI_ROW_H
#define CLI_ROW_H

#include "output/output.h"

typedef struct input_row {
    /* The text is trimmed of spaces, and of the quotes and empty cells that a spreadsheet puts
     * around a lone cell. It has no terminator. */
    const char *text;
    size_t length;
    bool follows_empty_cell; /* one was trimmed from its start */
    const ct_buffer *stakes; /* the cells of --stakes-columns */
    /* In a `slow` job, how many rows of the whole run came before this one. */
    uint64_t index;
    output_format format;
    ct_buffer *out; /* takes the answer, in whole lines */
    ct_error error; /* takes the reason why there is none; see fail() */

    /* The rest is for output/record.h and row_abandoned. */
    const ct_buffer *kept_columns;
    bool record_has_fields;
    const _Atomic bool *run_ended;
} input_row;

enum { MAX_QUICK_BYTES = 16 << 10 };

typedef struct row_job {
    const char *label; /* on the progress bar */
    const void *context;

    /* Writes the row's answer. On false, whatever it wrote is dropped and `error` is reported with
     * the file and the line. It is called from many threads at once. */
    bool (*answer)(const void *context, input_row *row);

    /* The CSV header without its newline: "rank,category". */
    const char *csv_header;

    /* Says whether text above a file's first row is a title to skip rather than a row, perhaps with
     * a mistake in it. is_title_above_cards does that for cards. NULL: there are no titles. */
    bool (*is_title)(const char *text, size_t length);

    /* A row that ends its file, in any letter case, or NULL. */
    const char *end_word;

    /* A file may start with the number of its rows, which must then be right. */
    bool counted;

    /* How many groups, split by |, a row can have. When --columns lists no more columns than this
     * and has no | of its own, each column is a group. */
    size_t max_groups;
    bool needs_two_seats; /* so blank columns at the end of a row are kept up to the second */

    /* Rows take long, so they are handed to threads singly. The job may call interrupt_catch
     * first: after Ctrl-C, rows that have begun are finished and no more are read. */
    bool slow;

    /* If not 0, the input is binary, with rows of this many bytes, and an error row is
     * `record_ranks` times the two bytes of CT_RANK_INVALID. */
    size_t record_size, record_ranks;

    /* This optional fast path answers as many whole lines from the start of `text` as it can,
     * exactly as `answer` would, adds their number to `*lines` and returns their size.
     * `size` is at most MAX_QUICK_BYTES. */
    size_t (*answer_lines)(const void *context, const char *text, size_t size, ct_buffer *out,
                           uint64_t *lines);
} row_job;

/* True once the answer is no longer wanted, because an earlier row has ended the run. */
static inline bool row_abandoned(const input_row *row) {
    return *row->run_ended;
}

#endif
