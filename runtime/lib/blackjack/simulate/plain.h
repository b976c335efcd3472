/* One lane's rounds, played by plain code: splits, shoes that run out, and the end of a run. */
#ifndef CT_BLACKJACK_PLAIN_H
#define CT_BLACKJACK_PLAIN_H

#include "blackjack/rules/count.h"
#include "shoes.h"

typedef struct ct_played {
    ct_ticks ticks;
    int end; /* where the next round would start; past the shoe if it ran out */
} ct_played;

static inline ct_cards_seen ct_seen_at(const ct_shoes *shoes, unsigned lane, int position) {
    return (ct_cards_seen){shoes->tags ? shoes->running[position][lane] : 0, position};
}

ct_played ct_play_round(const ct_blackjack *game, ct_shoes *shoes, unsigned lane, int start);

#endif
