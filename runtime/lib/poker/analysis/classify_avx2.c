/* Made hands and draws with AVX2. Vectors check the cards, find the flush draws and number the
 * ranks. Only the look-up in the table of holdings goes hand by hand. */
#include "poker/analysis/classify.h"

#ifdef CT_X86
#include <string.h>

#include "poker/kernels/avx2/words_template.h"

#include "poker/kernels/vector/sort.h"

_Static_assert((int)LANES == CT_CLASSIFY_BLOCK, "a block is one vector");

/* It goes with a hand's flush draws, and is the sign bit. */
enum { LEFT_TO_CALLER = 0x80 };

typedef struct block {
    bytes board[8]; /* descending */
    bytes hole[2];
} block;

/* What the vectors find out about each hand of a run. */
typedef struct findings {
    uint16_t patterns[CT_CLASSIFY_RUN];
    uint16_t pairs[CT_CLASSIFY_RUN]; /* of hole ranks, with the flush draws in the upper byte */
} findings;

/* The order of the lanes depends on the records' width, so the holes take that of the boards. */
STEP void load_holes(const uint8_t *holes, size_t board_size, bytes hole[2]) {
    words early = (words)load_half(holes, board_size);
    words late = (words)load_half(holes + LANES, board_size);
    hole[0] = (bytes)_mm256_packus_epi16((native)(early & 0xFF), (native)(late & 0xFF));
    hole[1] = (bytes)_mm256_packus_epi16((native)(early >> 8), (native)(late >> 8));
}

STEP block load_hands(const ct_classify_batch *run, size_t size, size_t first) {
    block hands;
    if (run->board_stride)
        load_columns(run->boards + first * size, size, hands.board);
    else
        UNROLLED_FOR (size_t i = 0; i < size; i++)
            hands.board[i] = splat(run->boards[i]);
    sort_descending(hands.board, size);
    load_holes(run->holes + 2 * first, size, hands.hole);
    return hands;
}

STEP lanes are_sound(const block *hands, size_t size, int lowest_card) {
    const bytes *board = hands->board, *hole = hands->hole;
    bytes highest = higher(board[0], higher(hole[0], hole[1]));
    bytes lowest = lower(board[size - 1], lower(hole[0], hole[1]));
    lanes sound = both(at_most_unsigned(highest, splat(CT_CARDS - 1)),
                       at_most_unsigned(splat(lowest_card), lowest));
    lanes repeats = equal(hole[0], hole[1]);
    UNROLLED_FOR (size_t i = 0; i < size; i++)
        repeats = either(repeats, either(equal(board[i], hole[0]), equal(board[i], hole[1])));
    UNROLLED_FOR (size_t i = 1; i < size; i++)
        repeats = either(repeats, equal(board[i - 1], board[i]));
    return but_not(sound, repeats);
}

STEP bytes suit_of(bytes card) {
    return card & splat(CT_SUITS - 1);
}

/* How many cards of a hand and its board have the suit of one hole card. */
STEP bytes count_suited(const block *hands, size_t size, size_t which) {
    bytes suit = suit_of(hands->hole[which]);
    bytes count = increment_where(equal(suit_of(hands->hole[!which]), suit), splat(1));
    UNROLLED_FOR (size_t i = 0; i < size; i++)
        count = increment_where(equal(suit_of(hands->board[i]), suit), count);
    return count;
}

STEP lanes is_board_suited(const block *hands, size_t size) {
    bytes differences = {0};
    UNROLLED_FOR (size_t i = 1; i < size; i++)
        differences |= hands->board[i] ^ hands->board[0];
    return equal(suit_of(differences), splat(0));
}

/* Whether the hand has the highest card of the suit that is not on the board. */
STEP lanes holds_top_card(const block *hands, size_t size, bytes suit) {
    bytes top = suit + splat(CT_SUITS * CT_ACE);
    UNROLLED_FOR (size_t i = 0; i < size; i++)
        top = add_where(equal(hands->board[i], top), top, splat(-CT_SUITS));
    return either(equal(hands->hole[0], top), equal(hands->hole[1], top));
}

STEP bytes find_flush_draws(const block *hands, size_t size, lanes sound) {
    bytes first = count_suited(hands, size, 0),
          suited = higher(first, count_suited(hands, size, 1));
    lanes left = either(all_but(sound), greater(suited, splat(4)));
    if (size == CT_RIVER_BOARD)
        return only(either(left, is_board_suited(hands, size)), splat(LEFT_TO_CALLER));
    bytes suit = suit_of(choose(equal(first, suited), hands->hole[0], hands->hole[1]));
    bytes draw = add_where(holds_top_card(hands, size, suit), splat(CT_DRAW_FLUSH),
                           splat(CT_DRAW_NUT_FLUSH));
    bytes draws = only(left, splat(LEFT_TO_CALLER)) | only(equal(suited, splat(4)), draw);
    if (size == CT_FLOP_BOARD)
        draws |= only(equal(suited, splat(3)), splat(CT_DRAW_BACKDOOR_FLUSH));
    return draws;
}

/* A hand that is not sound is numbered 0, so that it still has an entry in the table. */
STEP void study_block(const ct_classify_batch *run, size_t size, size_t first, findings *found) {
    const ct_wide_row *terms = run->table->pattern_terms;
    block hands = load_hands(run, size, first);
    lanes sound = are_sound(&hands, size, CT_SUITS * run->evaluator->tables.lowest_rank);

    bytes coarse = {0}, fine = {0};
    UNROLLED_FOR (size_t place = 0; place < size; place++) {
        bytes rank = only(sound, hands.board[size - 1 - place] / CT_SUITS);
        coarse += look_up(row(terms[place].coarse), rank);
        fine += look_up(row(terms[place].fine), rank);
    }
    bytes high = only(sound, higher(hands.hole[0], hands.hole[1]) / CT_SUITS);
    bytes low = only(sound, lower(hands.hole[0], hands.hole[1]) / CT_SUITS);
    bytes pair = look_up(row(run->table->pairs_below), high) + low;

    bytes draws = find_flush_draws(&hands, size, sound);
    UNROLLED_FOR (size_t half = 0; half < 2; half++) {
        size_t at = first + half * LANES / 2;
        store_half(found->patterns + at, widen(coarse, fine, half), size);
        store_half(found->pairs + at, (native)interleave(pair, draws, 1, half), size);
    }
}

STEP void look_up_block(const ct_holding_table *table, size_t size, const findings *found,
                        size_t first, ct_rank_holding *holdings) {
    const ct_rank_holding(*rows)[CT_HOLE_RANK_PAIRS] = table->holdings;
    const uint16_t *river_rows = table->river_rows;
#pragma GCC unroll 8
    for (size_t i = first; i < first + LANES; i++) {
        size_t pattern = found->patterns[i];
        holdings[i] =
            rows[size == CT_RIVER_BOARD ? river_rows[pattern] : pattern][(uint8_t)found->pairs[i]];
    }
}

/* Gives a bit for each hand that is left to the caller. */
STEP uint64_t write_block(const ct_classify_batch *run, const findings *found, size_t first,
                          const ct_rank_holding *holdings) {
    uint8_t upper_bytes[LANES];
    for (size_t i = 0; i < LANES; i++)
        upper_bytes[i] = (uint8_t)(found->pairs[first + i] >> 8);
    bytes by_ranks, draws;
    memcpy(&by_ranks, holdings + first, LANES);
    memcpy(&draws, upper_bytes, LANES);
    bytes made = by_ranks & CT_MADE_BITS;
    draws |= by_ranks >> CT_STRAIGHT_DRAWS_SHIFT & CT_STRAIGHT_DRAWS;
    memcpy(run->made + first, &made, LANES);
    memcpy(run->draws + first, &draws, LANES);
    return bits_of(greater(splat(0), draws));
}

/* Each step goes over the whole run, so that the table's cache misses overlap. */
STEP size_t classify_run(ct_classify_batch run, size_t size, uint8_t *left) {
    findings found;
    for (size_t first = 0; first < run.count; first += LANES)
        study_block(&run, size, first, &found);
    ct_rank_holding holdings[CT_CLASSIFY_RUN];
    for (size_t first = 0; first < run.count; first += LANES)
        look_up_block(run.table, size, &found, first, holdings);
    size_t left_count = 0;
    for (size_t first = 0; first < run.count; first += LANES)
        for (uint64_t rest = write_block(&run, &found, first, holdings); rest; rest &= rest - 1)
            left[left_count++] = (uint8_t)(first + (size_t)__builtin_ctzll(rest));
    return left_count;
}

TARGET size_t ct_classify_run_avx2(const ct_classify_batch *run, uint8_t left[CT_CLASSIFY_RUN]) {
    return run->board_size == 3   ? classify_run(*run, 3, left)
           : run->board_size == 4 ? classify_run(*run, 4, left)
                                  : classify_run(*run, 5, left);
}
#endif
