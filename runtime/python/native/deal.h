/* Deals from Python objects. */
#ifndef CARDTABLE_NATIVE_DEAL_H
#define CARDTABLE_NATIVE_DEAL_H

#include "native.h"

enum { DECK_SIZE = sizeof((ct_deal *)0)->cards };

/* Cheaper than zeroing it all, which would show in the time of one hand a call. */
static inline void deal_clear(ct_deal *row) {
    row->group_count = row->card_count = 0;
}

/* Extends the last group, which must leave room. */
static inline void deal_push(ct_deal *row, uint8_t card) {
    row->cards[row->card_count++] = card;
    row->sizes[row->group_count - 1]++;
}

/* Extends the last group by a card number, or by text without bars. */
bool deal_read_item(ct_deal *row, PyObject *item);

/* Adds a line of text, or one group from a sequence of items. */
bool deal_read_cards(ct_deal *row, PyObject *cards);

/* Adds a line of text, or a group for each member of a sequence. */
bool deal_read_players(ct_deal *row, PyObject *players);

/* Adds a line that starts with its board, or else an empty board and the players. */
bool deal_read_whole(ct_deal *row, PyObject *whole);

#endif
