/* Shorthands that the blackjack tests share. Each fails the test if the library refuses. */
#ifndef GAMES_H
#define GAMES_H

#include <string.h>

#include <cardtable.h>

#include "check.h"

enum { TEXT_BYTES = 32768 };

static inline ct_blackjack_rules default_rules(void) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    CHECK_EQ(ct_blackjack_rules_of(NULL, &rules), CT_OK);
    return rules;
}

static inline ct_blackjack *open_game(ct_blackjack_rules rules) {
    ct_blackjack *game;
    CHECK_EQ(ct_blackjack_open(&rules, &game, NULL), CT_OK);
    return game;
}

static inline void set(ct_blackjack *game, ct_blackjack_setting setting, const char *text) {
    ct_error error;
    if (ct_blackjack_set(game, setting, text, strlen(text), NULL, &error) != CT_OK)
        FAIL("%s in:\n%s", error.message, text);
}

/* Good until the next call. */
static inline const char *get(const ct_blackjack *game, ct_blackjack_setting setting) {
    static char text[TEXT_BYTES];
    CHECK(ct_blackjack_get(game, setting, text, sizeof text) < sizeof text);
    return text;
}

static inline ct_blackjack_run run_of(uint64_t seed, uint64_t rounds, unsigned threads) {
    return (ct_blackjack_run){
        .size = sizeof(ct_blackjack_run), .seed = seed, .rounds = rounds, .threads = threads};
}

static inline ct_blackjack_result *simulate(const ct_blackjack *game, ct_blackjack_run run) {
    ct_blackjack_result *result;
    CHECK_EQ(ct_blackjack_simulate(game, &run, &result, NULL), CT_OK);
    return result;
}

/* Closes the result. */
static inline ct_blackjack_summary summary_of(ct_blackjack_result *result, double bankroll) {
    ct_blackjack_summary summary = {.size = sizeof summary};
    CHECK_EQ(ct_blackjack_summarize(result, bankroll, &summary), CT_OK);
    ct_blackjack_result_close(result);
    return summary;
}

static inline void write_json(const ct_blackjack_result *result, char text[TEXT_BYTES]) {
    CHECK(ct_blackjack_to_json(result, 0, text, TEXT_BYTES) < TEXT_BYTES);
}

#endif
