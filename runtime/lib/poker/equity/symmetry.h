/* Suits that can trade places without changing a spot. */
#ifndef CT_SYMMETRY_H
#define CT_SYMMETRY_H

#include "poker/equity/tally.h"

typedef struct ct_symmetry {
    uint8_t kinds[CT_SUITS]; /* for each suit, the first that it can trade places with */
    unsigned order;          /* how many renamings of suits that allows */
} ct_symmetry;

/* The suits that are alike on the board and among the dead cards. */
ct_symmetry ct_symmetry_of_table(const ct_spot *spot);

/* Those that are also alike in every range. */
ct_symmetry ct_symmetry_of_spot(const ct_spot *spot);

/* If these cards are the first of all that renaming makes of them, how many those are; else 0. */
static inline unsigned ct_symmetry_copies(const ct_symmetry *symmetry, uint64_t cards) {
    unsigned unchanged = 1;
    for (unsigned suit = 1; suit < CT_SUITS; suit++) {
        unsigned ranks = ct_suit_ranks(cards, suit), equal = 1;
        for (unsigned other = symmetry->kinds[suit]; other < suit; other++) {
            if (symmetry->kinds[other] != symmetry->kinds[suit])
                continue;
            if (ct_suit_ranks(cards, other) < ranks)
                return 0;
            equal += ct_suit_ranks(cards, other) == ranks;
        }
        unchanged *= equal;
    }
    return symmetry->order / unchanged;
}

/* After one runout has stood for all its copies, shares each combo's sums with its own copies. */
void ct_symmetry_average_combos(const ct_symmetry *symmetry, const ct_spot *spot, ct_tally *tally);

#endif
