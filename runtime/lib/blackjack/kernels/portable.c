/* 16-byte vectors, which every x86-64 and aarch64 has, without intrinsics. */
#include "blackjack/shoes.h"

#define TARGET

typedef int16_t lanes __attribute__((vector_size(16)));
typedef uint64_t words __attribute__((vector_size(16)));

CT_INLINE lanes high_product(lanes values, uint16_t factor) {
    typedef uint32_t pairs __attribute__((vector_size(16)));
    pairs even = ((pairs)values & 0xFFFF) * factor, odd = ((pairs)values >> 16) * factor;
    return (lanes)(even >> 16 | (odd & 0xFFFF0000));
}

/* The product moves the four sign bits of a word side by side to its top. */
CT_INLINE ct_lane_set sign_bits(lanes values) {
    const uint64_t gather = 0x0000200040008001U;
    words signs = (words)values & 0x8000800080008000U;
    return signs[0] * gather >> 60 | signs[1] * gather >> 60 << 4;
}

CT_INLINE void look_up(const uint16_t *table, const uint16_t *indices, uint16_t *found) {
#pragma GCC unroll 16
    for (int lane = 0; lane < CT_LANES; lane++)
        found[lane] = table[indices[lane]];
}

#include "body.h"

const ct_shoe_kernel ct_shoes_portable = {shuffle, step};
