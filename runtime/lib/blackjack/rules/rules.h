/* The rules of the table, listed once for all code that checks, compares, reads or writes them. */
#ifndef CT_BLACKJACK_RULES_H
#define CT_BLACKJACK_RULES_H

#include "error.h"
#include "hand.h"

/* A share is a double, odds are two unsigned members in a row, a count is a
 * ct_blackjack_optional_count, and any other rule is one unsigned member. */
typedef enum ct_rule_kind {
    CT_RULE_FLAG,
    CT_RULE_NUMBER,
    CT_RULE_CHOICE,
    CT_RULE_ODDS,
    CT_RULE_SHARE,
    CT_RULE_COUNT
} ct_rule_kind;

typedef struct ct_rule {
    const char *name; /* as in JSON; NULL ends the list */
    size_t offset;    /* in ct_blackjack_rules */
    ct_rule_kind kind;
    int least, most;
    const char *allowed;    /* follows the name in an error */
    const char *choices[3]; /* the name of each value */
} ct_rule;

enum { CT_RULE_TOTAL = 22 };
extern const ct_rule ct_rule_table[CT_RULE_TOTAL + 1];
extern const ct_blackjack_rules ct_default_rules;

#define CT_RULE_VALUE(type, rules, rule) ((type *)((char *)(rules) + (rule)->offset))

bool ct_rule_is_in_range(const ct_blackjack_rules *rules, const ct_rule *rule);

/* The first format of saved results has no key for such a rule, and means its default. */
static inline bool ct_rule_is_optional(const ct_rule *rule) {
    return rule->offset > offsetof(ct_blackjack_rules, penetration);
}

bool ct_rule_is_default(const ct_blackjack_rules *rules, const ct_rule *rule);

/* Whether a hand may surrender against this up card before a dealer natural can take its bet. */
static inline bool ct_surrenders_early(const ct_blackjack_rules *rules, unsigned up) {
    return rules->early_surrender >
           (up == CT_ACE_VALUE ? CT_EARLY_SURRENDER_TEN : CT_EARLY_SURRENDER_NONE);
}

/* Whether a dealer natural takes doubled and split bets too. */
static inline bool ct_natural_takes_all(const ct_blackjack_rules *rules) {
    return rules->no_hole_card && !rules->original_bets_only;
}

/* Copies and checks a caller's rules. Equal rules get equal members, so 6:4 merges with 3:2. */
ct_status ct_rules_copy(ct_blackjack_rules *rules, const ct_blackjack_rules *given,
                        ct_error *error);

/* The name of the first rule that differs, or NULL. */
const char *ct_rules_difference(const ct_blackjack_rules *one, const ct_blackjack_rules *other);

#endif
