#ifndef CT_EXPLAIN_H
#define CT_EXPLAIN_H

#include "poker/evaluator.h"

/* One player's cards, already checked. */
typedef struct ct_player_cards {
    uint8_t cards[CT_CARDS]; /* the hole cards, then the board */
    size_t hole_count, board_count;
} ct_player_cards;

/* Writes the notes of a study that has its rank and its best five. */
ct_status ct_study_explain(const ct_evaluator *evaluator, const ct_player_cards *player,
                           ct_study *study);

#endif
