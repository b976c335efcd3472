/* The chance of drawing given cards in a given order. It is a product of two parts: the ways to
 * pick each card among those of its value, and a scale that depends only on how many are drawn.
 * For a split hand the scale also depends on how many of them are of the pair's value. */
#ifndef CT_BLACKJACK_ODDS_H
#define CT_BLACKJACK_ODDS_H

#include "holdings.h"

/* The dealer takes at most 12 cards after the up card, and a hand holds at most 21. */
enum { CT_MAX_DEALER_DRAWS = 12, CT_MAX_DRAWS = 21 + CT_MAX_DEALER_DRAWS };

/* The cards of each value. They may be fractions, in the average of many shoes. */
typedef struct ct_composition {
    double cards[CT_VALUES];
} ct_composition;

typedef struct ct_odds {
    ct_composition shoe;
    unsigned pair;
    double scale[CT_MAX_DRAWS + 1][CT_MAX_DRAWS + 1]; /* by cards of that value, then all cards */
} ct_odds;

ct_composition ct_full_shoe(unsigned decks);
double ct_composition_size(const ct_composition *shoe);

/* How many cards remain of `cards` after `taken`. */
static inline double ct_left(double cards, unsigned taken) {
    return cards > taken ? cards - taken : 0;
}

void ct_unsplit_odds(ct_odds *odds, const ct_composition *shoe);

/* For the hands of a pair that is split whenever allowed, up to `max_hands`: those whose second
 * card makes the pair again, or those whose second card does not. The chance includes the deal of
 * the pair, and is multiplied by the expected number of such hands. */
void ct_split_odds(ct_odds *odds, const ct_composition *shoe, unsigned pair, unsigned max_hands,
                   bool paired_again);

#endif
