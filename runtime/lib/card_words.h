/* Cards and empty seats in words. A new spelling goes in one of the tables of card_words.c. */
#ifndef CT_CARD_WORDS_H
#define CT_CARD_WORDS_H

#include "card_text.h"

static inline bool ct_is_letter(unsigned char byte) {
    return (unsigned)(byte | ('a' - 'A')) - 'a' <= 'z' - 'a';
}

/* These give the bytes that the thing takes at `at`, or 0 when it is not there. */

/* "Ace of Spades", "A of Hearts", "10_clubs". */
size_t ct_read_card_in_words(ct_position at, ct_position end, uint8_t *card);

/* "SA", "H10", "Spade Ace". */
size_t ct_read_card_suit_first(ct_position at, ct_position end, uint8_t *card);

/* A dash or a slash, which may stand between two cards. */
size_t ct_joiner_length(ct_position at, ct_position end);

/* What programs write for an empty cell, such as "NA" or "-". */
size_t ct_missing_value_length(ct_position at, ct_position end);

/* What stands for cards that were not shown, such as "????" or "folded". */
size_t ct_unshown_length(ct_position at, ct_position end);

#endif
