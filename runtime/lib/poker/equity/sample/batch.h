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
typedef int8_t ct_card_vector __attribute__((vector_size(16)));
enum { CT_ROW_VECTORS = CT_BATCH / sizeof(ct_card_vector) };
typedef union ct_card_row {
    uint8_t cards[CT_BATCH];
    ct_card_vector vectors[CT_ROW_VECTORS];
} ct_card_row;

/* Hands cost more to draw than boards, and matter less before the flop. So each matchup is played
 * on several boards, and the matchups are the independent samples. */
typedef struct ct_batch {
    size_t count;         /* of the matchups that are scored; a whole batch is always dealt */
    unsigned board_count; /* for each */
    bool weighted;
    double weights[CT_BATCH];
    ct_card_row holes[CT_SEATS][CT_MAX_KNOWN_CARDS];
    ct_card_row boards[CT_MAX_BOARDS][CT_FULL_BOARD];
} ct_batch;

/* Writes what all deals share: the known hands and the board so far. */
void ct_batch_start(ct_batch *batch, const ct_spot *spot, unsigned board_count);

/* False if the worker abandons its job meanwhile. */
bool ct_batch_deal(ct_batch *batch, const ct_spot *spot, const ct_dealer *dealer, ct_random *random,
                   ct_worker *worker);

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
