/* The sections that rank a hand where exactly two hole cards and three board cards play.
 *
 * Each has a row for a board and a column for two hole cards, and holds the best rank that those
 * two make with any three of that board. docs/internals/table-format.md gives them byte by byte. */
#ifndef CT_OMAHA_TABLE_H
#define CT_OMAHA_TABLE_H

#include <stddef.h>

#define CT_SECTION_OMAHA_PLAIN "omaha-plain" /* suits ignored; uint16_t */
#define CT_SECTION_OMAHA_FLUSH "omaha-flush" /* cards of one suit; uint16_t */

enum {
    CT_OMAHA_MIN_BOARD = 3,
    CT_OMAHA_MAX_BOARD = 5,
    CT_OMAHA_PLAIN_ROWS = 455 + 1820 + 6188, /* 3, 4 and 5 ranks, with repeats */
    CT_OMAHA_PLAIN_COLUMNS = 91,
    CT_OMAHA_FLUSH_ROWS = 286 + 715 + 1287, /* 3, 4 and 5 distinct ranks */
    CT_OMAHA_FLUSH_COLUMNS = 78,
    CT_OMAHA_NO_HAND = 7462 /* for cards that no deck holds: the worst rank, which hides no other */
};

static inline unsigned ct_binomial(unsigned from, unsigned count) {
    unsigned ways = 1;
    for (unsigned i = 0; i < count; i++)
        ways = ways * (from - i) / (i + 1);
    return ways;
}

/* Rows go by board size, and then by the combinatorial number system. */

static inline unsigned ct_omaha_first_plain_row(size_t board_size) {
    return board_size == 3 ? 0 : board_size == 4 ? 455 : 455 + 1820;
}

static inline unsigned ct_omaha_first_flush_row(size_t suited_count) {
    return suited_count == 3 ? 0 : suited_count == 4 ? 286 : 286 + 715;
}

/* What the rank at `place` of a board in ascending order adds to its row. */
static inline unsigned ct_omaha_plain_step(unsigned rank, unsigned place) {
    return ct_binomial(rank + place, place + 1);
}

static inline unsigned ct_omaha_flush_step(unsigned rank, unsigned place) {
    return ct_binomial(rank, place + 1);
}

static inline unsigned ct_omaha_plain_column(unsigned low, unsigned high) {
    return high * (high + 1) / 2 + low;
}

static inline unsigned ct_omaha_flush_column(unsigned low, unsigned high) {
    return high * (high - 1) / 2 + low;
}

#endif
