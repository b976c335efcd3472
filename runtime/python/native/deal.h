/* A deal is one row of input: groups of cards, such as BOARD | HOLE | HOLE. */
#ifndef CARDTABLE_NATIVE_DEAL_H
#define CARDTABLE_NATIVE_DEAL_H

#include "native.h"

enum { DECK_SIZE = 52, MAX_GROUPS = CT_SHOWDOWN_MAX_PLAYERS + 1 };

typedef struct deal {
    size_t group_count, card_count;
    size_t sizes[MAX_GROUPS];
    uint8_t cards[DECK_SIZE];
} deal;

/* Cheaper than zeroing it all, which would show in the time of one hand a call. */
static inline void deal_clear(deal *row) {
    row->group_count = row->card_count = 0;
}

/* Extends the last group, which must leave room. */
static inline void deal_push(deal *row, uint8_t card) {
    row->cards[row->card_count++] = card;
    row->sizes[row->group_count - 1]++;
}

/* ---- deal.c: these need no GIL ---- */

bool deal_begin_group(deal *row, ct_error *error);

/* These two extend the last group. */
bool deal_add_cards(deal *row, const uint8_t *cards, size_t count, ct_error *error);
bool deal_add_names(deal *row, const char *text, size_t length, ct_error *error);

/* Adds a group for each stretch of text between bars. */
bool deal_add_line(deal *row, const char *text, size_t length, ct_error *error);

/* Whether the groups' sizes make one hand, or a showdown. They read no card. */
bool deal_fits_hand(ct_game game, const deal *row, ct_error *error);
bool deal_fits_showdown(ct_game game, const deal *row, ct_error *error);

/* Whether every card is in the game's deck, and none is repeated. */
bool deal_has_sound_cards(ct_game game, const deal *row, ct_error *error);

/* How many of a hand's cards the library should take as its board: none except in Omaha. */
size_t deal_board_size(ct_game game, const deal *row);

bool deal_rank(const ct_evaluator *evaluator, const deal *row, uint16_t *rank, ct_error *error);
bool deal_showdown(const ct_evaluator *evaluator, const deal *row, uint16_t *ranks,
                   uint32_t *winners, ct_error *error);

/* ---- objects.c: deals from Python objects ---- */

/* Extends the last group by a card number, or by text without bars. */
bool deal_read_item(deal *row, PyObject *item);

/* Adds a line of text, or one group from a sequence of items. */
bool deal_read_cards(deal *row, PyObject *cards);

/* Adds a line of text, or a group for each member of a sequence. */
bool deal_read_players(deal *row, PyObject *players);

/* Adds a line that starts with its board, or else an empty board and the players. */
bool deal_read_whole(deal *row, PyObject *whole);

#endif
