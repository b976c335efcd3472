/* A known order of cards, spelled as in poker, where suits may be left out and do not matter. */
#ifndef CT_BLACKJACK_DECK_H
#define CT_BLACKJACK_DECK_H

#include "round.h"

/* Only as many cards as one round can use are kept, but all are checked. */
typedef struct ct_known_deck {
    unsigned count;
    char letters[CT_MAX_ROUND_CARDS];
    uint8_t values[CT_MAX_ROUND_CARDS];
} ct_known_deck;

ct_status ct_known_deck_read(const char *text, size_t length, ct_known_deck *deck, ct_error *error);

#endif
