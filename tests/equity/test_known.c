/* Known answers, the choice of method, and refusals. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "spots.h"

static const char *or_empty(const char *field) {
    return strcmp(field, "-") == 0 ? "" : field;
}

TEST(known_equities) {
    FILE *file = fopen("tests/cases/equity.tsv", "r");
    CHECK(file);
    size_t rows = 0;
    for (char line[1000]; fgets(line, sizeof line, file);) {
        if (line[0] == '#')
            continue;
        char *rest = line;
        const char *board = or_empty(strsep(&rest, "\t")), *dead = or_empty(strsep(&rest, "\t"));
        spot *asked = spot_of(CT_HOLDEM, strsep(&rest, "\t"), board, dead);
        ct_equity_result result = solve(asked);
        CHECK_EQ(result.method, CT_EQUITY_EXACT);
        for (size_t player = 0; player < asked->query.player_count; player++) {
            CHECK_NEAR(result.equity[player], strtod(rest, &rest), 1e-9);
            CHECK(result.standard_error[player] == 0);
        }
        rows++;
    }
    fclose(file);
    CHECK_EQ(rows, 20);
}

TEST(two_random_hands_on_a_flop) {
    ct_equity_result result = solve(spot_of(CT_HOLDEM, "random random", "Ks7h2h", ""));
    CHECK_EQ(result.deals, 1258543440);
    CHECK_NEAR(result.win[0] * result.deals, 614729000, 1e-4);
    CHECK(result.equity[0] == result.equity[1]);
}

TEST(omaha_turn) {
    ct_equity_result result = solve(spot_of(CT_OMAHA, "5dQsQc7d KdKhAdKs", "2d5cQhJs", ""));
    CHECK(result.equity[0] == 0.875);
    CHECK_EQ(result.deals, 40);
}

TEST(barely_possible_spots_are_exact) {
    ct_equity_result result = solve(spot_of(CT_HOLDEM, "AA AA KK KK QQ QQ JJ JJ", "", ""));
    CHECK_EQ(result.method, CT_EQUITY_EXACT);
    CHECK_EQ(result.deals, 6 * 6 * 6 * 6 * 376992LL); /* five cards from 36 */
    result = solve(spot_of(CT_HOLDEM, "TT+ TT+ TT+ TT+ TT+ TT+ TT+ TT+ TT+ TT+", "", ""));
    CHECK_EQ(result.method, CT_EQUITY_EXACT);
    CHECK_NEAR(result.deals, 243.0 * 3628800 * 201376, 0); /* pairings, seatings, boards */
    CHECK_NEAR(result.equity[9], 0.1, 1e-12);
}

TEST(a_large_spot_is_sampled_unless_forced) {
    spot *asked = spot_of(CT_HOLDEM, "random random random random random random", "", "");
    asked->query.target_error = 0.01;
    CHECK_EQ(solve(asked).method, CT_EQUITY_SAMPLED);
    asked->query.target_error = 0;
    asked->query.method = CT_EQUITY_EXACT;
    CHECK_EQ(try_spot(asked), CT_ERR_ARGUMENT);
    CHECK_CONTAINS(asked->error.message, "years");
}

TEST(an_exact_stud_answer_of_over_an_hour_is_refused) {
    static const char *const SPOTS[][2] = {{"As2s3d KhKd9c 5c6c7c", "hours"},
                                           {"random random", "days"},
                                           {"As2s3d KhKd9c 5c6c7c Td9d8d", "years"}};
    for (size_t i = 0; i < sizeof SPOTS / sizeof *SPOTS; i++) {
        spot *asked = spot_of(CT_STUD, SPOTS[i][0], "", "");
        asked->query.method = CT_EQUITY_EXACT;
        CHECK_EQ(try_spot(asked), CT_ERR_ARGUMENT);
        CHECK_CONTAINS(asked->error.message, SPOTS[i][1]);
        CHECK_CONTAINS(asked->error.message, "sample instead");
    }
}

static void check_refusal(ct_game game, const char *players, const char *board, const char *dead,
                          ct_status status, const char *cause) {
    spot *asked = spot_of(game, players, board, dead);
    for (int method = CT_EQUITY_AUTOMATIC; method <= CT_EQUITY_SAMPLED; method++) {
        asked->query.method = (ct_equity_method)method;
        CHECK_EQ(try_spot(asked), status);
        CHECK_CONTAINS(asked->error.message, cause);
        CHECK(asked->result.deals == 0);
    }
}

static void check_impossible(const char *players, const char *board, const char *dead,
                             const char *cause) {
    check_refusal(CT_HOLDEM, players, board, dead, CT_ERR_IMPOSSIBLE, cause);
}

TEST(impossible_spots_name_their_cause) {
    check_impossible("AA KK AA AA", "", "", "players 1, 3 and 4 need 6 cards");
    check_impossible("AA AA AA", "", "", "have only As Ah Ad Ac");
    check_impossible("KK AA", "AsAh2c", "Ad", "player 2's range is empty");
    check_impossible("KK AA", "AsAhAd", "", "the board blocks");
    check_impossible("AsKs QQ AsQs", "", "", "As is repeated: players 1 and 3");
    check_impossible("AsKs QQ", "Ks7h2h", "", "Ks is repeated: player 1");
    check_impossible("QQ AsKs", "", "As", "it is dead");
    check_impossible("QQ AA:0", "", "", "player 2 has an empty range");
    check_impossible("AsKs,AhKh AsKh,AhKs", "", "", "players 1 and 2");
    check_refusal(CT_OMAHA, "AsKsQsJs random Ah2s3sJs", "", "", CT_ERR_IMPOSSIBLE,
                  "Js is repeated");
    check_refusal(CT_OMAHA, "AsKsQsJsTs9s random random random random random random random", "", "",
                  CT_ERR_IMPOSSIBLE, "need 53 cards");
}

#define ACE_OR_KING "KK+,A2+,K2+ "
#define PAIRS "22+ "
#define THREE(range) range range range

/* A search would try some 10^18 ways to seat the first eight of these. */
TEST(subtly_impossible_spots_are_refused) {
    check_impossible("random " THREE(THREE(ACE_OR_KING)), "", "", "2, 3, 4, 5, 6, 7, 8, 9 and 10");
    /* Nine ranks have three cards left, which is one pair each. */
    check_impossible(THREE(THREE(PAIRS)) PAIRS, "", "2c2d2h3c3d3h4c4d4h5c5d5h6c7c8c9cTcJcQcKcAc",
                     "two share a card");
}

TEST(a_deal_that_is_hard_to_find_is_found) {
    /* The last player needs the four low cards that the others reach for first. */
    spot *asked = spot_of(
        CT_HOLDEM,
        THREE("22,33,TT+ ")
            THREE("22,33,TT+ ") "22,33,TT+ "
                                "32,42,52,62,43,53,63 32,42,52,62,43,53,63 32,42,52,62,43,53,63",
        "", "");
    CHECK_EQ(sample(asked, 100, 1).deals, 100);
}

TEST(bad_cards_and_counts) {
    check_refusal(CT_HOLDEM, "AA", "", "", CT_ERR_ARGUMENT, "2 to 10 players, not 1");
    check_refusal(CT_HOLDEM, THREE(THREE(PAIRS)) PAIRS PAIRS, "", "", CT_ERR_ARGUMENT, "not 11");
    check_refusal(CT_HOLDEM, "AA KK", "2c3c", "", CT_ERR_ARGUMENT, "0, 3, 4 or 5 cards, not 2");
    check_refusal(CT_HOLDEM, "AA KK", "2c3c4c", "3c", CT_ERR_INVALID_HAND, "3c is repeated");
    check_refusal(CT_SHORTDECK, "AA KK", "6c7c5c", "", CT_ERR_INVALID_HAND, "5c");
    check_refusal(CT_OMAHA, "AsKsQsJs 2c3c4c5c6c", "", "", CT_ERR_ARGUMENT, "5 hole cards");
    check_refusal(CT_HOLDEM, "AA,72s:1e-300 AA,83s:1e-300 AA,94s:1e-300 AA,95s:1e-300", "", "",
                  CT_ERR_ARGUMENT, "weights are too small");

    spot *asked = spot_of(CT_HOLDEM, "AA KK", "2c3c4c", "");
    asked->board[2] = asked->board[0];
    CHECK_EQ(try_spot(asked), CT_ERR_INVALID_HAND);
    asked->board[2] = 200;
    CHECK_EQ(try_spot(asked), CT_ERR_INVALID_HAND);
    asked->query.board_count = 0;
    asked->evaluator = evaluator_for(CT_SHORTDECK);
    CHECK_EQ(try_spot(asked), CT_ERR_ARGUMENT);
    CHECK_CONTAINS(asked->error.message, "range for holdem");
}

TEST(bad_options) {
    static ct_combo_equity by_combo[CT_EQUITY_COMBOS];
    spot *asked = spot_of(CT_OMAHA, "AsKsQsJs random", "2c3c4c5c6c", "");
    const ct_equity_query good = asked->query;
    for (int fault = 0; fault < 6; fault++) {
        ct_equity_query bad = good;
        if (fault == 0)
            bad.size = 0;
        else if (fault == 1)
            bad.method = (ct_equity_method)3;
        else if (fault == 2)
            bad.samples = (UINT64_C(1) << 48) + 1;
        else if (fault < 5)
            bad.target_error = fault == 3 ? -0.1 : NAN;
        else
            bad.method = CT_EQUITY_EXACT, bad.samples = 5;
        CHECK_EQ(ct_equity(asked->evaluator, &bad, &asked->result, NULL), CT_ERR_ARGUMENT);
    }
    CHECK_EQ(ct_equity(asked->evaluator, &good, &(ct_equity_result){0}, NULL), CT_ERR_ARGUMENT);
    asked->query.by_combo[1] = by_combo;
    CHECK_EQ(try_spot(asked), CT_ERR_UNSUPPORTED);
}
