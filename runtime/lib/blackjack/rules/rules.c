#include "rules.h"

#include <stdlib.h>

#include "sized.h"

#define AT(member) offsetof(ct_blackjack_rules, member)
#define FLAG .kind = CT_RULE_FLAG, .allowed = "takes true or false"
#define COUNT                                                                       \
    CT_RULE_COUNT, -CT_BLACKJACK_MAX_RUNNING_COUNT, CT_BLACKJACK_MAX_RUNNING_COUNT, \
        .allowed = "must be a whole number from -100 to 100"

const ct_rule ct_rule_table[] = {
    {"decks", AT(decks), CT_RULE_NUMBER, 1, CT_MAX_DECKS,
     .allowed = "must be a whole number from 1 to 8"},
    {"max_hands", AT(max_hands), CT_RULE_NUMBER, 1, CT_MAX_SPLIT_HANDS,
     .allowed = "must be a whole number from 1 to 4"},
    {"double", AT(double_on), CT_RULE_CHOICE, 0, CT_DOUBLE_10_TO_11, "takes any, 9-11 or 10-11",
     .choices = {"any", "9-11", "10-11"}},
    {"h17", AT(h17), FLAG},
    {"no_das", AT(no_das), FLAG},
    {"surrender", AT(surrender), FLAG},
    {"resplit_aces", AT(resplit_aces), FLAG},
    {"hit_split_aces", AT(hit_split_aces), FLAG},
    {"no_hole_card", AT(no_hole_card), FLAG},
    {"payout", AT(payout_win), CT_RULE_ODDS, 1, 100,
     .allowed = "takes odds such as 3:2 or 6:5, each side from 1 to 100"},
    {"penetration", AT(penetration), CT_RULE_SHARE, 0, 1,
     .allowed = "takes a share from 0 to 1, such as 0.75 or 75%"},
    {"early_surrender", AT(early_surrender), CT_RULE_CHOICE, 0, CT_EARLY_SURRENDER_ALL,
     "takes ten, all or none", .choices = {"none", "ten", "all"}},
    {"original_bets_only", AT(original_bets_only), FLAG},
    {"seats", AT(seats), CT_RULE_NUMBER, 1, CT_MAX_SEATS,
     .allowed = "must be a whole number from 1 to 7"},
    {"hands", AT(hands), CT_RULE_NUMBER, 1, CT_MAX_OWN_HANDS,
     .allowed = "must be a whole number from 1 to 3"},
    {"rounds_per_shoe", AT(rounds_per_shoe), CT_RULE_NUMBER, 1, 200,
     .allowed = "must be a whole number from 1 to 200; leave it out for a cut card"},
    {"burn", AT(burn), CT_RULE_NUMBER, 0, 10, .allowed = "must be a whole number from 0 to 10"},
    {"count_by", AT(count_by), CT_RULE_CHOICE, 0, CT_COUNT_BY_RUNNING, "takes true or running",
     .choices = {"default", "true", "running"}},
    {"rounding", AT(rounding), CT_RULE_CHOICE, 0, CT_ROUNDING_NEAREST,
     "takes floor, truncate or nearest", .choices = {"floor", "truncate", "nearest"}},
    {"deck_step", AT(deck_step), CT_RULE_SHARE, 0, 1,
     .allowed = "takes 1, 0.5 or 0.25, or 0 for the exact card"},
    {"start_count", AT(start_count), COUNT},
    {"leave_below", AT(leave_below), COUNT},
    {0}};

const ct_blackjack_rules ct_default_rules = {.size = sizeof ct_default_rules,
                                             .decks = 6,
                                             .max_hands = 4,
                                             .payout_win = 3,
                                             .payout_stake = 2,
                                             .penetration = 0.75,
                                             .seats = 1,
                                             .hands = 1};

static bool within(double value, const ct_rule *rule) {
    return value >= rule->least && value <= rule->most;
}

bool ct_rule_is_in_range(const ct_blackjack_rules *rules, const ct_rule *rule) {
    if (rule->offset == AT(deck_step))
        return rules->deck_step == 0 || rules->deck_step == 0.25 || rules->deck_step == 0.5 ||
               rules->deck_step == 1;
    if (rule->kind == CT_RULE_COUNT) {
        const ct_blackjack_optional_count *count =
            CT_RULE_VALUE(const ct_blackjack_optional_count, rules, rule);
        return !count->given || within(count->count, rule);
    }
    if (rule->kind == CT_RULE_SHARE)
        return within(*CT_RULE_VALUE(const double, rules, rule), rule);
    const unsigned *value = CT_RULE_VALUE(const unsigned, rules, rule);
    return rule->kind == CT_RULE_FLAG ||
           (within(value[0], rule) && (rule->kind != CT_RULE_ODDS || within(value[1], rule)));
}

/* Gives equal members to rules that play alike. */
static void normalize(ct_blackjack_rules *rules) {
    for (unsigned factor = rules->payout_stake; factor > 1; factor--)
        if (rules->payout_win % factor == 0 && rules->payout_stake % factor == 0) {
            rules->payout_win /= factor;
            rules->payout_stake /= factor;
        }
    rules->original_bets_only &= rules->no_hole_card;
    if (rules->seats == 1)
        rules->seats = rules->hands;
}

static const char *conflict_in(const ct_blackjack_rules *rules) {
    bool running = rules->count_by == CT_COUNT_BY_RUNNING;
    if (rules->seats < rules->hands)
        return "there are more hands than seats: the seats count yours, one for each hand";
    if (rules->start_count.given && !running)
        return "a start count applies only when counting by the running count";
    if (rules->deck_step > 0 && running)
        return "a deck step applies only to the true count: a running count is not divided";
    if (!running && abs(rules->leave_below.count) > CT_BLACKJACK_MAX_TRUE_COUNT)
        return "the true count to leave below must be from -30 to 30";
    return NULL;
}

ct_status ct_rules_copy(ct_blackjack_rules *rules, const ct_blackjack_rules *given,
                        ct_error *error) {
    if (!ct_sized_read(rules, sizeof *rules, given))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the rules have no size, or unknown members");
    rules->size = sizeof *rules;
    rules->seats += !rules->seats;
    rules->hands += !rules->hands;
    for (const ct_rule *rule = ct_rule_table; rule->name; rule++) {
        if (!ct_rule_is_default(rules, rule) && !ct_rule_is_in_range(rules, rule))
            return CT_FAIL(error, CT_ERR_ARGUMENT, "%s %s", rule->name, rule->allowed);
        int *value = CT_RULE_VALUE(int, rules, rule);
        if (rule->kind == CT_RULE_FLAG || rule->kind == CT_RULE_COUNT)
            value[0] = value[0] != 0;
        if (rule->kind == CT_RULE_COUNT && !value[0])
            value[1] = 0;
    }
    normalize(rules);
    const char *conflict = conflict_in(rules);
    return conflict ? CT_FAIL(error, CT_ERR_ARGUMENT, "%s", conflict) : CT_OK;
}

static bool agree(const ct_blackjack_rules *one, const ct_blackjack_rules *other,
                  const ct_rule *rule) {
    if (rule->kind == CT_RULE_SHARE)
        return *CT_RULE_VALUE(const double, one, rule) == *CT_RULE_VALUE(const double, other, rule);
    size_t members = rule->kind == CT_RULE_ODDS || rule->kind == CT_RULE_COUNT ? 2 : 1;
    return memcmp(CT_RULE_VALUE(const char, one, rule), CT_RULE_VALUE(const char, other, rule),
                  members * sizeof(unsigned)) == 0;
}

bool ct_rule_is_default(const ct_blackjack_rules *rules, const ct_rule *rule) {
    return agree(rules, &ct_default_rules, rule);
}

const char *ct_rules_difference(const ct_blackjack_rules *one, const ct_blackjack_rules *other) {
    for (const ct_rule *rule = ct_rule_table; rule->name; rule++)
        if (!agree(one, other, rule))
            return rule->name;
    return NULL;
}
