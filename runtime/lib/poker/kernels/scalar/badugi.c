/* The portable badugi kernel. */
#include "poker/kernels/kernel.h"

CT_INLINE uint64_t bits_of(const ct_badugi *badugi, const uint8_t *cards, size_t count) {
    uint64_t held = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        held |= badugi->bits[cards[i]];
    return held;
}

static uint16_t rank_one(const ct_kernel_tables *tables, const uint8_t *cards, size_t size) {
    if (size != CT_BADUGI_CARDS)
        return CT_RANK_INVALID;
    return ct_badugi_rank(tables->badugi, bits_of(tables->badugi, cards, CT_BADUGI_CARDS));
}

static bool rank_hands(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
    if (hands->board_size)
        return ct_rank_joined(rank_hands, tables, hands, ranks);
    bool valid = true;
    for (size_t i = 0; i < hands->count; i++) {
        ranks[i] = rank_one(tables, hands->holes + i * CT_BADUGI_CARDS, CT_BADUGI_CARDS);
        valid &= ranks[i] != CT_RANK_INVALID;
    }
    return valid;
}

static bool rank_masks(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                       uint16_t *ranks) {
    bool valid = true;
    for (size_t i = 0; i < count; i++) {
        uint64_t held = 0, left = masks[i];
        for (size_t taken = 0; left && taken < CT_BADUGI_CARDS; taken++, left &= left - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(left);
            held |= tables->badugi->bits[bit % 16 * CT_SUITS + bit / 16];
        }
        ranks[i] = left ? CT_RANK_INVALID : ct_badugi_rank(tables->badugi, held);
        valid &= ranks[i] != CT_RANK_INVALID;
    }
    return valid;
}

const ct_kernel ct_badugi_portable = {rank_hands, rank_one, rank_masks};
