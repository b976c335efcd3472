#include "blackjack/shoes.h"

#ifdef CT_X86
#include <immintrin.h>

#define TARGET CT_TARGET_AVX512

typedef int16_t lanes __attribute__((vector_size(64)));
typedef uint64_t words __attribute__((vector_size(64)));

TARGET CT_INLINE lanes high_product(lanes values, uint16_t factor) {
    return (lanes)_mm512_mulhi_epu16((__m512i)values, _mm512_set1_epi16((short)factor));
}

TARGET CT_INLINE ct_lane_set sign_bits(lanes values) {
    return _mm512_movepi16_mask((__m512i)values);
}

/* A gather loads 32 bits, so even and odd lanes go apart and each keeps a half. */
TARGET CT_INLINE void look_up(const uint16_t *table, const uint16_t *indices, uint16_t *found) {
#pragma GCC unroll 2
    for (int lane = 0; lane < CT_LANES; lane += 32) {
        __m512i both = _mm512_load_si512(indices + lane);
        __m512i even = _mm512_and_si512(both, _mm512_set1_epi32(0xFFFF));
        __m512i odd = _mm512_srli_epi32(both, 16);
        even = _mm512_i32gather_epi32(even, table, sizeof *table);
        odd = _mm512_slli_epi32(_mm512_i32gather_epi32(odd, table, sizeof *table), 16);
        _mm512_storeu_si512(found + lane, _mm512_mask_blend_epi16(0xAAAAAAAA, even, odd));
    }
}

#include "body.h"

const ct_shoe_kernel ct_shoes_avx512 = {shuffle, step};
#endif
