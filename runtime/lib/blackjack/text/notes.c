/* Notes on a game that may not be what was meant. */
#include "blackjack/rules/rules.h"
#include "formats.h"

static bool has_chart_for_more_decks(const ct_blackjack *game) {
    return game->rules.decks <= 3 && game->chart_source == CT_CHART_DEFAULT;
}

static bool has_hi_lo_indices(const ct_blackjack *game) {
    return ct_blackjack_setting_name(game, CT_BLACKJACK_INDICES) != NULL;
}

static bool divides_unbalanced_count(const ct_blackjack *game) {
    bool consulted = game->ramped || game->indices.count || game->rules.leave_below.given;
    return game->tags.deck_sum && consulted && !game->count_by_stated;
}

static bool has_indices_for_another_count(const ct_blackjack *game) {
    const char *system = ct_tags_name(&game->tags);
    return has_hi_lo_indices(game) && (!system || strcmp(system, CT_HI_LO) != 0);
}

static bool has_indices_for_true_counts(const ct_blackjack *game) {
    return has_hi_lo_indices(game) && game->rules.count_by == CT_COUNT_BY_RUNNING;
}

static bool has_unused_penetration(const ct_blackjack *game) {
    double penetration = game->rules.penetration;
    return game->rules.rounds_per_shoe && penetration != ct_default_rules.penetration &&
           penetration < 1;
}

static const struct {
    bool (*applies)(const ct_blackjack *game);
    const char *text;
} NOTES[] = {
    {has_chart_for_more_decks,
     "the built-in chart is made for 4 to 8 decks: --strategy best plays the best chart for this "
     "game, and --strategy basic keeps the built-in one"},
    {divides_unbalanced_count, "this count is unbalanced, and its ramp and indices are read as "
                               "true counts: --count-by running reads them as running counts, as "
                               "KO's book does, and --count-by true keeps this reading"},
    {has_indices_for_another_count, "the built-in indices were made for Hi-Lo, not for this count"},
    {has_indices_for_true_counts,
     "the built-in indices are true counts, and are read here as running counts"},
    {has_unused_penetration,
     "--rounds-per-shoe takes the place of the cut card, so --penetration is not used"},
};

const char *ct_blackjack_note(const ct_blackjack *game, size_t index) {
    if (game->chart_source == CT_CHART_GIVEN && game->chart_note.message[0] && index-- == 0)
        return game->chart_note.message;
    for (size_t i = 0; i < sizeof NOTES / sizeof *NOTES; i++)
        if (NOTES[i].applies(game) && index-- == 0)
            return NOTES[i].text;
    return NULL;
}
