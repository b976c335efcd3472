/* Weighs the outcomes between two ranges on one board, without pairing their combos. */
#ifndef CT_DUEL_H
#define CT_DUEL_H

#include "poker/equity/tally.h"
#include "poker/equity/tiles.h"

/* Sums are subtracted from each other, which would lose a light combo beside a heavy one. So the
 * weights in a tiling must be above 1 / CT_TIER_SPAN; then rounding is also far below any real
 * weight, and an outcome that cannot happen comes out as exactly 0. */
#define CT_TIER_SPAN 1024.0

/* The other players, whose hands are fixed. */
typedef struct ct_field {
    ct_blockers blockers;
    unsigned best;    /* their best rank, or CT_RANK_INVALID if there are none */
    unsigned winners; /* how many have it */
} ct_field;

typedef struct ct_duel {
    ct_score sides[2];
    ct_score leader; /* of each player in the field who has its best rank */
} ct_duel;

typedef struct ct_duel_scratch {
    ct_margins narrowed[CT_MAX_TILES];
    ct_duo weaker[CT_RANK_PAIRS][CT_LANES];
} ct_duel_scratch;

ct_duel ct_duel_weigh(const ct_tiling *tiling, const ct_field *field, ct_duel_scratch *scratch);

/* Adds each combo's score, times `factor`, to its side's array. */
void ct_duel_credit_combos(const ct_tiling *tiling, const ct_field *field, ct_duel_scratch *scratch,
                           double factor, ct_score *const scores[2]);

#endif
