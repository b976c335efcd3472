/* The kernel, written once in the compiler's vector types. A file that includes this defines TARGET
 * and VECTOR_BYTES before, and the functions that are only declared here after. */
#include <string.h>

#include "blackjack/simulate/machine.h"
#include "blackjack/simulate/shoes.h"

typedef int16_t lanes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t unsigned_lanes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint8_t bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t words __attribute__((vector_size(VECTOR_BYTES)));

/* How many vectors hold a row of lanes, and a row of generators. */
enum {
    PARTS = CT_SHOE_LANES * sizeof(int16_t) / VECTOR_BYTES,
    GENERATOR_PARTS = CT_GENERATORS * sizeof(uint64_t) / VECTOR_BYTES
};

/* The top halves of the unsigned products. */
TARGET CT_INLINE lanes high_product(lanes values, uint16_t factor);

/* A count's tags, in the form that tags_of reads fastest. */
typedef struct tag_table {
    lanes parts[CT_VALUES];
} tag_table;

TARGET CT_INLINE void fill_tag_table(tag_table *table, const ct_halves *halves);
TARGET CT_INLINE lanes tags_of(const tag_table *table, lanes cards);

/* The lanes of a row that are negative. */
TARGET CT_INLINE ct_lane_set negative_lanes(const lanes row[PARTS]);

TARGET CT_INLINE lanes load(const void *row, int part) {
    lanes loaded;
    memcpy(&loaded, (const char *)row + part * sizeof loaded, sizeof loaded);
    return loaded;
}

TARGET CT_INLINE void store(void *row, int part, lanes value) {
    memcpy((char *)row + part * sizeof value, &value, sizeof value);
}

TARGET CT_INLINE bool any(lanes values) {
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (size_t word = 0; word < VECTOR_BYTES / sizeof bits; word++)
        bits |= ((words)values)[word];
    return bits != 0;
}

TARGET CT_INLINE words rotate_left(words value, int bits) {
    return value << bits | value >> (64 - bits);
}

/* ct_random_next, on several generators at once. */
TARGET CT_INLINE lanes next_random(words state[4]) {
    words result = rotate_left(state[0] + state[3], 23) + state[0];
    words shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return (lanes)result;
}

/* Fills rows of cards with picks: exactly uniform numbers below the count of undrawn cards, by
 * Lemire's method. If a lane gets one of the few values that would favour some picks, the whole
 * row is drawn again. */
TARGET CT_INLINE void pick_rows(ct_shoes *shoes, int depth) {
    words states[GENERATOR_PARTS][4];
#pragma GCC unroll 16
    for (int i = 0; i < 4 * GENERATOR_PARTS; i++)
        states[i / 4][i % 4] = (words)load(shoes->random[i % 4], i / 4);
    for (int position = shoes->drawn; position < depth;) {
        uint16_t undrawn = (uint16_t)(shoes->size - position), excess = shoes->excess[undrawn];
        lanes rejected = {0};
#pragma GCC unroll 8
        for (int part = 0; part < PARTS; part++) {
            lanes random = next_random(states[part % GENERATOR_PARTS]);
            rejected |= (unsigned_lanes)random * undrawn < excess;
            store(shoes->cards[position], part, high_product(random, undrawn));
        }
        position += !any(rejected);
    }
#pragma GCC unroll 16
    for (int i = 0; i < 4 * GENERATOR_PARTS; i++)
        store(shoes->random[i % 4], i / 4, (lanes)states[i / 4][i % 4]);
}

/* Turns each pick n into the nth lowest undrawn card. The card starts as an ace and steps down a
 * value for every limit above the pick. */
TARGET CT_INLINE void draw_rows(ct_shoes *shoes, int part, int depth, const tag_table *tags) {
    lanes limits[CT_ACE_VALUE];
#pragma GCC unroll 9
    for (int value = 0; value < CT_ACE_VALUE; value++)
        limits[value] = load(shoes->at_most[value], part);
    for (int position = shoes->drawn; position < depth; position++) {
        lanes pick = load(shoes->cards[position], part);
        lanes card = (lanes){0} + CT_ACE_VALUE;
#pragma GCC unroll 9
        for (int value = 0; value < CT_ACE_VALUE; value++) {
            lanes step = pick < limits[value]; /* -1 or 0 */
            limits[value] += step;
            card += step;
        }
        store(shoes->cards[position], part, card);
        if (tags)
            store(shoes->running[position + 1], part,
                  load(shoes->running[position], part) + tags_of(tags, card));
    }
#pragma GCC unroll 9
    for (int value = 0; value < CT_ACE_VALUE; value++)
        store(shoes->at_most[value], part, limits[value]);
}

TARGET static void shuffle(ct_shoes *shoes, int depth) {
    pick_rows(shoes, depth);
    if (shoes->tags) {
        tag_table tags;
        fill_tag_table(&tags, shoes->tags->halves);
        for (int part = 0; part < PARTS; part++)
            draw_rows(shoes, part, depth, &tags);
    } else {
        for (int part = 0; part < PARTS; part++)
            draw_rows(shoes, part, depth, NULL);
    }
    shoes->drawn = depth;
}

/* Plain loads beat gathers here. Volatile keeps them plain: compilers would move each value in and
 * out of a vector. */
CT_INLINE void look_up(const uint16_t *table, const volatile uint16_t *indices,
                       volatile uint16_t *found) {
#pragma GCC unroll 64
    for (int lane = 0; lane < CT_SHOE_LANES; lane++)
        found[lane] = table[indices[lane]];
}

TARGET static ct_step_result step(const uint16_t *moves, const uint16_t *cards, int position,
                                  uint16_t *states, uint16_t *starts) {
    _Alignas(VECTOR_BYTES) uint16_t indices[CT_SHOE_LANES];
#pragma GCC unroll 8
    for (int part = 0; part < PARTS; part++) {
        lanes before = load(states, part), starting = before < CT_OUTCOMES;
        store(indices, part,
              (lanes)((unsigned_lanes)before * CT_VALUES + (unsigned_lanes)load(cards, part)));
        store(starts, part, (starting & (int16_t)position) | (~starting & load(starts, part)));
    }
    uint16_t *after = states + CT_SHOE_LANES;
    look_up(moves, indices, after);
    lanes moved[PARTS], replays[PARTS];
#pragma GCC unroll 8
    for (int part = 0; part < PARTS; part++) {
        moved[part] = load(after, part);
        replays[part] = (unsigned_lanes)moved[part] == CT_REPLAY;
    }
    ct_lane_set replaying = negative_lanes(replays);
    return (ct_step_result){negative_lanes(moved) & ~replaying, replaying};
}

TARGET static void find_outcomes(const uint16_t *states, int rows, ct_lane_set *finished) {
    for (int row = 0; row < rows; row++) {
        lanes outcomes[PARTS];
#pragma GCC unroll 8
        for (int part = 0; part < PARTS; part++)
            outcomes[part] = load(states, row * PARTS + part) - CT_OUTCOMES;
        finished[row] = negative_lanes(outcomes);
    }
}

TARGET CT_INLINE unsigned_lanes outcome_or_zero(lanes states) {
    return (unsigned_lanes)(states & (states < CT_OUTCOMES));
}

/* Two parts share a vector, one in the low byte of each lane and one in the high byte. */
TARGET static void count_outcomes(const uint16_t *states, int rows, int outcome_count,
                                  ct_outcome_counts *counts) {
    enum { AT_ONCE = 7 }; /* a game without a count has no more outcomes */
    for (int first = CT_NO_OUTCOME + 1; first < outcome_count; first += AT_ONCE)
        for (int part = 0; part < PARTS; part += 2) {
            bytes sums[AT_ONCE] = {0};
            for (int row = 0; row < rows; row++) {
                bytes both = (bytes)(outcome_or_zero(load(states, row * PARTS + part)) |
                                     outcome_or_zero(load(states, row * PARTS + part + 1)) << 8);
#pragma GCC unroll 7
                for (int i = 0; i < AT_ONCE; i++)
                    sums[i] -= (bytes)(both == (uint8_t)(first + i));
            }
#pragma GCC unroll 7
            for (int i = 0; i < AT_ONCE; i++) {
                if (first + i >= outcome_count)
                    break;
                uint16_t *rounds = counts->rounds[first + i];
                store(rounds, part, load(rounds, part) + ((lanes)sums[i] & 255));
                store(rounds, part + 1,
                      load(rounds, part + 1) + (lanes)((unsigned_lanes)sums[i] >> 8));
            }
        }
}

TARGET static ct_lane_set stop_finished(uint16_t *states, uint16_t *outcomes) {
    lanes finished[PARTS];
#pragma GCC unroll 8
    for (int part = 0; part < PARTS; part++) {
        lanes after = load(states, PARTS + part);
        finished[part] = after < CT_OUTCOMES;
        store(outcomes, part, load(outcomes, part) | (finished[part] & after));
        store(states, part, (finished[part] & CT_SHOE_DONE) | (~finished[part] & after));
    }
    return negative_lanes(finished);
}
