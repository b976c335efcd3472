/* Notes on a game that may not be what was meant. */
#include "blackjack/rules/game.h"

static bool has_chart_for_more_decks(const ct_blackjack *game) {
    return game->rules.decks <= 3 && game->chart_source == CT_CHART_DEFAULT;
}

static const struct {
    bool (*applies)(const ct_blackjack *game);
    const char *text;
} NOTES[] = {
    {has_chart_for_more_decks,
     "the built-in chart is made for 4 to 8 decks: --strategy best plays the best chart for this "
     "game, and --strategy basic keeps the built-in one"},
};

const char *ct_blackjack_note(const ct_blackjack *game, size_t index) {
    for (size_t i = 0; i < sizeof NOTES / sizeof *NOTES; i++)
        if (NOTES[i].applies(game) && index-- == 0)
            return NOTES[i].text;
    return NULL;
}
