/* A checked equity query, in the form that every method reads. */
#ifndef CT_EQUITY_SPOT_H
#define CT_EQUITY_SPOT_H

#include "base/subsets.h"
#include "poker/equity/seat.h"
#include "poker/evaluator.h"

enum { CT_FULL_BOARD = 5 };

/* Products of weights start from here, so that they have twice as far to fall before underflow. */
#define CT_UNIT_WEIGHT 0x1p850
#define CT_LEAST_WEIGHT 0x1p-960

typedef struct ct_spot {
    const ct_evaluator *evaluator;
    const ct_equity_query *query;
    unsigned player_count, hole_count; /* empty seats are no players */
    ct_equity_seat seats[CT_SEATS];
    ct_sum board; /* CT_EMPTY_SUM plus the board so far */
    uint64_t dead;
    unsigned missing; /* board cards to come */
    unsigned spare;   /* cards to draw them from, once everyone has a hand */
    uint64_t free;    /* the deck without the board, the dead cards and the known hands */
    uint8_t free_cards[CT_CARDS];
    unsigned free_count;
    bool by_combo;     /* someone wants results by combo */
    bool combo_errors; /* and their standard errors */
    ct_combo *storage;
} ct_spot;

/* After CT_OK the spot has at least one deal. Close it whatever the status. */
ct_status ct_spot_open(ct_spot *spot, const ct_evaluator *evaluator, const ct_equity_query *query,
                       ct_error *error);
void ct_spot_close(ct_spot *spot);

/* Where a player is in the query's and the result's arrays. */
static inline unsigned ct_spot_place(const ct_spot *spot, unsigned player) {
    return spot->seats[player].number - 1;
}

/* Otherwise a hand is the best five of two hole cards and the board. */
static inline bool ct_spot_must_play_two(const ct_spot *spot) {
    return spot->evaluator->rules->shape.hole_cards_played == 2;
}

/* The free cards at these places of `free_cards`. */
static inline ct_combo ct_spot_cards_at(const ct_spot *spot, const uint8_t *places, size_t count) {
    ct_combo set = {.weight = 1};
    for (size_t i = 0; i < count; i++) {
        set.cards[i] = spot->free_cards[places[i]];
        set.mask |= ct_card_mask(set.cards[i]);
    }
    return set;
}

#endif
