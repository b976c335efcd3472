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

/* The operands with spaces between, so that "As Ks" needs no quotes. */
ct_buffer operands_joined(const arguments *given);

#endif
