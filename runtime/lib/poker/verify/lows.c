/* A low depends only on which ranks of eight or under are held, so every such set is dealt, and
 * compared with the best of its five-card hands in razz. */
#include <string.h>

#include "low.h"
#include "poker/verify/checks.h"

/* Deals one card of each rank in the set, and fills up with high cards, all of two suits. */
static void deal_set(unsigned set, unsigned suit, size_t size, uint8_t *cards) {
    size_t count = 0;
    for (unsigned card = suit; card < CT_CARDS; card += CT_SUITS)
        if (set & ct_low_bit(card))
            cards[count++] = (uint8_t)card;
    for (unsigned card = 0; count < size; card++)
        if (!ct_low_bit(card) && card % 2 == suit)
            cards[count++] = (uint8_t)card;
}

static uint16_t low_by_the_rules(const ct_evaluator *razz, const uint8_t *board, size_t board_size,
                                 const uint8_t *hole, size_t hole_size, size_t from_hole) {
    uint8_t five[5];
    uint16_t best = CT_RANK_INVALID;
    for (ct_subsets own = ct_subsets_of(hole, hole_size, from_hole);
         ct_subsets_fill(&own, five, 0, 1);) {
        for (ct_subsets shared = ct_subsets_of(board, board_size, 5 - from_hole);
             ct_subsets_fill(&shared, five + from_hole, 0, 1);) {
            uint16_t rank = ct_rank(razz, five, 5);
            best = rank < best ? rank : best;
        }
    }
    return best <= CT_LOW_COUNT ? best : CT_NO_LOW;
}

/* Compares every hole on one board, and returns how many got the right low on every kernel. */
static size_t compare_board(const ct_verifier *run, const ct_evaluator *razz, unsigned board_set,
                            uint64_t *deals) {
    const ct_game_shape *shape = ct_game_shape_of(ct_evaluator_game(run->kernels[0]));
    size_t board_size = shape->max_hand ? 0 : shape->max_board, count = 0, right = 0;
    size_t hole_size = shape->max_hand ? shape->max_hand : shape->max_hole;
    if ((size_t)__builtin_popcount(board_set) > board_size)
        return 0;
    uint8_t board[5], holes[CT_LOW_SETS * 7];
    uint16_t ranks[CT_LOW_SETS], lows[CT_BACKEND_COUNT][CT_LOW_SETS];
    deal_set(board_set, 0, board_size, board);
    for (unsigned set = 0; set < CT_LOW_SETS; set++)
        if ((size_t)__builtin_popcount(set) <= hole_size)
            deal_set(set, 1, hole_size, holes + count++ * hole_size);
    for (size_t k = 0; k < run->kernel_count; k++)
        ct_rank_split(run->kernels[k], board, board_size, 1, holes, hole_size, count, ranks,
                      lows[k]);
    for (size_t i = 0; i < count; i++) {
        uint16_t expected = low_by_the_rules(razz, board, board_size, holes + i * hole_size,
                                             hole_size, board_size ? shape->hole_cards_played : 5);
        size_t agreeing = 0;
        for (size_t k = 0; k < run->kernel_count; k++)
            agreeing += lows[k][i] == expected;
        right += agreeing == run->kernel_count;
    }
    *deals += count;
    return right;
}

ct_status ct_verify_lows(ct_verifier *run) {
    ct_evaluator *razz;
    ct_status status = ct_evaluator_open(CT_RAZZ, NULL, &razz);
    if (status != CT_OK)
        return status;
    uint64_t deals = 0, right = 0;
    for (unsigned board_set = 0; board_set < CT_LOW_SETS; board_set++)
        right += compare_board(run, razz, board_set, &deals);
    ct_add_check(run, "lows equal to razz's", "every set of low ranks", right, deals, 0);
    ct_evaluator_close(razz);
    return CT_OK;
}
