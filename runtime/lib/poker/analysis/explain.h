#ifndef CT_EXPLAIN_H
#define CT_EXPLAIN_H

#include "poker/evaluator.h"

/* A power of two above every game's ranks, so that a cheap remainder bounds any table's answer. */
enum { CT_RANK_SLOTS = 8192 };

/* The deck as one player sees it. The board's cards come straight after the hole cards. */
typedef struct ct_player_view {
    const ct_evaluator *evaluator;
    const uint8_t *hole, *board, *unseen;
    size_t hole_count, board_count, unseen_count;
    uint8_t place_of[CT_RANK_SLOTS]; /* by rank, its category's place in the study's list */
} ct_player_view;

/* Writes the notes of a study that has its rank and its best five. */
ct_status ct_study_explain(const ct_player_view *view, ct_study *study);

#endif
