/* A heads-up game's rounds as a state machine that takes one lookup a card. */
#ifndef CT_BLACKJACK_MACHINE_H
#define CT_BLACKJACK_MACHINE_H

#include "questions.h"
#include "shoes.h"

enum {
    /* States below CT_OUTCOMES end a round, and take the next one's first card. */
    CT_NO_OUTCOME = 0,          /* no round is to be tallied */
    CT_SHOE_DONE = CT_OUTCOMES, /* CT_SHOE_DONE + n passes over n cards, to CT_NO_OUTCOME */
    CT_FIRST_ROUND_STATE = CT_SHOE_DONE + CT_MAX_ROUND_CARDS,
    CT_MAX_STATES = 65536 / CT_VALUES, /* the kernels index the moves with 16 bits */

    /* A move with the top bit is no state, but an interruption. */
    CT_QUESTION = 0x8000, /* plus the question's number */
    CT_REPLAY = 0xFFFF,   /* the round must be played hand by hand */
    CT_MAX_QUESTIONS = CT_REPLAY - CT_QUESTION
};

typedef struct ct_machine {
    const ct_blackjack *game;
    uint16_t moves[CT_MAX_STATES * CT_VALUES];
    int outcome_count;
    ct_ticks outcome_ticks[CT_OUTCOMES];
    ct_question questions[CT_MAX_QUESTIONS];
} ct_machine;

/* Free the result. NULL if memory runs out. */
ct_machine *ct_machine_build(const ct_blackjack *game);

#endif
