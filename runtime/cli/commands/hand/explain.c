/* The rules that most often make a right answer look wrong, in the terms of the hand at issue. */
#include "commands/hand/study.h"
#include "subsets.h"

enum { RANKS = 13, ACE = 12 };

static uint64_t playing_set(const hand_study *study) {
    return card_set(study->five, 5);
}

/* The cards of `list` that are in `set`. */
static card_list cards_among(const card_list *list, uint64_t set) {
    card_list found = {0};
    for (size_t i = 0; i < list->count; i++)
        if (set >> list->cards[i] & 1)
            found.cards[found.count++] = list->cards[i];
    return found;
}

static card_list all_cards(const hand_study *study) {
    card_list all = study->hole;
    memcpy(all.cards + all.count, study->board.cards, study->board.count);
    all.count += study->board.count;
    return all;
}

static void say(hand_study *study, const char *before, const uint8_t *cards, size_t count,
                const char *after) {
    ct_buffer_text(&study->notes, before);
    buffer_cards(&study->notes, cards, count);
    ct_buffer_text(&study->notes, after);
}

static void note(hand_study *study, const char *sentence) {
    ct_buffer_printf(&study->notes, "%s\n", sentence);
}

static void explain_ties(hand_study *study) {
    static const size_t KICKERS[CATEGORY_SLOTS] = {
        [CT_PAIR] = 3, [CT_TWO_PAIR] = 1, [CT_THREE_OF_A_KIND] = 2, [CT_FOUR_OF_A_KIND] = 1};
    size_t kickers = KICKERS[study->category];
    if (kickers == 1)
        say(study, "The kicker, ", study->five + 4, 1,
            ", decides between hands that are otherwise equal.\n");
    else if (kickers > 1)
        say(study, "The kickers, ", study->five + 5 - kickers, kickers,
            ", decide in that order between hands that are otherwise equal.\n");
    else if (study->category == CT_HIGH_CARD || study->category == CT_FLUSH)
        note(study, "All five cards are compared, highest first. Suits break no ties.");
    else if (study->category == CT_FULL_HOUSE)
        note(study, "The three of a kind is compared first, then the pair. There is no kicker.");
    else
        note(study, "Only the top of a straight is compared. There is no kicker.");
}

static void explain_unused_cards(hand_study *study) {
    card_list all = all_cards(study), unused = cards_among(&all, ~playing_set(study));
    if (unused.count > 0)
        say(study, "A hand is five cards, so ", unused.cards, unused.count,
            " cannot break a tie.\n");
    if (study_board_rank(study, NULL) == study->rank)
        note(study, "The board plays: the hole cards add nothing to it, and every player has at "
                    "least this hand.");
}

static void explain_ranks_held(hand_study *study) {
    card_list all = all_cards(study);
    unsigned held = 0, paired = 0;
    for (size_t i = 0; i < all.count; i++) {
        unsigned bit = 1U << all.cards[i] / 4;
        paired |= held & bit;
        held |= bit;
    }
    if (study->category == CT_TWO_PAIR && __builtin_popcount(paired) == 3)
        note(study, "Of three pairs only the top two count; the kicker is the best card left.");

    unsigned lowest = ct_game_lowest_card(study->game) / 4U;
    unsigned round_the_corner = held | held >> lowest << RANKS;
    bool wraps = false;
    for (unsigned first = ACE - 3; first < ACE; first++)
        wraps |= (round_the_corner >> first & 31) == 31;
    bool is_final = study->board.count == 0 || study->board.count == FULL_BOARD;
    if (wraps && is_final && (study->category == CT_HIGH_CARD || study->category == CT_PAIR))
        note(study, "A straight cannot turn the corner: the ace is high or low, never both.");
}

static void explain_game_rules(hand_study *study) {
    ct_category category = study->category;
    if ((category == CT_STRAIGHT || category == CT_STRAIGHT_FLUSH) && study->five[4] / 4 == ACE)
        note(study, "The ace plays low, which makes this the lowest straight.");
    if (ct_game_lowest_card(study->game) == 0)
        return;
    if (category == CT_FLUSH || category == CT_FULL_HOUSE)
        note(study, "In short deck a flush beats a full house.");
    if (category == CT_STRAIGHT || category == CT_THREE_OF_A_KIND)
        note(study, study->game == CT_SHORTDECK_TRIPS
                        ? "In this game three of a kind beats a straight."
                        : "In this game a straight beats three of a kind.");
}

/* Names the better hand that any five of the cards would make, if there is one. */
static void explain_forbidden_hand(hand_study *study, const ct_evaluator *holdem) {
    card_list all = all_cards(study);
    subsets walk = subsets_of(&all, 5);
    uint8_t five[5], best[5] = {0};
    uint16_t best_rank = study->rank;
    while (subsets_next(&walk, five, 5, 1))
        if (ct_rank(holdem, five, 5) < best_rank)
            ct_best_five(holdem, NULL, 0, five, 5, best, &best_rank);
    ct_category category = ct_rank_category(holdem, best_rank);
    if (best_rank == study->rank)
        return;
    size_t from_hole = cards_among(&study->hole, card_set(best, 5)).count;
    say(study, "", best, 5, " would be better");
    ct_buffer_printf(&study->notes, " (%s), but takes %zu hole card%s.\n",
                     ct_category_name(category), from_hole, from_hole == 1 ? "" : "s");
}

static ct_status explain_omaha(hand_study *study) {
    card_list hole = cards_among(&study->hole, playing_set(study));
    card_list board = cards_among(&study->board, playing_set(study));
    say(study, "In Omaha exactly two hole cards play, here ", hole.cards, hole.count, ", ");
    say(study, "with exactly three from the board, here ", board.cards, board.count, ".\n");
    ct_evaluator *holdem;
    ct_status status = ct_evaluator_open(CT_HOLDEM, NULL, &holdem);
    if (status == CT_OK)
        explain_forbidden_hand(study, holdem);
    ct_evaluator_close(holdem);
    return status;
}

ct_status study_explain(hand_study *study) {
    ct_status status = study->game == CT_OMAHA ? explain_omaha(study) : CT_OK;
    explain_ties(study);
    if (study->game != CT_OMAHA) {
        explain_unused_cards(study);
        explain_ranks_held(study);
    }
    explain_game_rules(study);
    return status;
}
