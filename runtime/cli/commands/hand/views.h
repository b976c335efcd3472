/* The two ways to print a study. */
#ifndef CLI_HAND_VIEWS_H
#define CLI_HAND_VIEWS_H

#include "operands.h"

typedef struct studied_hand {
    const ct_evaluator *evaluator;
    card_list hole, board;
    ct_study study;
} studied_hand;

static inline const ct_game_shape *shape_of(const studied_hand *hand) {
    return ct_game_shape_of(ct_evaluator_game(hand->evaluator));
}

/* The report for a person. */
void study_show(ct_buffer *out, const studied_hand *hand);

/* CSV or JSON. */
void study_write(ct_buffer *out, const studied_hand *hand, output_format format);

#endif
