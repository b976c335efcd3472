/* A batch of sampled deals: dealt, ranked and scored, each step for all of them at once. */
#ifndef CT_BATCH_H
#define CT_BATCH_H

#include "poker/equity/dealer.h"
#include "poker/equity/jobs.h"

enum {
    CT_BATCH = 64,
    CT_MAX_BOARDS = 16, /* that many pots fit 16 bits */
    CT_DECK_BYTES = 64
};

typedef struct ct_deck {
    uint8_t cards[CT_DECK_BYTES];
} ct_deck;

/* Hands cost more to draw than boards, and matter less before the flop. So each matchup is played
 * on several boards, and the matchups are the independent samples. */
typedef struct ct_batch {
    size_t count;         /* of matchups */
    unsigned board_count; /* for each */
    double weights[CT_BATCH];
    /* Packed, a player's or a board's cards for one matchup after another. */
    uint8_t holes[CT_SEATS][CT_BATCH * CT_MAX_HOLE_CARDS];
    uint8_t boards[CT_MAX_BOARDS][CT_BATCH * CT_FULL_BOARD];
    ct_sum hole_sums[CT_SEATS][CT_BATCH];
    _Alignas(16) uint16_t ranks[CT_MAX_BOARDS][CT_SEATS][CT_BATCH];
} ct_batch;

/* Writes what all deals share: the known hands and the board so far. */
void ct_batch_start(ct_batch *batch, const ct_spot *spot, unsigned board_count);

/* Deals `count` matchups and their boards. False if the worker abandons its job meanwhile. */
bool ct_batch_deal(ct_batch *batch, const ct_spot *spot, const ct_dealer *dealer, ct_random *random,
                   ct_worker *worker);

void ct_batch_score(ct_batch *batch, const ct_spot *spot, ct_tally *tally);

#endif
