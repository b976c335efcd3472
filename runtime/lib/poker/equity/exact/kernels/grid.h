/* The inner loops of the grid method, which take one row against many columns. */
#ifndef CT_EQUITY_KERNELS_GRID_H
#define CT_EQUITY_KERNELS_GRID_H

#include "poker/equity/exact/grades.h"

/* One column of a ct_graded, with each number in both halves of a word, which is quicker to spread
 * over a vector. `left` is the deck's cards of the other suits, less the row's own. */
typedef struct ct_grid_row {
    uint32_t left[CT_RANKS + 1];
    uint32_t grades[CT_MAX_LAYER_RUNOUTS];
} ct_grid_row;

static inline uint32_t ct_in_both_halves(int number) {
    return (uint16_t)number * 0x10001U;
}

/* The runouts that each column wins and loses. */
typedef struct ct_grid_counts {
    ct_by_column wins, losses;
} ct_grid_counts;

/* One combo in each column: its cards, and the weights of the deals that it wins, loses and ties,
 * leaving out its own weight. */
typedef struct ct_grid_sums {
    _Alignas(64) uint64_t masks[CT_GRID_COLUMNS];
    double wins[CT_GRID_COLUMNS], losses[CT_GRID_COLUMNS], ties[CT_GRID_COLUMNS];
} ct_grid_sums;

/* Those arrays have the columns in the order that counts are unpacked in: every fourth at a time.
 */
static inline unsigned ct_unpacked_place(unsigned column) {
    return column % 4 * (CT_GRID_COLUMNS / 4) + column / 4;
}

/* Combos of a row that have the same counts against some columns: the sum over these layers. */
typedef struct ct_grid_rivals {
    unsigned count, layer_count;
    uint64_t masks[CT_SUIT_PAIRS];
    double weights[CT_SUIT_PAIRS];
    const ct_grid_counts *layers[CT_MAX_LAYERS];
} ct_grid_rivals;

/* Each may go past `column_count`, to the end of a vector. */
typedef struct ct_grid_kernel {
    void (*count)(const ct_run *runs, unsigned run_count, const ct_grid_row *row,
                  const ct_graded *columns, unsigned column_count, ct_grid_counts *counts);
    /* Adds the counts, times the weight of the rivals that share no card with a column's combo. */
    void (*weigh)(const ct_grid_rivals *rivals, unsigned runouts, unsigned column_count,
                  ct_grid_sums *sums);
} ct_grid_kernel;

extern const ct_grid_kernel ct_grid_portable, ct_grid_avx2, ct_grid_avx512;

#endif
