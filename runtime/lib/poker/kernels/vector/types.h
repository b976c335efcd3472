/* The includer must define LANES, the bytes in a vector.
 *
 * The files of this folder are one algorithm, compiled once for each vector width. A hand lives in
 * one byte lane of many vectors, so every step treats LANES hands at once, without branches.
 *
 * The steps are written in these words, which a back end's words_template.h defines:
 *   TARGET, STEP     the attributes of an entry point, and of an inlined step
 *   native, lanes    the intrinsics' vector type, and a type for a set of lanes
 *   arithmetic       splat, higher, lower, add_saturating, subtract_saturating, look_up, as_index,
 *                    interleave, widen, high_nibble, bit_length, count_bits and ONE_BIT
 *                    (arithmetic.h has these for x86), row and add_bits
 *   comparisons      equal, greater, and_greater, at_most_unsigned, nonzero
 *   sets of lanes    both, either, but_not, all_but, is_every, may_have
 *   masked steps     choose, only, add_where, set_bit_where, increment_where, decrement_where
 *   memory           load_columns, store_half, lane_of_hand (transpose.h has these for x86)
 * byte_lanes.h has many of them for a back end without mask registers. */

#include "base/unroll.h"

typedef uint8_t bytes __attribute__((vector_size(LANES)));
typedef uint16_t words __attribute__((vector_size(LANES)));
typedef uint32_t dwords __attribute__((vector_size(LANES)));

/* A batch that is shorter than a block is read as runs of eight hands. */
enum { OCTET = 8 };

/* For each bit position, how many of some vectors have it set. */
typedef struct bit_sum {
    bytes ones, twos;
} bit_sum;
