/* The no-win problem against a brute force. */
#include <math.h>

#include "games.h"

enum verdict { NO, YES, SHORT };

static int total_of(const char *cards) {
    int total = 0;
    for (const char *card = cards; *card; card++)
        total += *card == 'A' ? 1 : *card <= '9' ? *card - '0' : 10;
    return strchr(cards, 'A') && total <= 11 ? total + 10 : total;
}

static enum verdict brute_force(const char *deck) {
    enum verdict verdict = NO;
    char player[32] = {deck[0], deck[2]};
    for (const char *next = deck + 4; total_of(player) <= 21; player[strlen(player)] = *next++) {
        char dealer[32] = {deck[1], deck[3]};
        for (const char *card = next; *card && total_of(dealer) < 17; card++)
            dealer[strlen(dealer)] = *card;
        int theirs = total_of(dealer);
        if (theirs >= 17 && (theirs > 21 || theirs <= total_of(player)))
            return YES;
        if (theirs < 17)
            verdict = SHORT;
        if (!*next)
            return SHORT;
    }
    return verdict;
}

static enum verdict verdict_of(const char *deck) {
    ct_nowin_answer answer = {.size = sizeof answer};
    ct_status status = ct_nowin(deck, strlen(deck), &answer, NULL);
    CHECK(status == CT_OK || status == CT_ERR_IMPOSSIBLE);
    return status != CT_OK ? SHORT : answer.can_win ? YES : NO;
}

TEST(random_decks_long_and_short) {
    int seen[3] = {0};
    for (int trial = 0; trial < (check_full() ? 3000000 : 50000); trial++) {
        char deck[48] = {0};
        uint32_t ranks = 1 + check_random_below(13);
        for (uint32_t i = 0, count = 4 + check_random_below(trial % 2 ? 6 : 40); i < count; i++)
            deck[i] = "A23456789TJQK"[check_random_below(trial % 3 ? 13 : ranks)];
        enum verdict expected = brute_force(deck);
        if (verdict_of(deck) != expected)
            FAIL("%s should give %d", deck, expected);
        seen[expected]++;
    }
    CHECK(seen[NO] > 1000 && seen[YES] > 1000 && seen[SHORT] > 1000);
}

TEST(decks_as_people_type_them) {
    CHECK_EQ(verdict_of("10 3 4 k 3 5"), NO);
    CHECK_EQ(verdict_of("Qs,6\u2665,4d,9c,10H"), YES);
    ct_nowin_answer answer = {.size = sizeof answer};
    ct_error error;
    CHECK_EQ(ct_nowin("Q641T", 5, &answer, &error), CT_ERR_SYNTAX);
    CHECK_CONTAINS(error.message, "unknown card '1'");
    CHECK_EQ(ct_nowin("Q64", 3, &answer, &error), CT_ERR_SYNTAX);
}

TEST(shuffled_odds_match_a_plain_shuffle) {
    enum { PLAIN_SHUFFLES = 40000 };
    char deck[53] = {0};
    double no_wins = 0;
    for (int shuffle = 0; shuffle < PLAIN_SHUFFLES; shuffle++) {
        for (uint32_t i = 0; i < 52; i++) {
            uint32_t place = check_random_below(i + 1);
            deck[i] = deck[place];
            deck[place] = "A23456789TJQK"[i % 13];
        }
        no_wins += brute_force(deck) == NO;
    }
    ct_nowin_odds odds = {.size = sizeof odds}, threaded = odds;
    ct_blackjack_run run = run_of(1, check_full() ? 100000000 : 500001, 1);
    CHECK_EQ(ct_nowin_simulate(1, &run, &odds, NULL), CT_OK);
    CHECK_EQ(odds.shuffles, run.rounds);
    CHECK_NEAR(odds.standard_error, sqrt(0.3 * 0.7 / (double)run.rounds),
               0.01 * odds.standard_error);
    CHECK_NEAR(odds.no_win, no_wins / PLAIN_SHUFFLES, 4 * sqrt(0.3 * 0.7 / PLAIN_SHUFFLES));
    CHECK_NEAR(odds.no_win, 0.3001, 4 * odds.standard_error + 0.00005);
    run.threads = 3;
    CHECK_EQ(ct_nowin_simulate(1, &run, &threaded, NULL), CT_OK);
    CHECK_EQ(threaded.no_wins, odds.no_wins);
    CHECK_EQ(ct_nowin_simulate(9, &run, &odds, NULL), CT_ERR_ARGUMENT);
}
