/* How strong each pair of ranks is on each runout of each layer. A grade is a byte that orders the
 * hands that can meet on one board as their ranks do: the lower, the better. */
#ifndef CT_EQUITY_GRADES_H
#define CT_EQUITY_GRADES_H

#include "poker/equity/exact/layers.h"

/* There is a column for each pair of ranks, and more to fill the widest vectors. */
enum { CT_GRID_COLUMNS = 96 };

typedef struct ct_by_column {
    _Alignas(64) int16_t of[CT_GRID_COLUMNS];
} ct_by_column;

/* The columns' hands of one suiting, in one layer. */
typedef struct ct_graded {
    ct_by_column offsuit[CT_RANKS + 1]; /* their cards of the other suits, by rank */
    /* By runout, two signed bytes: the grade before this layer, and below it the grade after. A
     * layer counts the outcomes after it less those before. So all hands are equal before the base
     * layer, and a hand that has a card of the runout is the best of all both before and after. */
    ct_by_column grades[];
} ct_graded;

typedef struct ct_grades {
    ct_layers layers;
    unsigned column_count;
    ct_rank_group columns[CT_RANK_PAIRS];
    ct_graded *graded[CT_MAX_LAYERS][CT_SUITINGS]; /* NULL for a suiting that no hand has */
    void *block;
} ct_grades;

/* Gives a column to each pair of ranks of the two ranges, the first range's first, and writes where
 * each of their groups went. After CT_OK the grades must be closed. */
ct_status ct_grades_open(ct_grades *grades, const ct_spot *spot, const ct_rank_groups ranges[2],
                         uint8_t columns[2][CT_RANK_PAIRS]);

void ct_grades_close(ct_grades *grades);

#endif
