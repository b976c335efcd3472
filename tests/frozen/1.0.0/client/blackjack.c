#include "client.h"

#include <math.h>
#include <stdio.h>

enum { TEXT_ROOM = 1 << 16 };

static const char *contents(const char *path) {
    static char text[TEXT_ROOM];
    FILE *file = fopen(path, "rb");
    EXPECT(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static const char *setting_of(const ct_blackjack *game, ct_blackjack_setting setting) {
    static char text[TEXT_ROOM];
    size_t length = ct_blackjack_get(game, setting, text, sizeof text);
    EXPECT(length == strlen(text));
    return text;
}

static ct_blackjack_result *saved_result(const char *path) {
    const char *text = contents(path);
    ct_blackjack_result *result;
    EXPECT_OK(ct_blackjack_from_json(TEXT(text), &result, NULL, NULL));
    return result;
}

static void check_nowin(void) {
    ct_nowin_answer answer = {.size = sizeof answer};
    EXPECT_OK(ct_nowin(TEXT("t34k35"), &answer, NULL));
    EXPECT(!answer.can_win && answer.play_count == 3);
    EXPECT_TEXT(answer.cards, "T34K35");
    EXPECT(answer.plays[1].outcome == CT_NOWIN_LOSS && answer.plays[1].player_total == 17);
    EXPECT(answer.plays[1].dealer_total == 18 && answer.plays[1].dealer_draws == 1);
    EXPECT_OK(ct_nowin(TEXT("TTT9"), &answer, NULL));
    EXPECT(answer.can_win && answer.plays[0].outcome == CT_NOWIN_WIN);
    EXPECT(ct_nowin(TEXT("TT9T"), &answer, NULL) == CT_ERR_IMPOSSIBLE);
    EXPECT(answer.plays[1].outcome == CT_NOWIN_PLAYER_SHORT);
    EXPECT(ct_nowin(TEXT("T2T2"), &answer, NULL) == CT_ERR_IMPOSSIBLE);
    EXPECT(answer.plays[0].outcome == CT_NOWIN_DEALER_SHORT);
    EXPECT(ct_nowin(TEXT("TT"), &answer, NULL) == CT_ERR_SYNTAX);

    ct_blackjack_run run = {.size = sizeof run, .seed = 1, .rounds = 20000, .threads = 2};
    ct_nowin_odds odds = {.size = sizeof odds};
    EXPECT_OK(ct_nowin_simulate(1, &run, &odds, NULL));
    EXPECT(odds.shuffles == 20000);
    EXPECT_NEAR(odds.no_win, (double)odds.no_wins / 20000, 1e-12);
    EXPECT_NEAR(odds.no_win, 0.3, 0.02);
    EXPECT_NEAR(odds.standard_error, 0.00324, 0.0001);
    run.rounds = 0;
    run.target_error = 0.005;
    EXPECT_OK(ct_nowin_simulate(6, &run, &odds, NULL));
    EXPECT(odds.standard_error > 0 && odds.standard_error <= 0.005);
    pass("no-win");
}

static void check_rules(void) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    EXPECT_OK(ct_blackjack_rules_of(NULL, &rules));
    EXPECT(rules.decks == 6 && rules.max_hands == 4 && rules.double_on == CT_DOUBLE_ANY);
    EXPECT(!rules.h17 && !rules.no_das && !rules.surrender && !rules.resplit_aces);
    EXPECT(!rules.hit_split_aces && !rules.no_hole_card);
    EXPECT(rules.payout_win == 3 && rules.payout_stake == 2 && rules.penetration == 0.75);

    /* A saved result names each rule, so it shows a member that has moved. */
    ct_blackjack_result *saved = saved_result(FROZEN "1.0.0/saved/odd-rules.json");
    EXPECT_OK(ct_blackjack_rules_of(ct_blackjack_result_game(saved), &rules));
    EXPECT(rules.decks == 3 && rules.max_hands == 3 && rules.double_on == CT_DOUBLE_10_TO_11);
    EXPECT(rules.h17 && rules.no_das && !rules.surrender && rules.resplit_aces);
    EXPECT(rules.hit_split_aces && rules.no_hole_card);
    EXPECT(rules.payout_win == 6 && rules.payout_stake == 5);
    ct_blackjack_result_close(saved);
    saved = saved_result(FROZEN "1.0.0/saved/no-shoe.json");
    EXPECT_OK(ct_blackjack_rules_of(ct_blackjack_result_game(saved), &rules));
    EXPECT(rules.double_on == CT_DOUBLE_9_TO_11 && rules.penetration == 0);
    ct_blackjack_result_close(saved);

    ct_blackjack *game;
    rules.decks = 0;
    EXPECT(ct_blackjack_open(&rules, &game, NULL) == CT_ERR_ARGUMENT);
    ct_blackjack_close(NULL);
    ct_blackjack_result_close(NULL);
    pass("rules");
}

static void check_basic_chart(const char *result_path, const char *chart_path) {
    ct_blackjack_result *saved = saved_result(result_path);
    const ct_blackjack *game = ct_blackjack_result_game(saved);
    EXPECT_TEXT(ct_blackjack_setting_name(game, CT_BLACKJACK_STRATEGY), "basic");
    EXPECT_TEXT(setting_of(game, CT_BLACKJACK_STRATEGY), contents(chart_path));
    ct_blackjack_result_close(saved);
}

static void check_settings(void) {
    check_basic_chart(FROZEN "1.0.0/saved/flat.json", FROZEN "1.0.0/saved/chart-6-decks.csv");
    check_basic_chart(FROZEN "1.0.0/saved/one-deck.json", FROZEN "1.0.0/saved/chart-1-deck.csv");

    ct_blackjack *game;
    EXPECT_OK(ct_blackjack_open(NULL, &game, NULL));
    EXPECT_TEXT(setting_of(game, CT_BLACKJACK_RAMP), "");
    EXPECT_OK(ct_blackjack_set(game, CT_BLACKJACK_COUNT, TEXT("zen"), NULL, NULL));
    EXPECT_OK(ct_blackjack_set(game, CT_BLACKJACK_RAMP, TEXT("0:1,2:4"), NULL, NULL));
    EXPECT_OK(ct_blackjack_set(game, CT_BLACKJACK_INDICES, TEXT("hi-lo"), NULL, NULL));
    EXPECT_TEXT(ct_blackjack_setting_name(game, CT_BLACKJACK_COUNT), "zen");
    EXPECT_TEXT(setting_of(game, CT_BLACKJACK_INDICES),
                contents(FROZEN "1.0.0/saved/indices-hi-lo.csv"));
    const char *chart = contents(FROZEN "1.0.0/saved/chart-custom.csv");
    EXPECT_OK(ct_blackjack_set(game, CT_BLACKJACK_STRATEGY, TEXT(chart), NULL, NULL));
    EXPECT(ct_blackjack_setting_name(game, CT_BLACKJACK_STRATEGY) == NULL);

    size_t line;
    ct_error error;
    const char *indices = "hand,dealer,index,play\nh16,T,0,S\nh15,T,4,nonsense\n";
    EXPECT(ct_blackjack_set(game, CT_BLACKJACK_INDICES, TEXT(indices), &line, &error) ==
           CT_ERR_SYNTAX);
    EXPECT(line == 3 && strstr(error.message, "nonsense"));
    ct_blackjack_close(game);
    pass("settings");
}

static void write_step(void *text, const ct_blackjack_step *step) {
    size_t length = strlen(text);
    EXPECT(step->size >= sizeof *step);
    snprintf((char *)text + length, TEXT_ROOM - length, "%s %u %s %u %d %d %g|", step->action,
             step->hand, step->cards, step->total, step->soft, step->by_index, step->net);
}

static void check_deal(void) {
    static char steps[TEXT_ROOM];
    ct_blackjack *game;
    double net;
    EXPECT_OK(ct_blackjack_open(NULL, &game, NULL));
    EXPECT_OK(ct_blackjack_deal(game, TEXT("A56T3T"), write_step, steps, &net, NULL));
    EXPECT(net == 2);
    EXPECT_TEXT(steps, "deal 0 5 5 0 0 0|deal 1 A6 17 1 0 0|double 1 A6 17 1 0 0|"
                       "draw 1 A63 20 1 0 0|reveal 0 5T 15 0 0 0|draw 0 5TT 25 0 0 0|"
                       "win 1 A63 20 1 0 2|");
    EXPECT(ct_blackjack_deal(game, TEXT("A56T"), NULL, NULL, &net, NULL) == CT_ERR_IMPOSSIBLE);
    ct_blackjack_close(game);
    pass("a round");
}

static void check_figures(void) {
    ct_blackjack_result *saved = saved_result(FROZEN "1.0.0/saved/one-deck-indices.json");
    ct_blackjack_summary summary = {.size = sizeof summary};
    EXPECT_OK(ct_blackjack_summarize(saved, 100, &summary));
    EXPECT(summary.rounds == 200000);
    EXPECT(summary.wins == 53752);
    EXPECT(summary.pushes == 11132);
    EXPECT(summary.losses == 56478);
    EXPECT(summary.sat_out == 78638);
    EXPECT(summary.shoes == 26337);
    EXPECT_NEAR(summary.ev, 0.1277875, 1e-9);
    EXPECT_NEAR(summary.standard_error, 0.013692462178242815, 1e-9);
    EXPECT_NEAR(summary.sd, 6.131547894638161, 1e-9);
    EXPECT_NEAR(summary.average_bet, 2.964725, 1e-9);
    EXPECT_NEAR(summary.edge, 0.043102648643634736, 1e-9);
    EXPECT_NEAR(summary.win_per_100, 12.77875, 1e-9);
    EXPECT_NEAR(summary.n0, 2302.308422779918, 1e-6);
    EXPECT_NEAR(summary.score, 434.34667141275185, 1e-9);
    EXPECT_NEAR(summary.risk_of_ruin, 0.5067207376796179, 1e-9);
    EXPECT_OK(ct_blackjack_summarize(saved, 0, &summary));
    EXPECT(isnan(summary.risk_of_ruin));

    ct_blackjack_count_row row = {.size = sizeof row};
    EXPECT_OK(ct_blackjack_at_count(saved, 2, &row));
    EXPECT(row.rounds == 12989);
    EXPECT(row.bet == 4);
    EXPECT_NEAR(row.frequency, 0.064945, 1e-9);
    EXPECT_NEAR(row.edge, 0.04157363923319732, 1e-9);
    EXPECT_NEAR(row.sd, 1.1532065282498738, 1e-9);
    ct_blackjack_result_close(saved);
    pass("the figures of a saved result");
}

static void check_simulation(void) {
    static char json[TEXT_ROOM];
    ct_blackjack *game;
    ct_blackjack_result *fresh, *copy, *saved = saved_result(FROZEN "1.0.0/saved/flat.json");
    ct_blackjack_run run = {.size = sizeof run, .seed = 99, .rounds = 10000};
    EXPECT_OK(ct_blackjack_open(NULL, &game, NULL));
    EXPECT_OK(ct_blackjack_simulate(game, &run, &fresh, NULL));
    EXPECT_OK(ct_blackjack_merge(fresh, saved, NULL));
    EXPECT(ct_blackjack_merge(fresh, saved, NULL) == CT_ERR_ARGUMENT);
    size_t length = ct_blackjack_to_json(fresh, 0, json, sizeof json), count;
    EXPECT(length == strlen(json));
    EXPECT_OK(ct_blackjack_from_json(json, length, &copy, NULL, NULL));
    const uint64_t *seeds = ct_blackjack_result_seeds(copy, &count);
    EXPECT(count == 2 && seeds[0] == 1 && seeds[1] == 99);
    ct_blackjack_summary summary = {.size = sizeof summary};
    EXPECT_OK(ct_blackjack_summarize(copy, 0, &summary));
    EXPECT(summary.rounds == 210000);
    ct_blackjack_result_close(fresh);
    ct_blackjack_result_close(copy);
    ct_blackjack_result_close(saved);

    int calls = 0;
    run.rounds = UINT64_C(1) << 40;
    run.progress = stop_at_once;
    run.progress_context = &calls;
    EXPECT(ct_blackjack_simulate(game, &run, &fresh, NULL) == CT_ERR_CANCELLED);
    EXPECT(calls > 0 && fresh != NULL);
    ct_blackjack_result_close(fresh);
    ct_blackjack_close(game);
    pass("simulating and merging");
}

void check_blackjack(void) {
    check_nowin();
    check_rules();
    check_settings();
    check_deal();
    check_figures();
    check_simulation();
}
