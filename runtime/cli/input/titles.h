/* Tells a title or header from a row of cards, even one with a mistake in it. */
#ifndef CLI_TITLES_H
#define CLI_TITLES_H

#include <stdbool.h>
#include <stddef.h>

bool is_title_above_cards(const char *text, size_t length);

/* True for what is usually the name of a column of cards, such as "Hole cards". */
bool names_cards(const char *text, size_t length);

/* True for names that only number their columns: 0,1,2 or c1,c2,c3 or S1,C1,S2,C2. */
bool numbers_columns(const char *text, size_t length);

/* How many cards are written in the text, whatever else is there. */
size_t count_cards_in(const char *text, size_t length);

#endif
