/* One question for the equity command, and its answer. */
#ifndef CLI_SPOT_H
#define CLI_SPOT_H

#include "input/line.h"
#include "input/rows.h"
#include "operands.h"
#include "output/grid.h"

typedef struct equity_spot {
    ct_game game;
    card_list board;
    ct_span players[CT_EQUITY_MAX_PLAYERS];  /* as the user wrote them */
    ct_range *ranges[CT_EQUITY_MAX_PLAYERS]; /* NULL for an empty seat */
    ct_equity_query query;                   /* starts as the options that every spot shares */
    ct_equity_result result;
    stake_list stakes;
    bool by_hand, by_card, has_stakes, interrupted;
    size_t hole_cards, known_hole_cards; /* from the option, and from a known hand; or 0 */
} equity_spot;

/* Call it for every player before adding any: a known hand gives the size of the others'. */
void spot_note_size(equity_spot *spot, ct_span text);

/* `name` is what the user wrote, and `text` the same or what is in the file that it names. */
bool spot_add_player(equity_spot *spot, ct_span name, ct_span text, ct_error *error);

/* True with an answer, which after Ctrl-C is the estimate so far. */
bool spot_solve(equity_spot *spot, const ct_evaluator *evaluator, ct_error *error);

void spot_free(equity_spot *spot);

static inline bool spot_is_sampled(const equity_spot *spot) {
    return spot->result.method == CT_EQUITY_SAMPLED;
}

static inline bool spot_is_split(const equity_spot *spot) {
    return ct_game_shape_of(spot->game)->pots > 1;
}

typedef struct hand_result {
    uint8_t cards[2];
    ct_combo_equity is;
    double standard_error;
} hand_result;

/* The combos that a player of a `by_hand` spot was dealt, best first. Returns how many. */
size_t spot_hands(const equity_spot *spot, size_t player, hand_result hands[CT_COMBOS]);

/* The report for a person. */
void spot_show(ct_buffer *out, const equity_spot *spot);
void spot_show_cards(ct_buffer *out, const equity_spot *spot);

/* The answer for a program, in the row's format. */
void spot_write(input_row *row, const equity_spot *spot);
const char *spot_csv_header(const equity_spot *spot);

/* Answers each "BOARD | PLAYER | PLAYER..." of the files in `given` as a copy of `blank`, a spot
 * with the options set and no players. Returns the exit status. */
int equity_answer_files(const ct_evaluator *evaluator, const equity_spot *blank,
                        const arguments *given);

#endif
