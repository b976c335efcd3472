/* Checks on how the text of a setting is read. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <stdio.h>

#include "games.h"

/* The result is good until the call after next. */
static inline const char *replaced(const char *text, const char *old, const char *new) {
    static char results[2][TEXT_BYTES];
    char *result = results[text == results[0]], *out = result;
    CHECK_CONTAINS(text, old);
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        out += sprintf(out, "%.*s%s", (int)(found - text), text, new);
    sprintf(out, "%s", text);
    return result;
}

static inline void check_reads_as(ct_blackjack_setting setting, const char *text,
                                  const char *clean) {
    ct_blackjack *game = open_game(default_rules());
    set(game, setting, text);
    CHECK_TEXT(get(game, setting), clean);
    set(game, setting, clean);
    CHECK_TEXT(get(game, setting), clean);
    ct_blackjack_close(game);
}

static inline void check_refused(ct_blackjack_setting setting, const char *text, size_t line,
                                 const char *reason) {
    static char basic[TEXT_BYTES];
    ct_blackjack *game = open_game(default_rules());
    ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, basic, sizeof basic);
    size_t error_line = 99;
    ct_error error;
    CHECK_EQ(ct_blackjack_set(game, setting, text, strlen(text), &error_line, &error),
             CT_ERR_SYNTAX);
    CHECK_CONTAINS(error.message, reason);
    CHECK_EQ(error_line, line);
    CHECK_TEXT(get(game, CT_BLACKJACK_STRATEGY), basic);
    CHECK_TEXT(get(game, CT_BLACKJACK_COUNT), "");
    ct_blackjack_close(game);
}

#endif
