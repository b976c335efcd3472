/* One rule from its name and its text, as an option, a keyword or a saved result gives them. */
#include "blackjack/rules/rules.h"

#include <math.h>

#include "base/json_read.h"
#include "sized.h"
#include "words.h"

/* Reads a number, or one over another with one of the marks between them. NaN if it is neither. */
static double read_quotient(ct_span text, const char *marks) {
    double top, bottom = 1;
    bool divides = ct_has_separator(text, marks);
    bool valid = ct_json_read_real(ct_take_field(&text, marks), &top) &&
                 (!divides || ct_json_read_real(ct_trim(text), &bottom));
    return valid && bottom > 0 ? top / bottom : NAN;
}

static bool read_whole(double number, unsigned *whole) {
    *whole = number >= 0 && number <= UINT16_MAX ? (unsigned)round(number) : 0;
    return fabs(number - *whole) < 1e-9; /* 1.1 times 10 is not quite 11 */
}

/* Odds are "6:5", "6/5" or "1.2", and "[6,5]" in JSON. */
static bool read_odds(ct_span text, unsigned most, unsigned odds[2]) {
    bool list = ct_span_starts_with(text, "[") && ct_take_last(&text, "]");
    double ratio = read_quotient(ct_span_from(text, list), list ? "," : ":/");
    for (odds[1] = 1; odds[1] <= most; odds[1]++)
        if (read_whole(ratio * odds[1], &odds[0]))
            return true;
    return false;
}

static bool read_count(ct_span text, ct_blackjack_optional_count *count) {
    int hundredths = 0;
    count->given = !ct_is_word(text, "none|null");
    bool valid = !count->given || (ct_read_hundredths(text, &hundredths) && hundredths % 100 == 0);
    count->count = hundredths / 100;
    return valid;
}

static bool read_value(ct_blackjack_rules *rules, const ct_rule *rule, ct_span text) {
    unsigned *value = CT_RULE_VALUE(unsigned, rules, rule);
    switch (rule->kind) {
    case CT_RULE_FLAG:
        *value = ct_span_is(text, "true") || ct_span_is(text, "1");
        return *value || ct_span_is(text, "false") || ct_span_is(text, "0");
    case CT_RULE_NUMBER:
        return read_whole(read_quotient(text, ""), value);
    case CT_RULE_CHOICE:
        for (*value = 0; (int)*value <= rule->most && !ct_span_is(text, rule->choices[*value]);)
            ++*value;
        return true;
    case CT_RULE_ODDS:
        return read_odds(text, (unsigned)rule->most, value);
    case CT_RULE_COUNT:
        return read_count(text, CT_RULE_VALUE(ct_blackjack_optional_count, rules, rule));
    default:
        *CT_RULE_VALUE(double, rules, rule) =
            ct_take_last(&text, "%") ? read_quotient(text, "") / 100 : read_quotient(text, "/");
        return true;
    }
}

ct_status ct_blackjack_set_rule(ct_blackjack_rules *rules, const char *name, const char *text,
                                size_t length, ct_error *error) {
    const ct_rule *rule = ct_rule_table;
    while (rule->name && !ct_is_word(ct_span_of(name), rule->name))
        rule++;
    if (!rule->name || rule->offset >= rules->size)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%s is not a rule", name);
    ct_blackjack_rules changed;
    ct_sized_read(&changed, sizeof changed, rules);
    ct_span given = {length ? text : "", length};
    if (!read_value(&changed, rule, ct_trim(given)) || !ct_rule_is_in_range(&changed, rule))
        return CT_FAIL(error, CT_ERR_SYNTAX, "%s %s, not '%.*s'", name, rule->allowed,
                       CT_SHOW(given));
    ct_sized_write(rules, &changed, sizeof changed);
    return CT_OK;
}
