/* Sampling: no bias, an honest standard error, and when it stops. */
#include <math.h>

#include "kernels.h"
#include "poker/equity/query.h"
#include "poker/equity/sample/dealer.h"
#include "spots.h"

typedef struct sampled_spot {
    ct_game game;
    const char *players, *board;
    uint64_t samples;
} sampled_spot;

/* Over many seeds, about 95% of estimates fall within two standard errors, and their mean is true.
 * An error includes up to 1.5/deals for outcomes not yet seen, so only without that can it be too
 * wide. */
static void check_coverage(sampled_spot given) {
    spot *asked = spot_of(given.game, given.players, given.board, "");
    ct_equity_result exact = solve_exactly(asked);
    const size_t seeds = check_full() ? 800 : 150, players = asked->query.player_count;
    double covered = 0, sums[CT_EQUITY_MAX_PLAYERS] = {0}, squares[CT_EQUITY_MAX_PLAYERS] = {0};
    double covered_narrowly = 0, allowance = 1.5 / (double)given.samples;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        ct_equity_result result = sample(asked, given.samples, seed);
        for (size_t i = 0; i < players; i++) {
            double miss = result.equity[i] - exact.equity[i];
            covered += fabs(miss) <= 2 * result.standard_error[i];
            covered_narrowly += fabs(miss) <= 2 * (result.standard_error[i] - allowance);
            sums[i] += miss;
            squares[i] += result.standard_error[i] * result.standard_error[i];
        }
    }
    double share = covered / (double)(seeds * players);
    double margin = 2.6 * sqrt(0.9545 * 0.0455 / (double)seeds);
    if (share < 0.9545 - margin || covered_narrowly / (double)(seeds * players) > 0.9545 + margin)
        FAIL("%s: %.3f of estimates are within two standard errors", given.players, share);
    for (size_t i = 0; i < players; i++)
        CHECK_NEAR(sums[i] / sqrt(squares[i]), 0, 4);
}

TEST(coverage_with_known_and_random_hands) {
    check_coverage((sampled_spot){CT_HOLDEM, "AsKs QhQd 7c6c", "", 1000});
    check_coverage((sampled_spot){CT_HOLDEM, "JhTh random", "", 9000});
    check_coverage((sampled_spot){CT_OMAHA, "AsKsAhKh random", "Qs7h2h9d3c", 1000});
}

/* A matchup's boards are not independent. If they were counted as such, the errors here would be
 * too small by a fifth or more. */
TEST(errors_match_the_scatter_when_matchups_have_several_boards) {
    enum { SEEDS = 600 };
    spot *asked = spot_of(CT_HOLDEM, "AA,KK,72o,32o " MEDIUM, "", "");
    const double exact = solve_exactly(asked).equity[0];
    double sum = 0, squares = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        ct_equity_result result = sample(asked, 8192, seed);
        double miss = (result.equity[0] - exact) / result.standard_error[0];
        sum += miss;
        squares += miss * miss;
    }
    CHECK_NEAR(sum / sqrt(SEEDS), 0, 4);
    CHECK_NEAR(squares / SEEDS, 1, 4 * sqrt(2.0 / SEEDS));
}

#define FIVE_RANDOM "random random random random random"

/* By symmetry, random hands have equal equities, even when the last gets the deck's last cards. */
TEST(every_kernel_deals_alike_and_fairly) {
    static const sampled_spot SPOTS[] = {
        {CT_HOLDEM, FIVE_RANDOM " " FIVE_RANDOM, "", 20001},
        {CT_SHORTDECK, FIVE_RANDOM " " FIVE_RANDOM, "", 20001},
        {CT_SHORTDECK, "random random random", "As6s7s", 20001},
        {CT_OMAHA, FIVE_RANDOM " " FIVE_RANDOM, "Ks7h2h9d", 3001},
        {CT_RAZZ, FIVE_RANDOM " random random", "", 3001},
        {CT_DEUCE_TO_SEVEN, FIVE_RANDOM " " FIVE_RANDOM, "", 3001},
    };
    for (const sampled_spot *given = SPOTS; given < SPOTS + sizeof SPOTS / sizeof *SPOTS; given++) {
        spot *asked = spot_of(given->game, given->players, given->board,
                              given->game == CT_DEUCE_TO_SEVEN ? "As2c" : "");
        const size_t players = asked->query.player_count;
        const ct_equity_result first = sample(asked, given->samples, 3);
        for (size_t i = 0; i < players; i++)
            CHECK_NEAR(first.equity[i], 1.0 / (double)players, 4.5 * first.standard_error[i]);
        for (ct_evaluator *const *kernel = every_kernel(given->game); *kernel; kernel++) {
            asked->evaluator = *kernel;
            const ct_equity_result again = sample(asked, given->samples, 3);
            for (size_t i = 0; i < players; i++)
                CHECK(again.equity[i] == first.equity[i] && again.tie[i] == first.tie[i] &&
                      again.standard_error[i] == first.standard_error[i]);
        }
    }
}

/* Drawing one player first and fitting the others round that hand would be far off here. */
TEST(coverage_with_overlapping_weighted_ranges) {
    check_coverage(
        (sampled_spot){CT_HOLDEM, "AA,KK:0.1,72s:0.02 AA:0.5,AKs,QQ:0.05 AK,KK", "", 9000});
    check_coverage((sampled_spot){CT_SHORTDECK, "AK,QQ:0.3 AQ:0.7,KK AA:0.2,KQ", "Ts9s6h", 9000});
    check_coverage(
        (sampled_spot){CT_HOLDEM, "AA,76s:1e-9 AA,87s:3e-9 AA,JTs:2e-9", "9s8h2c", 2000});
}

/* These almost never fit when drawn independently, so they are drawn in turn and weighted. */
#define CROWDED "JJ+,AK JJ+,AQ:0.5 JJ+,KQ JJ+:0.3,AJ QQ+,KJ KK+,QJ:0.2 JJ+,AKs,QJs AA,JJ,KQs"

static bool draws_in_turn(const spot *asked, double deals) {
    ct_spot checked;
    ct_dealer dealer;
    CHECK_EQ(ct_spot_open(&checked, asked->evaluator, &asked->query, NULL), CT_OK);
    CHECK_EQ(ct_dealer_open(&dealer, &checked, deals), CT_OK);
    bool in_turn = dealer.in_turn;
    ct_dealer_close(&dealer);
    ct_spot_close(&checked);
    return in_turn;
}

TEST(coverage_with_crowded_ranges) {
    CHECK(draws_in_turn(spot_of(CT_HOLDEM, CROWDED, "Ts9s2h3d8c", ""), 1000));
    check_coverage((sampled_spot){CT_HOLDEM, CROWDED, "Ts9s2h3d8c", 1000});
}

TEST(an_outcome_too_rare_to_come_up_still_has_an_error) {
    /* The second hand wins on one runout in 990. */
    ct_equity_result result = sample(spot_of(CT_HOLDEM, "AsAh 2c2d", "Ad7s7h", ""), 50, 1);
    CHECK(result.equity[0] == 1);
    CHECK(result.standard_error[0] > 1.0 / 990);
}

/* The second player wins one deal in 1,001, and a run stops early just when that was seen rarely.
 */
TEST(errors_cover_a_rare_hand_under_a_target) {
    spot *asked = spot_of(CT_HOLDEM, "KhKd 3c4d,AsQs:0.001", "KsJsTs2d7h", "");
    asked->query.target_error = 0.0002;
    int beyond_two = 0, beyond_three = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        ct_equity_result result = sample(asked, 0, seed);
        double miss = fabs(result.equity[1] - 1.0 / 1001) / result.standard_error[1];
        beyond_two += miss > 2;
        beyond_three += miss > 3;
    }
    CHECK(beyond_two <= 46 && beyond_three <= 3); /* a normal error's shares */
}

TEST(exactly_the_samples_asked_for) {
    spot *asked = spot_of(CT_HOLDEM, TIGHT " random random", "", "");
    static const uint64_t COUNTS[] = {1, 2, 63, 65, 8191, 8192, 8193, 8199, 20003};
    for (size_t i = 0; i < sizeof COUNTS / sizeof *COUNTS; i++) {
        ct_equity_result result = sample(asked, COUNTS[i], i);
        CHECK_EQ(result.deals, COUNTS[i]);
        CHECK_NEAR(result.equity[0] + result.equity[1] + result.equity[2], 1, 1e-12);
        CHECK(result.standard_error[0] > 0 && result.standard_error[0] <= 0.5);
    }
}

TEST(stops_soon_after_the_target_error) {
    spot *asked = spot_of(CT_HOLDEM, "72o " MEDIUM " random", "", "");
    asked->query.target_error = 0.001;
    ct_equity_result result = solve(asked);
    CHECK_EQ(result.method, CT_EQUITY_SAMPLED);
    double worst =
        fmax(result.standard_error[0], fmax(result.standard_error[1], result.standard_error[2]));
    CHECK(worst <= 0.001 && worst > 0.00095);
    CHECK_EQ(sample(asked, 10000, 0).deals, 10000);
}

TEST(sampled_combos_near_the_exact_ones) {
    static ct_combo_equity exact[CT_EQUITY_COMBOS], sampled[CT_EQUITY_COMBOS];
    spot *asked = spot_of(CT_HOLDEM, "AK:0.5,QQ,76s AA,AQs:0.3 random", "Qs8s2h9d", "");
    asked->query.by_combo[0] = exact;
    solve_exactly(asked);
    asked->query.by_combo[0] = sampled;
    static double errors[CT_EQUITY_COMBOS];
    asked->query.combo_errors[0] = errors;
    const double samples = sample(asked, 400000, 5).deals;
    for (size_t combo = 0; combo < CT_EQUITY_COMBOS; combo++) {
        double frequency = exact[combo].frequency;
        CHECK_NEAR(sampled[combo].frequency, frequency, 6 * sqrt(frequency / samples));
        CHECK_NEAR(sampled[combo].equity, exact[combo].equity,
                   frequency > 0 ? 3 / sqrt(frequency * samples) : 0);
        CHECK_NEAR(sampled[combo].equity, exact[combo].equity, 4 * errors[combo]);
        CHECK_EQ(errors[combo] > 0, frequency > 0);
        CHECK(errors[combo] * sqrt(frequency * samples) < 1);
    }
}
