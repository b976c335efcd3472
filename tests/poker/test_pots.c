/* Split pots and side pots, against paying the stakes out one chip at a time. */
#include <math.h>
#include <string.h>

#include "check.h"
#include "kernels.h"
#include "reference.h"

enum { SEATS = 7, MOST_CHIPS = 12 };

static size_t find_best(const uint16_t *ranks, const bool *is_in, size_t seats, bool *wins) {
    size_t count = 0;
    for (size_t seat = 0; seat < seats; seat++) {
        wins[seat] = is_in[seat] && ranks[seat] != CT_NO_LOW;
        for (size_t other = 0; other < seats; other++)
            wins[seat] &= !is_in[other] || ranks[other] == CT_NO_LOW || ranks[other] >= ranks[seat];
        count += wins[seat];
    }
    return count;
}

/* Everybody's nth chip goes to the best of the players who put in an nth chip. */
static void pay_by_chip(const ct_showdown *hands, const double *stakes, size_t seats,
                        double *paid) {
    for (int chip = 1; chip <= MOST_CHIPS; chip++) {
        bool is_in[SEATS] = {false}, high[SEATS], low[SEATS];
        double pot = 0;
        for (size_t seat = 0; seat < seats; seat++) {
            pot += stakes[seat] >= chip;
            is_in[seat] = stakes[seat] >= chip && hands->ranks[seat] != CT_RANK_INVALID;
        }
        size_t highs = find_best(hands->ranks, is_in, seats, high);
        size_t lows = find_best(hands->lows, is_in, seats, low);
        for (size_t seat = 0; seat < seats; seat++) {
            paid[seat] += highs == 0 && stakes[seat] >= chip;
            paid[seat] += high[seat] ? pot / (lows ? 2 : 1) / (double)highs : 0;
            paid[seat] += low[seat] ? pot / 2 / (double)lows : 0;
        }
    }
}

TEST(payouts_add_up_to_the_stakes_and_equal_those_by_chip) {
    for (size_t round = 0; round < (check_full() ? 1000000 : 100000); round++) {
        size_t seats = 1 + check_random_below(SEATS), sure = check_random_below((uint32_t)seats);
        ct_showdown hands = {0};
        double stakes[SEATS], scaled[SEATS], expected[SEATS] = {0}, paid[SEATS], balance = 0;
        double unit = round % 2 ? 1 : 0.01;
        for (size_t seat = 0; seat < seats; seat++) {
            bool folded = seat != sure && check_random_below(4) == 0;
            hands.ranks[seat] = folded ? CT_RANK_INVALID : (uint16_t)(1 + check_random_below(4));
            hands.lows[seat] =
                folded ? CT_RANK_INVALID : (uint16_t)check_random_below(1 + round % 3);
            stakes[seat] = check_random_below(MOST_CHIPS + 1);
            scaled[seat] = unit * stakes[seat];
        }
        pay_by_chip(&hands, stakes, seats, expected);
        CHECK_EQ(ct_payouts(hands.ranks, round % 3 ? hands.lows : NULL, scaled, seats, paid, NULL),
                 CT_OK);
        for (size_t seat = 0; seat < seats; seat++) {
            CHECK_NEAR(paid[seat], unit * expected[seat], 1e-12);
            balance += paid[seat] - scaled[seat];
        }
        CHECK_NEAR(balance, 0, 1e-12);
    }
}

TEST(split_showdowns_in_batches_and_one_by_one) {
    enum { DEALS = 700, PLAYERS = 4, HOLE = 4, CARDS = PLAYERS * HOLE };
    static uint8_t boards[DEALS][5], holes[DEALS][CARDS];
    uint16_t ranks[DEALS][PLAYERS], lows[DEALS][PLAYERS];
    uint32_t winners[DEALS], low_winners[DEALS];
    for (size_t i = 0; i < DEALS; i++) {
        uint8_t cards[5 + CARDS];
        reference_deal(CT_OMAHA8, cards, sizeof cards);
        memcpy(boards[i], cards, 5);
        memcpy(holes[i], cards + 5, CARDS);
    }
    holes[0][0] = holes[0][CARDS - 1];
    for (ct_evaluator *const *each = every_kernel(CT_OMAHA8); *each; each++) {
        CHECK_EQ(ct_showdown_split_batch(*each, (uint8_t *)boards, 5, (uint8_t *)holes, HOLE,
                                         PLAYERS, DEALS, (uint16_t *)ranks, winners,
                                         (uint16_t *)lows, low_winners),
                 CT_ERR_INVALID_HAND);
        CHECK(!winners[0] && !low_winners[0] && lows[0][1] == CT_RANK_INVALID);
        for (size_t i = 1; i < DEALS; i++) {
            ct_deal deal = {0};
            ct_showdown expected = {0}, found = {.size = sizeof found};
            ct_deal_add(&deal, boards[i], 5, NULL);
            for (size_t p = 0; p < PLAYERS; p++) {
                const uint8_t *hole = holes[i] + p * HOLE;
                ct_deal_add(&deal, hole, HOLE, NULL);
                expected.ranks[p] = reference_rank_deal(CT_OMAHA8, boards[i], 5, hole, HOLE);
                expected.lows[p] = reference_low(CT_OMAHA8, boards[i], 5, hole, HOLE);
            }
            bool wins_low[PLAYERS];
            find_best(expected.lows, (bool[]){true, true, true, true}, PLAYERS, wins_low);
            pay_by_chip(&expected, (double[]){1, 1, 1, 1}, PLAYERS, expected.shares);
            CHECK_EQ(ct_deal_settle(*each, &deal, &found, NULL), CT_OK);
            CHECK(found.winners == winners[i] && found.low_winners == low_winners[i]);
            for (size_t p = 0; p < PLAYERS; p++) {
                CHECK(ranks[i][p] == expected.ranks[p] && lows[i][p] == expected.lows[p]);
                CHECK_EQ(low_winners[i] >> p & 1, wins_low[p]);
                CHECK_NEAR(found.shares[p], expected.shares[p] / PLAYERS, 1e-15);
            }
        }
    }
}

TEST(the_nut_low_is_the_best_of_any_two_unseen_cards) {
    for (size_t round = 0; round < 300; round++) {
        uint8_t deck[52];
        size_t board = 3 + round % 3, seen = 50 - check_random_below(25);
        reference_deal(CT_OMAHA8, deck, 52);
        uint16_t best = CT_NO_LOW;
        for (size_t j = seen; j < 52; j++)
            for (size_t i = seen; i < j; i++) {
                uint16_t low =
                    reference_low(CT_OMAHA8, deck, board, (uint8_t[]){deck[i], deck[j]}, 2);
                best = low && (!best || low < best) ? low : best;
            }
        ct_nuts nuts = {.size = sizeof nuts};
        CHECK_EQ(
            ct_nuts_find(*every_kernel(CT_OMAHA8), deck, board, deck + board, seen - board, &nuts),
            CT_OK);
        CHECK_EQ(nuts.low, best);
        CHECK_EQ(strlen(nuts.low_cards), best ? 14 : 0);
    }
}

static ct_status parse(const char *text, double stakes[3]) {
    size_t count;
    ct_status status = ct_stakes_parse(text, strlen(text), stakes, 3, &count, NULL);
    CHECK(status != CT_OK || count == 3);
    return status;
}

TEST(a_mark_that_may_be_for_thousands_is_never_guessed) {
    static const char *const AMBIGUOUS[] = {"€1.500|2|3", "1.500;20,50;3", "1,050", "2,1,000.50"};
    static const struct {
        const char *text;
        double first;
    } CLEAR[] = {{"1.500,50;2;3", 1500.5},
                 {"€1.500.000|2|3", 1500000},
                 {"1,500,000|2|3", 1500000},
                 {"1.125,2,3", 1.125},
                 {"$0.125|2|3", 0.125},
                 {"1.125|1,000.5|3", 1.125},
                 {"1,500,3", 1}};
    double stakes[3];
    for (size_t i = 0; i < sizeof AMBIGUOUS / sizeof *AMBIGUOUS; i++)
        CHECK_EQ(parse(AMBIGUOUS[i], stakes), CT_ERR_SYNTAX);
    for (size_t i = 0; i < sizeof CLEAR / sizeof *CLEAR; i++)
        CHECK(parse(CLEAR[i].text, stakes) == CT_OK && stakes[0] == CLEAR[i].first);
    CHECK_EQ(parse("1.5.0|2|3", stakes), CT_ERR_SYNTAX);
}

TEST(stakes_as_they_are_written) {
    static const char *const SAME[] = {"1500.5,0,2",      " 1500.5  0 2 ", "[1500.5, None, 2.0]",
                                       "$1,500.50|-|2 €", "1500,5;;2",     "15.005e2/0/2"};
    static const char *const BAD[] = {"",          "1,-2,3",    "1,x,3",    "1,inf,3",
                                      "1,1e999,3", "1,500|2|3", "1,0x10,3", "1 2,3,4"};
    double stakes[3], paid[2];
    for (size_t i = 0; i < sizeof SAME / sizeof *SAME; i++) {
        CHECK_EQ(parse(SAME[i], stakes), CT_OK);
        CHECK(stakes[0] == 1500.5 && (i < 2 || i == 5 ? stakes[1] == 0 : isnan(stakes[1])) &&
              stakes[2] == 2);
    }
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        CHECK_EQ(parse(BAD[i], stakes), CT_ERR_SYNTAX);
    CHECK_EQ(parse("1,2,3,4", stakes), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_payouts((uint16_t[]){1, 2}, NULL, (double[]){1, NAN}, 2, paid, NULL),
             CT_ERR_ARGUMENT);
}
