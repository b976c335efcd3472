/* Split, stud and draw games and stakes: known answers, long runs and refusals. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "spots.h"

static ct_game game_named(const char *name) {
    ct_game game = 0;
    while (strcmp(ct_game_name(game), name) != 0)
        game++;
    return game;
}

TEST(known_equities) {
    FILE *file = fopen("tests/cases/mixed-equity.tsv", "r");
    CHECK(file);
    size_t rows = 0;
    for (char line[200]; fgets(line, sizeof line, file);) {
        if (line[0] == '#')
            continue;
        char *rest = line;
        ct_game game = game_named(strsep(&rest, "\t"));
        char *board = strsep(&rest, "|"), *players = strsep(&rest, "\t") + 1;
        for (char *bar; (bar = strchr(players, '|'));)
            *bar = ' ';
        spot *asked = spot_of(game, players, board, "");
        ct_equity_result result = solve(asked);
        CHECK_EQ(result.method, CT_EQUITY_EXACT);
        for (size_t player = 0; player < asked->query.player_count; player++, rest++)
            CHECK_NEAR(result.equity[player], strtod(rest, &rest), 1e-9);
        rows++;
    }
    fclose(file);
    CHECK_EQ(rows, 12);
}

static spot *with_stakes(spot *asked, const double *stakes) {
    asked->query.stakes = stakes;
    asked->query.stake_count = asked->query.player_count;
    return asked;
}

TEST(a_short_players_cards_stay_out_of_the_deck) {
    static const double STAKES[] = {50, 200, 200};
    ct_equity_result is = solve(with_stakes(spot_of(CT_HOLDEM, "AsAh KsKh QdJd", "", ""), STAKES));
    CHECK_NEAR((is.payout[1] - 150 * is.equity[1]) / 300, 0.802384, 5e-7);
    CHECK_NEAR(is.payout[0], 150 * is.equity[0], 1e-12);
}

TEST(a_quartered_low) {
    ct_equity_result is = solve(spot_of(CT_OMAHA8, "As2sKdKh Ad2dQcJc", "3c4h8sKs9d", ""));
    CHECK(is.equity[0] == 0.75 && is.equity[1] == 0.25 && is.win[0] == 0 && is.tie[1] == 1);
    CHECK(is.high_share[0] == 1 && is.low_share[0] == 0.5 && is.low_share[1] == 0.5);
}

TEST(side_pots_leave_results_by_combo_alone) {
    static const double STAKES[] = {1, 3, 2};
    static ct_combo_equity plain[CT_EQUITY_COMBOS], staked[CT_EQUITY_COMBOS];
    for (uint64_t samples = 0; samples <= 1000; samples += 1000) {
        spot *asked = spot_of(CT_HOLDEM, "QQ+,AK:0.5 QQ+,AK:0.5 76s", "Ks7h2h", "");
        asked->query.samples = samples;
        asked->query.by_combo[0] = plain;
        solve(asked);
        asked->query.by_combo[0] = staked;
        solve(with_stakes(asked, STAKES));
        for (size_t combo = 0; combo < CT_EQUITY_COMBOS; combo++) {
            CHECK_NEAR(staked[combo].equity, plain[combo].equity, 1e-12);
            CHECK_NEAR(staked[combo].frequency, plain[combo].frequency, 1e-12);
        }
    }
}

/* These are too large for a brute force, and are cut into chunks and slices. */
TEST(long_counts_agree_with_samples_at_any_thread_count) {
    static const struct {
        ct_game game;
        const char *players;
        double deals;
    } SPOTS[] = {{CT_RAZZ, "As2d3c 4s5d7c", 163185.0 * 111930},
                 {CT_STUD8, "As2s3d4c KhKd9c9s", 13244.0 * 10660},
                 {CT_STUD, "AsKs7s2s9d QhQd8c8h3d 5c6c7c9c2h", 666.0 * 595 * 528},
                 {CT_BADUGI, "As2d random", 1225.0 * 194580},
                 {CT_OMAHA8, "As2s3dKd AhAcQhJc 4h5h6c7c", 658008}};
    static const double STAKES[] = {3, 1, 2};
    for (size_t i = 0; i < sizeof SPOTS / sizeof *SPOTS; i++) {
        spot *asked = with_stakes(spot_of(SPOTS[i].game, SPOTS[i].players, "", ""), STAKES);
        ct_equity_result exact = solve(asked), sampled = sample(asked, 300000, i);
        CHECK(exact.method == CT_EQUITY_EXACT && exact.deals == SPOTS[i].deals);
        asked->query.threads = 3;
        ct_equity_result exact_again = solve_exactly(asked), again = sample(asked, 300000, i);
        for (size_t seat = 0; seat < asked->query.player_count; seat++) {
            CHECK_NEAR(sampled.equity[seat], exact.equity[seat], 4 * sampled.standard_error[seat]);
            CHECK_NEAR(sampled.payout[seat], exact.payout[seat], 4 * sampled.payout_error[seat]);
            CHECK(again.payout[seat] == sampled.payout[seat] &&
                  exact_again.payout[seat] == exact.payout[seat]);
        }
    }
}

TEST(the_error_of_a_payout_is_its_scatter) {
    static const double STAKES[] = {1e200, 4e200, 3e200};
    enum { RUNS = 200 };
    static ct_equity_result runs[RUNS];
    spot *asked = with_stakes(spot_of(CT_OMAHA8, "As2s3dKd AhAcQhJc 4h5h6c7c", "", ""), STAKES);
    ct_equity_result exact = solve(asked), merged = {.size = sizeof merged};
    double squares = 0, mean = 0;
    for (size_t i = 0; i < RUNS; i++) {
        runs[i] = sample(asked, 8192, i);
        squares += pow((runs[i].payout[2] - exact.payout[2]) / runs[i].payout_error[2], 2);
        mean += runs[i].low_share[0] / RUNS;
    }
    CHECK_NEAR(sqrt(squares / RUNS), 1, 0.2);
    CHECK_EQ(ct_equity_merge(runs, RUNS, &merged, NULL), CT_OK);
    CHECK_NEAR(merged.payout[2], exact.payout[2], 4 * merged.payout_error[2]);
    CHECK_NEAR(merged.payout_error[2] / runs->payout_error[2] * sqrt(RUNS), 1, 0.1);
    CHECK_NEAR(merged.low_share[0], mean, 1e-12);
}

TEST(a_target_error_holds_for_a_side_pot) {
    static const double STAKES[] = {0, 1, 1};
    spot *asked = with_stakes(spot_of(CT_HOLDEM, "AsKs random random", "QsJsTs", ""), STAKES);
    asked->query.target_error = 0.001;
    CHECK(solve(asked).payout_error[1] <= 2 * 0.001);
}

static void check_refusal(spot *asked, ct_status status, const char *reason) {
    CHECK_EQ(try_spot(asked), status);
    CHECK_CONTAINS(asked->error.message, reason);
}

TEST(refusals_name_their_cause) {
    const char *eight = "As Ks Qs Js Ts 9s 8s random";
    check_refusal(spot_of(CT_STUD, eight, "", ""), CT_ERR_IMPOSSIBLE,
                  "8 players need 49 more cards, but the deck has only 45 left");
    CHECK_EQ(sample(spot_of(CT_STUD, eight, "2c", ""), 100, 1).deals, 100);
    check_refusal(spot_of(CT_RAZZ, "As2d As3d", "", ""), CT_ERR_IMPOSSIBLE, "players 1 and 2");
    check_refusal(spot_of(CT_RAZZ, "As2d Ks", "", "2d"), CT_ERR_IMPOSSIBLE, "it is dead");
    check_refusal(spot_of(CT_BADUGI, "As Ks", "2d", ""), CT_ERR_ARGUMENT, "does not apply");
    check_refusal(spot_of(CT_STUD, "As2s3s4s5s6s7s Ks", "2d", ""), CT_ERR_ARGUMENT, "most is 6");
    spot *asked = with_stakes(spot_of(CT_HOLDEM, "AA KK", "", ""), (const double[]){1, -1, 1});
    check_refusal(asked, CT_ERR_ARGUMENT, "player 2's stake");
    asked->query.stake_count = 1;
    check_refusal(asked, CT_ERR_ARGUMENT, "player 2 has no stake");
    asked->query.stake_count = 3;
    check_refusal(asked, CT_ERR_ARGUMENT, "3 stakes for 2 seats");
}

TEST(a_player_is_their_known_cards) {
    static const struct {
        const char *text;
        ct_status status;
        size_t count;
    } TEXTS[] = {{"Kd", CT_OK, 1},
                 {"????Kd", CT_OK, 1},
                 {"xx xx Kd 2c", CT_OK, 2},
                 {"random", CT_OK, 0},
                 {"six of spades", CT_OK, 1},
                 {"AA", CT_ERR_SYNTAX, 0},
                 {"Ax", CT_ERR_SYNTAX, 0},
                 {"", CT_ERR_SYNTAX, 0},
                 {"KdKd", CT_ERR_INVALID_HAND, 0},
                 {"As2s3s4s5s6s7s8s", CT_ERR_ARGUMENT, 0}};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        ct_range *range;
        CHECK_EQ(ct_range_parse(CT_RAZZ, TEXTS[i].text, strlen(TEXTS[i].text), &range, NULL),
                 TEXTS[i].status);
        CHECK_EQ(range ? ct_range_cards_per_combo(range) : 0, TEXTS[i].count);
        ct_range_free(range);
    }
}
