#include "game.h"

#include <math.h>
#include <stdlib.h>

#include "rules.h"
#include "sized.h"

ct_status ct_blackjack_init(ct_blackjack *game, const ct_blackjack_rules *given, ct_error *error) {
    memset(game, 0, sizeof *game);
    ct_status status = ct_rules_copy(&game->rules, given ? given : &ct_default_rules, error);
    if (status != CT_OK)
        return status;
    const ct_blackjack_rules *rules = &game->rules;
    game->shoe_cards = (int)rules->decks * CT_DECK_CARDS;
    double depth =
        rules->rounds_per_shoe ? game->shoe_cards : rules->penetration * game->shoe_cards;
    game->cut = (int)fmax(rules->burn + 1, round(depth));
    /* A stated true count plays and merges as the default does. */
    game->count_by_stated = rules->count_by != CT_COUNT_BY_DEFAULT;
    if (rules->count_by == CT_COUNT_BY_TRUE)
        game->rules.count_by = CT_COUNT_BY_DEFAULT;
    /* Surrender and insurance lose half a bet, so a bet is an even number of ticks. */
    int halving = rules->payout_stake % 2 ? 2 : 1;
    game->ticks_per_bet = (int)rules->payout_stake * halving;
    game->natural_ticks = (int)rules->payout_win * halving;
    game->step_cards = (int)(rules->deck_step * CT_DECK_CARDS);
    game->counting =
        rules->count_by || rules->rounding || game->step_cards || rules->leave_below.given;
    if (game->counting)
        game->tags = (ct_tags){.halves = CT_HI_LO_HALVES};
    ct_basic_chart(rules, &game->chart);
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        game->ramp.chips[bucket] = 1;
    game->ramp.chips_per_unit = 1;
    return CT_OK;
}

ct_status ct_blackjack_open(const ct_blackjack_rules *rules, ct_blackjack **game, ct_error *error) {
    *game = malloc(sizeof **game);
    if (!*game)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    ct_status status = ct_blackjack_init(*game, rules, error);
    if (status != CT_OK) {
        free(*game);
        *game = NULL;
    }
    return status;
}

void ct_blackjack_close(ct_blackjack *game) {
    free(game);
}

ct_status ct_blackjack_rules_of(const ct_blackjack *game, ct_blackjack_rules *rules) {
    ct_blackjack_rules ours = game ? game->rules : ct_default_rules;
    if (game && ours.count_by == CT_COUNT_BY_RUNNING)
        ours.start_count = (ct_blackjack_optional_count){true, ct_start_halves(game) / 2};
    return ct_sized_write(rules, &ours, sizeof ours) ? CT_OK : CT_ERR_ARGUMENT;
}

#define SAME(one, other) (memcmp(&(one), &(other), sizeof(one)) == 0)

const char *ct_blackjack_difference(const ct_blackjack *one, const ct_blackjack *other) {
    /* Penetrations that put the cut card in one place deal alike, and a start count may be the
     * default. */
    ct_blackjack_rules theirs = other->rules;
    if (one->cut == other->cut)
        theirs.penetration = one->rules.penetration;
    if (ct_start_halves(one) == ct_start_halves(other))
        theirs.start_count = one->rules.start_count;
    const char *rule = ct_rules_difference(&one->rules, &theirs);
    if (rule)
        return rule;
    if (!SAME(one->chart, other->chart))
        return "strategy";
    if (one->counting != other->counting || !SAME(one->tags, other->tags))
        return "count";
    if (!SAME(one->ramp, other->ramp))
        return "ramp";
    return SAME(one->indices, other->indices) ? NULL : "indices";
}
