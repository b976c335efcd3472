#ifndef CT_SOLVER_HOLDINGS_H
#define CT_SOLVER_HOLDINGS_H

#include "poker/evaluator.h"

/* Checks that the game deals two hole cards and a board, and that this is such a board. */
ct_status ct_check_board(const ct_evaluator *evaluator, const uint8_t *board, size_t count,
                         ct_error *error);

/* A bit for the number of each of these sound cards, and of each card that the game's deck lacks.
 */
uint64_t ct_cards_out_of_play(ct_game game, const uint8_t *cards, size_t count);

#endif
