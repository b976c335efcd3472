/* Where the cells of many lines of CSV start. It covers plain lines, which need no reading byte by
 * byte: they end in LF or CRLF, their quotes hold no line break, and a delimiter is in quotes only
 * if the nearest quote before it starts the cell. */
#ifndef CLI_CELL_INDEX_H
#define CLI_CELL_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Text is searched a chunk at a time, with a bit of a word for each byte. */
enum { MAX_INDEXED_BYTES = 16 << 10, CSV_CHUNK = 64 };

/* Each list has an entry for the cell or line that would come after the last. */
typedef struct cell_index {
    size_t line_count;
    bool is_ascii; /* if true, the lines have no NUL either */
    uint16_t cell_starts[MAX_INDEXED_BYTES + CSV_CHUNK];
    uint16_t first_cells[MAX_INDEXED_BYTES + CSV_CHUNK]; /* by line, a place in `cell_starts` */
} cell_index;

#endif
