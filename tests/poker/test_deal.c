#include <stdio.h>
#include <string.h>

#include "check.h"
#include "deals.h"
#include "reference.h"

static ct_deal read_deal(const char *text) {
    ct_deal deal = {0};
    CHECK_EQ(ct_deal_parse(&deal, text, strlen(text), NULL), CT_OK);
    return deal;
}

/* Gives the arranged sizes as "5 2 2", or the reason why the deal does not fit. */
static const char *arranged(ct_game game, ct_deal_form form, const char *text) {
    static ct_error said;
    ct_deal deal = read_deal(text);
    if (ct_deal_arrange(game, form, &deal, &said) == CT_OK)
        for (int group = 0, at = 0; group < deal.group_count; group++)
            at += snprintf(said.message + at, 8, group ? " %d" : "%d", deal.sizes[group]);
    return said.message;
}

TEST(groups_become_a_board_and_players) {
    CHECK_TEXT(arranged(CT_HOLDEM, CT_DEAL_HAND, "AsKsQs | JsTs"), "0 5");
    CHECK_TEXT(arranged(CT_OMAHA, CT_DEAL_HAND, "AsKsQs | JsTs2c3c"), "3 4");
    CHECK_TEXT(arranged(CT_HOLDEM, CT_DEAL_SHOWDOWN, "QsJsTs2c3d|AsKs|9c9d||"), "5 2 2");
    CHECK_TEXT(arranged(CT_HOLDEM, CT_DEAL_SHOWDOWN, "|QsJsTs2c3d|AsKs9c9d8c7c"), "0 5 6");
    CHECK_TEXT(arranged(CT_HOLDEM, CT_DEAL_NUTS, "9c As 3h 8d 2s Jh Ah"), "5 2");
    CHECK_TEXT(arranged(CT_OMAHA, CT_DEAL_NUTS, "9c As 3h 8d 2s Jh Ah Kd Kc"), "5 4");
    CHECK_TEXT(arranged(CT_HOLDEM, CT_DEAL_NUTS, "9c As 3h |"), "3 0");
}

TEST(a_misfit_names_its_group) {
    CHECK_CONTAINS(arranged(CT_HOLDEM, CT_DEAL_HAND, "AsKs"), "the hand has 2 cards");
    CHECK_CONTAINS(arranged(CT_OMAHA, CT_DEAL_HAND, "AsKsQs|JsTs"), "the hole has 2 cards");
    CHECK_CONTAINS(arranged(CT_OMAHA, CT_DEAL_SHOWDOWN, "|AsKsQsJsTs|2c3c4c5c6c"), "the board");
    CHECK_CONTAINS(arranged(CT_HOLDEM, CT_DEAL_SHOWDOWN, "AsKsQs|JsTs|2c"), "player 2 has 1 card;");
    CHECK_CONTAINS(arranged((ct_game)99, CT_DEAL_HAND, "AsKsQsJsTs"), "unknown");
}

TEST(a_deal_never_outgrows_its_room) {
    const char *bars = "|||||||||||||||||||||||||";
    ct_deal deal = {0};
    CHECK_EQ(ct_deal_parse(&deal, bars, strlen(bars), NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(deal.group_count, 1 + CT_SHOWDOWN_MAX_PLAYERS);
    uint8_t deck[52];
    deal = (ct_deal){0};
    CHECK_EQ(ct_deal_add(&deal, deck, skewed_deck(CT_HOLDEM, deck) - 1, NULL), CT_OK);
    CHECK_EQ(ct_deal_add(&deal, deck, 2, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_deal_parse(&deal, "AsKs", 4, NULL), CT_ERR_ARGUMENT);
    CHECK(deal.card_count <= sizeof deal.cards);
}

TEST(a_card_shared_between_groups_is_refused) {
    ct_deal deal = read_deal("AsKsQs | JsTs | Js2c");
    ct_showdown showdown = {.size = sizeof showdown};
    ct_error error;
    CHECK_EQ(ct_deal_settle(shared_evaluator(CT_HOLDEM), &deal, &showdown, &error),
             CT_ERR_INVALID_HAND);
    CHECK_TEXT(error.message, "'Js' is a repeated card");
    uint16_t rank;
    deal = read_deal("AsKsQs | JsAs");
    CHECK_EQ(ct_deal_rank(shared_evaluator(CT_HOLDEM), &deal, &rank, &error), CT_ERR_INVALID_HAND);
    CHECK_EQ(rank, CT_RANK_INVALID);
}

static void check_unequal_hands(ct_game game, size_t board, size_t fewest) {
    enum { PLAYERS = 4 };
    uint8_t deck[52];
    skewed_deck(game, deck);
    ct_deal deal = {0};
    ct_deal_add(&deal, deck, board, NULL);
    uint16_t ranks[PLAYERS], best = CT_RANK_INVALID;
    for (size_t player = 0; player < PLAYERS; player++) {
        const uint8_t *hole = deck + deal.card_count;
        size_t size = fewest + check_random_below(3);
        ct_deal_add(&deal, hole, size, NULL);
        ranks[player] = reference_rank_deal(game, deck, board, hole, size);
        best = ranks[player] < best ? ranks[player] : best;
    }
    ct_showdown showdown = {.size = sizeof showdown};
    CHECK_EQ(ct_deal_settle(shared_evaluator(game), &deal, &showdown, NULL), CT_OK);
    for (size_t player = 0; player < PLAYERS; player++) {
        CHECK_EQ(showdown.ranks[player], ranks[player]);
        CHECK_EQ(showdown.winners >> player & 1, ranks[player] == best);
    }
}

TEST(an_empty_seat_keeps_its_number_and_cannot_win) {
    ct_deal deal = read_deal("QsJsTs | ???? | 2c2d | | AsKs | - |");
    ct_showdown showdown = {.size = sizeof showdown};
    CHECK_EQ(ct_deal_settle(shared_evaluator(CT_HOLDEM), &deal, &showdown, NULL), CT_OK);
    CHECK_EQ(deal.group_count, 6);
    CHECK_EQ(showdown.winners, 1 << 3);
    CHECK_EQ(showdown.ranks[3], 1);
    for (size_t seat = 0; seat < 5; seat += 2)
        CHECK_EQ(showdown.ranks[seat], CT_RANK_INVALID);
}

TEST(unequal_hands_settle_as_the_reference_does) {
    for (int i = 0; i < 300; i++) {
        check_unequal_hands(CT_HOLDEM, 0, 5);
        check_unequal_hands(CT_SHORTDECK, 0, 5);
        check_unequal_hands(CT_OMAHA, 3 + check_random_below(3), 4);
    }
}
