/* The best chart for a game's rules and a shoe. */
#ifndef CT_BLACKJACK_BEST_H
#define CT_BLACKJACK_BEST_H

#include "blackjack/rules/game.h"
#include "odds.h"

/* Replaces the game's chart. False without memory, and the game is then as it was. */
bool ct_find_best_chart(ct_blackjack *game, const ct_composition *shoe);

#endif
