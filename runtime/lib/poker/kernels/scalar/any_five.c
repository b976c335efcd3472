/* The scalar kernel: add up the cards, check the sum, and look it up in the perfect hash.
 * On x86-64 it is built twice, because the first CPUs have no instruction to count bits. */
#include "poker/kernels/kernel.h"

CT_INLINE bool holds(ct_sum hand, size_t size) {
    return (size_t)__builtin_popcountll(hand[1]) == size;
}

CT_INLINE uint16_t rank_one_of_size(const ct_lookup *lookup, const uint8_t *cards, size_t size) {
    ct_sum hand = ct_sum_add(lookup, CT_EMPTY_SUM, cards, size);
    return CT_UNLIKELY(!holds(hand, size)) ? CT_RANK_INVALID : ct_sum_rank(lookup, hand, size);
}

CT_INLINE uint16_t rank_one(const ct_kernel_tables *tables, const uint8_t *cards, size_t size) {
    if (__builtin_expect(size == 7, 1))
        return rank_one_of_size(&tables->lookup, cards, 7);
    if (size == 6)
        return rank_one_of_size(&tables->lookup, cards, 6);
    return size == 5 ? rank_one_of_size(&tables->lookup, cards, 5) : CT_RANK_INVALID;
}

CT_INLINE bool rank_shape(const ct_lookup *lookup, const ct_hands *hands, size_t width, size_t size,
                          uint16_t *restrict ranks) {
    const ct_sum board = ct_sum_add(lookup, CT_EMPTY_SUM, hands->boards, size - width);
    const ct_hash hash = lookup->by_count[size];
    const uint8_t *cards = hands->holes;
    bool valid = true;
#pragma GCC unroll 2
    for (const uint16_t *end = ranks + hands->count; ranks < end; ranks++, cards += width) {
        ct_sum hand = ct_sum_add(lookup, board, cards, width);
        if (CT_UNLIKELY(!holds(hand, size))) {
            *ranks = CT_RANK_INVALID;
            valid = false;
        } else if (CT_UNLIKELY(hand[0] & CT_FLUSH_BITS)) {
            *ranks = ct_flush_rank(lookup, hand[0], hand[1]);
        } else {
            *ranks = ct_hash_rank(hash, hand[0]);
        }
    }
    return valid;
}

CT_INLINE bool rank_hands(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
#define CASE(width, size)       \
    case CT_SHAPE(width, size): \
        return rank_shape(&tables->lookup, hands, width, size, ranks);
    switch (CT_SHAPE(hands->hole_size, hands->board_size + hands->hole_size)) {
        CT_EACH_SHAPE(CASE)
    default:
        __builtin_unreachable();
    }
}

CT_INLINE bool rank_masks(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                          uint16_t *restrict ranks) {
    const uint64_t stray_bits = ~tables->deck;
    const size_t most_spare = tables->largest_hand - 5U;
    bool valid = true;
    for (size_t i = 0; i < count; i++) {
        size_t size = (size_t)__builtin_popcountll(masks[i]);
        if (CT_UNLIKELY(size - 5 > most_spare) || CT_UNLIKELY(masks[i] & stray_bits)) {
            ranks[i] = CT_RANK_INVALID;
            valid = false;
            continue;
        }
        const uint8_t *parts = (const uint8_t *)&masks[i];
        uint64_t key = CT_EMPTY_SUM[0];
#pragma GCC unroll 8
        for (size_t part = 0; part < sizeof *masks; part++)
            key += tables->mask_keys[part][parts[part]];
        ranks[i] = CT_UNLIKELY(key & CT_FLUSH_BITS)
                       ? ct_flush_rank(&tables->lookup, key, masks[i])
                       : ct_hash_rank(tables->lookup.by_count[size], key);
    }
    return valid;
}

static uint16_t rank_one_portable(const ct_kernel_tables *tables, const uint8_t *cards,
                                  size_t size) {
    return rank_one(tables, cards, size);
}

static bool rank_hands_portable(const ct_kernel_tables *tables, const ct_hands *hands,
                                uint16_t *ranks) {
    return hands->board_stride ? ct_rank_joined(rank_hands_portable, tables, hands, ranks)
                               : rank_hands(tables, hands, ranks);
}

static bool rank_masks_portable(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                                uint16_t *ranks) {
    return rank_masks(tables, masks, count, ranks);
}

const ct_kernel ct_any_five_portable = {rank_hands_portable, rank_one_portable,
                                        rank_masks_portable};

static uint16_t rank_five_portable(const ct_kernel_tables *tables, const uint8_t *cards,
                                   size_t size) {
    return size == 5 ? rank_one_of_size(&tables->lookup, cards, 5) : CT_RANK_INVALID;
}

const ct_kernel ct_only_five_portable = {rank_hands_portable, rank_five_portable,
                                         rank_masks_portable};

#ifdef CT_X86
CT_TARGET_POPCNT uint16_t ct_rank_one_popcnt(const ct_kernel_tables *tables, const uint8_t *cards,
                                             size_t size) {
    return rank_one(tables, cards, size);
}

CT_TARGET_POPCNT static bool rank_hands_popcnt(const ct_kernel_tables *tables,
                                               const ct_hands *hands, uint16_t *ranks) {
    return hands->board_stride ? ct_rank_joined(rank_hands_popcnt, tables, hands, ranks)
                               : rank_hands(tables, hands, ranks);
}

CT_TARGET_POPCNT static bool rank_masks_popcnt(const ct_kernel_tables *tables,
                                               const uint64_t *masks, size_t count,
                                               uint16_t *ranks) {
    return rank_masks(tables, masks, count, ranks);
}

const ct_kernel ct_any_five_popcnt = {rank_hands_popcnt, ct_rank_one_popcnt, rank_masks_popcnt};

CT_TARGET_POPCNT static uint16_t rank_five_popcnt(const ct_kernel_tables *tables,
                                                  const uint8_t *cards, size_t size) {
    return size == 5 ? rank_one_of_size(&tables->lookup, cards, 5) : CT_RANK_INVALID;
}

const ct_kernel ct_only_five_popcnt = {rank_hands_popcnt, rank_five_popcnt, rank_masks_popcnt};
#endif
