/* The score of every river hand, in 27 MB. Only a suit with three or more cards on the board can
 * make a flush, so the other suits are all alike. A board is then that suit's ranks and a multiset
 * of other ranks, and a hole card's type is its rank, plus 13 if it is of that suit. */
#ifndef CT_STRENGTH_SCORES_H
#define CT_STRENGTH_SCORES_H

#include "poker/evaluator.h"

enum {
    CT_STRENGTH_CARDS = 5,
    CT_FLUSH_DRAW = 3,      /* the fewest board cards of a suit that allow a flush */
    CT_TOP_SCORE = 2 * 990, /* two points for beating each opponent, and one for a tie */

    /* Multisets of ranks are numbered by size, from 0 for the empty one. */
    CT_SHORT_MULTISETS = 1 + 13 + 91 + 455 + 1820,
    CT_PLAIN_BOARDS = 6188,
    CT_FLUSH_BOARDS = 286 * 91 + 715 * 13 + 1287,

    CT_CARD_TYPES = 2 * CT_RANKS,
    CT_PLAIN_HOLES = CT_RANKS * (CT_RANKS + 1) / 2,
    CT_FLUSH_HOLES = CT_CARD_TYPES * (CT_CARD_TYPES + 1) / 2
};

typedef struct ct_river_scores {
    uint16_t with_rank[CT_SHORT_MULTISETS][16]; /* a multiset with one more rank */
    /* For a flush suit's ranks, this plus the multiset of the other ranks is the board's row. */
    int32_t flush_rows[CT_RANK_SETS];
    uint16_t plain[CT_PLAIN_BOARDS][CT_PLAIN_HOLES];
    uint16_t flush[CT_FLUSH_BOARDS][CT_FLUSH_HOLES];
} ct_river_scores;

/* The evaluator keeps the table, which is built on first use. */
ct_status ct_river_scores_of(const ct_evaluator *evaluator, const ct_river_scores **scores);

/* The column of two types of hole card, in either order. */
static inline unsigned ct_hole_column(unsigned type, unsigned other) {
    unsigned high = type > other ? type : other;
    return high * (high + 1) / 2 + (type + other - high);
}

static inline unsigned ct_plain_score(const ct_river_scores *scores, unsigned ranks,
                                      unsigned column) {
    return scores->plain[ranks - CT_SHORT_MULTISETS][column];
}

static inline unsigned ct_flush_score(const ct_river_scores *scores, unsigned suited,
                                      unsigned other_ranks, unsigned column) {
    return scores->flush[scores->flush_rows[suited] + (int32_t)other_ranks][column];
}

/* The multiset of the ranks of at most five cards. */
static inline unsigned ct_ranks_of_mask(const ct_river_scores *scores, uint64_t mask) {
    unsigned ranks = 0;
    for (; mask; mask &= mask - 1)
        ranks = scores->with_rank[ranks][__builtin_ctzll(mask) & 15];
    return ranks;
}

#endif
