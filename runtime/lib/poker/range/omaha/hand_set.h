/* Weighted hands of four to six cards, which can be too many to list. A hand is known by its subset
 * number, which ascends as a range's combos do. */
#ifndef CT_RANGE_OMAHA_HAND_SET_H
#define CT_RANGE_OMAHA_HAND_SET_H

#include "games.h"

enum { CT_MAX_LEVELS = 1 << 16 };

typedef struct ct_hand_set {
    unsigned size;
    size_t word_count;
    uint64_t *held;   /* a bit for each hand */
    uint32_t *before; /* by word: how many hands the words before it hold; last, how many in all */
    /* A hand's level is the place of its weight. Both are NULL if every weight is 1. */
    uint16_t *levels;
    double *weights;
    size_t level_count;
} ct_hand_set;

static inline unsigned ct_hand_level(const ct_hand_set *set, size_t hand) {
    return set->levels ? set->levels[hand] : 0;
}

static inline double ct_level_weight(const ct_hand_set *set, unsigned level) {
    return set->weights ? set->weights[level] : 1;
}

/* Fills `before`, and gives the sum of the weights. */
double ct_hand_set_count(ct_hand_set *set);

/* Writes the cards of the hand at `index` among those held, highest first, and gives its weight. */
double ct_hand_set_at(const ct_hand_set *set, size_t index, uint8_t *cards);

void ct_hand_set_free(ct_hand_set *set);

#endif
