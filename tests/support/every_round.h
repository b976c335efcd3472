/* A reference for blackjack's exact values: every order of a tiny shoe, dealt as at a table. */
#ifndef EVERY_ROUND_H
#define EVERY_ROUND_H

#include <cardtable.h>

/* Cards are their points here, 2 to 11, and a shoe has the count of each from 2. */
typedef struct every_round {
    ct_blackjack_rules rules;
    const char *chart; /* as the library writes it */
    unsigned shoe[10];
} every_round;

/* NaN if some round uses up the shoe. */
double every_round_value(const every_round *game);

/* The value of the rounds that start with these cards, where the first decision is `play`: H, S, D,
 * P or R. Rounds with a dealer natural are left out if `peeked`. */
double every_round_hand(const every_round *game, int first, int second, int up, char play,
                        int peeked);

#endif
