/* Equity by next card is held to a separate query for each card. */
#include <math.h>
#include <stdio.h>

#include "spots.h"

static ct_card_equity by_card[CT_EQUITY_MAX_PLAYERS][52];

static spot *ask_by_card(spot *asked) {
    for (size_t player = 0; player < asked->query.player_count; player++)
        asked->query.by_card[player] = by_card[player];
    return asked;
}

static void check_against_separate_queries(spot *asked) {
    ct_equity_result whole = solve_exactly(ask_by_card(asked));
    memset(asked->query.by_card, 0, sizeof asked->query.by_card);
    ct_equity_result plain = solve(asked);
    CHECK_EQ(whole.deals, plain.deals);
    double mean[CT_EQUITY_MAX_PLAYERS] = {0};
    asked->query.board_count++;
    for (uint8_t card = 0; card < 52; card++) {
        asked->board[asked->query.board_count - 1] = card;
        bool can_come = try_spot(asked) == CT_OK;
        for (size_t player = 0; player < asked->query.player_count; player++) {
            const ct_card_equity *is = &by_card[player][card];
            CHECK_EQ(is->frequency > 0, can_come);
            CHECK_NEAR(is->equity, asked->result.equity[player], 1e-11);
            CHECK_NEAR(is->win, asked->result.win[player], 1e-11);
            CHECK_NEAR(is->tie, asked->result.tie[player], 1e-11);
            CHECK(is->standard_error == 0);
            mean[player] += is->frequency * is->equity;
        }
    }
    for (size_t player = 0; player < asked->query.player_count; player++) {
        CHECK_NEAR(whole.equity[player], plain.equity[player], 1e-11);
        CHECK_NEAR(mean[player], plain.equity[player], 1e-11);
    }
}

TEST(random_spots_equal_separate_queries) {
    static const char *const RANGES[] = {
        "AhKh",         "QQ+,AKs", "QQ+,AKs", "77:0.5,T9s,JsTs:0.001",
        "AKo:0.25,98s", "9c8c",    "TT,66",   "A9s+"};
    for (int round = 0; round < (check_full() ? 600 : 60); round++) {
        ct_game game = round % 3 ? CT_HOLDEM : CT_SHORTDECK;
        char players[128] = "";
        for (size_t count = 2 + check_random_below(2), at = 0; count-- > 0;)
            at += (size_t)snprintf(players + at, sizeof players - at, "%s ",
                                   RANGES[check_random_below(sizeof RANGES / sizeof *RANGES)]);
        spot *asked = spot_of(game, players, "", "");
        asked->query.board_count = 3 + check_random_below(2);
        asked->query.dead_count = check_random_below(2);
        uint8_t lowest = ct_game_lowest_card(game);
        for (size_t i = 0; i < 5; i++)
            *(i < 4 ? &asked->board[i] : asked->dead) =
                (uint8_t)(lowest + check_random_below(52U - lowest));
        if (try_spot(asked) == CT_OK)
            check_against_separate_queries(asked);
    }
}

TEST(like_suits_twins_and_omaha_equal_separate_queries) {
    check_against_separate_queries(spot_of(CT_HOLDEM, MEDIUM " random", "Ks7s2s", ""));
    check_against_separate_queries(spot_of(CT_HOLDEM, MEDIUM " " MEDIUM " AA", "KsKh2s2h", ""));
    check_against_separate_queries(spot_of(CT_OMAHA, "AsAhKd2c JsTs9h8h", "Qs7s2h", "3c"));
    check_against_separate_queries(spot_of(CT_OMAHA, "AsAhKd2c3d JsTs9h8h4c", "Qs7s2h7d", ""));
    check_against_separate_queries(spot_of(CT_OMAHA, "AsAhKd2c JT9*:sshh", "Qs7s2h", ""));
}

TEST(split_pots_and_side_pots_equal_separate_queries) {
    check_against_separate_queries(spot_of(CT_OMAHA8, "AsAh3d2c Ac3s9h8h KsKh4s5s", "Qs7s2h", ""));
    spot *asked = spot_of(CT_HOLDEM, "AhKh QQ,77 QQ,77", "Ks7h2h", "");
    asked->query.stakes = (const double[]){50, 200, 200};
    asked->query.stake_count = 3;
    check_against_separate_queries(asked);
}

TEST(a_sample_is_within_its_errors) {
    spot *asked = ask_by_card(spot_of(CT_HOLDEM, "AhKh,77:0.3 " TIGHT " T9s", "Ks7h2h", ""));
    solve_exactly(asked);
    static ct_card_equity exact[CT_EQUITY_MAX_PLAYERS][52];
    memcpy(exact, by_card, sizeof exact);
    sample(asked, 200000, 7);
    for (size_t player = 0; player < 3; player++)
        for (size_t card = 0; card < 52; card++) {
            const ct_card_equity *is = &by_card[player][card];
            CHECK_EQ(is->standard_error > 0, exact[player][card].frequency > 0);
            CHECK(is->standard_error < 0.02);
            CHECK_NEAR(is->equity, exact[player][card].equity, 4.5 * is->standard_error);
            CHECK_NEAR(is->frequency, exact[player][card].frequency, 0.002);
        }
}

TEST(a_turn_or_a_river_must_be_to_come) {
    spot *asked = ask_by_card(spot_of(CT_HOLDEM, "AA KK", "", ""));
    CHECK_EQ(try_spot(asked), CT_ERR_ARGUMENT);
    CHECK_CONTAINS(asked->error.message, "there is none");
    asked = ask_by_card(spot_of(CT_HOLDEM, "AA KK", "2c3c4d9hTs", ""));
    CHECK_EQ(try_spot(asked), CT_ERR_ARGUMENT);
    CHECK_CONTAINS(asked->error.message, "complete");
}
