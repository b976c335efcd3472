/* A batch of sampled deals: dealt, ranked and scored, each step for all of them at once. */
#ifndef CT_BATCH_H
#define CT_BATCH_H

#include "poker/equity/dealer.h"
#include "poker/equity/jobs.h"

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
    ct_card_row holes[CT_SEATS][CT_MAX_HOLE_CARDS];
    ct_card_row boards[CT_MAX_BOARDS][CT_FULL_BOARD];
} ct_batch;

/* Writes what all deals share: the known hands and the board so far. */
void ct_batch_start(ct_batch *batch, const ct_spot *spot, unsigned board_count);

/* False if the worker abandons its job meanwhile. */
bool ct_batch_deal(ct_batch *batch, const ct_spot *spot, const ct_dealer *dealer, ct_random *random,
                   ct_worker *worker);

/* A rank or a count for each matchup of a batch. */
typedef uint16_t ct_rank_vector __attribute__((vector_size(16)));
enum { CT_RANK_VECTORS = CT_BATCH * sizeof(uint16_t) / sizeof(ct_rank_vector) };
typedef union ct_rank_row {
    uint16_t numbers[CT_BATCH];
    ct_rank_vector vectors[CT_RANK_VECTORS];
} ct_rank_row;

/* The halves of a ct_sum for each matchup, apart so that each is a plain indexed load. */
typedef struct ct_sum_row {
    uint64_t keys[CT_BATCH];
    uint16_t suits[CT_BATCH * CT_SUITS];
} ct_sum_row;

/* The hole cards, in the form that the game ranks from. */
typedef union ct_ready_holes {
    ct_sum_row sums[CT_SEATS];
    uint8_t packed[CT_SEATS][CT_BATCH * CT_MAX_HOLE_CARDS];
} ct_ready_holes;

void ct_batch_ready_holes(const ct_batch *batch, const ct_spot *spot, ct_ready_holes *holes);

/* Fills a row for each player. */
void ct_batch_rank(const ct_spot *spot, const ct_ready_holes *holes, const ct_card_row *board,
                   ct_rank_row *ranks);

void ct_batch_score(const ct_batch *batch, const ct_spot *spot, ct_tally *tally);

#endif
