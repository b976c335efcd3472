/* A game: checking its rules, and reading and writing its settings. */
#include "game.h"

#include <math.h>
#include <stdlib.h>

#include "blackjack/text/settings.h"
#include "error.h"
#include "sized.h"

enum { MAX_PAYOUT_TERM = 100, MAX_SETTING_BYTES = 1 << 20 };

static const ct_blackjack_rules DEFAULT_RULES = {.size = sizeof DEFAULT_RULES,
                                                 .decks = 6,
                                                 .max_hands = 4,
                                                 .payout_win = 3,
                                                 .payout_stake = 2,
                                                 .penetration = 0.75};

#define FLAG(name) \
    { #name, offsetof(ct_blackjack_rules, name) }
const struct ct_rule_flag ct_rule_flags[] = {
    FLAG(h17),          FLAG(no_das),         FLAG(surrender),
    FLAG(resplit_aces), FLAG(hit_split_aces), FLAG(no_hole_card),
};

static const char *fault_in(const ct_blackjack_rules *rules) {
    if (rules->decks < 1 || rules->decks > CT_MAX_DECKS)
        return "the number of decks must be from 1 to 8";
    if (rules->max_hands < 1 || rules->max_hands > 4)
        return "the most hands after splitting must be from 1 to 4";
    if ((unsigned)rules->double_on > CT_DOUBLE_10_TO_11)
        return "the doubling rule must be any, 9-11 or 10-11";
    if (rules->payout_win < 1 || rules->payout_win > MAX_PAYOUT_TERM || rules->payout_stake < 1 ||
        rules->payout_stake > MAX_PAYOUT_TERM)
        return "both sides of the payout must be from 1 to 100";
    if (!(rules->penetration >= 0 && rules->penetration <= 1))
        return "the penetration must be from 0 to 1";
    if (rules->surrender && rules->no_hole_card)
        return "surrender cannot be combined with no hole card: late surrender follows the peek";
    return NULL;
}

/* Equal rules get equal members, so 6:4 merges with 3:2. */
static void normalize(ct_blackjack_rules *rules) {
    rules->size = sizeof *rules;
    for (size_t flag = 0; flag < CT_RULE_FLAG_COUNT; flag++)
        ct_rule_turn(rules, flag, ct_rule_is_on(rules, flag));
    for (unsigned factor = rules->payout_stake; factor > 1; factor--)
        if (rules->payout_win % factor == 0 && rules->payout_stake % factor == 0) {
            rules->payout_win /= factor;
            rules->payout_stake /= factor;
        }
}

ct_status ct_blackjack_init(ct_blackjack *game, const ct_blackjack_rules *given, ct_error *error) {
    memset(game, 0, sizeof *game);
    ct_blackjack_rules *rules = &game->rules;
    if (!ct_sized_read(rules, sizeof *rules, given ? given : &DEFAULT_RULES))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the rules have no size, or unknown members");
    const char *fault = fault_in(rules);
    if (fault)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%s", fault);
    normalize(rules);

    game->shoe_cards = (int)rules->decks * CT_DECK_CARDS;
    game->cut = (int)fmax(1, round(rules->penetration * game->shoe_cards));
    int halving = rules->payout_stake % 2 ? 2 : 1;
    game->ticks_per_bet = (int)rules->payout_stake * halving;
    game->natural_ticks = (int)rules->payout_win * halving;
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
    const ct_blackjack_rules *ours = game ? &game->rules : &DEFAULT_RULES;
    return ct_sized_write(rules, ours, sizeof *ours) ? CT_OK : CT_ERR_ARGUMENT;
}

#define SAME(one, other) (memcmp(&(one), &(other), sizeof(one)) == 0)

const char *ct_blackjack_difference(const ct_blackjack *one, const ct_blackjack *other) {
    const ct_blackjack_rules *ours = &one->rules, *theirs = &other->rules;
    for (size_t flag = 0; flag < CT_RULE_FLAG_COUNT; flag++)
        if (ct_rule_is_on(ours, flag) != ct_rule_is_on(theirs, flag))
            return ct_rule_flags[flag].name;
    const struct {
        const char *name;
        bool same;
    } parts[] = {
        {"decks", ours->decks == theirs->decks},
        {"max_hands", ours->max_hands == theirs->max_hands},
        {"double", ours->double_on == theirs->double_on},
        {"payout",
         ours->payout_win == theirs->payout_win && ours->payout_stake == theirs->payout_stake},
        {"penetration", one->cut == other->cut},
        {"strategy", SAME(one->chart, other->chart)},
        {"count", one->counting == other->counting && SAME(one->tags, other->tags)},
        {"ramp", SAME(one->ramp, other->ramp)},
        {"indices", SAME(one->indices, other->indices)},
    };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (!parts[i].same)
            return parts[i].name;
    return NULL;
}

static ct_status read_setting(ct_blackjack *game, ct_blackjack_setting setting, ct_sheet *sheet) {
    ct_span whole = ct_trim(sheet->rest);
    switch (setting) {
    case CT_BLACKJACK_STRATEGY:
        if (!ct_is_word(whole, "basic"))
            return ct_chart_read(sheet, &game->chart);
        ct_basic_chart(&game->rules, &game->chart);
        return CT_OK;
    case CT_BLACKJACK_COUNT:
        return ct_tags_read(whole, &game->tags, sheet->error);
    case CT_BLACKJACK_RAMP:
        game->ramped = true;
        return ct_ramp_read(whole, &game->ramp, sheet->error);
    case CT_BLACKJACK_INDICES:
        if (!ct_is_word(whole, CT_HI_LO))
            return ct_indices_read(sheet, &game->indices);
        ct_hi_lo_indices(&game->rules, &game->indices);
        return CT_OK;
    default:
        return CT_FAIL(sheet->error, CT_ERR_ARGUMENT, "there is no such setting");
    }
}

ct_status ct_blackjack_set(ct_blackjack *game, ct_blackjack_setting setting, const char *text,
                           size_t length, size_t *error_line, ct_error *error) {
    if (error_line)
        *error_line = 0;
    if (length > MAX_SETTING_BYTES)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the text is longer than the limit of 1 MiB");
    if (length && memchr(text, 0, length))
        return CT_FAIL(error, CT_ERR_SYNTAX, "the text is not UTF-8: save it as CSV in UTF-8");

    ct_blackjack changed = *game;
    if (setting != CT_BLACKJACK_STRATEGY && !game->counting) {
        changed.counting = true;
        ct_tags_read(ct_span_of(CT_HI_LO), &changed.tags, NULL);
    }
    ct_sheet sheet = {.rest = {length ? text : "", length}, .error = error};
    ct_status status = read_setting(&changed, setting, &sheet);
    if (status == CT_OK)
        *game = changed;
    else if (error_line)
        *error_line = sheet.line;
    return status;
}

size_t ct_blackjack_get(const ct_blackjack *game, ct_blackjack_setting setting, char *text,
                        size_t capacity) {
    ct_buffer out = ct_buffer_on(text, capacity);
    ct_setting_write(&out, game, setting);
    ct_buffer_string(&out);
    return out.size;
}

void ct_setting_write(ct_buffer *out, const ct_blackjack *game, ct_blackjack_setting setting) {
    if (setting == CT_BLACKJACK_STRATEGY)
        ct_chart_write(out, &game->chart);
    else if (setting == CT_BLACKJACK_COUNT && game->counting)
        ct_tags_write(out, &game->tags);
    else if (setting == CT_BLACKJACK_RAMP && game->ramped)
        ct_ramp_write(out, &game->ramp);
    else if (setting == CT_BLACKJACK_INDICES && game->indices.count)
        ct_indices_write(out, &game->indices);
}

const char *ct_blackjack_setting_name(const ct_blackjack *game, ct_blackjack_setting setting) {
    if (setting == CT_BLACKJACK_STRATEGY) {
        ct_chart basic;
        ct_basic_chart(&game->rules, &basic);
        return SAME(basic, game->chart) ? "basic" : NULL;
    }
    if (setting == CT_BLACKJACK_INDICES) {
        ct_indices usual;
        ct_hi_lo_indices(&game->rules, &usual);
        return SAME(usual, game->indices) ? CT_HI_LO : NULL;
    }
    return setting == CT_BLACKJACK_COUNT && game->counting ? ct_tags_name(&game->tags) : NULL;
}
