/* The ranks of all the ways to complete a hand. Unless a flush is near, suits do not matter, so one
 * lookup serves every card of a rank, and most results are copies of earlier ones. */
#include "poker/solver/holdings.h"

#include <string.h>

#include "base/subsets.h"
#include "error.h"
#include "poker/range/combo.h"

/* Rows are written in whole chunks, so a row's buffer has room to spare. */
enum { CHUNK = 16, ROW_ROOM = 64, FLUSH_CARDS = 5 };

/* The cards that may be added, in ascending order, and where the results end. */
typedef struct stock {
    const ct_lookup *lookup;
    ct_hash hash;
    const uint16_t *end;
    uint8_t cards[CT_CARDS];
    unsigned count, rank_count;
    /* For each rank that is left: its key, and the place of its first card. */
    uint64_t keys[CT_RANKS];
    uint8_t starts[CT_RANKS + 1];
    /* For each suit, the places of its cards. A place past any card ends the list. */
    uint8_t suited[CT_SUITS][CT_RANKS + 1];
} stock;

/* `taken` has a bit for each card number that is left out. */
CT_INLINE void stock_of(const ct_evaluator *evaluator, uint64_t taken, size_t hand_size,
                        stock *left) {
    left->lookup = &evaluator->tables.lookup;
    left->hash = left->lookup->by_count[hand_size];
    memset(left->suited, CT_CARDS, sizeof left->suited);
    unsigned count = 0, rank_count = 0, suit_counts[CT_SUITS] = {0};
#pragma GCC unroll 13
    for (unsigned rank = 0; rank < CT_RANKS; rank++) {
        left->keys[rank_count] = left->lookup->cards[CT_SUITS * rank][0];
        left->starts[rank_count] = (uint8_t)count;
#pragma GCC unroll 4
        for (unsigned suit = 0; suit < CT_SUITS; suit++) {
            if (taken >> (CT_SUITS * rank + suit) & 1)
                continue;
            left->suited[suit][suit_counts[suit]++] = (uint8_t)count;
            left->cards[count++] = (uint8_t)(CT_SUITS * rank + suit);
        }
        rank_count += count > left->starts[rank_count];
    }
    left->starts[rank_count] = (uint8_t)count;
    left->count = count;
    left->rank_count = rank_count;
}

/* The flush bits of the suits that `more` further cards could make a flush in. */
static inline uint64_t flush_draws(ct_sum hand, unsigned more) {
    return (hand[0] + more * (CT_FLUSH_BITS >> 3)) & CT_FLUSH_BITS;
}

static inline bool is_drawn_to(uint64_t draws, unsigned card) {
    return draws >> (CT_SUIT_COUNTS_AT + 4 * (card % CT_SUITS) + 3) & 1;
}

static inline void write_for_each_suit(uint16_t *row, uint16_t rank) {
    uint64_t four = rank * UINT64_C(0x0001000100010001);
    memcpy(row, &four, sizeof four);
}

/* Ranks the hand with each of the first `count` cards, and perhaps with a few more. */
CT_INLINE void rank_last_card(const stock *left, ct_sum hand, unsigned count, uint16_t *row) {
    const ct_hash hash = left->hash;
    if (CT_UNLIKELY(hand[0] & CT_FLUSH_BITS)) {
        uint16_t flush = ct_flush_rank(left->lookup, hand[0], hand[1]);
        for (unsigned place = 0; place < count; place += CT_SUITS)
            write_for_each_suit(row + place, flush);
    } else {
        for (size_t i = 0; left->starts[i] < count; i++)
            write_for_each_suit(row + left->starts[i], ct_hash_rank(hash, hand[0] + left->keys[i]));
    }
    uint64_t draw = flush_draws(hand, 1);
    if (draw) {
        unsigned suit = ct_flush_suit(draw), held = ct_suit_ranks(hand[1], suit);
        for (const uint8_t *place = left->suited[suit]; *place < count; place++)
            row[*place] = left->lookup->flushes[held | 1U << left->cards[*place] / CT_SUITS];
    }
}

/* It may write past the row, where later results will go. */
CT_INLINE uint16_t *append_row(const stock *left, const uint16_t *row, unsigned count,
                               uint16_t *out) {
    if (CT_UNLIKELY(left->end - out < ROW_ROOM)) {
        memcpy(out, row, count * sizeof *row);
        return out + count;
    }
    memcpy(out, row, CHUNK * sizeof *row);
    if (count > CHUNK)
        memcpy(out + CHUNK, row + CHUNK, CHUNK * sizeof *row);
    if (count > 2 * CHUNK)
        memcpy(out + 2 * CHUNK, row + 2 * CHUNK, (ROW_ROOM - 2 * CHUNK - 8) * sizeof *row);
    return out + count;
}

/* Adds each pair of cards whose higher one is at a place from `from` to below `to`. All the rows
 * are ranked before any is copied, since a wide load must wait for the narrow stores under it.
 * Pairs whose lower card is at one of the `struck` places are invalid. */
CT_INLINE uint16_t *rank_last_two(const stock *left, ct_sum hand, unsigned from, unsigned to,
                                  const uint8_t *struck, size_t struck_count, uint16_t *out) {
    uint16_t rows[CT_RANKS][2][ROW_ROOM];
    uint64_t draw = flush_draws(hand, 2);
    unsigned suit = draw ? ct_flush_suit(draw) : CT_SUITS;
    for (unsigned i = 0; left->starts[i] < to; i++) {
        if (left->starts[i + 1] <= from)
            continue;
        unsigned rank = left->cards[left->starts[i]] / CT_SUITS, below = left->starts[i + 1] - 1U;
        const ct_sum *cards = left->lookup->cards + CT_SUITS * rank;
        rank_last_card(left, hand + cards[(suit + 1) % CT_SUITS], below, rows[rank][0]);
        if (draw)
            rank_last_card(left, hand + cards[suit], below, rows[rank][1]);
        for (size_t j = 0; j < struck_count; j++)
            rows[rank][0][struck[j]] = rows[rank][1][struck[j]] = CT_RANK_INVALID;
    }
    for (unsigned place = from; place < to; place++) {
        unsigned card = left->cards[place];
        out = append_row(left, rows[card / CT_SUITS][card % CT_SUITS == suit], place, out);
    }
    return out;
}

/* The same for any two or more cards. Two cards of one rank that can be in no flush give the same
 * results with the cards below both, so the second copies those from the first. */
static uint16_t *rank_last_cards(const stock *left, ct_sum hand, unsigned missing, unsigned from,
                                 unsigned to, uint16_t *out) {
    if (missing == 2)
        return rank_last_two(left, hand, from, to, NULL, 0, out);
    uint64_t draws = missing < FLUSH_CARDS ? flush_draws(hand, missing) : CT_FLUSH_BITS;
    const uint16_t *twin_ranks = NULL;
    unsigned twin = 0;
    for (unsigned place = from > missing - 1 ? from : missing - 1; place < to; place++) {
        unsigned card = left->cards[place], done = 0;
        if (!is_drawn_to(draws, card)) {
            size_t copied = 0;
            if (twin_ranks && left->cards[twin] / CT_SUITS == card / CT_SUITS) {
                done = twin;
                copied = ct_choose(done, missing - 1);
                memcpy(out, twin_ranks, copied * sizeof *out);
            }
            twin = place;
            twin_ranks = out;
            out += copied;
        }
        out =
            rank_last_cards(left, hand + left->lookup->cards[card], missing - 1, done, place, out);
    }
    return out;
}

static uint64_t set_of(const uint8_t *cards, size_t count) {
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++)
        set |= UINT64_C(1) << cards[i];
    return set;
}

uint64_t ct_cards_out_of_play(ct_game game, const uint8_t *cards, size_t count) {
    return set_of(cards, count) | ((UINT64_C(1) << ct_game_lowest_card(game)) - 1);
}

static ct_status check_two_hole_cards(const ct_evaluator *evaluator, ct_error *error) {
    const ct_game_shape *shape = &evaluator->rules->shape;
    if (shape->community && shape->max_hole == 2)
        return CT_OK;
    return CT_FAIL(error, CT_ERR_UNSUPPORTED,
                   "this needs a game of two hole cards and a board, which %s is not",
                   ct_game_name(evaluator->game));
}

ct_status ct_check_board(const ct_evaluator *evaluator, const uint8_t *board, size_t count,
                         ct_error *error) {
    const ct_game_shape *shape = &evaluator->rules->shape;
    ct_status status = check_two_hole_cards(evaluator, error);
    if (status != CT_OK)
        return status;
    if (count < shape->min_board || count > shape->max_board)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the board has %zu card%s; it needs %u to %u", count,
                       count == 1 ? "" : "s", shape->min_board, shape->max_board);
    return ct_cards_check(evaluator->game, board, count, error);
}

ct_status ct_rank_combos(const ct_evaluator *evaluator, const uint8_t *board, size_t board_count,
                         uint16_t ranks[CT_COMBOS], ct_error *error) {
    ct_status status = ct_check_board(evaluator, board, board_count, error);
    if (status != CT_OK)
        return status;
    stock deck;
    stock_of(evaluator, 0, board_count + 2, &deck);
    deck.end = ranks + CT_COMBOS;
    uint8_t struck[CT_CARDS];
    size_t struck_count = 0;
    for (uint64_t out = ct_cards_out_of_play(evaluator->game, board, board_count); out;
         out &= out - 1)
        struck[struck_count++] = (uint8_t)__builtin_ctzll(out);
    rank_last_two(&deck, ct_sum_add(deck.lookup, CT_EMPTY_SUM, board, board_count), 0, CT_CARDS,
                  struck, struck_count, ranks);
    for (size_t i = 0; i < struck_count; i++)
        memset(ranks + ct_combo_index(struck[i], 0), 0xFF, struck[i] * sizeof *ranks);
    return CT_OK;
}

ct_status ct_rank_completions(const ct_evaluator *evaluator, const uint8_t *cards,
                              size_t card_count, const uint8_t *dead, size_t dead_count,
                              size_t hand_size, uint16_t *ranks, size_t *rank_count,
                              ct_error *error) {
    const ct_game_shape *shape = &evaluator->rules->shape;
    *rank_count = 0;
    ct_status status = check_two_hole_cards(evaluator, error);
    if (status != CT_OK)
        return status;
    if (hand_size < shape->min_hand || hand_size > shape->max_hand)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a whole hand has %u to %u cards, not %zu",
                       shape->min_hand, shape->max_hand, hand_size);
    if (card_count > hand_size)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%zu cards are more than a hand of %zu", card_count,
                       hand_size);
    if ((status = ct_cards_check(evaluator->game, cards, card_count, error)) != CT_OK ||
        (status = ct_cards_check(evaluator->game, dead, dead_count, error)) != CT_OK)
        return status;
    uint64_t held = set_of(cards, card_count);
    uint64_t gone = ct_cards_out_of_play(evaluator->game, dead, dead_count);
    if (held & gone)
        return CT_FAIL(error, CT_ERR_INVALID_HAND, "'%s' is both in the hand and dead",
                       ct_card_name((uint8_t)__builtin_ctzll(held & gone)));

    stock left;
    stock_of(evaluator, held | gone, hand_size, &left);
    unsigned missing = (unsigned)(hand_size - card_count);
    *rank_count = ct_choose(left.count, missing);
    if (!ranks || *rank_count == 0)
        return CT_OK;
    left.end = ranks + *rank_count;
    ct_sum hand = ct_sum_add(left.lookup, CT_EMPTY_SUM, cards, card_count);
    if (missing == 0) {
        *ranks = ct_sum_rank(left.lookup, hand, hand_size);
    } else if (missing == 1) {
        uint16_t row[ROW_ROOM];
        rank_last_card(&left, hand, left.count, row);
        append_row(&left, row, left.count, ranks);
    } else {
        rank_last_cards(&left, hand, missing, 0, left.count, ranks);
    }
    return CT_OK;
}
