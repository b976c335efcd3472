/* The includer must include kernel.h.
 *
 * The words that the steps in vector/ are written in, for AVX-512, 64 hands at a time. */
#include <immintrin.h>

#define TARGET CT_TARGET_AVX512
#define STEP CT_INLINE TARGET
enum { LANES = 64 };
#include "poker/kernels/vector/types.h"

typedef __m512i native;
typedef __mmask64 lanes;
#define INTRINSIC(name) _mm512_##name
#include "poker/kernels/vector/arithmetic.h"

/* Given the intrinsics, compilers often build the vector from pieces. */
STEP bytes row(const uint8_t entries[CT_ROW_BYTES]) {
    bytes copies;
    __asm__("vbroadcasti32x4 %1, %0"
            : "=v"(copies)
            : "m"(*(const uint8_t(*)[CT_ROW_BYTES])entries));
    return copies;
}

STEP lanes equal(bytes a, bytes b) {
    return _mm512_cmpeq_epi8_mask((native)a, (native)b);
}

STEP lanes greater(bytes a, bytes b) {
    return _mm512_cmpgt_epi8_mask((native)a, (native)b);
}

STEP lanes and_greater(lanes where, bytes a, bytes b) {
    return _mm512_mask_cmpgt_epi8_mask(where, (native)a, (native)b);
}

STEP lanes at_most_unsigned(bytes a, bytes b) {
    return _mm512_cmple_epu8_mask((native)a, (native)b);
}

STEP lanes nonzero(bytes value) {
    return _mm512_test_epi8_mask((native)value, (native)value);
}

STEP lanes both(lanes a, lanes b) {
    return _kand_mask64(a, b);
}

STEP lanes either(lanes a, lanes b) {
    return _kor_mask64(a, b);
}

STEP lanes but_not(lanes a, lanes b) {
    return _kandn_mask64(b, a);
}

STEP lanes all_but(lanes where) {
    return _knot_mask64(where);
}

STEP uint64_t bits_of(lanes where) {
    return where;
}

STEP bool is_every(lanes where) {
    return bits_of(where) == UINT64_MAX;
}

STEP bool may_have(lanes rare) {
    return CT_UNLIKELY(rare != 0);
}

STEP bytes choose(lanes where, bytes there, bytes elsewhere) {
    return (bytes)_mm512_mask_mov_epi8((native)elsewhere, where, (native)there);
}

STEP bytes only(lanes where, bytes value) {
    return (bytes)_mm512_maskz_mov_epi8(where, (native)value);
}

STEP bytes add_where(lanes where, bytes value, bytes more) {
#ifdef __clang__ /* which otherwise makes two instructions of this */
    __asm__("vpaddb %2, %0, %0%{%1%}" : "+v"(value) : "Yk"(where), "v"(more));
    return value;
#else
    return choose(where, value + more, value);
#endif
}

/* The value must lack that bit. */
STEP bytes set_bit_where(lanes where, bytes value, int bit) {
    return add_where(where, value, splat(bit));
}

STEP bytes increment_where(lanes where, bytes value) {
    return add_where(where, value, splat(1));
}

STEP bytes decrement_where(lanes where, bytes value) {
    return add_where(where, value, splat(-1));
}

/* The immediates are truth tables. */
STEP bit_sum add_bits(bytes a, bytes b, bytes c) {
    return (bit_sum){
        .ones = (bytes)_mm512_ternarylogic_epi32((native)a, (native)b, (native)c, 0x96),
        .twos = (bytes)_mm512_ternarylogic_epi32((native)a, (native)b, (native)c, 0xE8)};
}

#define DWORD_PLACES ((dwords){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

STEP native permute_dwords(dwords sources, native value) {
    return _mm512_permutexvar_epi32((native)opaque((bytes)sources), value);
}

/* A row is four consecutive groups, one to each 128-bit part. They are spread by whole dwords, and
 * the byte shuffle that follows makes up the rest. */
STEP bytes load_row(const uint8_t *block, size_t row_index, size_t row_count, size_t group_bytes,
                    bytes order) {
    const uint8_t *start = block + 4 * group_bytes * row_index;
    if (group_bytes == 16)
        return look_up((bytes)_mm512_loadu_si512(start), opaque(order));
    native packed = row_index + 1 < row_count
                        ? _mm512_loadu_si512(start)
                        : _mm512_maskz_loadu_epi32((__mmask16)((1U << group_bytes) - 1), start);
    const dwords at = DWORD_PLACES;
    dwords group_start = at / 4 * (uint32_t)group_bytes;
    return look_up((bytes)permute_dwords(group_start / 4 + at % 4, packed),
                   opaque(order + (bytes)(group_start % 4 * 0x01010101)));
}

#include "poker/kernels/vector/transpose.h"
