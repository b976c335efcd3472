/* Best ramps, risks and their errors, each against a second way of getting them. */
#include <math.h>
#include <stdio.h>

#include "games.h"

static ct_blackjack *counted_game(unsigned hands, const char *ramp) {
    ct_blackjack_rules rules = default_rules();
    rules.decks = 1;
    rules.hands = hands;
    ct_blackjack *game = open_game(rules);
    set(game, CT_BLACKJACK_RAMP, ramp);
    return game;
}

static ct_blackjack_summary figures_of(const ct_blackjack_result *result, double bankroll) {
    ct_blackjack_summary summary = {.size = sizeof summary};
    CHECK_EQ(ct_blackjack_summarize(result, bankroll, &summary), CT_OK);
    return summary;
}

/* Tries every rising ramp whose steps up to 1, 2 and 3 are at counts from -3 to 30, or at none. */
static double best_score_by_search(ct_blackjack_result *result, bool sit_out) {
    double best = 0;
    for (int one = -3; one <= (sit_out ? 30 : -3); one++)
        for (int two = one; two <= 31; two++)
            for (int three = two; three <= 31; three++) {
                char ramp[512];
                int length = 0;
                for (int count = -4; count <= 30; count++)
                    length +=
                        sprintf(ramp + length, "%d:%d,", count,
                                (count >= one || !sit_out) + (count >= two) + (count >= three));
                CHECK_EQ(ct_blackjack_reprice(result, ramp, (size_t)length, NULL), CT_OK);
                best = fmax(best, figures_of(result, 0).score);
            }
    return best;
}

TEST(the_best_ramp_is_the_best_of_all_that_rise) {
    ct_blackjack *game = counted_game(1, "0:1");
    for (uint64_t seed = 0; seed < 4; seed++) {
        ct_blackjack_result *result = simulate(game, run_of(seed, 1000000, 1));
        bool sit_out = seed % 2;
        CHECK_EQ(ct_blackjack_best_ramp(result, 3, sit_out, NULL), CT_OK);
        double found = figures_of(result, 0).score;
        CHECK_NEAR(found, best_score_by_search(result, sit_out), 1e-9);
        ct_blackjack_result_close(result);
    }
    ct_blackjack_close(game);
}

TEST(errors_match_the_scatter_over_seeds_with_three_hands) {
    enum { RUNS = 100, FIGURES = 5 };
    ct_blackjack_rules rules = default_rules();
    rules.hands = 3;
    rules.payout_win = 4; /* a large advantage makes short runs enough */
    ct_blackjack *game = open_game(rules);
    set(game, CT_BLACKJACK_RAMP, "0:1,2:2");
    double sums[FIGURES] = {0}, squares[FIGURES] = {0}, errors[FIGURES] = {0};
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        ct_blackjack_result *result = simulate(game, run_of(seed, 200000, 1));
        ct_blackjack_result_set_trip(result, 2000);
        ct_blackjack_summary run = summary_of(result, 100);
        const double both[FIGURES][2] = {{run.ev, run.standard_error},
                                         {run.score, run.score_error},
                                         {run.n0, run.n0_error},
                                         {run.risk_of_ruin, run.risk_of_ruin_error},
                                         {run.trip_risk_of_ruin, run.trip_risk_of_ruin_error}};
        for (int i = 0; i < FIGURES; i++) {
            sums[i] += both[i][0];
            squares[i] += both[i][0] * both[i][0];
            errors[i] += both[i][1] * both[i][1] / RUNS;
        }
    }
    /* The scatter of 100 runs is itself known to 7%. */
    for (int i = 0; i < FIGURES; i++)
        CHECK_NEAR(sqrt((squares[i] - sums[i] * sums[i] / RUNS) / (RUNS - 1) / errors[i]), 1, 0.22);
    ct_blackjack_close(game);
}

/* The time of ruin has an inverse Gaussian density, which is added up here. */
static double ruin_by_integration(ct_blackjack_summary run, double bankroll, int rounds) {
    double sum = 0, variance = run.sd * run.sd;
    for (int round = 0; round < rounds; round++) {
        double time = round + 0.5, gap = bankroll + run.ev * time;
        sum += bankroll / sqrt(2 * acos(-1) * variance * time * time * time) *
               exp(-gap * gap / (2 * variance * time));
    }
    return sum;
}

TEST(trip_risk_is_the_sum_of_each_rounds_risk) {
    static const char *const RAMPS[] = {"0:1,2:4", "-3:4,0:1"};
    for (size_t i = 0; i < 2; i++) {
        ct_blackjack *game = counted_game(2, RAMPS[i]);
        ct_blackjack_result *result = simulate(game, run_of(1, 500000, 1));
        ct_blackjack_result_set_trip(result, 5000);
        ct_blackjack_summary run = figures_of(result, 200);
        CHECK_NEAR(run.trip_risk_of_ruin, ruin_by_integration(run, 200, 5000), 1e-6);
        ct_blackjack_result_set_trip(result, UINT64_C(1000000000000000));
        run = summary_of(result, 1e7);
        CHECK_NEAR(run.trip_risk_of_ruin, run.risk_of_ruin, 1e-12);
        ct_blackjack_close(game);
    }
}

TEST(a_merger_finds_a_repeated_seed_among_many) {
    ct_blackjack *game = open_game(default_rules());
    ct_blackjack_result *one = simulate(game, run_of(1000, 10, 1));
    static char text[TEXT_BYTES];
    write_json(one, text);
    char *digits = strstr(text, "[1000]") + 1;
    for (int repeats = 0; repeats <= 1; repeats++) {
        ct_blackjack_merger *merger;
        CHECK_EQ(ct_blackjack_merger_open(false, &merger, NULL), CT_OK);
        for (int i = 0; i < 300 + repeats; i++) {
            sprintf(digits, "%d", 1000 + i * 7 % 300);
            digits[4] = ']';
            CHECK_EQ(ct_blackjack_merger_read(merger, text, strlen(text), NULL, NULL),
                     i < 300 ? CT_OK : CT_ERR_ARGUMENT);
        }
        ct_blackjack_result *merged = ct_blackjack_merger_finish(merger, NULL);
        CHECK_EQ(merged == NULL, repeats);
        size_t count = 0;
        const uint64_t *seeds = merged ? ct_blackjack_result_seeds(merged, &count) : NULL;
        CHECK_EQ(count, repeats ? 0 : 300);
        for (size_t i = 0; i < count; i++)
            CHECK_EQ(seeds[i], 1000 + i);
        ct_blackjack_result_close(merged);
    }
    ct_blackjack_result_close(one);
    ct_blackjack_close(game);
}
