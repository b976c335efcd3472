/* A checked equity query, in the form that every method reads. */
#ifndef CT_EQUITY_SPOT_H
#define CT_EQUITY_SPOT_H

#include "base/subsets.h"
#include "poker/equity/stakes.h"
#include "poker/evaluator.h"

enum { CT_FULL_BOARD = 5, CT_FLUSH_CARDS = 5 };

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
    bool by_card;      /* someone wants results by next card */
    bool by_combo;     /* someone wants results by combo */
    bool combo_errors; /* and their standard errors */
    ct_combo *storage;
    ct_spot_pots pots;
} ct_spot;

/* Where a player is in the query's and the result's arrays. */
static inline unsigned ct_spot_place(const ct_spot *spot, unsigned player) {
    return spot->seats[player].number - 1;
}

/* Otherwise a hand is the best five of two hole cards and the board. */
static inline bool ct_spot_must_play_two(const ct_spot *spot) {
    return spot->evaluator->rules->shape.hole_cards_played == 2;
}

static inline bool ct_spot_is_split(const ct_spot *spot) {
    return spot->evaluator->rules->shape.pots > 1;
}

/* The usual spot has one undivided pot and a board to decide it, and the fastest methods. */
static inline bool ct_spot_is_plain(const ct_spot *spot) {
    return spot->evaluator->rules->shape.community && !ct_spot_is_split(spot) &&
           spot->pots.count == 1;
}

/* Ranks whole hands. `lows` is filled only where the pot is split. */
static inline void ct_spot_rank(const ct_spot *spot, ct_hands hands, uint16_t *ranks,
                                uint16_t *lows) {
    const ct_evaluator *evaluator = spot->evaluator;
    if (ct_spot_is_split(spot))
        ct_rank_split(evaluator, hands.boards, hands.board_size,
                      hands.board_stride ? hands.count : 1, hands.holes, hands.hole_size,
                      hands.count, ranks, lows);
    else
        evaluator->kernel.rank_hands(&evaluator->tables, &hands, ranks);
}

/* Fills `free_cards` from `free`. */
static inline void ct_spot_list_free_cards(ct_spot *spot) {
    uint64_t free = spot->free;
    size_t count = 0;
    for (unsigned rank = 0; rank < CT_RANKS; rank++, free >>= 1) {
#pragma GCC unroll 4
        for (unsigned suit = 0; suit < CT_SUITS; suit++) {
            spot->free_cards[count] = (uint8_t)(CT_SUITS * rank + suit);
            count += ct_suit_ranks(free, suit) & 1;
        }
    }
    spot->free_count = (unsigned)count;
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
