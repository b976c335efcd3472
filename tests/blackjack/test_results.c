/* Runs, their figures, merging, and JSON. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "games.h"

static ct_blackjack *counter(void) {
    ct_blackjack *game = open_game(default_rules());
    set(game, CT_BLACKJACK_RAMP, "-1:0,0:1,2:4.5,3:8,4:12");
    set(game, CT_BLACKJACK_INDICES, "hi-lo");
    return game;
}

static void json_of_run(const ct_blackjack *game, ct_blackjack_run run, char text[TEXT_BYTES]) {
    ct_blackjack_result *result = simulate(game, run);
    write_json(result, text);
    ct_blackjack_result_close(result);
}

TEST(threads_change_nothing) {
    ct_blackjack *game = counter();
    char one[TEXT_BYTES], many[TEXT_BYTES];
    for (int by_error = 0; by_error <= 1; by_error++) {
        ct_blackjack_run run = run_of(5, by_error ? 0 : 700001, 1);
        run.target_error = by_error ? 0.005 : 0;
        json_of_run(game, run, one);
        for (run.threads = 2; run.threads <= 7; run.threads += 5) {
            json_of_run(game, run, many);
            CHECK_TEXT(many, one);
        }
    }
    ct_blackjack_close(game);
}

TEST(a_run_stops_at_its_error_or_its_rounds) {
    ct_blackjack *game = open_game(default_rules());
    ct_blackjack_run run = run_of(1, 0, 2);
    run.target_error = 0.001;
    ct_blackjack_summary summary = summary_of(simulate(game, run), 0);
    CHECK(summary.standard_error <= 0.001 && summary.standard_error > 0.0009);
    for (run.rounds = 1; run.rounds < 300000; run.rounds = 7 * run.rounds + 1)
        CHECK_EQ(summary_of(simulate(game, run), 0).rounds, run.rounds);
    ct_blackjack_close(game);
}

TEST(the_error_is_trusted_only_after_enough_bets) {
    ct_blackjack *game = open_game(default_rules());
    ct_blackjack_run run = run_of(1, 0, 2);
    run.target_error = 1;
    set(game, CT_BLACKJACK_RAMP, "0:0,9:1");
    ct_blackjack_summary summary = summary_of(simulate(game, run), 0);
    CHECK(summary.rounds - summary.sat_out >= 1000 && summary.rounds < 10000000);

    set(game, CT_BLACKJACK_RAMP, "0:0,30:1");
    if (check_full()) {
        summary = summary_of(simulate(game, run), 0);
        CHECK(summary.rounds >= 100000000 && summary.rounds < 110000000);
    }
    run.rounds = 1000000;
    CHECK_EQ(summary_of(simulate(game, run), 0).rounds, run.rounds);
    ct_blackjack_close(game);
}

TEST(the_error_is_honest_with_a_ramp) {
    enum { RUNS = 100 };
    ct_blackjack *game = counter();
    double sum = 0, squares = 0, claimed = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        ct_blackjack_summary summary = summary_of(simulate(game, run_of(seed, 20000, 1)), 0);
        sum += summary.ev;
        squares += summary.ev * summary.ev;
        claimed += summary.standard_error / RUNS;
    }
    CHECK_NEAR(sqrt((squares - sum * sum / RUNS) / (RUNS - 1)) / claimed, 1, 0.22);
    ct_blackjack_close(game);
}

TEST(figures_follow_their_formulas) {
    ct_blackjack *game = counter();
    ct_blackjack_result *result = simulate(game, run_of(2, 2000000, 2));
    double frequency = 0, ev = 0, idle = 0;
    for (int count = -CT_BLACKJACK_MAX_TRUE_COUNT; count <= CT_BLACKJACK_MAX_TRUE_COUNT; count++) {
        ct_blackjack_count_row row = {.size = sizeof row};
        CHECK_EQ(ct_blackjack_at_count(result, count, &row), CT_OK);
        frequency += row.frequency;
        ev += row.rounds ? row.frequency * row.bet * row.edge : 0;
        idle += count < 0 ? (double)row.rounds : 0;
    }
    ct_blackjack_summary summary = summary_of(result, 500);
    double odds = summary.ev / summary.sd;
    CHECK_NEAR(frequency, 1, 1e-12);
    CHECK_NEAR(summary.ev, ev, 1e-12);
    CHECK_EQ(summary.sat_out, idle);
    CHECK(summary.ev > 0);
    CHECK_NEAR(summary.win_per_100, 100 * ev, 1e-9);
    CHECK_NEAR(summary.n0 * odds * odds, 1, 1e-9);
    CHECK_NEAR(summary.score, 1e6 * odds * odds, 1e-9);
    /* The gambler's ruin of a coin game with the same mean and deviation. */
    CHECK_NEAR(summary.risk_of_ruin, pow((1 - odds) / (1 + odds), 500 / summary.sd), 1e-4);
    ct_blackjack_close(game);
}

TEST(a_losing_game_has_no_n0_and_certain_ruin) {
    ct_blackjack_rules rules = default_rules();
    rules.payout_win = rules.payout_stake = 1;
    ct_blackjack *game = open_game(rules);
    ct_blackjack_summary summary = summary_of(simulate(game, run_of(1, 100000, 1)), 500);
    CHECK(isnan(summary.n0) && isnan(summary.score) && summary.risk_of_ruin == 1);
    ct_blackjack_close(game);
}

static int cancel(void *calls, double done) {
    CHECK(done > 0 && done < 1);
    return ++*(int *)calls;
}

TEST(a_cancelled_run_is_the_start_of_the_whole) {
    ct_blackjack *game = counter();
    int calls = 0;
    ct_blackjack_run run = run_of(9, 1000000000000, 3);
    run.progress = cancel;
    run.progress_context = &calls;
    ct_blackjack_result *result;
    CHECK_EQ(ct_blackjack_simulate(game, &run, &result, NULL), CT_ERR_CANCELLED);
    CHECK_EQ(calls, 1);
    char cancelled[TEXT_BYTES], whole[TEXT_BYTES];
    write_json(result, cancelled);
    json_of_run(game, run_of(9, summary_of(result, 0).rounds, 1), whole);
    CHECK_TEXT(cancelled, whole);
    ct_blackjack_close(game);
}

TEST(bad_rules_and_runs_are_refused) {
    ct_blackjack_rules bad[8];
    for (int i = 0; i < 8; i++)
        bad[i] = default_rules();
    bad[0].decks = 9;
    bad[1].max_hands = 0;
    bad[2].double_on = (ct_blackjack_double)3;
    bad[3].payout_stake = 0;
    bad[4].penetration = NAN;
    bad[5].penetration = 1.01;
    bad[6].start_count.given = 1;
    bad[7].size = 0;
    ct_blackjack *game;
    for (int i = 0; i < 8; i++) {
        CHECK_EQ(ct_blackjack_open(&bad[i], &game, NULL), CT_ERR_ARGUMENT);
        CHECK(!game);
    }
    game = open_game(default_rules());
    ct_blackjack_run runs[] = {run_of(1, 0, 1),
                               run_of(1, UINT64_MAX, 1),
                               {.rounds = 1},
                               {sizeof(ct_blackjack_run), .rounds = 1, .target_error = NAN}};
    for (int i = 0; i < 4; i++) {
        ct_blackjack_result *result;
        CHECK_EQ(ct_blackjack_simulate(game, &runs[i], &result, NULL), CT_ERR_ARGUMENT);
        CHECK(!result);
    }
    ct_blackjack_close(game);
}

static ct_blackjack_result *from_json(const char *text) {
    ct_blackjack_result *result;
    ct_error error;
    if (ct_blackjack_from_json(text, strlen(text), &result, NULL, &error) != CT_OK)
        FAIL("%s", error.message);
    return result;
}

TEST(merging_is_exact_in_any_order) {
    static const uint64_t SEEDS[] = {UINT64_MAX, 7, (UINT64_C(1) << 53) + 1};
    static char texts[3][TEXT_BYTES], all[4 * TEXT_BYTES], direct[TEXT_BYTES], read[TEXT_BYTES];
    ct_blackjack *game = counter();
    set(game, CT_BLACKJACK_COUNT, "1,1,2,2,1.5,1,0,0,-2,-1");
    set(game, CT_BLACKJACK_INDICES, "h16,T,<0.5,H\ninsurance,A,5");
    set(game, CT_BLACKJACK_RAMP, "0:0.01,1:100000");
    ct_blackjack_result *merged = NULL;
    double net = 0;
    for (int i = 0; i < 3; i++) {
        ct_blackjack_result *part = simulate(game, run_of(SEEDS[i], 10000 * (i + 1), 1));
        write_json(part, texts[i]);
        if (merged)
            CHECK_EQ(ct_blackjack_merge(merged, part, NULL), CT_OK);
        else
            merged = from_json(texts[i]);
        net += summary_of(part, 0).ev * 10000 * (i + 1);
    }
    write_json(merged, direct);
    CHECK_CONTAINS(direct, "\"seeds\":[7,\"9007199254740993\",\"18446744073709551615\"]");
    CHECK_NEAR(summary_of(merged, 0).ev, net / 60000, 1e-6);
    snprintf(all, sizeof all, "%s\r\n[%s,\n\n%s]", texts[2], texts[0], texts[1]);
    merged = from_json(all);
    write_json(merged, read);
    CHECK_TEXT(read, direct);
    ct_blackjack_result_close(merged);
    ct_blackjack_close(game);
}

/* Closes the game. */
static void check_refused(ct_blackjack_result *result, ct_blackjack *game, uint64_t seed,
                          const char *reason) {
    char before[TEXT_BYTES], after[TEXT_BYTES];
    ct_blackjack_result *other = simulate(game, run_of(seed, 100, 1));
    ct_error error;
    write_json(result, before);
    CHECK_EQ(ct_blackjack_merge(result, other, &error), CT_ERR_ARGUMENT);
    CHECK_CONTAINS(error.message, reason);
    write_json(result, after);
    CHECK_TEXT(after, before);
    ct_blackjack_result_close(other);
    ct_blackjack_close(game);
}

TEST(a_merge_refuses_other_rules_and_a_repeated_seed) {
    static const char *const NAMES[] = {
        "decks",        "max_hands",      "double",       "h17",    "no_das",     "surrender",
        "resplit_aces", "hit_split_aces", "no_hole_card", "payout", "penetration"};
    ct_blackjack_rules rules[11];
    for (int i = 0; i < 11; i++)
        rules[i] = default_rules();
    rules[0].decks = rules[1].max_hands = rules[9].payout_win = 2;
    rules[2].double_on = CT_DOUBLE_9_TO_11;
    rules[3].h17 = rules[4].no_das = rules[5].surrender = rules[6].resplit_aces = 1;
    rules[7].hit_split_aces = rules[8].no_hole_card = 1;
    rules[10].penetration = 0.8;
    ct_blackjack *game = open_game(default_rules());
    ct_blackjack_result *result = simulate(game, run_of(1, 100, 1));
    for (int i = 0; i < 11; i++)
        check_refused(result, open_game(rules[i]), 2, NAMES[i]);
    check_refused(result, game, 1, "repeated seed: 1");
    ct_blackjack_result_close(result);
}

TEST(a_merge_refuses_other_play) {
    ct_blackjack *game = counter();
    ct_blackjack_result *result = simulate(game, run_of(1, 100, 1));
    char chart[TEXT_BYTES];
    ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, chart, sizeof chart);
    strstr(chart, "h4,H")[3] = 'S';
    ct_blackjack_close(game);
    const char *const changes[][2] = {
        {chart, "strategy"}, {"zen", "count"}, {"0:1,2:4", "ramp"}, {"h16,T,0,S", "indices"}};
    for (int setting = 0; setting < 4; setting++) {
        game = counter();
        set(game, (ct_blackjack_setting)setting, changes[setting][0]);
        check_refused(result, game, 2, changes[setting][1]);
    }
    ct_blackjack_result_close(result);
}

TEST(damaged_json_is_refused) {
    static const char *const DAMAGE[][3] = {
        {"\"seeds\":[1]", "\"seeds\":[ ]", "'seeds'"},
        {"\"decks\":6", "\"decks\":9", "decks"},
        {"\"h17\":false", "\"h17\":null ", "'rules'"},
        {"\"format\":1", "\"format\":2", "newer format"},
        {"\"rounds\":100,\"rounds_sq", "\"rounds\":101,\"rounds_sq", "do not add up"},
        {"\"basic\"", "12345  ", "'strategy'"},
        {"\"ev\":", "\"ev\" ", "not JSON"},
    };
    ct_blackjack *game = open_game(default_rules());
    char whole[TEXT_BYTES], text[TEXT_BYTES];
    json_of_run(game, run_of(1, 100, 1), whole);
    ct_blackjack_result *result;
    ct_error error;
    for (size_t i = 0; i < sizeof DAMAGE / sizeof *DAMAGE; i++) {
        memcpy(text, whole, sizeof text);
        CHECK_CONTAINS(text, DAMAGE[i][0]);
        memcpy(strstr(text, DAMAGE[i][0]), DAMAGE[i][1], strlen(DAMAGE[i][1]));
        CHECK(ct_blackjack_from_json(text, strlen(text), &result, NULL, &error) != CT_OK);
        CHECK_CONTAINS(error.message, DAMAGE[i][2]);
        CHECK(!result);
    }
    for (size_t cut = 0; cut < strlen(whole); cut++)
        CHECK_EQ(ct_blackjack_from_json(whole, cut, &result, NULL, NULL), CT_ERR_SYNTAX);
    ct_blackjack_close(game);
}
