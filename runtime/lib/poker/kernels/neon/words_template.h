/* The includer must include kernel.h.
 *
 * The words that the steps in vector/ are written in, for NEON, 16 hands at a time. */
#include <arm_neon.h>

#define TARGET
#define STEP CT_INLINE
enum { LANES = 16 };
#include "poker/kernels/vector/types.h"

typedef uint16x8_t native;
typedef bytes lanes;

STEP bytes splat(int value) {
    return vdupq_n_u8((uint8_t)value);
}

STEP bytes higher(bytes a, bytes b) {
    return vmaxq_u8(a, b);
}

STEP bytes lower(bytes a, bytes b) {
    return vminq_u8(a, b);
}

STEP bytes add_saturating(bytes a, bytes b) {
    return vqaddq_u8(a, b);
}

STEP bytes subtract_saturating(bytes a, bytes b) {
    return vqsubq_u8(a, b);
}

STEP bytes row(const uint8_t entries[CT_ROW_BYTES]) {
    return vld1q_u8(entries);
}

/* An index above 15 gives 0. */
STEP bytes look_up(bytes entries, bytes index) {
    return vqtbl1q_u8(entries, index);
}

STEP bytes as_index(bytes value) {
    return value & 15;
}

/* Alternates the `unit`-byte pieces of one half of `a` and of `b`. */
STEP bytes interleave(bytes a, bytes b, size_t unit, bool upper_half) {
    switch (unit) {
    case 1:
        return upper_half ? vzip2q_u8(a, b) : vzip1q_u8(a, b);
    case 2:
        return (bytes)(upper_half ? vzip2q_u16((native)a, (native)b)
                                  : vzip1q_u16((native)a, (native)b));
    case 4:
        return (bytes)(upper_half ? vzip2q_u32((uint32x4_t)a, (uint32x4_t)b)
                                  : vzip1q_u32((uint32x4_t)a, (uint32x4_t)b));
    default:
        return (bytes)(upper_half ? vzip2q_u64((uint64x2_t)a, (uint64x2_t)b)
                                  : vzip1q_u64((uint64x2_t)a, (uint64x2_t)b));
    }
}

STEP native widen(bytes coarse, bytes fine, bool upper_half) {
    bytes unit = splat(CT_COARSE_UNIT);
    return upper_half
               ? vaddw_high_u8(vmull_high_u8(coarse, unit), fine)
               : vaddw_u8(vmull_u8(vget_low_u8(coarse), vget_low_u8(unit)), vget_low_u8(fine));
}

STEP bytes high_nibble(bytes value) {
    return value >> 4;
}

STEP bytes bit_length(bytes bits) {
    return 8 - vclzq_u8(bits);
}

enum { ONE_BIT = 1 };

STEP bytes count_bits(bytes low, bytes high) {
    return vcntq_u8(low) + vcntq_u8(high);
}

/* Hides how a set of lanes was made, or gcc makes its complement by a second comparison. */
STEP lanes opaque(lanes where) {
    __asm__("" : "+w"(where));
    return where;
}

STEP lanes equal(bytes a, bytes b) {
    return opaque(vceqq_u8(a, b));
}

STEP lanes greater(bytes a, bytes b) {
    return opaque(vcgtq_s8((int8x16_t)a, (int8x16_t)b));
}

STEP lanes at_most_unsigned(bytes a, bytes b) {
    return vcleq_u8(a, b);
}

STEP lanes nonzero(bytes value) {
    return opaque(vtstq_u8(value, value));
}

#include "poker/kernels/vector/byte_lanes.h"

/* Four bits for each lane. */
STEP uint64_t nibbles_of(lanes where) {
    return vget_lane_u64((uint64x1_t)vshrn_n_u16((native)where, 4), 0);
}

STEP bool is_every(lanes where) {
    return nibbles_of(where) == UINT64_MAX;
}

STEP bool may_have(lanes rare) {
    return __builtin_expect(nibbles_of(rare) != 0, 0);
}

STEP bytes choose(lanes where, bytes there, bytes elsewhere) {
    return vbslq_u8(where, there, elsewhere);
}

STEP bytes set_bit_where(lanes where, bytes value, int bit) {
    return vbslq_u8(opaque(splat(bit)), where, value);
}

STEP bit_sum add_bits(bytes a, bytes b, bytes c) {
    return (bit_sum){.ones = a ^ b ^ c, .twos = vbslq_u8(a ^ b, c, a)};
}

#include "poker/kernels/neon/transpose_template.h"

STEP void store_half(uint16_t *ranks, native half, size_t width) {
    (void)width;
    vst1q_u16(ranks, half);
}

STEP size_t lane_of_hand(size_t hand, size_t width) {
    (void)width;
    return hand;
}
