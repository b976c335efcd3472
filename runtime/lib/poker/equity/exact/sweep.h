/* Weighs the outcomes between two ranges on one board, without pairing their combos. */
#ifndef CT_EQUITY_SWEEP_H
#define CT_EQUITY_SWEEP_H

#include "poker/equity/exact/tie_sets.h"
#include "poker/equity/totals.h"

/* Sums are subtracted from each other, which would lose a light combo beside a heavy one. So the
 * weights in a sweep must be above 1 / CT_TIER_SPAN; then rounding is also far below any real
 * weight, and an outcome that cannot happen comes out as exactly 0. */
#define CT_TIER_SPAN 1024.0

/* The other players, whose hands are fixed. */
typedef struct ct_field {
    ct_blockers blockers;
    unsigned best;    /* their best rank, or CT_RANK_INVALID if there are none */
    unsigned winners; /* how many have it */
} ct_field;

typedef struct ct_sweep_scores {
    ct_score sides[2];
    ct_score leader; /* of each player in the field who has its best rank */
} ct_sweep_scores;

typedef struct ct_sweep_scratch {
    ct_margins narrowed[CT_MAX_TIE_SETS];
    ct_per_range weaker[CT_RANK_PAIRS][CT_SUIT_PAIRS];
} ct_sweep_scratch;

ct_sweep_scores ct_sweep(const ct_tie_sets *ranges, const ct_field *field,
                         ct_sweep_scratch *scratch);

/* Adds each combo's score, times `factor`, to its side's array. */
void ct_sweep_by_combo(const ct_tie_sets *ranges, const ct_field *field, ct_sweep_scratch *scratch,
                       double factor, ct_score *const scores[2]);

#endif
