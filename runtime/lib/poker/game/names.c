/* Games and categories by name. */
#include "poker/evaluator.h"

_Static_assert((int)CT_KIND_HIGH_CARD == CT_HIGH_CARD && (int)CT_KIND_COUNT == CT_STRAIGHT_FLUSH,
               "a table's kinds are the public categories");

const char *ct_game_name(ct_game game) {
    return (size_t)game < CT_GAME_COUNT ? CT_GAMES[game].name : NULL;
}

uint8_t ct_game_lowest_card(ct_game game) {
    return (size_t)game < CT_GAME_COUNT ? CT_SUITS * CT_GAMES[game].lowest_rank : 0;
}

const ct_game_shape *ct_game_shape_of(ct_game game) {
    return (size_t)game < CT_GAME_COUNT ? &CT_GAMES[game].shape : NULL;
}

ct_category ct_rank_category(const ct_evaluator *evaluator, uint16_t rank) {
    if (rank == 0 || rank > evaluator->rank_count)
        return CT_NO_CATEGORY;
    ct_class hand = evaluator->classes[rank - 1];
    unsigned kind = ct_class_kind(hand);
    if (!evaluator->rules->shape.lowball)
        return rank == 1 ? CT_ROYAL_FLUSH : (ct_category)kind;
    if (kind >= CT_KIND_ONE_CARD)
        return (ct_category)(CT_ONE_CARD + kind - CT_KIND_ONE_CARD);
    if (kind == CT_KIND_HIGH_CARD && ct_class_rank(hand, 0) >= CT_ACE - (CT_ACE_LOW - CT_FIVE_LOW))
        return (ct_category)(CT_ACE_LOW - CT_ACE + ct_class_rank(hand, 0));
    return (ct_category)kind;
}

const char *ct_category_name(ct_category category) {
    static const char *const NAMES[] = {
        "invalid",     "high card", "pair",       "two pair",       "three of a kind",
        "straight",    "flush",     "full house", "four of a kind", "straight flush",
        "royal flush", "five low",  "six low",    "seven low",      "eight low",
        "nine low",    "ten low",   "jack low",   "queen low",      "king low",
        "ace low",     "one-card",  "two-card",   "three-card",     "four-card"};
    return NAMES[(size_t)category < sizeof NAMES / sizeof *NAMES ? category : CT_NO_CATEGORY];
}
