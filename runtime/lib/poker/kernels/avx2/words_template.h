/* The includer must include kernel.h.
 *
 * The words that the steps in vector/ are written in, for AVX2, 32 hands at a time. */
#include <immintrin.h>

#define TARGET CT_TARGET_AVX2
#define STEP CT_INLINE TARGET
enum { LANES = 32 };
#include "poker/kernels/vector/types.h"

typedef __m256i native;
typedef bytes lanes;
#define INTRINSIC(name) _mm256_##name
#include "poker/kernels/vector/arithmetic.h"

/* Given the intrinsics, compilers often build the vector from pieces. */
STEP bytes row(const uint8_t entries[CT_ROW_BYTES]) {
    bytes copies;
    __asm__("vbroadcasti128 %1, %0" : "=x"(copies) : "m"(*(const uint8_t(*)[CT_ROW_BYTES])entries));
    return copies;
}

STEP lanes equal(bytes a, bytes b) {
    return (lanes)_mm256_cmpeq_epi8((native)a, (native)b);
}

STEP lanes greater(bytes a, bytes b) {
    return (lanes)_mm256_cmpgt_epi8((native)a, (native)b);
}

STEP lanes at_most_unsigned(bytes a, bytes b) {
    return equal(higher(a, b), b);
}

STEP lanes nonzero(bytes value) {
    return ~equal(value, splat(0));
}

#include "poker/kernels/vector/byte_lanes.h"

STEP uint64_t bits_of(lanes where) {
    return (uint32_t)_mm256_movemask_epi8((native)where);
}

STEP bool is_every(lanes where) {
    return bits_of(where) == UINT32_MAX;
}

STEP bool may_have(lanes rare) {
    return __builtin_expect(bits_of(rare) != 0, 0);
}

/* Given the intrinsic, gcc 12 often compares `where` with zero first. */
STEP bytes choose(lanes where, bytes there, bytes elsewhere) {
    bytes chosen;
    __asm__("vpblendvb %1, %2, %3, %0" : "=x"(chosen) : "x"(where), "x"(there), "x"(elsewhere));
    return chosen;
}

/* The value must lack that bit. */
STEP bytes set_bit_where(lanes where, bytes value, int bit) {
    return add_where(where, value, splat(bit));
}

STEP bit_sum add_bits(bytes a, bytes b, bytes c) {
    return (bit_sum){.ones = a ^ b ^ c, .twos = (a & b) | ((a ^ b) & c)};
}

/* Two consecutive groups, read from `back` bytes before their starts. */
STEP bytes load_groups(const uint8_t *start, size_t group_bytes, size_t first_back,
                       size_t second_back, bytes order) {
    const uint8_t *first = start - first_back, *second = start + group_bytes - second_back;
    native groups = group_bytes + first_back == 16 + second_back
                        ? _mm256_loadu_si256((const native *)first)
                        : _mm256_loadu2_m128i((const __m128i *)second, (const __m128i *)first);
    const dwords is_second = {0, 0, 0, 0, 1, 1, 1, 1};
    dwords back = (1 - is_second) * (uint32_t)first_back + is_second * (uint32_t)second_back;
    return look_up((bytes)groups, opaque(order + (bytes)(back * 0x01010101)));
}

/* A row is two consecutive groups. One load across their boundary gives each its own 128-bit part,
 * except in the first and last rows, where it would pass the block's ends. */
STEP bytes load_row(const uint8_t *block, size_t row_index, size_t row_count, size_t group_bytes,
                    bytes order) {
    size_t spare = 16 - group_bytes;
    return load_groups(block + 2 * group_bytes * row_index, group_bytes, row_index ? spare : 0,
                       row_index + 1 == row_count ? spare : 0, order);
}

STEP native permute_dwords(dwords sources, native value) {
    return _mm256_permutevar8x32_epi32(value, (native)opaque((bytes)sources));
}

#define DWORD_PLACES ((dwords){0, 1, 2, 3, 4, 5, 6, 7})
#include "poker/kernels/vector/transpose.h"

/* As load_columns, for records of five bytes or more whose octets lie apart. */
STEP void load_octets(const uint8_t *const octets[LANES / OCTET], size_t width, bytes columns[8]) {
    UNROLLED_FOR (size_t i = 0; i < 8; i++)
        columns[i] = load_row(octets[i / 2], i % 2, 2, 2 * width, by_column(width));
    transpose_rows(columns, 8);
}
