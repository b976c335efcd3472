/* The dealer's draws to one up card. They are the same against every hand, so they are listed once,
 * and weighed for several hands at a time. */
#ifndef CT_BLACKJACK_DEALER_H
#define CT_BLACKJACK_DEALER_H

#include "odds.h"

enum { CT_DEALER_LANES = 8, CT_LOWEST_STAND = 17, CT_STANDS = 21 - CT_LOWEST_STAND + 1 };

/* The ways to pick a set of cards: those of an earlier set, times those of some cards of a value.
 */
typedef struct ct_dealer_product {
    uint16_t earlier;
    uint8_t value, count;
} ct_dealer_product;

/* A set of cards with which the dealer stands, other than a natural. */
typedef struct ct_dealer_draw {
    double orders;
    ct_dealer_product ways;
    uint8_t cards[CT_VALUES];
    uint8_t size;
} ct_dealer_draw;

typedef double ct_lanes[CT_DEALER_LANES];

typedef struct ct_dealer_odds {
    uint8_t most_of[CT_VALUES], most_cards; /* in any draw */
    unsigned product_count;
    unsigned first_draw[CT_STANDS + 1]; /* by total; each total's end is the next one's start */
    ct_dealer_product products[CT_HOLDINGS];
    ct_dealer_draw draws[CT_HOLDINGS];
    ct_lanes product_ways[CT_HOLDINGS]; /* scratch */
} ct_dealer_odds;

void ct_dealer_start(ct_dealer_odds *dealer, const ct_blackjack_holding *holdings, unsigned up,
                     bool h17);

/* For each hand, twice the chance that the dealer stands above it, plus the chance of a tie. That
 * is what the hand falls short of a sure win. The ways to pick its own cards are left out. */
void ct_dealer_shortfall(ct_dealer_odds *dealer, const ct_odds *odds,
                         const ct_blackjack_holding *const hands[CT_DEALER_LANES],
                         ct_lanes shortfall);

#endif
