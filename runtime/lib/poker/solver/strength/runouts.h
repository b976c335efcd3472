/* A hand's row of strength, from the river scores of its runouts. */
#ifndef CT_STRENGTH_RUNOUTS_H
#define CT_STRENGTH_RUNOUTS_H

#include "poker/solver/index/to_cards.h"
#include "poker/solver/strength/scores.h"

typedef struct ct_runout_rows {
    const ct_river_scores *scores;
    size_t board_count;
    unsigned bins; /* 0 for the two means */
    uint16_t bin_of[CT_TOP_SCORE + 1];
} ct_runout_rows;

void ct_runout_rows_fill(const ct_runout_rows *plan, const ct_hand_masks *hands, size_t count,
                         void *rows);

#endif
