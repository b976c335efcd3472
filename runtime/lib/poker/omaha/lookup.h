/* Omaha's loaded table and its lookups. A board's ranks pick a row, and each pair of hole cards a
 * column. Nothing here checks cards: they must be distinct and below 52. */
#ifndef CT_OMAHA_LOOKUP_H
#define CT_OMAHA_LOOKUP_H

#include <omaha.h>

#include "base/cpu.h"
#include "poker/sum.h"
#include "table/file.h"

enum {
    CT_OMAHA_MAX_HOLE = 6,
    CT_OMAHA_MAX_PAIRS = 15,
    /* A pattern numbers a board's ranks, in any order. Those of up to two cards have no row. */
    CT_OMAHA_ROWLESS_PATTERNS = 1 + 13 + 91,
    CT_OMAHA_OPEN_PATTERNS = CT_OMAHA_ROWLESS_PATTERNS + 455 + 1820 /* up to four cards */
};

/* The first two come from the file, and hold only ranks of the game. All that picks a row or a
 * column is computed by the loader, so no file can lead a lookup astray. */
typedef struct ct_omaha {
    uint16_t plain[CT_OMAHA_PLAIN_ROWS][CT_OMAHA_PLAIN_COLUMNS];
    uint16_t flush[CT_OMAHA_FLUSH_ROWS][CT_OMAHA_FLUSH_COLUMNS];
    uint16_t next_pattern[CT_OMAHA_OPEN_PATTERNS][CT_RANKS]; /* after one more card */
    uint16_t flush_rows[CT_RANK_SETS];                       /* for a set of 3 to 5 ranks */
    uint8_t ranks[256];                             /* of each card; 0 for any other byte */
    uint8_t plain_columns[16][16];                  /* for two ranks in any order */
    uint8_t plain_steps[CT_OMAHA_MAX_BOARD][2][16]; /* low bytes, then high bytes */
} ct_omaha;

/* The result is one block that free() releases, after a failure too. */
ct_status ct_omaha_load(const ct_table_file *file, ct_omaha **loaded);

typedef struct ct_omaha_hole {
    uint64_t mask;
    uint8_t pair_count;
    uint8_t columns[CT_OMAHA_MAX_PAIRS];
} ct_omaha_hole;

CT_INLINE ct_omaha_hole ct_omaha_hole_of(const ct_omaha *omaha, const uint8_t *cards,
                                         size_t count) {
    ct_omaha_hole hole = {0};
    for (size_t i = 0; i < count; i++) {
        hole.mask |= ct_card_mask(cards[i]);
        for (size_t j = 0; j < i; j++)
            hole.columns[hole.pair_count++] =
                omaha->plain_columns[cards[i] / CT_SUITS][cards[j] / CT_SUITS];
    }
    return hole;
}

/* A signed comparison makes the cheaper conditional move on Intel CPUs. */
CT_INLINE unsigned ct_better_rank(unsigned one, unsigned other) {
    return (int)one < (int)other ? one : other;
}

/* Takes the pattern of 3 to 5 cards. */
CT_INLINE const uint16_t *ct_omaha_plain_row(const ct_omaha *omaha, unsigned pattern) {
    return omaha->plain[pattern - CT_OMAHA_ROWLESS_PATTERNS];
}

/* The best hand that is no flush. */
CT_INLINE unsigned ct_omaha_plain_rank(const ct_omaha *omaha, unsigned pattern,
                                       const ct_omaha_hole *hole) {
    const uint16_t *row = ct_omaha_plain_row(omaha, pattern);
    unsigned best = CT_OMAHA_NO_HAND;
    for (size_t i = 0; i < hole->pair_count; i++)
        best = ct_better_rank(best, row[hole->columns[i]]);
    return best;
}

/* Takes two ranks as the lowest bits of two sets. */
CT_INLINE unsigned ct_omaha_flush_entry(const uint16_t *row, unsigned lows, unsigned highs) {
    return row[ct_omaha_flush_column((unsigned)__builtin_ctz(lows),
                                     (unsigned)__builtin_ctz(highs))];
}

/* The best flush from one suit's ranks: 3 to 5 on the board, and any number in the hole.
 * CT_OMAHA_NO_HAND when the hole has fewer than two. */
CT_INLINE unsigned ct_omaha_flush_rank(const ct_omaha *omaha, unsigned board_ranks,
                                       unsigned hole_ranks) {
    const uint16_t *row = omaha->flush[omaha->flush_rows[board_ranks]];
    unsigned first = hole_ranks, second = first & (first - 1), third = second & (second - 1);
    if (!second)
        return CT_OMAHA_NO_HAND;
    /* Two cards or three take no branch: with two, one pair is read three times. */
    unsigned none = -(unsigned)!third, last = third | (second & none),
             middle = second | (first & none);
    unsigned best = ct_better_rank(ct_omaha_flush_entry(row, first, second),
                                   ct_better_rank(ct_omaha_flush_entry(row, first, last),
                                                  ct_omaha_flush_entry(row, middle, last)));
    for (unsigned highs = third & (third - 1); __builtin_expect(highs, 0); highs &= highs - 1)
        for (unsigned lows = first; lows != highs; lows &= lows - 1)
            best = ct_better_rank(best, ct_omaha_flush_entry(row, lows, highs));
    return best;
}

#endif
