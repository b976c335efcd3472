/* The loops over a batch. A last block that would be short overlaps the one before it instead, and
 * a batch smaller than a block goes to the narrower kernel.
 *
 * A block is too long a chain for the CPU to see past, and its steps want different ports. So the
 * next block's load, which is all shuffles, stands in the middle of this one's work. */

#include "poker/kernels/vector/transpose.h"

#include "poker/kernels/vector/score.h"

#include "poker/kernels/vector/cards.h"
#include "poker/kernels/vector/masks.h"

enum { CACHE_LINE = 64, PREFETCH_BYTES = 4096 };

/* The hardware's own prefetcher stops at each page. A prefetch never faults. */
STEP void prefetch_after(const void *block, size_t size) {
    UNROLLED_FOR (size_t line = 0; line < size; line += CACHE_LINE)
        __builtin_prefetch((const char *)block + PREFETCH_BYTES + line);
}

STEP size_t next_block(size_t first, size_t last) {
    return first + LANES < last ? first + LANES : last;
}

STEP void load_block(const void *records, size_t width, const uint16_t *ranks, size_t first,
                     bytes columns[8]) {
    const uint8_t *block = (const uint8_t *)records + first * width;
    prefetch_after(block, LANES * width);
    prefetch_after(ranks + first, LANES * sizeof *ranks);
    load_columns(block, width, columns);
    /* Keeps the compiler from moving the load down to its first use. */
    UNROLLED_FOR (size_t i = 0; i < width; i++)
        __asm__ volatile("" : "+v"(columns[i]));
}

STEP bool rank_shape(const ct_kernel_tables *tables, ct_hands hands, size_t width, size_t size,
                     uint16_t *ranks) {
    deck game = deck_of(tables);
    size_t board_size = size - width;
    bytes columns[8], board[7], cards[7];
    UNROLLED_FOR (size_t i = 0; i < board_size; i++)
        board[i] = splat(hands.board[i]);
    rebase_cards(game, board, board_size);
    bool valid = true;
    load_block(hands.cards, width, ranks, 0, columns);
    for (size_t first = 0, last = hands.count - LANES;; first = next_block(first, last)) {
        rebase_cards(game, columns, width);
        /* With the board first, the compiler lifts the work on it alone out of the loop. */
        UNROLLED_FOR (size_t i = 0; i < size; i++)
            cards[i] = i < board_size ? board[i] : columns[i - board_size];
        sorted_hands sorted = sort_hands(game, cards, size);
        load_block(hands.cards, width, ranks, next_block(first, last), columns);
        valid &= store_ranks(score_sorted(game, &sorted, size), width, ranks + first);
        if (first == last)
            return valid;
    }
}

TARGET static bool rank_cards(const ct_kernel_tables *tables, const ct_hands *hands,
                              uint16_t *ranks) {
    if (hands->count < LANES)
        return NARROWER_KERNEL.rank_cards(tables, hands, ranks);
#define CASE(width, size)       \
    case CT_SHAPE(width, size): \
        return rank_shape(tables, *hands, width, size, ranks);
    switch (CT_SHAPE(hands->width, hands->board_size + hands->width)) {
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
