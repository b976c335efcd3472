/* The kernel, written once in the compiler's vector types. A file that includes this first defines
 * TARGET and the types of one register, `lanes` (of int16_t) and `words` (of uint64_t), and then:
 *
 *   high_product(lanes, uint16_t)   the top halves of the unsigned products
 *   sign_bits(lanes)                a bit for each negative lane
 *   look_up(table, indices, found)  one row of table entries
 */
#include <string.h>

#include "blackjack/machine.h"
#include "blackjack/shoes.h"

typedef uint16_t unsigned_lanes __attribute__((vector_size(sizeof(lanes))));

enum {
    WIDTH = sizeof(lanes) / sizeof(int16_t),
    PARTS = CT_LANES / WIDTH,
    GENERATOR_PARTS = CT_GENERATORS * sizeof(uint64_t) / sizeof(words)
};

TARGET CT_INLINE lanes load(const void *row, int part) {
    lanes loaded;
    memcpy(&loaded, (const char *)row + part * sizeof loaded, sizeof loaded);
    return loaded;
}

TARGET CT_INLINE void store(void *row, int part, lanes value) {
    memcpy((char *)row + part * sizeof value, &value, sizeof value);
}

TARGET CT_INLINE words rotate_left(words value, int bits) {
    return value << bits | value >> (64 - bits);
}

/* ct_random_next, on several generators at once. */
TARGET CT_INLINE lanes next_random(ct_shoes *shoes, int part) {
    words first = (words)load(shoes->random[0], part), second = (words)load(shoes->random[1], part);
    words third = (words)load(shoes->random[2], part), last = (words)load(shoes->random[3], part);
    words result = rotate_left(first + last, 23) + first;
    third ^= first;
    last ^= second;
    store(shoes->random[0], part, (lanes)(first ^ last));
    store(shoes->random[1], part, (lanes)(second ^ third));
    store(shoes->random[2], part, (lanes)(third ^ second << 17));
    store(shoes->random[3], part, (lanes)rotate_left(last, 45));
    return (lanes)result;
}

/* An exactly uniform number below `limit` in every lane, by Lemire's method. If any lane falls in
 * the few values that would favour some numbers, the whole row is drawn again. */
TARGET CT_INLINE void pick_below(ct_shoes *shoes, uint16_t limit, lanes picks[PARTS]) {
    const uint16_t excess = 65536U % limit;
    lanes rejected;
    do {
        rejected = (lanes){0};
#pragma GCC unroll 8
        for (int part = 0; part < PARTS; part++) {
            lanes random = next_random(shoes, part % GENERATOR_PARTS);
            rejected |= (unsigned_lanes)random * limit < excess;
            picks[part] = high_product(random, limit);
        }
    } while (sign_bits(rejected));
}

/* Takes the pick-th lowest of the undrawn cards. The card starts as an ace, and steps down a value
 * for every limit that is above the pick; its tag steps down with it. */
TARGET CT_INLINE void draw(ct_shoes *shoes, int position, int part, lanes pick,
                           const lanes *steps) {
    lanes card = (lanes){0} + CT_ACE;
    lanes running = steps ? load(shoes->running[position], part) + steps[CT_ACE] : card;
#pragma GCC unroll 9
    for (int value = 0; value < CT_ACE; value++) {
        lanes limit = load(shoes->at_most[value], part);
        lanes lower = pick < limit;
        store(shoes->at_most[value], part, limit + lower);
        card += lower;
        if (steps)
            running += lower & steps[value];
    }
    store(shoes->cards[position], part, card);
    if (steps)
        store(shoes->running[position + 1], part, running);
}

TARGET CT_INLINE void draw_rows(ct_shoes *shoes, int depth, const lanes *steps) {
    for (int position = shoes->drawn; position < depth; position++) {
        lanes picks[PARTS];
        pick_below(shoes, (uint16_t)(shoes->size - position), picks);
        for (int part = 0; part < PARTS; part++)
            draw(shoes, position, part, picks[part], steps);
    }
    shoes->drawn = depth;
}

TARGET static void shuffle(ct_shoes *shoes, int depth) {
    if (!shoes->tags) {
        draw_rows(shoes, depth, NULL);
        return;
    }
    const int16_t *tags = shoes->tags->halves;
    lanes steps[CT_VALUES];
    for (int value = 0; value < CT_VALUES; value++)
        steps[value] = (lanes){0} + (int16_t)(tags[value] - (value < CT_ACE ? tags[value + 1] : 0));
    draw_rows(shoes, depth, steps);
}

TARGET static ct_step_result step(const uint16_t *moves, const uint16_t *cards, uint16_t *states) {
    _Alignas(64) uint16_t indices[CT_LANES];
    for (int part = 0; part < PARTS; part++) {
        unsigned_lanes row = (unsigned_lanes)load(states, part) * CT_VALUES;
        store(indices, part, (lanes)(row + (unsigned_lanes)load(cards, part)));
    }
    look_up(moves, indices, states);
    ct_step_result result = {0};
#pragma GCC unroll 8
    for (int part = 0; part < PARTS; part++) {
        lanes state = load(states, part);
        result.interrupted |= sign_bits(state) << part * WIDTH;
        result.finished |= sign_bits(state < CT_OUTCOMES) << part * WIDTH;
    }
    result.finished &= ~result.interrupted;
    return result;
}
