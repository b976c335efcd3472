/* The includer must define LANES, the bytes in a vector.
 *
 * The files of this folder are one algorithm, compiled once for each vector width. A hand lives in
 * one byte lane of many vectors, so every step treats LANES hands at once, without branches. */

typedef uint8_t bytes __attribute__((vector_size(LANES)));
typedef uint16_t words __attribute__((vector_size(LANES)));
typedef uint32_t dwords __attribute__((vector_size(LANES)));

/* For each bit position, how many of some vectors have it set. */
typedef struct bit_sum {
    bytes ones, twos;
} bit_sum;

/* Loops over a hand's cards must unroll, so that arrays of vectors become registers. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed" /* sanitizers can keep a loop rolled */
#define UNROLLED_FOR(...) _Pragma("clang loop unroll(full)") for (__VA_ARGS__)
#else
#define UNROLLED_FOR(...) _Pragma("GCC unroll 16") for (__VA_ARGS__)
#endif
