/* One hand of one seat, and the dealer's, as small state machines. Unlike the machine of a whole
 * round, they serve any number of seats and splits.
 *
 * A move is the offset of a row, and the next move is moves[move + card]. A row that wants no card
 * leads to itself, so a hand may be offered cards without first testing whether it wants them. */
#ifndef CT_BLACKJACK_SEATS_H
#define CT_BLACKJACK_SEATS_H

#include "questions.h"

enum { CT_ROW = 16, CT_TOTAL_ROWS = CT_PAIR_ROWS };

/* The dealer's rows: a result, which is first a total from 17 to 21; then what wants a card. */
enum {
    CT_DEALER_BUST = 5,
    CT_DEALER_NATURAL,
    CT_DEALER_RESULTS,
    CT_DEALER_UP_ROWS = CT_DEALER_RESULTS,
    CT_DEALER_TOTAL_ROWS = CT_DEALER_UP_ROWS + CT_VALUES,
    CT_DEALER_ROWS = CT_DEALER_TOTAL_ROWS + CT_TOTAL_ROWS
};

/* What a finished hand needs of the dealer. */
enum { CT_NEEDS_SECOND_CARD = 1, CT_NEEDS_TOTAL = 2 };

typedef struct ct_finished_hand {
    int16_t ticks[CT_DEALER_RESULTS];
    uint8_t needs;
    bool surrendered;
} ct_finished_hand;

/* The rows that want a card, for one up card. The first four kinds go by the hand's first card. */
enum {
    CT_BEFORE_PEEK_ROWS = 0, /* these finish the hand as if the dealer had a natural */
    CT_OPENING_ROWS = CT_VALUES,
    CT_SPLIT_ROWS = 2 * CT_VALUES,
    CT_LAST_SPLIT_ROWS = 3 * CT_VALUES, /* the seat has as many hands as it may */
    CT_HIT_ROWS = 4 * CT_VALUES,
    CT_DOUBLE_ROWS = CT_HIT_ROWS + CT_TOTAL_ROWS,
    CT_ROWS_PER_UP_CARD = CT_DOUBLE_ROWS + CT_TOTAL_ROWS
};

/* A player's moves, from the lowest: finished hands, these two, questions, and wanting a card. */
enum {
    CT_MAX_FINISHED_HANDS = 62,
    CT_SEAT_SPLITS = CT_MAX_FINISHED_HANDS * CT_ROW,
    CT_SEAT_GIVES_UP = CT_SEAT_SPLITS + CT_ROW, /* plain code must play the round */
    CT_SEAT_QUESTION = CT_SEAT_GIVES_UP + CT_ROW,
    CT_MAX_SEAT_QUESTIONS = 2048,
    CT_SEAT_WANTS_CARD = CT_SEAT_QUESTION + CT_MAX_SEAT_QUESTIONS * CT_ROW,
    CT_SEAT_MOVES = CT_SEAT_WANTS_CARD + CT_VALUES * CT_ROWS_PER_UP_CARD * CT_ROW
};

typedef struct ct_seat_machine {
    uint16_t moves[CT_SEAT_MOVES];
    ct_finished_hand finished[CT_MAX_FINISHED_HANDS];
    ct_question questions[CT_MAX_SEAT_QUESTIONS];
} ct_seat_machine;

CT_INLINE unsigned ct_seat_move(unsigned up, unsigned row) {
    return CT_SEAT_WANTS_CARD + (up * CT_ROWS_PER_UP_CARD + row) * CT_ROW;
}

void ct_seat_machine_fill(ct_seat_machine *machine, const ct_blackjack *game);
void ct_dealer_moves_fill(uint16_t moves[CT_DEALER_ROWS * CT_ROW], bool h17);

#endif
