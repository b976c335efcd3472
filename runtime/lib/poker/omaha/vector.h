/* The vector kernels rank a run of hands in three steps: prepare the rows and columns, look them
 * up, and mend the few hands that have a flush. Only the second step differs with AVX-512. */
#ifndef CT_OMAHA_VECTOR_H
#define CT_OMAHA_VECTOR_H

#include "poker/omaha/kernel.h"

enum { CT_OMAHA_BLOCK = 32, CT_OMAHA_RUN = 512 };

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

/* Each writes every hand's best rank with suits ignored: the first with a row for each hand, the
 * others with rows[0] for all. */
void ct_omaha_look_up_rows(const ct_omaha *omaha, const ct_omaha_run *run, uint16_t *ranks);
void ct_omaha_look_up_row_avx2(const ct_omaha *omaha, const ct_omaha_run *run, uint16_t *ranks);
void ct_omaha_look_up_row_avx512(const ct_omaha *omaha, const ct_omaha_run *run, uint16_t *ranks);

/* Takes a count that is a multiple of CT_OMAHA_BLOCK, up to CT_OMAHA_RUN. */
bool ct_omaha_rank_run(const ct_evaluator *evaluator, const ct_omaha_deals *deals, uint16_t *ranks);

#endif
