/* The scalar kernel: a sum of cards, then the perfect hash. */
#include "poker/kernels/kernel.h"

static uint16_t checked_rank(const ct_lookup *lookup, ct_sum hand, size_t size) {
    return (size_t)__builtin_popcountll(hand[1]) == size ? ct_sum_rank(lookup, hand, size)
                                                         : CT_RANK_INVALID;
}

static uint16_t rank_one(const ct_kernel_tables *tables, const uint8_t *cards, size_t size) {
    return checked_rank(&tables->lookup, ct_sum_add(&tables->lookup, CT_EMPTY_SUM, cards, size),
                        size);
}

static bool rank_cards(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
    const ct_lookup *lookup = &tables->lookup;
    ct_sum board = ct_sum_add(lookup, CT_EMPTY_SUM, hands->board, hands->board_size);
    bool valid = true;
    for (size_t i = 0; i < hands->count; i++) {
        ct_sum hand = ct_sum_add(lookup, board, hands->cards + i * hands->width, hands->width);
        ranks[i] = checked_rank(lookup, hand, hands->board_size + hands->width);
        valid &= ranks[i] != CT_RANK_INVALID;
    }
    return valid;
}

static bool rank_masks(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                       uint16_t *ranks) {
    bool valid = true;
    for (size_t i = 0; i < count; i++) {
        uint8_t cards[64];
        size_t size = 0;
        for (uint64_t left = masks[i]; left; left &= left - 1) {
            int bit = __builtin_ctzll(left);
            cards[size++] = (uint8_t)(bit % 16 * CT_SUITS + bit / 16);
        }
        ranks[i] = size >= 5 && size <= 7 ? rank_one(tables, cards, size) : CT_RANK_INVALID;
        valid &= ranks[i] != CT_RANK_INVALID;
    }
    return valid;
}

const ct_kernel ct_kernel_portable = {rank_one, rank_cards, rank_masks};
