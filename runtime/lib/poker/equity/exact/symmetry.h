/* Suits that can trade places without changing a spot. */
#ifndef CT_EQUITY_SYMMETRY_H
#define CT_EQUITY_SYMMETRY_H

#include "poker/equity/totals.h"

typedef struct ct_symmetry {
    uint8_t kinds[CT_SUITS]; /* for each suit, the first that it can trade places with */
    unsigned order;          /* how many permutations of the suits that allows */
} ct_symmetry;

/* Finds the suits that are alike on the board, among the dead cards and in the first
 * `range_count` players' ranges. */
ct_symmetry ct_symmetry_of(const ct_spot *spot, unsigned range_count);

/* The orbit of some cards is every set that a permutation of like suits makes of them. This gives
 * the orbit's size for its one canonical set, where like suits descend, and 0 for the others. */
static inline unsigned ct_orbit_size(const ct_symmetry *symmetry, uint64_t cards) {
    unsigned stabiliser = 1;
    for (unsigned suit = 1; suit < CT_SUITS; suit++) {
        unsigned ranks = ct_suit_ranks(cards, suit), equal = 1;
        for (unsigned other = symmetry->kinds[suit]; other < suit; other++) {
            if (symmetry->kinds[other] != symmetry->kinds[suit])
                continue;
            if (ct_suit_ranks(cards, other) < ranks)
                return 0;
            equal += ct_suit_ranks(cards, other) == ranks;
        }
        stabiliser *= equal;
    }
    return symmetry->order / stabiliser;
}

/* After each runout has stood for its orbit, this averages each combo's sums over its own orbit. */
void ct_symmetry_average_combos(const ct_symmetry *symmetry, const ct_spot *spot,
                                ct_totals *totals);

/* The same for the sums by next card. */
void ct_symmetry_average_cards(const ct_symmetry *symmetry, const ct_spot *spot, ct_totals *totals);

#endif
