/* Defines rank_hands and rank_masks. The includer must first include types.h, and define:
 *   TARGET, STEP     the attributes of an entry point, and of an inlined step
 *   NARROWER_KERNEL  the ct_kernel for batches of fewer than LANES hands
 *   native, lanes    the intrinsics' vector type, and a type for a set of lanes
 *   arithmetic       splat, higher, lower, add_saturating, look_up, as_index, interleave, widen,
 *                    high_nibble, top_bit, count_bits and ONE_BIT (arithmetic.h has these for x86),
 *                    row and add_bits
 *   comparisons      equal, greater, and_greater, at_most_unsigned, nonzero
 *   sets of lanes    both, either, but_not, all_but, is_every, may_have
 *   masked steps     choose, only, add_where, set_bit_where, increment_where, decrement_where
 *   memory           load_columns (transpose.h has it for x86), store_half
 *
 * These are the loops over a batch. A last block that would be short overlaps the one before it
 * instead, and a batch smaller than a block goes to the narrower kernel.
 *
 * A block is too long a chain for the CPU to see past, and its steps want different ports. So the
 * next block's load, which is all shuffles, stands in the middle of this one's work. */

#include "poker/kernels/vector/blocks.h"
#include "poker/kernels/vector/score.h"

#include "poker/kernels/vector/cards.h"
#include "poker/kernels/vector/masks.h"

STEP bool rank_shape(const ct_kernel_tables *tables, ct_hands hands, size_t width, size_t size,
                     uint16_t *ranks) {
    deck game = deck_of(tables);
    size_t board_size = size - width;
    bytes columns[8], board[7], cards[7];
    UNROLLED_FOR (size_t i = 0; i < board_size; i++)
        board[i] = splat(hands.boards[i]);
    rebase_cards(game, board, board_size);
    bool valid = true;
    load_block(hands.holes, width, ranks, 0, columns);
    for (size_t first = 0, last = hands.count - LANES;; first = next_block(first, last)) {
        rebase_cards(game, columns, width);
        /* With the board first, the compiler lifts the work on it alone out of the loop. */
        UNROLLED_FOR (size_t i = 0; i < size; i++)
            cards[i] = i < board_size ? board[i] : columns[i - board_size];
        sorted_hands sorted = sort_hands(game, cards, size);
        load_block(hands.holes, width, ranks, next_block(first, last), columns);
        valid &= store_ranks(score_sorted(game, &sorted, size), width, ranks + first);
        if (first == last)
            return valid;
    }
}

TARGET static bool rank_hands(const ct_kernel_tables *tables, const ct_hands *hands,
                              uint16_t *ranks) {
    if (hands->board_stride)
        return ct_rank_joined(rank_hands, tables, hands, ranks);
    if (hands->count < LANES)
        return NARROWER_KERNEL.rank_hands(tables, hands, ranks);
#define CASE(width, size)       \
    case CT_SHAPE(width, size): \
        return rank_shape(tables, *hands, width, size, ranks);
    switch (CT_SHAPE(hands->hole_size, hands->board_size + hands->hole_size)) {
        CT_EACH_SHAPE(CASE)
    default:
        __builtin_unreachable();
    }
}

TARGET static bool rank_masks(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                              uint16_t *ranks) {
    if (count < LANES)
        return NARROWER_KERNEL.rank_masks(tables, masks, count, ranks);
    deck game = deck_of(tables);
    bytes columns[8];
    bool valid = true;
    load_block(masks, sizeof *masks, ranks, 0, columns);
    holding next = merge_suits(game, columns);
    for (size_t first = 0, last = count - LANES;; first = next_block(first, last)) {
        holding held = next;
        deciders top = pick_deciders(held);
        load_block(masks, sizeof *masks, ranks, next_block(first, last), columns);
        next = merge_suits(game, columns);
        valid &= store_ranks(score_holding(game, held, top), sizeof *masks, ranks + first);
        if (first == last)
            return valid;
    }
}
