/* The five cards that play. The rank's class says which ranks they are, and in what order. */
#include "poker/evaluator.h"

enum { HAND = 5, MAX_SOURCE = 7 };

/* The cards of a board or a hole that may play, in their order. */
typedef struct source {
    uint8_t cards[MAX_SOURCE];
    size_t count;
} source;

/* The suit with the most cards that could play. In Omaha the board decides: six hole cards may hold
 * more of a suit that makes no flush. */
static unsigned flush_suit(const ct_rules *rules, const uint8_t *board, size_t board_count,
                           const uint8_t *hole, size_t hole_count) {
    unsigned held[CT_SUITS] = {0}, most = 0;
    for (size_t i = 0; i < board_count; i++)
        held[board[i] % CT_SUITS]++;
    for (size_t i = 0; i < hole_count && !rules->hole_cards_played; i++)
        held[hole[i] % CT_SUITS]++;
    for (unsigned suit = 1; suit < CT_SUITS; suit++)
        most = held[suit] > held[most] ? suit : most;
    return most;
}

static source source_of(const uint8_t *cards, size_t count, unsigned suit) {
    source fitting = {.count = 0};
    for (size_t i = 0; i < count; i++)
        if (suit == CT_ANY_SUIT || cards[i] % CT_SUITS == suit)
            fitting.cards[fitting.count++] = cards[i];
    return fitting;
}

/* Moves the source's first card of this rank to *card, if it has one. */
static bool take(source *from, unsigned rank, uint8_t *card) {
    for (size_t i = 0; i < from->count; i++) {
        if (from->cards[i] / CT_SUITS == rank) {
            *card = from->cards[i];
            from->cards[i] = UINT8_MAX;
            return true;
        }
    }
    return false;
}

/* Takes from the board where it can, then swaps in hole cards until as many play as must. */
static bool choose(ct_class hand, source board, source hole, unsigned must_play,
                   uint8_t five[HAND]) {
    bool on_board[HAND];
    unsigned from_hole = 0;
    for (unsigned i = 0; i < HAND; i++) {
        on_board[i] = take(&board, ct_class_rank(hand, i), &five[i]);
        if (!on_board[i] && !take(&hole, ct_class_rank(hand, i), &five[i]))
            return false;
        from_hole += !on_board[i];
    }
    for (unsigned i = HAND; i-- > 0 && from_hole < must_play;)
        from_hole += on_board[i] && take(&hole, ct_class_rank(hand, i), &five[i]);
    return true;
}

static void order_suits(uint8_t five[HAND]) {
    for (size_t i = 1; i < HAND; i++) {
        uint8_t card = five[i];
        size_t at = i;
        for (; at > 0 && five[at - 1] / CT_SUITS == card / CT_SUITS && five[at - 1] < card; at--)
            five[at] = five[at - 1];
        five[at] = card;
    }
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

    const ct_rules *rules = evaluator->rules;
    ct_class hand = evaluator->classes[found - 1];
    unsigned kind = ct_class_kind(hand), suit = CT_ANY_SUIT;
    if (kind == CT_KIND_FLUSH || kind == CT_KIND_STRAIGHT_FLUSH)
        suit = flush_suit(rules, board, board_count, hole, hole_count);
    if (!choose(hand, source_of(board, board_count, suit), source_of(hole, hole_count, suit),
                rules->hole_cards_played, five))
        return CT_ERR_TABLE_CORRUPT;
    order_suits(five);
    return CT_OK;
}
