/* A batch of sampled deals: dealt, ranked and scored, each step for all of them at once. */
#ifndef CT_EQUITY_BATCH_H
#define CT_EQUITY_BATCH_H

#include "poker/equity/jobs.h"
#include "poker/equity/sample/dealer.h"

enum {
    CT_BATCH = 64,
    CT_MAX_BOARDS = 16 /* that many pots fit 16 bits */
};

/* One card for each matchup of a batch. */
typedef struct ct_card_row {
    _Alignas(CT_BATCH) uint8_t cards[CT_BATCH];
} ct_card_row;

/* What a kernel needs to deal random hands and boards from the cards that are left. */
typedef struct ct_batch_deck {
    _Alignas(CT_BATCH) uint64_t streams[4 * CT_BATCH / 8]; /* in the kernel's own layout */
    uint64_t seed, deals_drawn;
    unsigned lowest_card, missing;
    unsigned gone_count, held_count, open_count;
    uint8_t gone[CT_CARDS];      /* the cards that are not free, highest first */
    ct_card_row *held[CT_CARDS]; /* the hole cards that come from ranges */
    ct_card_row *open[CT_CARDS]; /* and those that come from the deck */
} ct_batch_deck;

/* Hands cost more to draw than boards, and matter less before the flop. So each matchup is played
 * on several boards, and the matchups are the independent samples. */
typedef struct ct_batch {
    const struct ct_batch_kernel *kernel;
    size_t count;         /* of the matchups that are scored; a whole batch is always dealt */
    unsigned board_count; /* for each */
    bool weighted;
    double weights[CT_BATCH];
    ct_batch_deck deck;
    ct_card_row holes[CT_SEATS][CT_MAX_KNOWN_CARDS];
    ct_card_row boards[CT_MAX_BOARDS][CT_FULL_BOARD];
} ct_batch;

/* Writes what all deals share, such as the known hands and the board so far, and seeds the deck. */
void ct_batch_start(ct_batch *batch, const ct_spot *spot, unsigned board_count, uint64_t seed);

/* False if the worker abandons its job meanwhile. */
bool ct_batch_deal(ct_batch *batch, const ct_dealer *dealer, ct_random *random, ct_worker *worker);

/* The first takes a plain spot, and the second any. */
void ct_batch_score(const ct_batch *batch, const ct_spot *spot, ct_totals *totals);
void ct_batch_score_pots(const ct_batch *batch, const ct_spot *spot, ct_totals *totals);

/* Writes each matchup's cards together, as the ranking calls take them. */
static inline void ct_pack_rows(const ct_card_row *rows, size_t width, uint8_t *packed) {
    for (size_t i = 0; i < width; i++)
#pragma GCC unroll 8
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            packed[deal * width + i] = rows[i].cards[deal];
}

/* Adds a matchup's score to the two cards that the player held. */
static inline void ct_batch_credit_combo(const ct_batch *batch, const ct_spot *spot,
                                         unsigned player, size_t deal, ct_score score,
                                         ct_totals *totals) {
    const ct_card_row *hole = batch->holes[player];
    unsigned combo = ct_combo_of(hole[0].cards[deal], hole[1].cards[deal]);
    ct_score_add(&totals->combos[player][combo], score, batch->weights[deal]);
    if (spot->combo_errors)
        ct_moments_add(ct_combo_moments(totals, spot, player) + combo, score, batch->weights[deal]);
}

#endif
