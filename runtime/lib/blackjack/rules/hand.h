/* Card values and hand totals, shared by the no-win problem and the casino game. */
#ifndef CT_BLACKJACK_HAND_H
#define CT_BLACKJACK_HAND_H

#include <stdbool.h>
#include <stdint.h>

/* A card is its column in a chart: 0 for a deuce, up to these. */
enum { CT_TEN_VALUE = 8, CT_ACE_VALUE = 9, CT_VALUES = 10 };
#define CT_VALUE_LETTERS "23456789TA"

enum { CT_DECK_CARDS = 52, CT_MAX_DECKS = 8, CT_MAX_SHOE_CARDS = CT_DECK_CARDS * CT_MAX_DECKS };

enum { CT_MAX_SPLIT_HANDS = 4, CT_MAX_SEATS = 7, CT_MAX_OWN_HANDS = 3 };

typedef struct ct_hand_total {
    uint8_t total;
    bool soft; /* an ace counts 11 */
} ct_hand_total;

/* Ranks run from 0 for a deuce to 12 for an ace. */
static inline unsigned ct_value_of_rank(unsigned rank) {
    return rank < CT_TEN_VALUE ? rank : rank == 12 ? CT_ACE_VALUE : CT_TEN_VALUE;
}

static inline unsigned ct_cards_per_deck(unsigned value) {
    return value == CT_TEN_VALUE ? 16 : 4;
}

static inline ct_hand_total ct_total_add(ct_hand_total hand, unsigned value) {
    unsigned total = hand.total + value + 2;
    unsigned elevens = hand.soft + (value == CT_ACE_VALUE);
    unsigned demoted = (total > 21) & (elevens > 0);
    total -= 10 * demoted;
    elevens -= demoted;
    /* An ace on soft 21 is the one card that brings two aces down to 1. */
    demoted = (total > 21) & (elevens > 0);
    return (ct_hand_total){(uint8_t)(total - 10 * demoted), elevens > demoted};
}

static inline ct_hand_total ct_total_of(unsigned value) {
    return (ct_hand_total){(uint8_t)(value + 2), value == CT_ACE_VALUE};
}

static inline bool ct_busted(ct_hand_total hand) {
    return hand.total > 21;
}

static inline bool ct_dealer_draws(ct_hand_total hand, bool h17) {
    return hand.total < 17 + (hand.soft & h17);
}

#endif
