/* The analyser against a brute force on tiny shoes, and against the simulator on whole ones. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "every_round.h"
#include "games.h"

static ct_blackjack_rules random_rules(void) {
    ct_blackjack_rules rules = default_rules();
    rules.decks = 1 + check_random_below(2) * check_random_below(8);
    rules.max_hands = 1 + check_random_below(4);
    rules.double_on = check_random_below(3);
    rules.early_surrender = check_random_below(2) * check_random_below(3);
    int *flags[] = {&rules.h17,
                    &rules.no_das,
                    &rules.surrender,
                    &rules.resplit_aces,
                    &rules.hit_split_aces,
                    &rules.no_hole_card,
                    &rules.original_bets_only};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        *flags[i] = (int)check_random_below(2);
    rules.payout_win = 5 + check_random_below(4);
    rules.payout_stake = 5;
    rules.penetration = 0;
    return rules;
}

static const char *const CELLS[] = {"H", "S", "Dh", "Ds", "Rh", "Rs", "N", "Rp", "P", "P", "P"};

/* Copies a chart, with a random play in each cell for which `changes` is true. */
static void vary(const char *chart, char *varied, bool (*changes)(unsigned cell, unsigned chosen),
                 unsigned chosen) {
    const char *at = strchr(chart, '\n');
    varied += sprintf(varied, "%.*s", (int)(at - chart), chart);
    for (unsigned cell = 0; at[1]; cell++) {
        if (cell % 10 == 0) {
            varied += sprintf(varied, "%.*s", (int)strcspn(at, ","), at);
            at = strchr(at, ',');
        }
        int length = 1 + (int)strcspn(at + 1, ",\n");
        if (changes(cell, chosen))
            varied += sprintf(varied, ",%s", CELLS[check_random_below(cell < 280 ? 6 : 11)]);
        else
            varied += sprintf(varied, "%.*s", length, at);
        at += length;
    }
}

static bool sometimes(unsigned cell, unsigned one_in) {
    return check_random_below(cell < 280 ? one_in : 2) == 0;
}

static bool only(unsigned cell, unsigned chosen) {
    return cell == chosen;
}

static ct_blackjack *random_game(ct_blackjack_rules rules) {
    char chart[TEXT_BYTES];
    ct_blackjack *game = open_game(rules);
    vary(get(game, CT_BLACKJACK_STRATEGY), chart, sometimes, 6);
    set(game, CT_BLACKJACK_STRATEGY, chart);
    return game;
}

/* A few values, so that pairs are common and there are few orders. */
static ct_blackjack_query tiny_shoe(every_round *reference) {
    ct_blackjack_query query = {.size = sizeof query};
    query.shoe[8] = 2 + check_random_below(8);
    query.shoe[9] = check_random_below(6);
    query.shoe[check_random_below(8)] += check_random_below(5);
    query.shoe[4 + check_random_below(4)] += 2 + check_random_below(6);
    memcpy(reference->shoe, query.shoe, sizeof query.shoe);
    return query;
}

static double exact(const ct_blackjack *game, const ct_blackjack_query *query) {
    ct_blackjack_value value = {.size = sizeof value};
    CHECK_EQ(ct_blackjack_exact(game, query, &value, NULL), CT_OK);
    return value.ev;
}

TEST(rounds_from_tiny_shoes_match_brute_force) {
    unsigned trials = check_full() ? 150 : 30, compared = 0;
    for (unsigned trial = 0; trial < trials; trial++) {
        every_round reference = {.rules = random_rules()};
        ct_blackjack *game = random_game(reference.rules);
        ct_blackjack_query query = tiny_shoe(&reference);
        reference.chart = get(game, CT_BLACKJACK_STRATEGY);
        ct_blackjack_value value = {.size = sizeof value};
        ct_status status = ct_blackjack_exact(game, &query, &value, NULL);
        if (status == CT_OK)
            CHECK_NEAR(value.ev, every_round_value(&reference), 1e-12);
        else
            CHECK_EQ(status, CT_ERR_IMPOSSIBLE);
        compared += status == CT_OK;
        ct_blackjack_close(game);
    }
    CHECK(compared > trials / 2 && compared < trials);
}

static int random_card(const unsigned *shoe) {
    for (;;) {
        unsigned value = check_random_below(10);
        if (shoe[value])
            return (int)value + 2;
    }
}

TEST(every_play_of_a_hand_matches_brute_force) {
    unsigned trials = check_full() ? 600 : 200, compared = 0;
    for (unsigned trial = 0; trial < trials; trial++) {
        every_round reference = {.rules = random_rules()};
        ct_blackjack *game = random_game(reference.rules);
        ct_blackjack_query query = tiny_shoe(&reference);
        reference.chart = get(game, CT_BLACKJACK_STRATEGY);
        int first = random_card(query.shoe), second = random_card(query.shoe);
        int up = random_card(query.shoe);
        const char *names = "..23456789TA", hand[] = {names[first], names[second]};
        ct_blackjack_plays plays = {.size = sizeof plays};
        ct_status status = ct_blackjack_hand(game, &query, hand, 2, &names[up], 1, &plays, NULL);
        ct_blackjack_close(game);
        if (status == CT_ERR_IMPOSSIBLE)
            continue;
        CHECK_EQ(status, CT_OK);
        bool early = (int)reference.rules.early_surrender > (up == 11);
        bool peeked = !reference.rules.no_hole_card && !early;
        double values[] = {plays.stand, plays.hit, plays.double_down, plays.split, plays.surrender};
        for (size_t i = 0; i < sizeof values / sizeof *values; i++)
            if (!isnan(values[i])) {
                CHECK_NEAR(values[i],
                           every_round_hand(&reference, first, second, up, "SHDPR"[i], peeked),
                           1e-12);
                compared++;
            }
        CHECK_EQ(isnan(plays.split), first != second || reference.rules.max_hands == 1);
    }
    CHECK(compared > trials);
}

TEST(insurance_pays_by_the_share_of_tens) {
    ct_blackjack *game = open_game(default_rules());
    ct_blackjack_plays plays = {.size = sizeof plays};
    CHECK_EQ(ct_blackjack_hand(game, NULL, "T6", 2, "A", 1, &plays, NULL), CT_OK);
    CHECK_NEAR(plays.insurance, 95.0 / 309 - 0.5 * 214 / 309, 1e-14);
    ct_blackjack_close(game);
}

TEST(the_simulator_agrees_under_random_rules) {
    unsigned trials = check_full() ? 20 : 12;
    double squares = 0;
    for (unsigned trial = 0; trial < trials; trial++) {
        ct_blackjack_rules rules = random_rules();
        if (trial % 4 == 3) {
            rules.decks += 2 * (rules.decks < 3);
            rules.hands = 1 + check_random_below(3);
            rules.seats = rules.hands + check_random_below(3);
            rules.burn = check_random_below(3);
        }
        ct_blackjack *game = random_game(rules);
        if (trial % 3 == 0)
            set(game, CT_BLACKJACK_STRATEGY, "best");
        ct_blackjack_summary played =
            summary_of(simulate(game, run_of(trial, check_full() ? 10000000 : 1000000, 0)), 0);
        double errors = (played.ev - exact(game, NULL)) / played.standard_error;
        CHECK_NEAR(errors, 0, 4.5);
        squares += errors * errors;
        ct_blackjack_close(game);
    }
    CHECK(squares / trials < 1 + 4 * sqrt(2.0 / trials));
}

TEST(no_cell_of_the_best_chart_can_be_bettered) {
    static char best[TEXT_BYTES], varied[TEXT_BYTES];
    for (unsigned trial = 0; trial < (check_full() ? 3 : 2); trial++) {
        ct_blackjack *game = open_game(random_rules());
        ct_blackjack_query query = {.size = sizeof query};
        for (unsigned value = 0; value < 10 && trial % 2; value++)
            query.shoe[value] =
                value == 8 ? 12 + check_random_below(24) : 1 + check_random_below(8);
        double basic = exact(game, &query);
        CHECK_EQ(ct_blackjack_set_best(game, query.shoe, NULL), CT_OK);
        ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, best, sizeof best);
        double value = exact(game, &query);
        CHECK(value >= basic - 1e-12);
        for (unsigned cell = 0; cell < 380; cell += check_full() ? 1 : 19) {
            vary(best, varied, only, cell);
            set(game, CT_BLACKJACK_STRATEGY, varied);
            if (exact(game, &query) > value + 1e-12)
                FAIL("trial %u: cell %u is better in\n%s", trial, cell, varied);
        }
        ct_blackjack_close(game);
    }
}

/* The sum of the last column. */
static double promised_gain(const char *indices) {
    double sum = 0;
    for (const char *end = strchr(indices, '\n'); (end = strchr(end + 1, '\n'));) {
        const char *start = end;
        while (start[-1] != ',')
            start--;
        sum += strtod(start, NULL);
    }
    return sum / 100;
}

TEST(derived_indices_gain_what_they_promise) {
    static char found[CT_BLACKJACK_INDICES_SIZE];
    static const char *const COUNTS[] = {"ko", "hi-lo", "zen", "halves"};
    for (unsigned trial = 0; trial < (check_full() ? 2 : 1); trial++) {
        ct_blackjack_rules rules = trial ? random_rules() : default_rules();
        rules.decks = trial ? rules.decks : 2;
        rules.penetration = 0.65;
        rules.count_by = trial % 4 ? CT_COUNT_BY_TRUE : CT_COUNT_BY_RUNNING;
        rules.rounding = trial % 3;
        ct_blackjack *game = open_game(rules);
        set(game, CT_BLACKJACK_STRATEGY, "best");
        set(game, CT_BLACKJACK_COUNT, COUNTS[trial % 4]);
        CHECK_EQ(ct_blackjack_find_indices(game, found, sizeof found, NULL), CT_OK);
        ct_blackjack_run run = run_of(trial, check_full() ? 100000000 : 10000000, 0);
        ct_blackjack_summary without = summary_of(simulate(game, run), 0);
        set(game, CT_BLACKJACK_INDICES, found);
        ct_blackjack_summary with = summary_of(simulate(game, run), 0);
        double promised = promised_gain(found);
        CHECK_NEAR(with.ev - without.ev, promised, 0.2 * promised + 4 * with.standard_error);
        CHECK(with.ev > without.ev);
        ct_blackjack_close(game);
    }
}
