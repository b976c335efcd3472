/* Deals from Python objects. */
#ifndef CARDTABLE_NATIVE_DEAL_H
#define CARDTABLE_NATIVE_DEAL_H

#include "native.h"

#include <math.h>

#include "base/span.h"

enum { DECK_SIZE = sizeof((ct_deal *)0)->cards };

/* Cheaper than zeroing it all, which would show in the time of one hand a call. */
static inline void deal_clear(ct_deal *row) {
    row->group_count = row->card_count = row->kept_groups = 0;
}

/* Extends the last group, which must leave room. */
static inline void deal_push(ct_deal *row, uint8_t card) {
    row->cards[row->card_count++] = card;
    row->sizes[row->group_count - 1]++;
}

/* ct_deal_parse, but bars that stand only between single cards, as in "Qs|Js|Ts", part no groups.
 */
static inline ct_status deal_parse(ct_deal *row, const char *text, size_t length, ct_error *error) {
    size_t first = row->group_count, singles = 0;
    ct_status status = ct_deal_parse(row, text, length, error);
    while (status == CT_OK && first + singles < row->group_count &&
           row->sizes[first + singles] == 1)
        singles++;
    if (singles > 1 && first + singles == row->group_count) {
        row->sizes[first] = (uint8_t)singles;
        row->group_count = first + 1;
    }
    return status;
}

/* Extends the last group by the text of one set of cards. */
ct_status deal_extend(ct_deal *row, const char *text, size_t length, ct_error *error);

/* ct_deal_rank with no message. A hand with no board needs no arranging, which would show. */
static inline ct_status deal_rank(const ct_evaluator *evaluator, ct_deal *row, uint16_t *rank) {
    *rank =
        row->group_count == 1 ? ct_rank(evaluator, row->cards, row->card_count) : CT_RANK_INVALID;
    return *rank != CT_RANK_INVALID ? CT_OK : ct_deal_rank(evaluator, row, rank, NULL);
}

/* Copies a row of stakes, and returns how many there are before the last NaNs. */
static inline size_t stakes_of_row(const double *row, size_t width, double *stakes) {
    size_t count = 0;
    for (size_t seat = 0; seat < width && seat < CT_SHOWDOWN_MAX_PLAYERS; seat++) {
        count = isnan(row[seat]) ? count : seat + 1;
        stakes[seat] = row[seat];
    }
    return count;
}

/* The made hand and the draws of a board and hole cards. */
static inline ct_status deal_classify(const ct_evaluator *evaluator, ct_deal *row, uint8_t *made,
                                      uint8_t *draws, ct_error *error) {
    ct_status status = ct_deal_arrange(ct_evaluator_game(evaluator), CT_DEAL_ON_BOARD, row, error);
    if (status != CT_OK)
        return status;
    return ct_classify(evaluator, row->cards, row->sizes[0], 1, row->cards + row->sizes[0],
                       row->sizes[1], 1, made, draws, error);
}

/* Bytes with a letter in them are text, since no card's number is that high. */
static inline bool has_letter(const char *bytes, size_t length) {
    while (length > 0 && (uint8_t)bytes[length - 1] < 'A')
        length--;
    return length > 0;
}

/* Raises the error, with a hint at each notation but `tried` that reads the text. It returns
 * false. */
bool refuse_text(ct_notation tried, ct_span text, const ct_error *error);

/* None, NaN, pandas' NA, or NumPy's masked. */
bool is_missing(PyObject *value);
/* Whether the value, or a member of its lists and tuples, is missing. */
bool holds_missing(PyObject *value);
/* An integer of any type, but no bool. */
bool is_number(PyObject *value);

/* An iterator. NULL, with no exception, for a mapping, whose values would be lost. */
PyObject *iterate_members(PyObject *value);

/* Extends the last group by a card number, or by text without bars. */
bool deal_read_item(ct_deal *row, PyObject *item);

/* Adds a line of text, or one group from a sequence of items and of sequences of them. A missing
 * value is no card. Before a card number it is an error, since numbers are dealt in order. */
bool deal_read_cards(ct_deal *row, PyObject *cards);

/* Adds a line of text, or a group for each member of a sequence. */
bool deal_read_players(ct_deal *row, PyObject *players);

/* Adds a line that starts with its board, or else an empty board and the players. */
bool deal_read_whole(ct_deal *row, PyObject *whole);

#endif
