/* The five cards that play. The rank's class says which ranks they are, and in what order. */
#include <string.h>

#include "poker/evaluator.h"

enum { HAND = 5, MAX_CARDS = 11, OUT_OF_PLAY = 15 };

#define EVERY_PLACE UINT64_C(0x1111111111111111)

/* The board and then the hole cards. `ranks` has four bits for each place, so that one subtraction
 * finds the first card of a rank. */
typedef struct deal {
    uint8_t cards[MAX_CARDS];
    size_t board_count, count;
    uint64_t ranks;
} deal;

/* The suit that has the most of the first `count` cards. */
static unsigned longest_suit(const deal *all, size_t count) {
    unsigned held[CT_SUITS] = {0}, most = 0;
    for (size_t i = 0; i < count; i++)
        held[all->cards[i] % CT_SUITS]++;
    for (unsigned suit = 1; suit < CT_SUITS; suit++)
        most = held[suit] > held[most] ? suit : most;
    return most;
}

static void put_in_play(deal *all, unsigned suit) {
    all->ranks = UINT64_MAX;
    for (size_t i = all->count; i-- > 0;) {
        bool fits = suit == CT_ANY_SUIT || all->cards[i] % CT_SUITS == suit;
        all->ranks = all->ranks << 4 | (fits ? all->cards[i] / CT_SUITS : OUT_OF_PLAY);
    }
}

/* Takes the first card of this rank from place `from` on out of play. False if there is none. */
static bool take(deal *all, unsigned rank, size_t from, size_t *place) {
    uint64_t differences =
        (all->ranks ^ rank * EVERY_PLACE) >> 4 * from | ~(UINT64_MAX >> 4 * from);
    uint64_t matches = (differences - EVERY_PLACE) & ~differences & 8 * EVERY_PLACE;
    if (!matches)
        return false;
    *place = from + (size_t)__builtin_ctzll(matches) / 4;
    all->ranks |= (uint64_t)OUT_OF_PLAY << 4 * *place;
    return true;
}

/* Takes from the board where it can, then swaps in hole cards until as many play as must. Returns
 * the cards as a set of bits, or 0 if the deal does not hold the hand. */
static uint64_t choose(deal *all, ct_class hand, unsigned must_play) {
    size_t places[HAND], from_hole = 0;
    for (unsigned i = 0; i < HAND; i++) {
        if (!take(all, ct_class_rank(hand, i), 0, &places[i]))
            return 0;
        from_hole += places[i] >= all->board_count;
    }
    for (unsigned i = HAND; i-- > 0 && from_hole < must_play;)
        from_hole += places[i] < all->board_count &&
                     take(all, ct_class_rank(hand, i), all->board_count, &places[i]);
    uint64_t chosen = 0;
    for (unsigned i = 0; i < HAND; i++)
        chosen |= UINT64_C(1) << all->cards[places[i]];
    return chosen;
}

static void put_in_order(uint64_t chosen, ct_class hand, uint8_t five[HAND]) {
    for (unsigned i = 0; i < HAND; i++) {
        uint64_t of_rank = chosen & UINT64_C(15) << CT_SUITS * ct_class_rank(hand, i);
        five[i] = (uint8_t)(63 - __builtin_clzll(of_rank));
        chosen -= UINT64_C(1) << five[i];
    }
}

static deal deal_of(const uint8_t *board, size_t board_count, const uint8_t *hole,
                    size_t hole_count) {
    deal all = {.board_count = board_count, .count = board_count + hole_count};
    for (size_t i = 0; i < all.count; i++)
        all.cards[i] = i < board_count ? board[i] : hole[i - board_count];
    return all;
}

/* Finds cards for a badugi hand's ranks from `place` on, in suits that are not yet taken. */
static bool find_unsuited(const deal *all, ct_class hand, unsigned place, unsigned suits_taken,
                          uint8_t five[HAND]) {
    if (place > ct_class_kind(hand) - CT_KIND_ONE_CARD)
        return true;
    for (size_t i = 0; i < all->count; i++) {
        unsigned suit = 1U << all->cards[i] % CT_SUITS;
        five[place] = all->cards[i];
        if (five[place] / CT_SUITS == ct_class_rank(hand, place) && !(suits_taken & suit) &&
            find_unsuited(all, hand, place + 1, suits_taken | suit, five))
            return true;
    }
    return false;
}

static ct_status find_cards(deal all, ct_class hand, unsigned must_play, uint8_t five[HAND]) {
    unsigned kind = ct_class_kind(hand);
    if (kind >= CT_KIND_ONE_CARD) {
        memset(five, CT_NO_CARD, HAND);
        return find_unsuited(&all, hand, 0, 0, five) ? CT_OK : CT_ERR_TABLE_CORRUPT;
    }
    bool suited = kind == CT_KIND_FLUSH || kind == CT_KIND_STRAIGHT_FLUSH;
    /* In Omaha the board picks the suit: the hole may be long in one that makes no flush. */
    put_in_play(&all,
                suited ? longest_suit(&all, must_play ? all.board_count : all.count) : CT_ANY_SUIT);
    uint64_t chosen = choose(&all, hand, must_play);
    if (!chosen)
        return CT_ERR_TABLE_CORRUPT;
    put_in_order(chosen, hand, five);
    return CT_OK;
}

ct_status ct_best_five(const ct_evaluator *evaluator, const uint8_t *board, size_t board_count,
                       const uint8_t *hole, size_t hole_count, uint8_t five[5], uint16_t *rank) {
    uint16_t found = CT_RANK_INVALID;
    ct_status status = ct_rank_holes(evaluator, board, board_count, hole, hole_count, 1, &found);
    if (rank)
        *rank = found;
    if (status != CT_OK)
        return status;
    if (ct_rank_category(evaluator, found) == CT_NO_CATEGORY)
        return CT_ERR_TABLE_CORRUPT;
    return find_cards(deal_of(board, board_count, hole, hole_count), evaluator->classes[found - 1],
                      evaluator->rules->shape.hole_cards_played, five);
}

ct_status ct_best_low(const ct_evaluator *evaluator, const uint8_t *board, size_t board_count,
                      const uint8_t *hole, size_t hole_count, uint8_t five[5], uint16_t *low) {
    uint16_t high, found = CT_RANK_INVALID;
    ct_status status =
        ct_rank_split(evaluator, board, board_count, 1, hole, hole_count, 1, &high, &found);
    if (low)
        *low = found;
    memset(five, CT_NO_CARD, HAND);
    if (status != CT_OK || found == CT_NO_LOW)
        return status;
    return find_cards(deal_of(board, board_count, hole, hole_count), ct_low_class(found),
                      evaluator->rules->shape.hole_cards_played, five);
}
