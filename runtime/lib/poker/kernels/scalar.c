/* The scalar kernel: add up the cards, check the sum, and look it up in the perfect hash.
 * On x86-64 it is built twice, because the first CPUs have no instruction to count bits. */
#include "poker/kernels/kernel.h"

#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

CT_INLINE bool holds(ct_sum hand, size_t size) {
    return (size_t)__builtin_popcountll(hand[1]) == size;
}

CT_INLINE uint16_t rank_one_of_size(const ct_lookup *lookup, const uint8_t *cards, size_t size) {
    ct_sum hand = ct_sum_add(lookup, CT_EMPTY_SUM, cards, size);
    return UNLIKELY(!holds(hand, size)) ? CT_RANK_INVALID : ct_sum_rank(lookup, hand, size);
}

CT_INLINE uint16_t rank_one(const ct_kernel_tables *tables, const uint8_t *cards, size_t size) {
    if (__builtin_expect(size == 7, 1))
        return rank_one_of_size(&tables->lookup, cards, 7);
    return size == 6 ? rank_one_of_size(&tables->lookup, cards, 6)
                     : rank_one_of_size(&tables->lookup, cards, 5);
}

CT_INLINE bool rank_shape(const ct_lookup *lookup, const ct_hands *hands, size_t width, size_t size,
                          uint16_t *restrict ranks) {
    const ct_sum board = ct_sum_add(lookup, CT_EMPTY_SUM, hands->board, size - width);
    const ct_hash hash = lookup->by_count[size];
    const uint8_t *cards = hands->cards;
    bool valid = true;
#pragma GCC unroll 2
    for (const uint16_t *end = ranks + hands->count; ranks < end; ranks++, cards += width) {
        ct_sum hand = ct_sum_add(lookup, board, cards, width);
        if (UNLIKELY(!holds(hand, size))) {
            *ranks = CT_RANK_INVALID;
            valid = false;
        } else if (UNLIKELY(hand[0] & CT_FLUSH_BITS)) {
            *ranks = ct_flush_rank(lookup, hand[0], hand[1]);
        } else {
            *ranks = ct_hash_rank(hash, hand[0]);
        }
    }
    return valid;
}

CT_INLINE bool rank_cards(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
#define CASE(width, size)       \
    case CT_SHAPE(width, size): \
        return rank_shape(&tables->lookup, hands, width, size, ranks);
    switch (CT_SHAPE(hands->width, hands->board_size + hands->width)) {
        CT_EACH_SHAPE(CASE)
    default:
        __builtin_unreachable();
    }
}

CT_INLINE uint16_t rank_mask(const ct_kernel_tables *tables, uint64_t mask) {
    size_t size = (size_t)__builtin_popcountll(mask);
    if (UNLIKELY(size - 5 > 2 || (mask & ~tables->deck)))
        return CT_RANK_INVALID;
    uint64_t key = 0;
#pragma GCC unroll 4
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        uint16_t ranks = (uint16_t)(mask >> 16 * suit);
        if (UNLIKELY(__builtin_popcount(ranks) >= 5))
            return tables->lookup.flushes[ranks];
        key += tables->low_keys[ranks % (1 << CT_HALF_SUIT_BITS)] +
               tables->high_keys[ranks >> CT_HALF_SUIT_BITS];
    }
    return ct_hash_rank(tables->lookup.by_count[size], key);
}

CT_INLINE bool rank_masks(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                          uint16_t *restrict ranks) {
    bool valid = true;
    for (size_t i = 0; i < count; i++) {
        ranks[i] = rank_mask(tables, masks[i]);
        valid &= ranks[i] != CT_RANK_INVALID;
    }
    return valid;
}

static uint16_t rank_one_portable(const ct_kernel_tables *tables, const uint8_t *cards,
                                  size_t size) {
    return rank_one(tables, cards, size);
}

static bool rank_cards_portable(const ct_kernel_tables *tables, const ct_hands *hands,
                                uint16_t *ranks) {
    return rank_cards(tables, hands, ranks);
}

static bool rank_masks_portable(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                                uint16_t *ranks) {
    return rank_masks(tables, masks, count, ranks);
}

const ct_kernel ct_kernel_portable = {rank_one_portable, rank_cards_portable, rank_masks_portable};

#ifdef CT_X86
CT_TARGET_POPCNT uint16_t ct_rank_one_popcnt(const ct_kernel_tables *tables, const uint8_t *cards,
                                             size_t size) {
    return rank_one(tables, cards, size);
}

CT_TARGET_POPCNT static bool rank_cards_popcnt(const ct_kernel_tables *tables,
                                               const ct_hands *hands, uint16_t *ranks) {
    return rank_cards(tables, hands, ranks);
}

CT_TARGET_POPCNT static bool rank_masks_popcnt(const ct_kernel_tables *tables,
                                               const uint64_t *masks, size_t count,
                                               uint16_t *ranks) {
    return rank_masks(tables, masks, count, ranks);
}

const ct_kernel ct_kernel_popcnt = {ct_rank_one_popcnt, rank_cards_popcnt, rank_masks_popcnt};
#endif
