#include "rules.h"

#include "hand.h"
#include "sized.h"

#define AT(member) offsetof(ct_blackjack_rules, member)
#define FLAG .kind = CT_RULE_FLAG, .allowed = "takes true or false"

const ct_rule CT_RULES[] = {{"decks", AT(decks), CT_RULE_NUMBER, 1, CT_MAX_DECKS,
                             .allowed = "must be a whole number from 1 to 8"},
                            {"max_hands", AT(max_hands), CT_RULE_NUMBER, 1, CT_MAX_SPLIT_HANDS,
                             .allowed = "must be a whole number from 1 to 4"},
                            {"double", AT(double_on), CT_RULE_CHOICE, 0, CT_DOUBLE_10_TO_11,
                             "takes any, 9-11 or 10-11", .choices = {"any", "9-11", "10-11"}},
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
                            {0}};

const ct_blackjack_rules CT_DEFAULT_RULES = {.size = sizeof CT_DEFAULT_RULES,
                                             .decks = 6,
                                             .max_hands = 4,
                                             .payout_win = 3,
                                             .payout_stake = 2,
                                             .penetration = 0.75};

static bool within(double value, const ct_rule *rule) {
    return value >= rule->least && value <= rule->most;
}

bool ct_rule_is_in_range(const ct_blackjack_rules *rules, const ct_rule *rule) {
    if (rule->kind == CT_RULE_SHARE)
        return within(*CT_RULE_VALUE(const double, rules, rule), rule);
    const unsigned *value = CT_RULE_VALUE(const unsigned, rules, rule);
    return rule->kind == CT_RULE_FLAG ||
           (within(value[0], rule) && (rule->kind != CT_RULE_ODDS || within(value[1], rule)));
}

const char *ct_rules_conflict(const ct_blackjack_rules *rules) {
    if (rules->surrender && rules->no_hole_card)
        return "surrender cannot be combined with no hole card: late surrender follows the peek";
    return NULL;
}

ct_status ct_rules_copy(ct_blackjack_rules *rules, const ct_blackjack_rules *given,
                        ct_error *error) {
    if (!ct_sized_read(rules, sizeof *rules, given))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the rules have no size, or unknown members");
    rules->size = sizeof *rules;
    for (const ct_rule *rule = CT_RULES; rule->name; rule++) {
        if (!ct_rule_is_in_range(rules, rule))
            return CT_FAIL(error, CT_ERR_ARGUMENT, "%s %s", rule->name, rule->allowed);
        if (rule->kind == CT_RULE_FLAG && *CT_RULE_VALUE(int, rules, rule))
            *CT_RULE_VALUE(int, rules, rule) = true;
    }
    for (unsigned factor = rules->payout_stake; factor > 1; factor--)
        if (rules->payout_win % factor == 0 && rules->payout_stake % factor == 0) {
            rules->payout_win /= factor;
            rules->payout_stake /= factor;
        }
    const char *conflict = ct_rules_conflict(rules);
    return conflict ? CT_FAIL(error, CT_ERR_ARGUMENT, "%s", conflict) : CT_OK;
}

const char *ct_rules_difference(const ct_blackjack_rules *one, const ct_blackjack_rules *other) {
    for (const ct_rule *rule = CT_RULES; rule->name; rule++) {
        size_t size = rule->kind == CT_RULE_SHARE  ? sizeof(double)
                      : rule->kind == CT_RULE_ODDS ? 2 * sizeof(unsigned)
                                                   : sizeof(unsigned);
        if (memcmp(CT_RULE_VALUE(const char, one, rule), CT_RULE_VALUE(const char, other, rule),
                   size) != 0)
            return rule->name;
    }
    return NULL;
}
