/* Every combo's equity on one board against up to 16 ranges at once. Weights are integers, so that
 * taking blocked opponents away leaves no rounding error, and none at all leaves exactly 0. */
#ifndef CT_STRENGTH_SWEEP_H
#define CT_STRENGTH_SWEEP_H

#include "poker/evaluator.h"

enum { CT_RANGES_A_VECTOR = 4, CT_MAX_RANGE_VECTORS = CT_STRENGTH_MAX_RANGES / CT_RANGES_A_VECTOR };

/* The weight of a range's heaviest combo. The points of a flop then still fit in 62 bits. */
#define CT_FULL_WEIGHT 0x1p40

typedef int64_t ct_range_vector __attribute__((vector_size(8 * CT_RANGES_A_VECTOR), aligned(8)));

/* Arrays by combo have `vectors` entries for each. */
typedef struct ct_opponents {
    const ct_evaluator *evaluator;
    size_t count, vectors;
    ct_range_vector weights[CT_COMBOS * CT_MAX_RANGE_VECTORS];
} ct_opponents;

typedef struct ct_board_points {
    /* Over the runouts, twice the weight that the combo beats, and once the weight that it ties. */
    ct_range_vector points[CT_COMBOS * CT_MAX_RANGE_VECTORS];
    /* The weight that the board leaves, and the part of that which holds each card. */
    ct_range_vector all[CT_MAX_RANGE_VECTORS], holding[CT_CARDS][CT_MAX_RANGE_VECTORS];
    double most_points; /* that a weight of 1 can give */
} ct_board_points;

/* The board is a mask of 3 to 5 cards. */
void ct_sweep_board(const ct_opponents *opponents, uint64_t board, ct_board_points *swept);

/* Writes the equity of two cards, high > low, against each range. */
void ct_swept_equities(const ct_opponents *opponents, const ct_board_points *swept, unsigned high,
                       unsigned low, float *row);

#endif
