/* Cuts a source into lines, or into blocks of whole lines. */
#ifndef CLI_READER_H
#define CLI_READER_H

#include "base/buffer.h"
#include "input/line.h"
#include "input/scanner.h"
#include "input/source.h"

enum { MAX_LINE_BYTES = 1 << 20 };

/* Where a line ends: by default, at LF, CRLF or CR. */
typedef struct framing {
    /* If not empty, the delimiters of CSV. A line goes on while one of its cells is in quotes. */
    char delimiters[4];
    bool has_no_comments; /* so a quote counts after a # as anywhere else */
    /* If not 0, the input is binary, and a line is this many bytes. */
    size_t record_size;
} framing;

typedef struct framed_line {
    ct_span text;      /* without its end or a byte-order mark */
    size_t size;       /* with them */
    size_t line_count; /* 1, and 1 more for each line break in quotes */
} framed_line;

/* The first line of `text`. False when its end is not in sight: `line` is then right only if no
 * more text follows. */
bool frame_line(const framing *rules, ct_span text, framed_line *line);

typedef struct reader {
    source input;
    framing rules;
    const text_scanner *scanner;
    ct_error error;  /* after READ_FAILED */
    ct_buffer ahead; /* read, and from `start` on not yet given out */
    size_t start;
    bool at_end;
    bool after_return; /* the last line given out ended in CR, and an LF may yet follow */
} reader;

typedef enum read_result { READ_OK, READ_END, READ_FAILED } read_result;

/* It takes a path, and fails, as source_open does. */
bool reader_open(reader *from, const char *path);
void reader_close(reader *from);

/* Shows the next line, which stays good until the next call but reader_skip or reader_has_line. */
read_result reader_peek(reader *from, framed_line *line);
/* Does the same, but only if the line has been read already. */
bool reader_has_line(const reader *from, framed_line *line);
void reader_skip(reader *from, const framed_line *line);

/* A block holds whole lines. One of a plain file is only marked out at first, so that threads can
 * take turns at the reader and then do their reading side by side, with reader_fill_block. */
typedef struct block {
    ct_buffer text;
    uint64_t unread_offset;
    size_t unread_size;
} block;

/* Takes about `size` bytes, or fewer if no more are at hand. */
read_result reader_take_block(reader *from, block *lines, size_t size);
bool reader_fill_block(const reader *from, block *lines, ct_error *error);

/* How many bytes of the file itself stand for the lines given out. */
double reader_position(const reader *from);

#endif
