/* The moves of a state machine that depend on the count. */
#ifndef CT_BLACKJACK_QUESTIONS_H
#define CT_BLACKJACK_QUESTIONS_H

#include "blackjack/rules/strategy.h"

typedef struct ct_question {
    ct_tenths tenths;
    ct_halves hole_halves; /* the tag of the card that is dealt but not seen */
    uint16_t moves[2];     /* below `tenths`, and from there up; the second may ask again */
} ct_question;

/* How one machine numbers its questions, and what it does at a given count. */
typedef struct ct_question_list {
    ct_question *questions;
    unsigned count, room;
    uint16_t first_move, move_step; /* question n is the move first_move + n * move_step */
    uint16_t no_room;               /* the move that stands in once the list is full */
    uint16_t (*move_at)(void *context, ct_round round, ct_count_query *query);
    void *context;
} ct_question_list;

/* The round's move, which is a question if it changes with the count. */
uint16_t ct_move_by_count(ct_question_list *list, const ct_blackjack *game, const ct_round *round);

#endif
