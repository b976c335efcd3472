/* Any text, as a chart, a count, a ramp or an index file, is refused with a message, or gives a
 * game that can be played and written out. */
#include <cardtable.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(int condition) {
    if (!condition)
        abort();
}

static void check_setting(ct_blackjack *game, ct_blackjack_setting setting) {
    static char text[65536], again[sizeof text];
    size_t length = ct_blackjack_get(game, setting, text, sizeof text);
    require(length > 0 && length < sizeof text);
    require(ct_blackjack_set(game, setting, text, length, NULL, NULL) == CT_OK);
    ct_blackjack_get(game, setting, again, sizeof again);
    require(strcmp(text, again) == 0);

    ct_blackjack_run run = {.size = sizeof run, .rounds = 6000, .threads = 1};
    ct_blackjack_result *result;
    require(ct_blackjack_simulate(game, &run, &result, NULL) == CT_OK);
    ct_blackjack_result_close(result);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (ct_blackjack_setting setting = 0; setting <= CT_BLACKJACK_INDICES; setting++) {
        ct_blackjack *game;
        ct_error error = {""};
        size_t line;
        require(ct_blackjack_open(NULL, &game, NULL) == CT_OK);
        if (ct_blackjack_set(game, setting, (const char *)data, size, &line, &error) == CT_OK)
            check_setting(game, setting);
        else
            require(error.message[0] && line <= size);
        ct_blackjack_close(game);
    }
    return 0;
}
