/* Index plays for any count and rules. */
#ifndef CT_BLACKJACK_EXACT_INDICES_H
#define CT_BLACKJACK_EXACT_INDICES_H

#include "blackjack/rules/game.h"

typedef struct ct_found_play {
    ct_index_play play;
    double gain; /* in units a round, at the ramp's bets */
} ct_found_play;

/* A cell has at most a stand, a double, a split and a surrender. */
enum { CT_MAX_FOUND_PLAYS = 4 * CT_INSURANCE_PLACE + 1 };

typedef struct ct_found_plays {
    unsigned count;
    ct_found_play plays[CT_MAX_FOUND_PLAYS]; /* the greatest gain first */
} ct_found_plays;

/* Departures from the game's chart, for a game that has a count. Its own indices are ignored. */
ct_status ct_find_index_plays(const ct_blackjack *game, ct_found_plays *found, ct_error *error);

#endif
