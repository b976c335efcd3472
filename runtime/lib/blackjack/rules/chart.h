/* A strategy chart, and the index plays that depart from it. */
#ifndef CT_BLACKJACK_CHART_H
#define CT_BLACKJACK_CHART_H

#include <cardtable.h>

#include "hand.h"

/* A chart's rows: hard 4 to 21, soft 12 to 21, then pairs by value. */
enum { CT_HARD_ROWS = 0, CT_SOFT_ROWS = 18, CT_PAIR_ROWS = 28, CT_CHART_ROWS = 38 };

/* A chart's cell: a last resort, and what to try first where the rules allow it. A surrender
 * is taken as early as the rules allow, since a hand that should surrender late should also do so
 * early. */
enum {
    CT_CELL_HIT,
    CT_CELL_STAND,
    CT_CELL_SPLIT,
    CT_CELL_TOTAL, /* a pair that is played by its total */
    CT_CELL_LAST_RESORT = 3,
    CT_CELL_DOUBLE = 4,
    CT_CELL_SURRENDER = 8
};

typedef struct ct_chart {
    uint8_t cells[CT_CHART_ROWS][CT_VALUES];
} ct_chart;

/* An index is a true count, in tenths. */
typedef int16_t ct_tenths;

/* A play that depends on the true count. */
typedef struct ct_index_play {
    uint16_t place; /* row * CT_VALUES + up card */
    ct_tenths tenths;
    bool below;   /* it applies below `tenths`, not from there up */
    uint8_t cell; /* CT_CELL_DOUBLE or CT_CELL_SURRENDER alone keeps the chart's last resort */
} ct_index_play;

/* That allows five plays for each cell, and keeps a game small enough to copy. */
enum { CT_MAX_INDICES = 2000, CT_INSURANCE_PLACE = CT_CHART_ROWS * CT_VALUES };

/* Sorted by place, and within a place so that the more extreme index comes later. */
typedef struct ct_indices {
    uint16_t count;
    uint16_t first[CT_INSURANCE_PLACE + 2]; /* a place's plays end where the next one's start */
    ct_index_play plays[CT_MAX_INDICES];
} ct_indices;

static inline unsigned ct_total_row(ct_hand_total hand) {
    return hand.soft ? CT_SOFT_ROWS + hand.total - 12 : CT_HARD_ROWS + hand.total - 4;
}

static inline bool ct_has_index(const ct_indices *indices, unsigned place) {
    return indices->first[place] != indices->first[place + 1];
}

void ct_basic_chart(const ct_blackjack_rules *rules, ct_chart *chart);
void ct_hi_lo_indices(const ct_blackjack_rules *rules, ct_indices *indices);

/* Puts a play in its sorted place. There must be room. */
void ct_indices_add(ct_indices *indices, ct_index_play play);

#endif
