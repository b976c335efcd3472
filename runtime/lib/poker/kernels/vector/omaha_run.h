/* The vector kernels rank a run of hands in three steps: prepare the rows and columns, look them
 * up, and mend the few hands that have a flush. AVX2 and AVX-512 differ only in the second step. */
#ifndef CT_OMAHA_VECTOR_H
#define CT_OMAHA_VECTOR_H

#include "poker/kernels/omaha.h"

#ifdef CT_ARM
enum { CT_OMAHA_BLOCK = 16 };
#else
enum { CT_OMAHA_BLOCK = 32 };
#endif
enum { CT_OMAHA_RUN = 512 };

/* Hole cards are in ascending order, so for i < j their column is lows[i] + highs[j]. Rows and
 * columns lie within the table for invalid hands too. */
typedef struct ct_omaha_run {
    _Alignas(64) uint16_t rows[CT_OMAHA_RUN];
    uint8_t lows[CT_OMAHA_MAX_HOLE][CT_OMAHA_RUN];
    uint8_t highs[CT_OMAHA_MAX_HOLE][CT_OMAHA_RUN];
    size_t count; /* a multiple of CT_OMAHA_BLOCK */
    size_t hole_size;
} ct_omaha_run;

/* Calls an inline lookup with the hole size as a constant. */
#define CT_OMAHA_FOR_HOLE_SIZE(look_up, omaha, run, ranks)   \
    ((run)->hole_size == 4   ? look_up(omaha, run, 4, ranks) \
     : (run)->hole_size == 5 ? look_up(omaha, run, 5, ranks) \
                             : look_up(omaha, run, 6, ranks))

/* Writes every hand's best rank with suits ignored. */
typedef void ct_omaha_look_up(const ct_omaha *omaha, const ct_omaha_run *run, uint16_t *ranks);

/* The first takes a row for each hand, and the second rows[0] for all. */
ct_omaha_look_up ct_omaha_look_up_rows, ct_omaha_look_up_row;

/* Ranks a run at a time, and leaves the hands after the last whole block to the scalar kernel. */
bool ct_omaha_rank_runs(const ct_kernel_tables *tables, const ct_hands *hands,
                        ct_omaha_look_up *on_one_board, uint16_t *ranks);

#endif
