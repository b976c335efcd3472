/* The NEON Omaha kernel: 16 hands at a time, with a vector of bytes for each card's place. */
#include "poker/kernels/vector/omaha_run.h"

#ifdef CT_ARM
#include "poker/kernels/neon/words_template.h"
#include "poker/kernels/vector/sort.h"

enum { BLOCK = CT_OMAHA_BLOCK };

/* The boards, or the holes, of a block. */
typedef struct group {
    bytes cards[7]; /* descending */
    lanes invalid;
    bytes flush_suits; /* a bit for each suit with enough cards to play in a flush */
} group;

STEP void transpose(const uint8_t *packed, size_t size, bytes *cards) {
    load_columns(packed, size, cards);
}

STEP void broadcast(const uint8_t *hand, size_t size, bytes *cards) {
    UNROLLED_FOR (size_t i = 0; i < size; i++)
        cards[i] = splat(hand[i]);
}

/* The suits that at least `count` of the cards have, which is 2 or 3. */
STEP bytes suits_held(const bytes *cards, size_t size, unsigned count) {
    bytes once = splat(0), twice = once, thrice = once;
    UNROLLED_FOR (size_t i = 0; i < size; i++) {
        bytes suit = vshlq_u8(splat(1), (int8x16_t)(cards[i] % CT_SUITS));
        thrice = i < 2 ? thrice : choose(suit, twice, thrice);
        twice = i < 1 ? twice : choose(suit, once, twice);
        once |= suit;
    }
    return count == 2 ? twice : thrice;
}

STEP void inspect(group *hands, size_t size, unsigned for_flush) {
    hands->flush_suits = suits_held(hands->cards, size, for_flush);
    sort_descending(hands->cards, size);
    hands->invalid = at_most_unsigned(splat(CT_CARDS), hands->cards[0]);
    UNROLLED_FOR (size_t i = 1; i < size; i++)
        hands->invalid |= equal(hands->cards[i], hands->cards[i - 1]);
}

/* The rank at `place` in ascending order. It is at most an ace, for a byte that is no card too. */
STEP bytes rank_at(const group *hands, size_t size, size_t place) {
    return lower(hands->cards[size - 1 - place] / CT_SUITS, splat(CT_ACE));
}

STEP void store_rows(const ct_omaha *omaha, const group *boards, size_t size, uint16_t *rows) {
    native halves[2];
    halves[0] = halves[1] = vdupq_n_u16((uint16_t)ct_omaha_first_plain_row(size));
    UNROLLED_FOR (size_t i = 0; i < size; i++) {
        bytes low = look_up(row(omaha->plain_steps[i][0]), rank_at(boards, size, i));
        bytes high = look_up(row(omaha->plain_steps[i][1]), rank_at(boards, size, i));
        UNROLLED_FOR (size_t half = 0; half < 2; half++)
            halves[half] += (native)interleave(low, high, 1, half);
    }
    vst1q_u16(rows, halves[0]);
    vst1q_u16(rows + BLOCK / 2, halves[1]);
}

STEP void store_columns(const ct_omaha *omaha, const group *holes, size_t size, ct_omaha_run *run,
                        size_t at) {
    bytes first_columns = row(omaha->plain_columns[0]);
    UNROLLED_FOR (size_t i = 1; i < size; i++) {
        vst1q_u8(&run->lows[i - 1][at], rank_at(holes, size, i - 1));
        vst1q_u8(&run->highs[i][at], look_up(first_columns, rank_at(holes, size, i)));
    }
}

/* A bit for each hand. */

STEP uint32_t bits_of(lanes where) {
    const bytes weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    bytes bits = only(where, weights);
    return vaddvq_u16((native)interleave(bits, vextq_u8(bits, bits, 8), 1, false));
}

STEP uint32_t invalid_hands(const group *boards, const group *holes, ct_hands deals) {
    lanes invalid = either(boards->invalid, holes->invalid);
    UNROLLED_FOR (size_t i = 0; i < deals.board_size; i++)
        UNROLLED_FOR (size_t j = 0; j < deals.hole_size; j++)
            invalid |= equal(boards->cards[i], holes->cards[j]);
    return may_have(invalid) ? bits_of(invalid) : 0;
}

STEP uint32_t flush_hands(const group *boards, const group *holes) {
    return bits_of(vtstq_u8(boards->flush_suits, holes->flush_suits));
}

#include "poker/kernels/vector/omaha_runs.h"

static bool rank_hands(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
    return ct_omaha_rank_runs(tables, hands, ct_omaha_look_up_row, ranks);
}

const ct_kernel ct_omaha_neon = {.rank_hands = rank_hands};
#endif
