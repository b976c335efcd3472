/* One way to hold hole cards, and the numbering of those of two cards. */
#ifndef CT_RANGE_COMBO_H
#define CT_RANGE_COMBO_H

#include <stdbool.h>

#include "games.h"

typedef struct ct_combo {
    uint64_t mask;
    double weight;                     /* above 0, at most 1 */
    uint8_t cards[CT_MAX_KNOWN_CARDS]; /* highest first */
} ct_combo;

/* Numbers the two-card combos from 0, for high > low. */
static inline unsigned ct_combo_index(unsigned high, unsigned low) {
    return high * (high - 1) / 2 + low;
}

static inline unsigned ct_combo_number(const ct_combo *combo) {
    return ct_combo_index(combo->cards[0], combo->cards[1]);
}

/* For cards in either order. */
static inline unsigned ct_combo_of(unsigned card, unsigned other) {
    return card > other ? ct_combo_index(card, other) : ct_combo_index(other, card);
}

/* The preflop table and the order of starting hands hold for two cards from a whole deck. */
static inline bool ct_has_preflop_tables(const ct_rules *rules) {
    return rules->shape.max_hole == 2 && rules->shape.pots == 1 && rules->lowest_rank == 0;
}

#endif
