/* Equity by next card. A deal counts for each card that it adds to the board, since the order of
 * those cards does not change who wins. So one pass over the deals answers for every card. */
#ifndef CT_EQUITY_BY_CARD_H
#define CT_EQUITY_BY_CARD_H

#include "poker/equity/totals.h"

/* Sets the spot's `by_card`, or says why the query cannot have it. */
ct_status ct_by_card_check(ct_spot *spot, ct_error *error);

/* Adds a player's score to each card of the runout. */
static inline void ct_by_card_credit(ct_totals *totals, const ct_spot *spot, unsigned player,
                                     const uint8_t *runout, ct_score score, double factor) {
    ct_card_totals *cards = ct_totals_by_card(totals, spot, player);
    for (unsigned i = 0; i < spot->missing; i++)
        ct_score_add(&cards[runout[i]].score, score, factor);
}

enum { CT_DEALS_AT_ONCE = 64 };

/* Whole deals, packed as ct_showdown_batch takes them. A board ends with its runout. */
typedef struct ct_card_deals {
    size_t count;
    bool sampled;
    double weights[CT_DEALS_AT_ONCE];
    uint8_t boards[CT_DEALS_AT_ONCE * CT_FULL_BOARD];
    uint8_t holes[CT_DEALS_AT_ONCE * CT_SEATS * CT_MAX_HOLE_CARDS];
} ct_card_deals;

/* Settles the deals and credits every player. */
void ct_by_card_settle(const ct_card_deals *deals, const ct_spot *spot, ct_totals *totals);

#endif
