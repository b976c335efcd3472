/* Defines the kernels of the low games and of split pots. The includer must define what types.h
 * lists, and:
 *   KERNEL(name)   what this back end calls a kernel: see kernel.h
 *   NARROWER_ACE_TO_FIVE, NARROWER_DEUCE_TO_SEVEN, NARROWER_BADUGI
 *                  the ct_kernel for batches of fewer than LANES hands
 *   NARROWER_SPLIT_ANY_FIVE, NARROWER_SPLIT_OMAHA
 *                  the ct_split_kernel for those
 *
 * Where any cards may play, a board is joined to each hand first, so that each size has one loop.
 */

#include "poker/kernels/vector/blocks.h"
#include "poker/kernels/vector/score.h"

#include "poker/kernels/vector/cards.h"
#include "poker/kernels/vector/low_half.h"
#include "poker/kernels/vector/lowball.h"

enum { SPLIT_RUN = 1024 };

/* These games have a whole deck, which the compiler can then rely on. */
STEP deck whole_deck_of(const ct_kernel_tables *tables) {
    return (deck){&tables->digits, .rank_count = CT_RANKS};
}

STEP bool rank_lowball(const ct_kernel_tables *tables, ct_hands hands, ct_family family,
                       size_t size, uint16_t *ranks) {
    deck game = whole_deck_of(tables);
    uint16_t past_worst = tables->rank_count + 1;
    bool valid = true, aces_low = family == CT_FAMILY_ACE_TO_FIVE;
    bytes cards[8];
    load_block(hands.holes, size, ranks, 0, cards);
    for (size_t first = 0, last = hands.count - LANES;; first = next_block(first, last)) {
        sorted_hands sorted =
            aces_low ? sort_ace_to_five(cards, size) : sort_hands(game, cards, size);
        load_block(hands.holes, size, ranks, next_block(first, last), cards);
        score hand = aces_low ? score_ace_to_five(game.digits, &sorted, size)
                              : score_deuce_to_seven(game, &sorted);
        valid &= store_reversed_ranks(hand, past_worst, size, ranks + first);
        if (first == last)
            return valid;
    }
}

TARGET static bool rank_ace_to_five(const ct_kernel_tables *tables, const ct_hands *hands,
                                    uint16_t *ranks) {
    if (hands->count < LANES)
        return NARROWER_ACE_TO_FIVE.rank_hands(tables, hands, ranks);
    if (hands->board_size)
        return ct_rank_joined(rank_ace_to_five, tables, hands, ranks);
    return hands->hole_size == 7   ? rank_lowball(tables, *hands, CT_FAMILY_ACE_TO_FIVE, 7, ranks)
           : hands->hole_size == 6 ? rank_lowball(tables, *hands, CT_FAMILY_ACE_TO_FIVE, 6, ranks)
                                   : rank_lowball(tables, *hands, CT_FAMILY_ACE_TO_FIVE, 5, ranks);
}

TARGET static bool rank_deuce_to_seven(const ct_kernel_tables *tables, const ct_hands *hands,
                                       uint16_t *ranks) {
    if (hands->count < LANES)
        return NARROWER_DEUCE_TO_SEVEN.rank_hands(tables, hands, ranks);
    if (hands->board_size)
        return ct_rank_joined(rank_deuce_to_seven, tables, hands, ranks);
    return rank_lowball(tables, *hands, CT_FAMILY_DEUCE_TO_SEVEN, 5, ranks);
}

TARGET static bool rank_badugi(const ct_kernel_tables *tables, const ct_hands *hands,
                               uint16_t *ranks) {
    if (hands->count < LANES)
        return NARROWER_BADUGI.rank_hands(tables, hands, ranks);
    if (hands->board_size)
        return ct_rank_joined(rank_badugi, tables, hands, ranks);
    const ct_badugi_digits *digits = &tables->badugi->digits;
    const uint8_t *holes = hands->holes;
    bool valid = true;
    for (size_t first = 0, last = hands->count - LANES;; first = next_block(first, last)) {
        bytes cards[8];
        load_block(holes, CT_BADUGI_CARDS, ranks, first, cards);
        valid &= store_ranks(score_badugi(digits, cards), CT_BADUGI_CARDS, ranks + first);
        if (first == last)
            return valid;
    }
}

const ct_kernel KERNEL(ace_to_five) = {.rank_hands = rank_ace_to_five};
const ct_kernel KERNEL(deuce_to_seven) = {.rank_hands = rank_deuce_to_seven};
const ct_kernel KERNEL(badugi) = {.rank_hands = rank_badugi};

/* One load and one sort serve both halves. */
STEP bool split_hands(const ct_kernel_tables *tables, ct_hands hands, size_t size, uint16_t *ranks,
                      uint16_t *lows) {
    deck game = whole_deck_of(tables);
    bool valid = true;
    bytes cards[8];
    load_block(hands.holes, size, ranks, 0, cards);
    for (size_t first = 0, last = hands.count - LANES;; first = next_block(first, last)) {
        sorted_hands sorted = sort_hands(game, cards, size);
        prefetch_after(lows + first, LANES * sizeof *lows);
        store_bytes(low_of_set(&tables->lows.digits, low_set_of(sorted.rank, size)), sorted.valid,
                    size, lows + first);
        load_block(hands.holes, size, ranks, next_block(first, last), cards);
        valid &= store_ranks(score_sorted(game, &sorted, size), size, ranks + first);
        if (first == last)
            return valid;
    }
}

/* Apart from its caller, so that hands with no board do not pay for this stack frame. */
__attribute__((noinline)) static bool split_joined(ct_rank_hands *rank_highs,
                                                   const ct_kernel_tables *tables,
                                                   const ct_hands *hands, uint16_t *ranks,
                                                   uint16_t *lows) {
    uint8_t joined[SPLIT_RUN * 7 + 8];
    bool valid = true;
    for (size_t done = 0; done < hands->count; done += SPLIT_RUN) {
        size_t left = hands->count - done;
        ct_hands run = ct_join_hands(hands, done, left < SPLIT_RUN ? left : SPLIT_RUN, joined);
        valid &= KERNEL(split_any_five)(rank_highs, tables, &run, ranks + done, lows + done);
    }
    return valid;
}

TARGET bool KERNEL(split_any_five)(ct_rank_hands *rank_highs, const ct_kernel_tables *tables,
                                   const ct_hands *hands, uint16_t *ranks, uint16_t *lows) {
    if (hands->count < LANES)
        return NARROWER_SPLIT_ANY_FIVE(rank_highs, tables, hands, ranks, lows);
    if (hands->board_size)
        return split_joined(rank_highs, tables, hands, ranks, lows);
    return hands->hole_size == 7   ? split_hands(tables, *hands, 7, ranks, lows)
           : hands->hole_size == 6 ? split_hands(tables, *hands, 6, ranks, lows)
                                   : split_hands(tables, *hands, 5, ranks, lows);
}

STEP bytes load_low_sets_of_any_width(const uint8_t *records, size_t width, size_t first) {
    const uint8_t *block = records + first * width;
    return width == 3   ? load_low_sets(block, 3)
           : width == 4 ? load_low_sets(block, 4)
           : width == 5 ? load_low_sets(block, 5)
                        : load_low_sets(block, 6);
}

STEP void add_omaha_lows(const ct_lows *table, ct_hands hands, const uint16_t *ranks,
                         uint16_t *lows) {
    bytes board = splat((int)ct_low_set(table, hands.boards, hands.board_size));
    for (size_t first = 0, last = hands.count - LANES;; first = next_block(first, last)) {
        if (hands.board_stride)
            board = load_low_sets_of_any_width(hands.boards, hands.board_size, first);
        bytes hole = load_low_sets_of_any_width(hands.holes, hands.hole_size, first);
        store_lows_beside(low_of_set(&table->digits, omaha_low_set(board, hole)), ranks + first,
                          lows + first);
        if (first == last)
            return;
    }
}

/* A run's lows follow its highs while its cards are still in the cache. */
TARGET bool KERNEL(split_omaha)(ct_rank_hands *rank_highs, const ct_kernel_tables *tables,
                                const ct_hands *hands, uint16_t *ranks, uint16_t *lows) {
    bool valid = true;
    for (size_t done = 0; done < hands->count; done += SPLIT_RUN) {
        ct_hands run = *hands;
        run.boards += done * run.board_stride;
        run.holes += done * run.hole_size;
        run.count = run.count - done < SPLIT_RUN ? run.count - done : SPLIT_RUN;
        if (run.count < LANES)
            return NARROWER_SPLIT_OMAHA(rank_highs, tables, &run, ranks + done, lows + done) &&
                   valid;
        valid &= rank_highs(tables, &run, ranks + done);
        add_omaha_lows(&tables->lows, run, ranks + done, lows + done);
    }
    return valid;
}
