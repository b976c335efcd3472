/* One lane's round, played straight from round.h. It takes whatever the machines cannot, such as a
 * shoe that runs out. */
#ifndef CT_BLACKJACK_PLAIN_H
#define CT_BLACKJACK_PLAIN_H

#include "blackjack/rules/count.h"
#include "shoes.h"

typedef struct ct_played {
    ct_ticks ticks; /* over all of the player's own hands */
    int end;        /* where the next round would start; past the shoe if it ran out */
} ct_played;

static inline ct_cards_seen ct_seen_at(const ct_shoes *shoes, unsigned lane, int position) {
    return (ct_cards_seen){shoes->running[position][lane], position - shoes->burn};
}

/* The game of the other seats: the same rules, and basic strategy without a count. */
void ct_others_game(const ct_blackjack *game, ct_blackjack *others);

ct_played ct_play_round(const ct_blackjack *game, const ct_blackjack *others, ct_shoes *shoes,
                        unsigned lane, int start);

#endif
