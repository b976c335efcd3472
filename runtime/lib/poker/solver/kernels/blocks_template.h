/* The includer must define:
 *   STEP   the attributes of an inlined function of its back end
 *   LANES  the bytes in one of its vectors
 *
 * Arrays by combo, in blocks of two ranks. A vector holds a number for each of a rank's four suits,
 * and a block is four vectors: one for each suit of the higher card. */
#include <string.h>

#include "poker/solver/board.h"

/* Every function that passes a vector is inlined, so no calling convention is involved. */
#pragma GCC diagnostic ignored "-Wpsabi"

typedef double by_suit __attribute__((vector_size(32), aligned(LANES)));
typedef int64_t suit_mask __attribute__((vector_size(32), aligned(LANES)));
typedef float floats_by_suit __attribute__((vector_size(16)));

#ifdef __clang__
#define PICK(one, other, ...) __builtin_shufflevector(one, other, __VA_ARGS__)
#else
#define PICK(one, other, ...) __builtin_shuffle(one, other, (suit_mask){__VA_ARGS__})
#endif
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name that it declares. */
#define EACH_SUIT(suit) UNROLL(4) for (unsigned suit = 0; suit < CT_SUITS; suit++)

typedef struct block {
    by_suit rows[CT_SUITS];
} block;

/* An array by combo, and which of its cards can be held. */
typedef struct combo_array {
    void *numbers;
    const suit_mask *live; /* by rank */
    bool is_float;
} combo_array;

STEP by_suit all_suits(double number) {
    return (by_suit){number, number, number, number};
}

STEP double sum_of_suits(by_suit numbers) {
    return (numbers[0] + numbers[2]) + (numbers[1] + numbers[3]);
}

STEP void find_live_cards(uint64_t blocked, suit_mask live[CT_RANKS]) {
#define LIVE(dead) \
    { ((dead)&1) - 1, ((dead) >> 1 & 1) - 1, ((dead) >> 2 & 1) - 1, ((dead) >> 3) - 1 }
#define FOUR_LIVE(dead) LIVE(dead), LIVE((dead) + 1), LIVE((dead) + 2), LIVE((dead) + 3)
    static const suit_mask MASKS[] = {FOUR_LIVE(0), FOUR_LIVE(4), FOUR_LIVE(8), FOUR_LIVE(12)};
    for (size_t rank = 0; rank < CT_RANKS; rank++)
        live[rank] = MASKS[blocked >> CT_SUITS * rank & 15];
}

/* The combo of a card with the lowest card of a rank. */
STEP size_t first_combo(size_t high, unsigned suit, size_t low) {
    size_t card = CT_SUITS * high + suit;
    return card * (card - 1) / 2 + CT_SUITS * low;
}

STEP by_suit where_live(combo_array array, size_t high, unsigned suit, size_t low, by_suit row) {
    return (by_suit)((suit_mask)row & array.live[low] & array.live[high][suit]);
}

STEP by_suit load_four(combo_array array, size_t combo) {
    by_suit doubles;
    const float *floats = (const float *)array.numbers + combo;
    if (array.is_float)
        return (by_suit){floats[0], floats[1], floats[2], floats[3]};
    memcpy(&doubles, (const double *)array.numbers + combo, sizeof doubles);
    return doubles;
}

STEP double load_one(combo_array array, size_t combo) {
    return array.is_float ? ((const float *)array.numbers)[combo]
                          : ((const double *)array.numbers)[combo];
}

STEP by_suit load_row(combo_array array, size_t high, unsigned suit, size_t low) {
    return where_live(array, high, suit, low, load_four(array, first_combo(high, suit, low)));
}

STEP block load_block(combo_array array, size_t high, size_t low) {
    block loaded;
    EACH_SUIT(suit)
    loaded.rows[suit] = load_row(array, high, suit, low);
    return loaded;
}

/* The six pairs of a rank, each on both sides of a diagonal of zeros. */
STEP block load_pairs(combo_array array, size_t rank) {
#define PAIR(high, low) load_one(array, first_combo(rank, high, rank) + (low))
    block loaded = {{{0, PAIR(1, 0), PAIR(2, 0), PAIR(3, 0)},
                     {PAIR(1, 0), 0, PAIR(2, 1), PAIR(3, 1)},
                     {PAIR(2, 0), PAIR(2, 1), 0, PAIR(3, 2)},
                     {PAIR(3, 0), PAIR(3, 1), PAIR(3, 2), 0}}};
    EACH_SUIT(suit)
    loaded.rows[suit] = where_live(array, rank, suit, rank, loaded.rows[suit]);
    return loaded;
}

/* Stores a row, or with `adds` adds it. Where the ranks are equal, it is as long as its suit. */
STEP void store_row(combo_array array, size_t high, unsigned suit, size_t low, bool are_pairs,
                    bool adds, by_suit row) {
    size_t combo = first_combo(high, suit, low);
    row = where_live(array, high, suit, low, row);
    if (are_pairs) {
        EACH_SUIT(lane) {
            double number =
                lane < suit && adds ? load_one(array, combo + lane) + row[lane] : row[lane];
            if (lane < suit && array.is_float)
                ((float *)array.numbers)[combo + lane] = (float)number;
            else if (lane < suit)
                ((double *)array.numbers)[combo + lane] = number;
        }
        return;
    }
    if (adds)
        row += load_four(array, combo);
    floats_by_suit floats = __builtin_convertvector(row, floats_by_suit);
    if (array.is_float)
        memcpy((float *)array.numbers + combo, &floats, sizeof floats);
    else
        memcpy((double *)array.numbers + combo, &row, sizeof row);
}

STEP void store_block(combo_array array, size_t high, size_t low, bool are_pairs, bool adds,
                      block stored) {
    EACH_SUIT(suit)
    store_row(array, high, suit, low, are_pairs, adds, stored.rows[suit]);
}

STEP block transposed(block given) {
    const by_suit *rows = given.rows;
    by_suit even = PICK(rows[0], rows[1], 0, 4, 2, 6), odd = PICK(rows[0], rows[1], 1, 5, 3, 7);
    by_suit late_even = PICK(rows[2], rows[3], 0, 4, 2, 6);
    by_suit late_odd = PICK(rows[2], rows[3], 1, 5, 3, 7);
    return (block){{PICK(even, late_even, 0, 1, 4, 5), PICK(odd, late_odd, 0, 1, 4, 5),
                    PICK(even, late_even, 2, 3, 6, 7), PICK(odd, late_odd, 2, 3, 6, 7)}};
}

/* The sum of a block's rows but one. With CT_NO_FLUSH_SUIT it is the sum of all four. */
STEP by_suit sum_without(block given, unsigned suit) {
    const by_suit *rows = given.rows;
    if (suit == CT_NO_FLUSH_SUIT)
        return (rows[0] + rows[1]) + (rows[2] + rows[3]);
    return rows[(suit + 1) % CT_SUITS] + rows[(suit + 2) % CT_SUITS] + rows[(suit + 3) % CT_SUITS];
}

/* The same as sum_without of the transposed block, in fewer steps. */
STEP by_suit sum_of_each_row(block given) {
    const by_suit *rows = given.rows;
    by_suit early = PICK(rows[0], rows[1], 0, 4, 2, 6) + PICK(rows[0], rows[1], 1, 5, 3, 7);
    by_suit late = PICK(rows[2], rows[3], 0, 4, 2, 6) + PICK(rows[2], rows[3], 1, 5, 3, 7);
    return PICK(early, late, 0, 1, 6, 7) + PICK(early, late, 2, 3, 4, 5);
}

STEP suit_mask sign_bits(block given) {
    const by_suit *rows = given.rows;
    return (suit_mask)rows[0] | (suit_mask)rows[1] | (suit_mask)rows[2] | (suit_mask)rows[3];
}
