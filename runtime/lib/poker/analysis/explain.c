/* The rules that most often make a right answer look wrong, in the terms of the hand at issue. */
#include "poker/analysis/explain.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/subsets.h"

enum { HAND = 5 };

typedef struct card_names {
    char text[3 * CT_CARDS];
    size_t count;
} card_names;

/* Names the cards that are among the five, or with `playing` false the others. */
static card_names names_of(const uint8_t *cards, size_t count, const uint8_t *five, bool playing) {
    card_names names = {0};
    char *end = names.text;
    for (size_t i = 0; i < count; i++)
        if ((memchr(five, cards[i], HAND) != NULL) == playing)
            end += sprintf(end, "%s%s", names.count++ ? " " : "", ct_card_name(cards[i]));
    return names;
}

__attribute__((format(printf, 2, 3))) static void note(ct_study *study, const char *format, ...) {
    size_t length = strlen(study->notes);
    if (length > 0 && length + 1 < sizeof study->notes)
        study->notes[length++] = '\n';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(study->notes + length, sizeof study->notes - length, format, arguments);
    va_end(arguments);
}

static void explain_ties(ct_category category, ct_study *study) {
    static const size_t KICKERS[CT_ROYAL_FLUSH + 1] = {
        [CT_PAIR] = 3, [CT_TWO_PAIR] = 1, [CT_THREE_OF_A_KIND] = 2, [CT_FOUR_OF_A_KIND] = 1};
    const uint8_t *five = study->best_five;
    card_names kickers = names_of(five + HAND - KICKERS[category], KICKERS[category], five, true);
    if (kickers.count == 1)
        note(study, "The kicker, %s, decides between hands that are otherwise equal.",
             kickers.text);
    else if (kickers.count > 1)
        note(study, "The kickers, %s, decide in that order between hands that are otherwise equal.",
             kickers.text);
    else if (category == CT_HIGH_CARD || category == CT_FLUSH)
        note(study, "All five cards are compared, highest first. Suits break no ties.");
    else if (category == CT_FULL_HOUSE)
        note(study, "The three of a kind is compared first, then the pair. There is no kicker.");
    else
        note(study, "Only the top of a straight is compared. There is no kicker.");
}

static void explain_unused_cards(const ct_player_view *view, ct_study *study) {
    card_names unused =
        names_of(view->hole, view->hole_count + view->board_count, study->best_five, false);
    if (unused.count > 0)
        note(study, "A hand is five cards, so %s cannot break a tie.", unused.text);
    if (ct_rank(view->evaluator, view->board, view->board_count) == study->rank)
        note(study, "The board plays: the hole cards add nothing to it, and every player has at "
                    "least this hand.");
}

static void explain_ranks_held(const ct_player_view *view, ct_category category, ct_study *study) {
    const ct_rules *rules = view->evaluator->rules;
    unsigned held = 0, paired = 0;
    for (size_t i = 0; i < view->hole_count + view->board_count; i++) {
        unsigned bit = 1U << view->hole[i] / CT_SUITS;
        paired |= held & bit;
        held |= bit;
    }
    if (category == CT_TWO_PAIR && __builtin_popcount(paired) == 3)
        note(study, "Of three pairs only the top two count; the kicker is the best card left.");

    unsigned round_the_corner = held | held >> rules->lowest_rank << CT_RANKS;
    bool wraps = false;
    for (unsigned first = CT_ACE - 3; first < CT_ACE; first++)
        wraps |= (round_the_corner >> first & 31) == 31;
    bool is_final = rules->shape.community
                        ? view->board_count == 0 || view->board_count == rules->shape.max_board
                        : view->board_count + view->hole_count == rules->shape.max_hand;
    if (wraps && is_final && (category == CT_HIGH_CARD || category == CT_PAIR))
        note(study, "A straight cannot turn the corner: the ace is high or low, never both.");
}

static bool beats(const ct_order *order, ct_kind kind, ct_kind other) {
    return memchr(order->weakest_first, kind, CT_KIND_COUNT) >
           memchr(order->weakest_first, other, CT_KIND_COUNT);
}

static void explain_order(const ct_rules *rules, ct_category category, ct_study *study) {
    if ((category == CT_STRAIGHT || category == CT_STRAIGHT_FLUSH) &&
        study->best_five[HAND - 1] / CT_SUITS == CT_ACE)
        note(study, "The ace plays low, which makes this the lowest straight.");
    if ((category == CT_FLUSH || category == CT_FULL_HOUSE) &&
        beats(&rules->order, CT_KIND_FLUSH, CT_KIND_FULL_HOUSE))
        note(study, "In short deck a flush beats a full house.");
    if ((category == CT_STRAIGHT || category == CT_THREE_OF_A_KIND) && rules->lowest_rank > 0)
        note(study, beats(&rules->order, CT_KIND_TRIPS, CT_KIND_STRAIGHT)
                        ? "In this game three of a kind beats a straight."
                        : "In this game a straight beats three of a kind.");
}

/* Names the better hand that any five of the cards would make, if there is one. */
static void explain_forbidden_hand(const ct_evaluator *any_five, const ct_player_view *view,
                                   ct_study *study) {
    ct_subsets walk = ct_subsets_of(view->hole, view->hole_count + view->board_count, HAND);
    uint8_t five[HAND], best[HAND] = {0};
    uint16_t best_rank = study->rank;
    while (ct_subsets_fill(&walk, five, HAND, 1))
        if (ct_rank(any_five, five, HAND) < best_rank)
            ct_best_five(any_five, NULL, 0, five, HAND, best, &best_rank);
    if (best_rank == study->rank)
        return;
    size_t from_hole = names_of(view->hole, view->hole_count, best, true).count;
    note(study, "%s would be better (%s), but takes %zu hole card%s.",
         names_of(best, HAND, best, true).text,
         ct_category_name(ct_rank_category(any_five, best_rank)), from_hole,
         from_hole == 1 ? "" : "s");
}

static ct_status explain_hole_cards_played(const ct_player_view *view, ct_study *study) {
    note(study,
         "In Omaha exactly two hole cards play, here %s, with exactly three from the board, here "
         "%s.",
         names_of(view->hole, view->hole_count, study->best_five, true).text,
         names_of(view->board, view->board_count, study->best_five, true).text);
    ct_evaluator *any_five;
    ct_status status = ct_evaluator_open(CT_HOLDEM, NULL, &any_five);
    if (status == CT_OK)
        explain_forbidden_hand(any_five, view, study);
    ct_evaluator_close(any_five);
    return status;
}

static void explain_badugi(const ct_player_view *view, ct_study *study) {
    card_names unused = names_of(view->hole, view->hole_count, study->best_five, false);
    note(study, "Only cards of different ranks and different suits play. More cards beat fewer, "
                "and then the highest cards are compared: the lower wins, and aces are low.");
    if (unused.count > 0)
        note(study, "%s would repeat a rank or a suit, and cannot break a tie.", unused.text);
}

static void explain_lowball(const ct_player_view *view, ct_category category, ct_study *study) {
    if (view->evaluator->rules->order.groups_only)
        note(study, "The lowest hand wins. Aces are low, and straights and flushes do not count.");
    else
        note(study, "The lowest hand wins. Aces are only high, and straights and flushes count "
                    "against a hand.");
    if (category >= CT_FIVE_LOW)
        note(study, "All five cards are compared, highest first, and the lower wins.");
    else
        note(study, "This hand loses to every unpaired low.");
    explain_unused_cards(view, study);
}

static void explain_low_half(const ct_player_view *view, ct_study *study) {
    if (study->low == CT_NO_LOW)
        note(study,
             "A low takes five different ranks of eight or under%s. If nobody has one, the "
             "high hand takes the whole pot.",
             view->evaluator->rules->shape.hole_cards_played ? ", two of them from the hole" : "");
    else
        note(study, "The best low takes half the pot. Its cards are chosen apart from the high "
                    "hand's; aces are low, and straights and flushes do not count.");
}

ct_status ct_study_explain(const ct_player_view *view, ct_study *study) {
    const ct_rules *rules = view->evaluator->rules;
    ct_category category = ct_rank_category(view->evaluator, study->rank);
    if (rules->shape.lowball) {
        if (rules->family == CT_FAMILY_BADUGI)
            explain_badugi(view, study);
        else
            explain_lowball(view, category, study);
        return CT_OK;
    }
    bool any_cards_play = rules->shape.hole_cards_played == 0;
    ct_status status = any_cards_play ? CT_OK : explain_hole_cards_played(view, study);
    explain_ties(category, study);
    if (any_cards_play) {
        explain_unused_cards(view, study);
        explain_ranks_held(view, category, study);
    }
    explain_order(rules, category, study);
    if (rules->shape.pots > 1)
        explain_low_half(view, study);
    return status;
}
