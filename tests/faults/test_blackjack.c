#include <string.h>

#include "check.h"
#include "faults.h"

static const ct_blackjack_run RUN = {sizeof RUN, .seed = 1, .rounds = 200000, .threads = 3};

/* Every function that allocates, in the order of a split and merged simulation. */
static ct_status simulate_and_merge(void) {
    static char text[8192];
    ct_blackjack *game;
    ct_blackjack_result *first = NULL, *second = NULL, *read = NULL;
    ct_blackjack_run short_run = {sizeof short_run, .seed = 2, .rounds = 10};
    ct_status status = ct_blackjack_open(NULL, &game, NULL);
    if (status == CT_OK)
        status = ct_blackjack_simulate(game, &RUN, &first, NULL);
    if (status == CT_OK)
        status = ct_blackjack_simulate(game, &short_run, &second, NULL);
    if (status == CT_OK) {
        size_t length = ct_blackjack_to_json(first, 0, text, sizeof text);
        length += ct_blackjack_to_json(second, 0, text + length, sizeof text - length);
        status = ct_blackjack_from_json(text, length, &read, NULL, NULL);
    }
    if (status == CT_OK)
        status = ct_blackjack_merge(first, second, NULL);
    ct_blackjack_result_close(read);
    ct_blackjack_result_close(second);
    ct_blackjack_result_close(first);
    ct_blackjack_close(game);
    return status;
}

static ct_status shuffle(void) {
    ct_nowin_odds odds = {.size = sizeof odds};
    return ct_nowin_simulate(1, &RUN, &odds, NULL);
}

TEST(blackjack_survives_every_fault) {
    CHECK(check_every_fault(simulate_and_merge) >= 20);
}

TEST(nowin_survives_every_fault) {
    /* The job runner allocates once, and starts two threads beside the caller's. */
    CHECK_EQ(check_every_fault(shuffle), 3);
}

static ct_status analyse(void) {
    static char indices[CT_BLACKJACK_INDICES_SIZE];
    ct_blackjack_rules rules = {sizeof rules, .decks = 1, .max_hands = 1, .payout_win = 1,
                                .payout_stake = 1};
    ct_blackjack_value value = {.size = sizeof value};
    ct_blackjack_plays plays = {.size = sizeof plays};
    ct_blackjack *game;
    ct_status status = ct_blackjack_open(&rules, &game, NULL);
    if (status == CT_OK)
        status = ct_blackjack_set_best(game, NULL, NULL);
    if (status == CT_OK)
        status = ct_blackjack_exact(game, NULL, &value, NULL);
    if (status == CT_OK)
        status = ct_blackjack_hand(game, NULL, "T6", 2, "T", 1, &plays, NULL);
    if (status == CT_OK)
        status = ct_blackjack_find_indices(game, indices, sizeof indices, NULL);
    ct_blackjack_close(game);
    return status;
}

TEST(the_analyser_survives_every_fault) {
    CHECK(check_every_fault(analyse) >= 6);
}
