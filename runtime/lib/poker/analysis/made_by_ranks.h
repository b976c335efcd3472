/* The part of a made hand and its draws that does not depend on suits. */
#ifndef CT_MADE_BY_RANKS_H
#define CT_MADE_BY_RANKS_H

#include "poker/evaluator.h"

enum { CT_FLOP_BOARD = 3, CT_RIVER_BOARD = 5, CT_HOLE_RANK_PAIRS = 91 };

/* A ct_made in the low four bits, and the straight draws above them. */
typedef uint8_t ct_rank_holding;
enum {
    CT_MADE_BITS = 15,
    CT_STRAIGHT_DRAWS = CT_DRAW_OPEN_ENDED | CT_DRAW_GUTSHOT | CT_DRAW_BACKDOOR_STRAIGHT,
    CT_STRAIGHT_DRAWS_SHIFT = 2
};

/* Takes sound cards, and ignores their suits. */
ct_rank_holding ct_rank_holding_of(const ct_evaluator *evaluator, const uint8_t *board,
                                   size_t board_size, const uint8_t hole[2]);

/* The same for every board of one size. A pattern numbers a board's ranks, whatever their order. */
typedef struct ct_holding_table {
    uint16_t flop_patterns[CT_RANKS * CT_RANKS * CT_RANKS];
    uint16_t hole_pairs[CT_RANKS * CT_RANKS];
    const uint16_t *turn_patterns; /* by a flop's pattern and then the turn's rank */
    ct_hash rivers; /* a whole board goes by the rank that it would have with no flush */
    const uint16_t *river_rows; /* that rank, by the board's pattern */
    /* For vectors: what each of a board's ascending ranks adds to its pattern, and the higher hole
     * rank to its pair. */
    ct_wide_row pattern_terms[CT_RIVER_BOARD];
    uint8_t pairs_below[CT_ROW_BYTES];
    const ct_rank_holding (*holdings)[CT_HOLE_RANK_PAIRS];
} ct_holding_table;

/* It is built on first use. NULL if there is no memory for it. */
const ct_holding_table *ct_holding_table_for(const ct_evaluator *evaluator, size_t board_size);

/* The holdings on a board of sound cards, by `hole_pairs`. */
CT_INLINE const ct_rank_holding *ct_holdings_on(const ct_holding_table *table, const uint8_t *board,
                                                size_t board_size, uint64_t board_key) {
    if (board_size == CT_RIVER_BOARD)
        return table->holdings[ct_hash_rank(table->rivers, board_key)];
    size_t flop = table->flop_patterns[CT_RANKS * (CT_RANKS * (size_t)(board[0] / CT_SUITS) +
                                                   board[1] / CT_SUITS) +
                                       board[2] / CT_SUITS];
    return table->holdings[board_size == CT_FLOP_BOARD
                               ? flop
                               : table->turn_patterns[CT_RANKS * flop + board[3] / CT_SUITS]];
}

#endif
