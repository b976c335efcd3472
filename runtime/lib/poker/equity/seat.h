/* What one player may hold, once the cards that are out have been removed from their range. */
#ifndef CT_EQUITY_SEAT_H
#define CT_EQUITY_SEAT_H

#include "poker/equity/pool.h"

enum { CT_SEATS = CT_EQUITY_MAX_PLAYERS };

typedef struct ct_equity_seat {
    ct_combo *combos; /* the heaviest is scaled to weigh 1; NULL if the range lists none */
    size_t count;
    uint64_t cards; /* every card of any combo */
    double lightest;
    bool complete;    /* it has every hand that the free cards make */
    unsigned number;  /* in the query, counted from 1 and with the empty seats */
    unsigned twin;    /* the first player with just these combos and weights */
    unsigned to_come; /* in stud and draw games, the cards that the one combo lacks */
    ct_pool pool;     /* of an Omaha range, which lists combos only for an exact method */
} ct_equity_seat;

static inline bool ct_seat_is_random(const ct_equity_seat *seat) {
    return seat->complete && seat->lightest == 1 && !seat->pool.count;
}

/* The card of a mask's lowest bit. */
static inline uint8_t ct_first_card(uint64_t mask) {
    unsigned bit = (unsigned)__builtin_ctzll(mask);
    return (uint8_t)(CT_SUITS * (bit % 16) + bit / 16);
}

/* Lists the players so that the narrowest range is first and twins are side by side. */
static inline void ct_order_players(const ct_equity_seat *seats, unsigned count, uint8_t *players) {
    size_t keys[CT_SEATS];
    for (unsigned player = 0; player < count; player++) {
        keys[player] = seats[player].count * CT_SEATS + seats[player].twin;
        unsigned at = player;
        for (; at > 0 && keys[players[at - 1]] > keys[player]; at--)
            players[at] = players[at - 1];
        players[at] = (uint8_t)player;
    }
}

#endif
