/* The AVX-512 kernel for games in which any five cards play. It computes ranks from the digits,
 * which at this width is faster than one load a hand.
 *
 * A block is too long a chain for the CPU to see past, and its steps want different ports. So the
 * next block's load, which is all shuffles, stands in the middle of this one's work. */
#include "poker/kernels/kernel.h"

#ifdef CT_X86
#include "poker/kernels/avx512/words_template.h"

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
        keep_order();
        load_block(hands.holes, width, ranks, next_block(first, last), columns);
        keep_order();
        valid &= store_ranks(score_sorted(game, &sorted, size), width, ranks + first);
        if (first == last)
            return valid;
    }
}

/* Apart from its caller, so that a few hands do not pay for this stack frame. */
TARGET __attribute__((noinline)) static bool rank_blocks(const ct_kernel_tables *tables,
                                                         const ct_hands *hands, uint16_t *ranks) {
#define CASE(width, size)       \
    case CT_SHAPE(width, size): \
        return rank_shape(tables, *hands, width, size, ranks);
    switch (CT_SHAPE(hands->hole_size, hands->board_size + hands->hole_size)) {
        CT_EACH_SHAPE(CASE)
    default:
        __builtin_unreachable();
    }
}

static bool rank_hands(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
    if (hands->board_stride)
        return ct_rank_joined(rank_hands, tables, hands, ranks);
    return hands->count < LANES ? ct_any_five_avx2.rank_hands(tables, hands, ranks)
                                : rank_blocks(tables, hands, ranks);
}

TARGET static bool rank_masks(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                              uint16_t *ranks) {
    if (count < LANES)
        return ct_any_five_avx2.rank_masks(tables, masks, count, ranks);
    deck game = deck_of(tables);
    bytes columns[8];
    bool valid = true;
    load_block(masks, sizeof *masks, ranks, 0, columns);
    holding next = merge_suits(columns, game.lowest_rank);
    for (size_t first = 0, last = count - LANES;; first = next_block(first, last)) {
        holding held = next;
        deciders top = pick_deciders(held);
        keep_order();
        load_block(masks, sizeof *masks, ranks, next_block(first, last), columns);
        next = merge_suits(columns, game.lowest_rank);
        keep_order();
        valid &= store_ranks(score_holding(game, held, top), sizeof *masks, ranks + first);
        if (first == last)
            return valid;
    }
}

const ct_kernel ct_any_five_avx512 = {rank_hands, ct_rank_one_popcnt, rank_masks};
#endif
