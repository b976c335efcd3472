/* Any text, as a rule, a chart, a count, a ramp or an index file, is refused with a message, or
 * gives a game that can be played and written out. */
#include "fuzz.h"

static void check_setting(ct_blackjack *game, ct_blackjack_setting setting) {
    static char text[65536], again[sizeof text];
    size_t length = ct_blackjack_get(game, setting, text, sizeof text);
    require(length > 0 && length < sizeof text);
    require(ct_blackjack_set(game, setting, text, length, NULL, NULL) == CT_OK);
    ct_blackjack_get(game, setting, again, sizeof again);
    require(strcmp(text, again) == 0);
    for (size_t i = 0; ct_blackjack_note(game, i); i++)
        require(*ct_blackjack_note(game, i));

    ct_blackjack_run run = {.size = sizeof run, .rounds = 6000, .threads = 1};
    ct_blackjack_result *result;
    require(ct_blackjack_simulate(game, &run, &result, NULL) == CT_OK);
    ct_blackjack_result_close(result);
}

static void check_rule(const char *name, const char *text, size_t length) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(NULL, &rules);
    ct_blackjack *game;
    ct_error error = {""};
    if (succeeded(ct_blackjack_set_rule(&rules, name, text, length, &error), &error) &&
        succeeded(ct_blackjack_open(&rules, &game, &error), &error)) {
        check_setting(game, CT_BLACKJACK_STRATEGY);
        ct_blackjack_close(game);
    }
}

static void check_new_ramp(const char *text, size_t length) {
    static ct_blackjack_result *counted;
    if (!counted) {
        const ct_blackjack_run run = {.size = sizeof run, .rounds = 1000, .threads = 1};
        ct_blackjack *game;
        require(ct_blackjack_open(NULL, &game, NULL) == CT_OK);
        require(ct_blackjack_set(game, CT_BLACKJACK_COUNT, "zen", 3, NULL, NULL) == CT_OK);
        require(ct_blackjack_simulate(game, &run, &counted, NULL) == CT_OK);
        ct_blackjack_close(game);
    }
    ct_blackjack_summary summary = {.size = sizeof summary};
    ct_error error = {""};
    succeeded(ct_blackjack_reprice(counted, text, length, &error), &error);
    require(ct_blackjack_summarize(counted, 100, &summary) == CT_OK);
    require(summary.wins + summary.pushes + summary.losses + summary.sat_out == 1000);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* There is a rule for each way of reading one. */
    static const char *const RULES[] = {"h17",    "seats",       "double",
                                        "payout", "penetration", "leave_below"};
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++)
        check_rule(RULES[i], (const char *)data, size);
    check_new_ramp((const char *)data, size);
    for (ct_blackjack_setting setting = 0; setting <= CT_BLACKJACK_INDICES; setting++) {
        ct_blackjack *game;
        ct_error error = {""};
        size_t line;
        require(ct_blackjack_open(NULL, &game, NULL) == CT_OK);
        if (succeeded(ct_blackjack_set(game, setting, (const char *)data, size, &line, &error),
                      &error))
            check_setting(game, setting);
        else
            require(line <= size);
        ct_blackjack_close(game);
    }
    return 0;
}
