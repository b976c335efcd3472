#ifndef CT_RANGE_H
#define CT_RANGE_H

#include <cardtable.h>
#include <stdbool.h>

enum { CT_TWO_CARD_COMBOS = 52 * 51 / 2 };

typedef struct ct_combo {
    uint64_t mask;
    double weight;                    /* above 0, at most 1 */
    uint8_t cards[CT_MAX_HOLE_CARDS]; /* highest first */
} ct_combo;

struct ct_range {
    ct_game game;
    size_t cards_per_combo; /* 0 for Omaha's "random", which lists no combos */
    size_t count;           /* 0 also when every weight is 0 */
    double weight;
    ct_combo combos[]; /* ascending by ct_combo_index */
};

/* Numbers the two-card combos from 0, for high > low. */
static inline unsigned ct_combo_index(unsigned high, unsigned low) {
    return high * (high - 1) / 2 + low;
}

static inline bool ct_range_is_omaha_random(const ct_range *range) {
    return range->cards_per_combo == 0;
}

#endif
