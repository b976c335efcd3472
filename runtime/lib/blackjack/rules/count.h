/* From cards seen to the true count. */
#ifndef CT_BLACKJACK_COUNT_H
#define CT_BLACKJACK_COUNT_H

#include "game.h"

/* What the player has seen since the shuffle. */
typedef struct ct_cards_seen {
    int halves; /* the running count */
    int cards;
} ct_cards_seen;

typedef struct ct_fraction {
    int numerator;
    int denominator;
} ct_fraction;

/* The running count per unseen deck. An unbalanced count first loses its expected drift. */
static inline ct_fraction ct_true_count(const ct_blackjack *game, ct_cards_seen seen) {
    int unseen = game->shoe_cards - seen.cards;
    return (ct_fraction){CT_DECK_CARDS * seen.halves - game->tags.deck_sum * seen.cards,
                         2 * (unseen > 0 ? unseen : 1)};
}

static inline bool ct_reaches(ct_fraction count, ct_tenths tenths) {
    return 10 * count.numerator >= tenths * count.denominator;
}

/* The numerator whose quotient is the bucket: moved up, and held within the ends. */
static inline uint32_t ct_bucket_numerator(ct_fraction count) {
    int raised = count.numerator + CT_ZERO_BUCKET * count.denominator;
    int highest = (CT_COUNT_BUCKETS - 1) * count.denominator;
    raised = raised < 0 ? 0 : raised;
    return (uint32_t)(raised > highest ? highest : raised);
}

static inline unsigned ct_count_bucket(ct_fraction count) {
    return ct_bucket_numerator(count) / (uint32_t)count.denominator;
}

/* The player's view when deciding: the hole card is dealt but not seen. */
static inline ct_cards_seen ct_without_hole(const ct_blackjack *game, ct_cards_seen dealt,
                                            unsigned hole) {
    if (game->rules.no_hole_card)
        return dealt;
    return (ct_cards_seen){dealt.halves - game->tags.halves[hole], dealt.cards - 1};
}

#endif
