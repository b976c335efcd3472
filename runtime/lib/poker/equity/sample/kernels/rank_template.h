/* The includer must include its back end's words_template.h, and define:
 *   RANKER            the name of the ct_batch_ranker
 *   alternate_halves  takes eight bytes from each half of a vector in turn, which `widen` undoes
 *
 * A batch's rows are already the columns that the ranking kernels work on. */
#include <string.h>

#include "poker/kernels/vector/score.h"

#include "poker/kernels/vector/cards.h"

STEP void rank_part(deck game, const ct_card_row *board, const ct_card_row *hole, size_t first,
                    uint16_t *ranks) {
    bytes cards[7];
    UNROLLED_FOR (size_t i = 0; i < CT_FULL_BOARD; i++)
        memcpy(&cards[i], board[i].cards + first, LANES);
    UNROLLED_FOR (size_t i = 0; i < 2; i++)
        memcpy(&cards[CT_FULL_BOARD + i], hole[i].cards + first, LANES);
    rebase_cards(game, cards, 7);
    sorted_hands sorted = sort_hands(game, cards, 7);
    score hand = score_sorted(game, &sorted, 7);
    bytes coarse = alternate_halves(hand.coarse), fine = alternate_halves(hand.fine - hand.less);
    native lower_half = widen(coarse, fine, false), upper_half = widen(coarse, fine, true);
    memcpy(ranks + first, &lower_half, LANES);
    memcpy(ranks + first + LANES / 2, &upper_half, LANES);
}

TARGET void RANKER(const ct_batch *batch, const ct_spot *spot, ct_board_ranks *ranks) {
    const deck game = deck_of(&spot->evaluator->tables);
    const unsigned board_count = batch->board_count, player_count = spot->player_count;
    for (unsigned board = 0; board < board_count; board++)
        for (unsigned player = 0; player < player_count; player++)
            for (size_t first = 0; first < CT_BATCH; first += LANES)
                rank_part(game, batch->boards[board], batch->holes[player], first,
                          ranks[board].players[player].numbers);
}
