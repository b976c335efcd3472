/* One hand of seven cards in general registers, for the AVX2 kernel. On AMD's cores, which add and
 * shift four at a time, this beats the scalar kernel's 128-bit sums. */
#include "poker/kernels/kernel.h"

#ifdef CT_X86
#include <immintrin.h>

/* `held` has bit c set for card c, so a suit is every fourth bit. */
CT_INLINE CT_TARGET_AVX2 uint16_t flush_rank(const ct_lookup *lookup, uint64_t key, uint64_t held) {
    const uint64_t clubs = UINT64_C(0x1111111111111);
    return lookup->flushes[_pext_u64(held >> ct_flush_suit(key), clubs)];
}

CT_TARGET_AVX2 uint16_t ct_rank_one_bmi2(const ct_kernel_tables *tables, const uint8_t *cards,
                                         size_t size) {
    if (CT_UNLIKELY(size != 7))
        return ct_rank_one_popcnt(tables, cards, size);
    uint64_t key = CT_EMPTY_SUM[0], held = 0;
#pragma GCC unroll 7
    for (size_t i = 0; i < 7; i++) {
        key += tables->card_keys[cards[i]];
        held |= UINT64_C(1) << cards[i] % 64;
    }
    if (CT_UNLIKELY(__builtin_popcountll(held) != 7))
        return CT_RANK_INVALID;
    if (CT_UNLIKELY(key & (CT_FLUSH_BITS | CT_STRAY_COUNT)))
        return key & CT_STRAY_COUNT ? CT_RANK_INVALID : flush_rank(&tables->lookup, key, held);
    return ct_hash_rank(tables->lookup.by_count[7], key);
}
#endif
