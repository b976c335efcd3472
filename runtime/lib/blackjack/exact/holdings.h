/* Every set of cards that a hand can hold without busting, whatever their order. */
#ifndef CT_BLACKJACK_HOLDINGS_H
#define CT_BLACKJACK_HOLDINGS_H

#include "blackjack/rules/hand.h"

/* The partitions of 0 to 21 into parts of at most 10. */
enum { CT_HOLDINGS = 3083 };

/* Holding 0 has no cards, and no card leads to it, so it also stands for a bust. */
enum { CT_NO_HOLDING = 0 };

typedef struct ct_blackjack_holding {
    uint16_t with[CT_VALUES]; /* the holding after one more card */
    uint16_t lower;           /* the holding without any card of the highest value */
    uint8_t highest;          /* that value; an ace is the lowest here */
    uint8_t cards[CT_VALUES];
    uint8_t size;
    ct_hand_total total;
} ct_blackjack_holding;

/* What a card adds to a hard total. */
static inline unsigned ct_pips(unsigned value) {
    return value == CT_ACE_VALUE ? 1 : value + 2;
}

static inline unsigned ct_hard_total(ct_hand_total hand) {
    return hand.total - 10U * hand.soft;
}

static inline bool ct_is_pair(const ct_blackjack_holding *holding) {
    return holding->size == 2 && holding->lower == CT_NO_HOLDING;
}

static inline bool ct_is_natural(const ct_blackjack_holding *holding) {
    return holding->size == 2 && holding->total.total == 21;
}

static inline unsigned ct_two_cards(const ct_blackjack_holding *holdings, unsigned first,
                                    unsigned second) {
    return holdings[holdings[CT_NO_HOLDING].with[first]].with[second];
}

/* A card always leads to a later holding, and the holdings of one total are together. */
void ct_list_holdings(ct_blackjack_holding holdings[CT_HOLDINGS]);

#endif
