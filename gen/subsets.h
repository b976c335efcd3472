/* Sets of cards, numbered by the combinatorial number system: ascending cards c0 < c1 < ... get
 * the number C(c0, 1) + C(c1, 2) + ... */
#ifndef GEN_SUBSETS_H
#define GEN_SUBSETS_H

#include "gen.h"

enum { MAX_HAND = 7 };

typedef struct binomials {
    uint32_t of[CT_CARDS + 1][MAX_HAND + 1];
} binomials;

/* Filled before main starts. */
extern binomials CHOOSE;

static inline uint32_t choose(unsigned from, size_t count) {
    return CHOOSE.of[from][count];
}

static inline uint32_t subset_number(const uint8_t *ascending, size_t count) {
    uint32_t number = 0;
    for (size_t i = 0; i < count; i++)
        number += choose(ascending[i], i + 1);
    return number;
}

static inline void first_subset(uint8_t *ascending, size_t count, unsigned lowest) {
    for (size_t i = 0; i < count; i++)
        ascending[i] = (uint8_t)(lowest + i);
}

/* Steps to the next set of numbers from `lowest` to below `limit`. False after the last. */
static inline bool next_subset(uint8_t *ascending, size_t count, unsigned lowest, unsigned limit) {
    for (size_t i = 0; i < count; i++) {
        if (ascending[i] + 1U < (i + 1 < count ? ascending[i + 1] : limit)) {
            ascending[i]++;
            return true;
        }
        ascending[i] = (uint8_t)(lowest + i);
    }
    return false;
}

#endif
