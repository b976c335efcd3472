/* Any text, as a no-win deck or a known deal, gets an answer that fits its arrays, or a message. */
#include "fuzz.h"

static void add_step(void *net, const ct_blackjack_step *step) {
    require(step->hand <= 4 && step->total <= 31 && strlen(step->cards) <= 22);
    *(double *)net += step->net;
}

static void check_deal(const char *text, size_t size, int no_hole_card) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(NULL, &rules);
    rules.decks = rules.resplit_aces = rules.hit_split_aces = 1;
    rules.no_hole_card = no_hole_card;
    ct_blackjack *game;
    ct_error error = {""};
    double net = 0, told = 0;
    require(ct_blackjack_open(&rules, &game, NULL) == CT_OK);
    require(ct_blackjack_set(game, CT_BLACKJACK_INDICES, "hi-lo", 5, NULL, NULL) == CT_OK);
    require(ct_blackjack_deal(game, text, size, add_step, &told, &net, &error) == CT_OK ||
            error.message[0]);
    require(told == net);
    ct_blackjack_close(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ct_nowin_answer answer = {.size = sizeof answer};
    ct_error error = {""};
    require(ct_nowin((const char *)data, size, &answer, &error) == CT_OK || error.message[0]);
    require(answer.play_count <= sizeof answer.plays / sizeof *answer.plays);
    check_deal((const char *)data, size, 0);
    check_deal((const char *)data, size, 1);
    return 0;
}
