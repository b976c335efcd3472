/* The loops over a batch. A last block that would be short overlaps the one before it instead, and
 * a batch smaller than a block goes to the narrower kernel. */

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

STEP size_t next_block(size_t first, size_t count) {
    return first + 2 * LANES <= count ? first + LANES : count - LANES;
}

STEP bool rank_shape(const ct_kernel_tables *restrict tables, const ct_hands *restrict hands,
                     size_t width, size_t size, uint16_t *restrict ranks) {
    bool valid = true;
    for (size_t first = 0;; first = next_block(first, hands->count)) {
        const uint8_t *block = hands->cards + first * width;
        prefetch_after(block, LANES * width);
        prefetch_after(ranks + first, LANES * sizeof *ranks);
        bytes cards[8];
        load_columns(block, width, cards);
        UNROLLED_FOR (size_t i = width; i < size; i++)
            cards[i] = splat(hands->board[i - width]);
        valid &= store_ranks(score_cards(tables, cards, size), width, ranks + first);
        if (first + LANES == hands->count)
            return valid;
    }
}

TARGET static bool rank_cards(const ct_kernel_tables *tables, const ct_hands *hands,
                              uint16_t *ranks) {
    if (hands->count < LANES)
        return NARROWER_KERNEL.rank_cards(tables, hands, ranks);
#define CASE(width, size)       \
    case CT_SHAPE(width, size): \
        return rank_shape(tables, hands, width, size, ranks);
    switch (CT_SHAPE(hands->width, hands->board_size + hands->width)) {
        CT_EACH_SHAPE(CASE)
    default:
        __builtin_unreachable();
    }
}

TARGET static bool rank_masks(const ct_kernel_tables *restrict tables, const uint64_t *masks,
                              size_t count, uint16_t *restrict ranks) {
    if (count < LANES)
        return NARROWER_KERNEL.rank_masks(tables, masks, count, ranks);
    bool valid = true;
    for (size_t first = 0;; first = next_block(first, count)) {
        prefetch_after(masks + first, LANES * sizeof *masks);
        prefetch_after(ranks + first, LANES * sizeof *ranks);
        bytes columns[8];
        load_columns((const uint8_t *)(masks + first), sizeof *masks, columns);
        valid &= store_ranks(score_masks(tables, columns), sizeof *masks, ranks + first);
        if (first + LANES == count)
            return valid;
    }
}
