/* Defines measure_plain_csv and index_plain_csv for a text_scanner. The includer defines:
 *   TARGET, STEP           what marks its functions, and those to be inlined
 *   find_byte(chunk, byte) a word whose bit i says whether byte i of the chunk is this one
 *   lowest_bit(word)       the place of its lowest set bit, or any number if there is none
 *   is_ascii(chunk)        whether every byte of the chunk is from 1 to 127 */
#include "input/cell_index.h"

/* What one chunk hands to the next. Each is 0 or 1. */
typedef struct csv_carries {
    uint64_t starts_cell, follows_return, in_quotes, in_stray_quotes;
} csv_carries;

typedef struct csv_chunk {
    uint64_t cell_ends, line_ends;
    bool is_last; /* a line in it is not plain, and `line_ends` has only those before that */
} csv_chunk;

/* Bit i of the result is the parity of bits 0 to i. */
STEP uint64_t running_parity(uint64_t bits) {
#pragma GCC unroll 6
    for (unsigned shift = 1; shift < CSV_CHUNK; shift *= 2)
        bits ^= bits << shift;
    return bits;
}

/* Moves each bit to the next byte's place. */
STEP uint64_t next_bytes(uint64_t bits, uint64_t *carry) {
    uint64_t moved = bits << 1 | *carry;
    *carry = bits >> (CSV_CHUNK - 1);
    return moved;
}

/* The runs of set bits that begin at one of `starts`. Adding a run's first bit clears the run. */
STEP uint64_t runs_from(uint64_t starts, uint64_t runs, uint64_t *carry) {
    uint64_t found = runs & ~(runs + (starts | *carry));
    *carry = found >> (CSV_CHUNK - 1);
    return found;
}

STEP csv_chunk classify_chunk(const uint8_t *bytes, uint8_t delimiter, csv_carries *carries) {
    __builtin_prefetch(bytes + PREFETCH_DISTANCE);
    uint64_t delimiters = find_byte(bytes, delimiter), feeds = find_byte(bytes, '\n');
    uint64_t quotes = find_byte(bytes, '"');
    uint64_t cell_starts = next_bytes(delimiters | feeds, &carries->starts_cell);
    uint64_t faults = next_bytes(find_byte(bytes, '\r'), &carries->follows_return) & ~feeds;
    if (quotes | carries->in_quotes) {
        uint64_t quoted = running_parity(quotes) ^ -carries->in_quotes;
        carries->in_quotes = quoted >> (CSV_CHUNK - 1);
        /* A quote that opens in the middle of a cell may be mere text. */
        uint64_t stray =
            runs_from(quotes & quoted & ~cell_starts, quoted, &carries->in_stray_quotes);
        faults |= (feeds & quoted) | (delimiters & stray);
        delimiters &= ~quoted;
    }
    uint64_t before_fault = ~faults & (faults - 1);
    return (csv_chunk){delimiters | feeds, feeds & before_fault, faults != 0};
}

TARGET static size_t measure_plain_csv(const char *text, size_t size, char delimiter) {
    csv_carries carries = {.starts_cell = 1};
    csv_chunk chunk = {0};
    size_t plain = 0;
    for (size_t at = 0; at + CSV_CHUNK <= size && !chunk.is_last; at += CSV_CHUNK) {
        chunk = classify_chunk((const uint8_t *)text + at, (uint8_t)delimiter, &carries);
        if (chunk.line_ends)
            plain = at + CSV_CHUNK - (size_t)__builtin_clzll(chunk.line_ends);
    }
    return plain;
}

/* The next two write several entries a turn, since a loop of the exact length would often be
 * mispredicted. The next chunk overwrites what is extra. `volatile` stops the compiler from packing
 * the entries in a register first, which takes longer. */

STEP void list_cells(uint64_t cell_ends, size_t chunk_start, volatile uint16_t *starts) {
    do {
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++, cell_ends &= cell_ends - 1)
            *starts++ = (uint16_t)(chunk_start + 1 + lowest_bit(cell_ends));
    } while (cell_ends);
}

STEP void list_lines(csv_chunk chunk, size_t cells_before, volatile uint16_t *first_cells) {
    uint64_t line_ends = chunk.line_ends;
    do {
#pragma GCC unroll 3
        for (size_t i = 0; i < 3; i++, line_ends &= line_ends - 1) {
            uint64_t up_to_end = line_ends ^ (line_ends - 1);
            *first_cells++ =
                (uint16_t)(cells_before + __builtin_popcountll(chunk.cell_ends & up_to_end));
        }
    } while (line_ends);
}

TARGET static void index_plain_csv(const char *text, size_t size, char delimiter,
                                   cell_index *index) {
    csv_carries carries = {.starts_cell = 1};
    csv_chunk chunk = {0};
    size_t cells = 0, lines = 0;
    bool all_ascii = true;
    index->cell_starts[0] = index->first_cells[0] = 0;
    for (size_t at = 0; at + CSV_CHUNK <= size && !chunk.is_last; at += CSV_CHUNK) {
        const uint8_t *bytes = (const uint8_t *)text + at;
        chunk = classify_chunk(bytes, (uint8_t)delimiter, &carries);
        all_ascii &= is_ascii(bytes);
        list_cells(chunk.cell_ends, at, index->cell_starts + 1 + cells);
        list_lines(chunk, cells, index->first_cells + 1 + lines);
        cells += (size_t)__builtin_popcountll(chunk.cell_ends);
        lines += (size_t)__builtin_popcountll(chunk.line_ends);
    }
    index->line_count = lines;
    index->is_ascii = all_ascii;
}
