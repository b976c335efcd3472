/* The includer must include kernel.h.
 *
 * The words that the steps in vector/ are written in, for AVX2, 32 hands at a time. */
#include <immintrin.h>

#define TARGET CT_TARGET_AVX2
#define STEP CT_INLINE TARGET
enum { LANES = 32 };
#include "poker/kernels/vector/types.h"

typedef __m256i native;
typedef bytes lanes; /* all ones in a chosen lane, which as a number is -1 */
#define INTRINSIC(name) _mm256_##name
#include "poker/kernels/vector/arithmetic.h"

STEP bytes row(const uint8_t entries[CT_ROW_BYTES]) {
    return (bytes)_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)entries));
}

STEP lanes equal(bytes a, bytes b) {
    return (lanes)_mm256_cmpeq_epi8((native)a, (native)b);
}

STEP lanes greater(bytes a, bytes b) {
    return (lanes)_mm256_cmpgt_epi8((native)a, (native)b);
}

STEP lanes and_greater(lanes where, bytes a, bytes b) {
    return where & greater(a, b);
}

STEP lanes at_most_unsigned(bytes a, bytes b) {
    return equal(higher(a, b), b);
}

STEP lanes nonzero(bytes value) {
    return ~equal(value, splat(0));
}

STEP lanes both(lanes a, lanes b) {
    return a & b;
}

STEP lanes either(lanes a, lanes b) {
    return a | b;
}

STEP lanes but_not(lanes a, lanes b) {
    return a & ~b;
}

STEP lanes all_but(lanes where) {
    return ~where;
}

STEP uint64_t bits_of(lanes where) {
    return (uint32_t)_mm256_movemask_epi8((native)where);
}

STEP bool is_every(lanes where) {
    return bits_of(where) == UINT32_MAX;
}

/* A rare kind is worth a branch here, where a blend is dear and few blocks have one. */
STEP bool may_have(lanes rare) {
    return __builtin_expect(bits_of(rare) != 0, 0);
}

STEP bytes choose(lanes where, bytes there, bytes elsewhere) {
    return (bytes)_mm256_blendv_epi8((native)elsewhere, (native)there, (native)where);
}

STEP bytes only(lanes where, bytes value) {
    return where & value;
}

STEP bytes add_where(lanes where, bytes value, bytes more) {
    return value + only(where, more);
}

/* The value must lack that bit. */
STEP bytes set_bit_where(lanes where, bytes value, int bit) {
    return add_where(where, value, splat(bit));
}

STEP bytes increment_where(lanes where, bytes value) {
    return value - where;
}

STEP bytes decrement_where(lanes where, bytes value) {
    return value + where;
}

STEP bit_sum add_bits(bytes a, bytes b, bytes c) {
    return (bit_sum){.ones = a ^ b ^ c, .twos = (a & b) | ((a ^ b) & c)};
}

/* A row is two groups, eight hands apart: then the ranks come out in order. The block's last group
 * is read from further back, so that no load passes its end. */
STEP bytes load_row(const uint8_t *block, size_t row_index, size_t row_count, size_t group_bytes,
                    bytes order) {
    size_t half = row_count / 2, first = row_index + row_index / half * half;
    size_t back = row_index + 1 == row_count ? 16 - group_bytes : 0;
    native groups =
        _mm256_loadu2_m128i((const __m128i *)(block + (first + half) * group_bytes - back),
                            (const __m128i *)(block + first * group_bytes));
    const dwords second_group = {0, 0, 0, 0, 1, 1, 1, 1};
    return look_up((bytes)groups,
                   opaque(order + (bytes)(second_group * (uint32_t)back * 0x01010101)));
}

#include "poker/kernels/vector/transpose.h"

STEP void store_half(uint16_t *ranks, native half, size_t width) {
    (void)width;
    _mm256_storeu_si256((native *)ranks, half);
}
