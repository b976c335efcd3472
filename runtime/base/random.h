/* Seeded random numbers: xoshiro256++, started from SplitMix64. Each block of a simulation takes
 * its own stream, which makes the result independent of how blocks fall to threads. */
#ifndef CT_RANDOM_H
#define CT_RANDOM_H

#include <stdint.h>

typedef struct ct_random {
    uint64_t state[4];
} ct_random;

static inline uint64_t ct_scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

/* Distinct (seed, stream) pairs get distinct states, so runs under nearby seeds share no block. */
static inline ct_random ct_random_stream(uint64_t seed, uint64_t stream) {
    const uint64_t step = 0x9E3779B97F4A7C15U;
    ct_random random;
    uint64_t word = ct_scramble(seed + step);
    for (int i = 0; i < 4; i++)
        random.state[i] = word = ct_scramble(word + step + (i % 2 ? seed : stream));
    return random;
}

static inline uint64_t ct_rotate_left(uint64_t value, int bits) {
    return value << bits | value >> (64 - bits);
}

static inline uint64_t ct_random_next(ct_random *random) {
    uint64_t *state = random->state;
    uint64_t result = ct_rotate_left(state[0] + state[3], 23) + state[0];
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = ct_rotate_left(state[3], 45);
    return result;
}

/* From 0 to below 1. */
static inline double ct_random_fraction(ct_random *random) {
    return (double)(ct_random_next(random) >> 11) * 0x1p-53;
}

#endif
