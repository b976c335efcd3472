/* From cards seen to the count. */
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

/* The running count per unseen deck, where the decks are estimated to the nearest step and are at
 * least one. An unbalanced count first loses its expected drift. */
static inline ct_fraction ct_true_count(const ct_blackjack *game, ct_cards_seen seen) {
    int unseen = game->shoe_cards - seen.cards, step = game->step_cards;
    if (step)
        unseen = unseen < step ? step : (2 * unseen + step) / (2 * step) * step;
    return (ct_fraction){CT_DECK_CARDS * seen.halves -
                             game->tags.deck_sum * (game->shoe_cards - unseen),
                         2 * (unseen > 0 ? unseen : 1)};
}

/* The count that the player bets and plays by. It never falls as the running count rises. Rounding
 * down is left to each comparison, so that an index may have a decimal. */
static inline ct_fraction ct_count_in_use(const ct_blackjack *game, ct_cards_seen seen) {
    ct_fraction count = game->rules.count_by == CT_COUNT_BY_RUNNING
                            ? (ct_fraction){ct_start_halves(game) + seen.halves, 2}
                            : ct_true_count(game, seen);
    if (game->rules.rounding == CT_ROUNDING_FLOOR)
        return count;
    int half = game->rules.rounding == CT_ROUNDING_NEAREST ? count.denominator / 2 : 0;
    return (ct_fraction){
        (count.numerator + (count.numerator < 0 ? -half : half)) / count.denominator, 1};
}

static inline bool ct_reaches(ct_fraction count, ct_tenths tenths) {
    return 10 * count.numerator >= tenths * count.denominator;
}

/* Rounded down. */
ct_tenths ct_tenths_in(ct_fraction count);

/* The count in use, likewise. */
ct_tenths ct_tenths_of(const ct_blackjack *game, ct_cards_seen seen);

unsigned ct_bucket_of(const ct_blackjack *game, ct_tenths tenths);

/* The player's view when deciding: the hole card is dealt but not seen. */
static inline ct_cards_seen ct_without_hole(const ct_blackjack *game, ct_cards_seen dealt,
                                            unsigned hole) {
    if (game->rules.no_hole_card)
        return dealt;
    return (ct_cards_seen){dealt.halves - game->tags.halves[hole], dealt.cards - 1};
}

#endif
