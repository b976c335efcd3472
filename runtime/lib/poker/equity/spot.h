/* A checked equity query, in the form that every method reads. */
#ifndef CT_SPOT_H
#define CT_SPOT_H

#include "base/subsets.h"
#include "poker/evaluator.h"
#include "poker/range/range.h"

enum {
    CT_SEATS = CT_EQUITY_MAX_PLAYERS,
    CT_FULL_BOARD = 5,
    CT_POT = 2520 /* splits evenly among up to ten winners */
};

/* By the number of winners. */
static const uint16_t CT_POT_SHARES[] = {0, 2520, 1260, 840, 630, 504, 420, 360, 315, 280, 252};

/* Products of weights start from here, so that they have twice as far to fall before underflow. */
#define CT_UNIT_WEIGHT 0x1p850
#define CT_LEAST_WEIGHT 0x1p-960

typedef struct ct_seat {
    /* Those that the board, the dead cards and the known hands leave, with the heaviest scaled to
     * weigh 1. NULL for Omaha's "random". */
    ct_combo *combos;
    size_t count;
    uint64_t cards; /* every card of any combo */
    double lightest;
    bool complete; /* it has every hand that the free cards make */
    unsigned twin; /* the first player with just these combos and weights */
} ct_seat;

typedef struct ct_spot {
    const ct_evaluator *evaluator;
    const ct_equity_query *query;
    unsigned player_count, hole_count;
    ct_seat seats[CT_SEATS];
    ct_sum board; /* CT_EMPTY_SUM plus the board so far */
    uint64_t dead;
    unsigned missing; /* board cards to come */
    unsigned spare;   /* cards to draw them from, once everyone has a hand */
    uint64_t free;    /* the deck without the board, the dead cards and the known hands */
    uint8_t free_cards[CT_CARDS];
    unsigned free_count;
    bool by_combo; /* someone wants results by combo */
    ct_combo *storage;
} ct_spot;

/* After CT_OK the spot has at least one deal. Close it whatever the status. */
ct_status ct_spot_open(ct_spot *spot, const ct_evaluator *evaluator, const ct_equity_query *query,
                       ct_error *error);
void ct_spot_close(ct_spot *spot);

/* CT_OK if every player can hold a combo at once; else names the players who cannot. */
ct_status ct_spot_check_feasible(const ct_spot *spot, ct_error *error);

static inline bool ct_spot_is_omaha(const ct_spot *spot) {
    return spot->evaluator->rules->shape.hole_cards_played != 0;
}

static inline bool ct_seat_is_random(const ct_seat *seat) {
    return seat->complete && seat->lightest == 1;
}

/* The card of a mask's lowest bit. */
static inline uint8_t ct_first_card(uint64_t mask) {
    unsigned bit = (unsigned)__builtin_ctzll(mask);
    return (uint8_t)(CT_SUITS * (bit % 16) + bit / 16);
}

static inline unsigned ct_combo_number(const ct_combo *combo) {
    return ct_combo_index(combo->cards[0], combo->cards[1]);
}

/* For cards in either order. */
static inline unsigned ct_combo_of(unsigned card, unsigned other) {
    return card > other ? ct_combo_index(card, other) : ct_combo_index(other, card);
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
