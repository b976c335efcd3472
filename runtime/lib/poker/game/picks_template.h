/* The includer must define:
 *   TARGET  the attribute that lets a function use its back end's instructions, or nothing
 *   LANES   the bytes in one of its vectors: 16, 32 or 64
 *
 * Draws random cards, with a deal in each byte lane of many vectors. No deck is shuffled. A card is
 * drawn as a pick, which is its place among the cards that are left, so picks are independent, and
 * only comparisons are needed to turn them into cards. A lane's picks do not depend on LANES. */
#include "base/cpu.h"
#include "base/random.h"

#ifdef CT_X86
#include <immintrin.h>
#endif

#define STEP TARGET CT_INLINE
#define UNROLL _Pragma("GCC unroll 8")

typedef int8_t bytes __attribute__((vector_size(LANES)));
typedef uint16_t words __attribute__((vector_size(LANES)));
typedef uint64_t quads __attribute__((vector_size(LANES)));

enum { QUADS = LANES / 8 };

/* Each stream gives the random numbers of eight lanes. */
typedef struct streams {
    quads state[4];
} streams;

STEP streams start_streams(uint64_t seed, uint64_t first) {
    streams started = {{{0}}};
    for (size_t lane = 0; lane < QUADS; lane++) {
        ct_random one = ct_random_stream(seed, first + lane);
        for (size_t i = 0; i < 4; i++)
            started.state[i][lane] = one.state[i];
    }
    return started;
}

STEP quads rotated(quads value, int bits) {
    return value << bits | value >> (64 - bits);
}

/* This is ct_random_next in every lane. */
STEP words next_random(streams *random) {
    quads *state = random->state;
    quads result = rotated(state[0] + state[3], 23) + state[0], shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotated(state[3], 45);
    return (words)result;
}

/* The top half of the product of each word and a factor below 256. */
STEP words top_of_product(words numbers, uint16_t factor) {
#if LANES == 64
    return (words)_mm512_mulhi_epu16((__m512i)numbers, (__m512i)((words){0} + factor));
#elif LANES == 32
    return (words)_mm256_mulhi_epu16((__m256i)numbers, (__m256i)((words){0} + factor));
#elif defined(CT_X86)
    return (words)_mm_mulhi_epu16((__m128i)numbers, (__m128i)((words){0} + factor));
#else
    return ((numbers >> 8) * factor + ((numbers & 255) * factor >> 8)) >> 8;
#endif
}

/* A pick among n is the top half of n times a 16-bit number. It is fair if a product whose bottom
 * half is below UNFAIR_BELOW[n - 1] is rejected. */
#define FOUR_LIMITS(n) 65536 % (n), 65536 % ((n) + 1), 65536 % ((n) + 2), 65536 % ((n) + 3)
static const uint16_t UNFAIR_BELOW[] = {
    FOUR_LIMITS(1),  FOUR_LIMITS(5),  FOUR_LIMITS(9),  FOUR_LIMITS(13), FOUR_LIMITS(17),
    FOUR_LIMITS(21), FOUR_LIMITS(25), FOUR_LIMITS(29), FOUR_LIMITS(33), FOUR_LIMITS(37),
    FOUR_LIMITS(41), FOUR_LIMITS(45), FOUR_LIMITS(49)};

/* Draws a pick for every lane, and marks the lanes where it would be unfair. */
STEP bytes draw_pick(streams *random, uint16_t choices, words unfair[2]) {
    words even = next_random(random), odd = next_random(random);
    unfair[0] |= (words)(even * choices < UNFAIR_BELOW[choices - 1]);
    unfair[1] |= (words)(odd * choices < UNFAIR_BELOW[choices - 1]);
    return (bytes)(top_of_product(even, choices) | top_of_product(odd, choices) << 8);
}

/* About one deal of seven cards in 300 is drawn again, from a stream of its own. */
static void draw_again(ct_random random, unsigned choices, size_t count, int8_t *picks) {
    for (size_t i = 0; i < count; i++, choices--) {
        uint32_t product;
        do
            product = (uint32_t)(ct_random_next(&random) >> 48) * choices;
        while ((uint16_t)product < UNFAIR_BELOW[choices - 1]);
        picks[i * LANES] = (int8_t)(product >> 16);
    }
}

/* Draws `count` fair picks from `choices` cards. The lanes' deals are numbered from `first_deal`,
 * and no number may be used twice with one seed. */
STEP void draw_picks(streams *random, uint64_t seed, uint64_t first_deal, unsigned choices,
                     size_t count, bytes *picks) {
    words unfair[2] = {{0}, {0}};
    streams local = *random; /* stays in registers */
    for (size_t i = 0; i < count; i++)
        picks[i] = draw_pick(&local, (uint16_t)(choices - i), unfair);
    *random = local;

    quads marks = (quads)((unfair[0] & 1) | (unfair[1] & 0x100));
    uint64_t lanes = 0;
    UNROLL for (size_t i = 0; i < QUADS; i++) lanes |= marks[i] << i;
    for (; CT_UNLIKELY(lanes); lanes &= lanes - 1) {
        unsigned bit = (unsigned)__builtin_ctzll(lanes), lane = bit % 8 * 8 + bit / 8;
        draw_again(ct_random_stream(seed, ~(first_deal + lane)), choices, count,
                   (int8_t *)picks + lane);
    }
}

/* The pick that would deal a card, counted from the deck's lowest, after `count` earlier picks. A
 * true comparison is -1. */
STEP bytes pick_of(bytes card, const bytes *picks, size_t count) {
    for (size_t earlier = 0; earlier < count; earlier++)
        card += card > picks[earlier];
    return card;
}

/* A pick becomes a card by putting the earlier picks back, the latest first. Each one at or below
 * it moves it up. This takes and gives one more than the place, which makes that a plain "above".
 */
STEP bytes put_back(bytes past_place, bytes earlier_pick) {
    return past_place - (past_place > earlier_pick);
}
