/* Ranking where exactly two hole cards and three board cards play. */
#ifndef CT_OMAHA_H
#define CT_OMAHA_H

#include "poker/evaluator.h"

/* Sets evaluator->omaha from the file, once the rest of the evaluator is loaded. The result is one
 * block that free() releases. */
ct_status ct_omaha_load(ct_evaluator *evaluator, const ct_table_file *file);

/* Ranks `hand_count` hands, whose sizes the caller has checked. `board_stride` is cards_per_board,
 * or 0 when all hands share one board. False if a hand was invalid. */
bool ct_omaha_rank(const ct_evaluator *evaluator, const uint8_t *boards, size_t cards_per_board,
                   size_t board_stride, const uint8_t *holes, size_t cards_per_hole,
                   size_t hand_count, uint16_t *ranks);

#endif
