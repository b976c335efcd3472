#include "blackjack/shoes.h"

#ifdef CT_X86
#include <immintrin.h>

#define TARGET CT_TARGET_AVX2

typedef int16_t lanes __attribute__((vector_size(32)));
typedef uint64_t words __attribute__((vector_size(32)));

TARGET CT_INLINE lanes high_product(lanes values, uint16_t factor) {
    return (lanes)_mm256_mulhi_epu16((__m256i)values, _mm256_set1_epi16((short)factor));
}

TARGET CT_INLINE ct_lane_set sign_bits(lanes values) {
    __m128i bytes = _mm_packs_epi16(_mm256_castsi256_si128((__m256i)values),
                                    _mm256_extracti128_si256((__m256i)values, 1));
    return (uint32_t)_mm_movemask_epi8(bytes);
}

/* A gather loads 32 bits, so even and odd lanes go apart and each keeps a half. */
TARGET CT_INLINE void look_up(const uint16_t *table, const uint16_t *indices, uint16_t *found) {
    const int *entries = (const int *)table;
#pragma GCC unroll 4
    for (int lane = 0; lane < CT_LANES; lane += 16) {
        __m256i both = _mm256_load_si256((const __m256i *)(indices + lane));
        __m256i even = _mm256_and_si256(both, _mm256_set1_epi32(0xFFFF));
        __m256i odd = _mm256_srli_epi32(both, 16);
        even = _mm256_i32gather_epi32(entries, even, sizeof *table);
        odd = _mm256_slli_epi32(_mm256_i32gather_epi32(entries, odd, sizeof *table), 16);
        _mm256_storeu_si256((__m256i *)(found + lane), _mm256_blend_epi16(even, odd, 0xAA));
    }
}

#include "body.h"

const ct_shoe_kernel ct_shoes_avx2 = {shuffle, step};
#endif
