/* Steps through the sets of so many free cards, starting from any set's number. */
#ifndef CT_EQUITY_SUBSETS_H
#define CT_EQUITY_SUBSETS_H

#include "poker/equity/spot.h"

/* Bit i stands for spot->free_cards[i]. Sets are numbered in ascending order. */
typedef uint64_t ct_subset;

static inline ct_subset ct_subset_at(uint64_t number, unsigned size) {
    ct_subset subset = 0;
    for (; size > 0; size--) {
        unsigned top = size - 1;
        uint64_t below = 0; /* C(top, size) */
        for (uint64_t next = 1; next <= number; next = next * (top + 1) / (top + 1 - size)) {
            below = next;
            top++;
        }
        subset |= UINT64_C(1) << top;
        number -= below;
    }
    return subset;
}

static inline ct_subset ct_subset_next(ct_subset subset) {
    if (!subset)
        return 0;
    ct_subset carried = subset + (subset & -subset);
    return carried | (subset ^ carried) >> (__builtin_ctzll(subset) + 2);
}

static inline ct_combo ct_subset_cards(const ct_spot *spot, ct_subset subset) {
    ct_combo set = {.weight = 1};
    for (uint8_t *card = set.cards; subset; subset &= subset - 1, card++) {
        *card = spot->free_cards[__builtin_ctzll(subset)];
        set.mask |= ct_card_mask(*card);
    }
    return set;
}

#endif
