/* A pattern numbers the ranks of the cards to come, whatever their order and suits. Each size of
 * pattern is numbered from 0. */
#ifndef CT_EQUITY_PATTERNS_H
#define CT_EQUITY_PATTERNS_H

#include "poker/equity/spot.h"

enum {
    CT_TWO_CARD_PATTERNS = 91,
    CT_THREE_CARD_PATTERNS = 455,
    CT_FOUR_CARD_PATTERNS = 1820,
    CT_FIVE_CARD_PATTERNS = 6188
};

static const uint16_t CT_FIRST_PATTERN_ROWS[] = {0, 1, 14, 105, 560};

typedef struct ct_patterns {
    uint16_t next[560 + CT_FOUR_CARD_PATTERNS][CT_RANKS];
} ct_patterns;

/* The patterns of one more card, by its rank. */
static inline const uint16_t *ct_next_patterns(const ct_patterns *patterns, unsigned size,
                                               unsigned pattern) {
    return patterns->next[CT_FIRST_PATTERN_ROWS[size] + pattern];
}

/* This builds the evaluator's CT_EXTRA_EQUITY. */
ct_status ct_patterns_build(const ct_evaluator *evaluator, void **table);

#endif
