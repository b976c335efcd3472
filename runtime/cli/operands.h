/* Cards and ranges given as arguments. */
#ifndef CLI_OPERANDS_H
#define CLI_OPERANDS_H

#include "options.h"

enum { DECK_CARDS = 52 };

typedef struct card_list {
    uint8_t cards[DECK_CARDS];
    size_t count;
} card_list;

/* Reads distinct cards of the game's deck. An error starts with `what`, such as "the board". */
bool card_list_parse(card_list *list, ct_game game, const char *what, const char *text,
                     size_t length, ct_error *error);

/* The same for an option's value, which may be NULL. On false the error has been reported. */
bool card_list_read(card_list *list, ct_game game, const char *what, const char *text);

/* A player's known cards in the notation of --cards, written in `room` as a range has them.
 * Any other text comes back as it is. */
ct_span player_rank_first(ct_game game, ct_span text, char room[2 * DECK_CARDS]);

/* The operands with spaces between, so that "As Ks" needs no quotes. */
ct_buffer operands_joined(const arguments *given);

#endif
