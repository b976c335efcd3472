/* What the kernels of ct_classify share. */
#ifndef CT_CLASSIFY_H
#define CT_CLASSIFY_H

#include "poker/analysis/made_by_ranks.h"

typedef struct ct_classify_batch {
    const ct_evaluator *evaluator;
    const ct_holding_table *table; /* or NULL */
    const uint8_t *boards, *holes;
    size_t board_size, board_stride; /* the stride is 0 when all hands share one board */
    size_t count;
    uint8_t *made, *draws;
} ct_classify_batch;

#ifdef CT_X86
enum { CT_CLASSIFY_BLOCK = 32, CT_CLASSIFY_RUN = 256 };

/* Takes whole blocks, up to a run of hands, and needs the table. It leaves flushes and invalid
 * hands to the caller: it lists their places in `left`, and returns how many there are. */
size_t ct_classify_run_avx2(const ct_classify_batch *run, uint8_t left[CT_CLASSIFY_RUN]);
#endif

#endif
