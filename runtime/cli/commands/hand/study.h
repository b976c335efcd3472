/* All that the hand command works out about one hand. */
#ifndef CLI_STUDY_H
#define CLI_STUDY_H

#include "operands.h"

enum { CATEGORY_SLOTS = CT_ROYAL_FLUSH + 1, FULL_BOARD = 5 };

typedef struct category_counts {
    uint64_t of[CATEGORY_SLOTS], total;
} category_counts;

/* A next card that lifts the hand to a better category. */
typedef struct out_card {
    uint8_t card;
    ct_category category;
    bool shared; /* the gain is on the board, so every player has it */
} out_card;

typedef struct hand_study {
    const ct_evaluator *evaluator;
    ct_game game;
    card_list hole, board, unseen;
    ct_category best_first[CT_ROYAL_FLUSH];

    /* With five cards or more to play. The rank is 0 for hole cards alone. */
    uint16_t rank;
    ct_category category;
    uint8_t five[5];
    char description[CT_DESCRIPTION_SIZE];
    double percentile; /* not in Omaha */
    ct_buffer notes;   /* a line each */

    /* With a board: the holdings that an opponent could have. */
    category_counts beating;
    uint64_t tying, losing;
    ct_nuts nuts;

    /* With cards to come; the total is 0 otherwise. Outs need a board. */
    category_counts by_river;
    out_card outs[DECK_CARDS];
    size_t out_count;

    bool has_equity;
    double equity; /* against one random hand */
} hand_study;

/* Fills in the rest of a study that has its evaluator and cards. The caller frees the notes. */
ct_status study_hand(hand_study *study);

/* Adds the notes that say why a ranked hand is what it is. */
ct_status study_explain(hand_study *study);

/* The rank of the board alone, with one more card or none; CT_RANK_INVALID unless that is five. */
uint16_t study_board_rank(const hand_study *study, const uint8_t *next_card);

static inline uint64_t study_holdings(const hand_study *study) {
    return study->beating.total + study->tying + study->losing;
}

/* The report for a person. */
void study_show(ct_buffer *out, const hand_study *study);

/* CSV or JSON. */
void study_write(ct_buffer *out, const hand_study *study, output_format format);

#endif
