/* Results from JSON. Only the game, the seeds and the tallies are read: the rest follows. */
#include <stdlib.h>

#include "base/json_read.h"
#include "blackjack/rules/rules.h"
#include "blackjack/simulate/result.h"
#include "formats.h"

static ct_status bad_member(const char *key, ct_error *error) {
    return CT_FAIL(error, CT_ERR_SYNTAX, "not a blackjack result: '%s' is missing or wrong", key);
}

static bool within(ct_wide value, ct_wide lowest, ct_wide highest) {
    return value >= lowest && value <= highest;
}

static bool read_between(ct_span value, ct_wide lowest, ct_wide highest, ct_wide *integer) {
    return ct_json_read_integer(value, integer) && within(*integer, lowest, highest);
}

static ct_status read_game(ct_span object, ct_blackjack *game, ct_error *error) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    for (const ct_rule *rule = CT_RULES; rule->name; rule++) {
        ct_span value = ct_json_member(ct_json_member(object, "rules"), rule->name);
        if (!value.length && ct_rule_is_optional(rule))
            continue;
        if (ct_blackjack_set_rule(&rules, rule->name, value.text, value.length, NULL) != CT_OK)
            return CT_FAIL(error, CT_ERR_SYNTAX,
                           "not a blackjack result: in 'rules', '%s' is missing or wrong",
                           rule->name);
    }
    char *text = malloc(object.length);
    if (!text)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    ct_status status = ct_blackjack_init(game, &rules, error);
    for (ct_blackjack_setting setting = 0; (int)setting < CT_SETTING_COUNT && status == CT_OK;
         setting++) {
        ct_span value = ct_json_member(object, CT_SETTING_KEYS[setting]);
        size_t length;
        if (ct_json_read_string(value, text, &length))
            status = ct_blackjack_set(game, setting, text, length, NULL, error);
        else if (!ct_span_equals(value, "null"))
            status = bad_member(CT_SETTING_KEYS[setting], error);
    }
    free(text);
    return status;
}

static bool read_seeds(ct_span array, ct_blackjack_result *result) {
    ct_span element;
    for (size_t i = 0; ct_json_next(&array, &element); i++) {
        ct_wide seed;
        if (!read_between(element, i ? (ct_wide)result->seeds[i - 1] + 1 : 0, UINT64_MAX, &seed))
            return false;
        result->seeds[i] = (uint64_t)seed;
    }
    return true;
}

#define READ_SUM(member) &&ct_json_read_integer(ct_json_member(object, #member), &sums->member)

static bool read_bucket(ct_span object, ct_blackjack_tally *tally) {
    ct_wide count;
    if (!read_between(ct_json_member(object, "true_count"), -CT_ZERO_BUCKET, CT_ZERO_BUCKET,
                      &count))
        return false;
    ct_bucket_sums *sums = &tally->buckets[CT_ZERO_BUCKET + count];
    if (!(ct_bucket_rounds(sums) == 0 CT_EACH_BUCKET_SUM(READ_SUM)) ||
        !within(sums->wins, 0, CT_MAX_ROUNDS) || !within(sums->pushes, 0, CT_MAX_ROUNDS) ||
        !within(sums->losses, 0, CT_MAX_ROUNDS))
        return false;
    ct_wide most = ct_bucket_rounds(sums) * CT_MAX_ROUND_TICKS;
    return within(sums->net, -most, most) &&
           within(sums->net_squared, 0, most * CT_MAX_ROUND_TICKS);
}

/* Whether real play could give these sums, closely enough that merging cannot overflow. */
static bool add_up(const ct_blackjack_result *result) {
    const ct_shoe_sums *total = &result->tally.total;
    ct_wide rounds = 0, net = 0;
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++) {
        rounds += ct_bucket_rounds(&result->tally.buckets[bucket]);
        net += result->tally.buckets[bucket].net * result->game.ramp.chips[bucket];
    }
    if (rounds != total->rounds || net != total->net || !within(rounds, 1, CT_MAX_ROUNDS))
        return false;
    const ct_wide most_net = (ct_wide)CT_MAX_ROUND_TICKS * 100 * CT_MAX_BET;
    ct_wide most_squared = rounds * (CT_MAX_SHOE_CARDS / CT_FEWEST_ROUND_CARDS + 1);
    return within(total->shoes, 1, rounds) && within(total->rounds_squared, rounds, most_squared) &&
           within(total->net_squared, 0, most_squared * most_net * most_net) &&
           within(total->rounds_by_net, -most_squared * most_net, most_squared * most_net);
}

static ct_status read_tallies(ct_span object, ct_blackjack_result *result, ct_error *error) {
    ct_wide format;
    ct_shoe_sums *sums = &result->tally.total;
    bool valid = read_between(ct_json_member(object, "format"), 0, UINT32_MAX, &format);
    if (valid && format > CT_TALLY_FORMAT)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the result has a newer format: upgrade cardtable");
    valid = valid CT_EACH_SHOE_SUM(READ_SUM);
    ct_span buckets = ct_json_member(object, "true_counts"), bucket;
    while (valid && ct_json_next(&buckets, &bucket))
        valid = read_bucket(bucket, &result->tally);
    if (!valid)
        return bad_member("tallies", error);
    if (!add_up(result))
        return CT_FAIL(error, CT_ERR_SYNTAX, "the result's tallies do not add up");
    return CT_OK;
}

/* On failure, *result may still have to be closed. */
static ct_status read_result(ct_span object, ct_blackjack_result **result, ct_error *error) {
    ct_span seeds = ct_json_member(object, "seeds"), seed;
    size_t seed_count = 0;
    for (ct_span rest = seeds; ct_json_next(&rest, &seed);)
        seed_count++;
    if (!seed_count)
        return bad_member("seeds", error);
    *result = ct_blackjack_result_create(seed_count);
    if (!*result)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    if (!read_seeds(seeds, *result))
        return bad_member("seeds", error);
    ct_status status = read_game(object, &(*result)->game, error);
    return status == CT_OK ? read_tallies(ct_json_member(object, "tallies"), *result, error)
                           : status;
}

static ct_status merge_object(ct_span object, ct_blackjack_result **merged, ct_error *error) {
    ct_blackjack_result *next = NULL;
    ct_status status = read_result(object, *merged ? &next : merged, error);
    if (status == CT_OK && next)
        status = ct_blackjack_merge(*merged, next, error);
    ct_blackjack_result_close(next);
    return status;
}

/* Takes a result or an array of them. On failure, `rest` starts at the fault. */
static ct_status merge_next(ct_span *rest, ct_blackjack_result **merged, ct_error *error) {
    ct_span value, object;
    if (!ct_json_take(rest, &value))
        return CT_FAIL(error, CT_ERR_SYNTAX, "%s",
                       rest->length ? "not JSON: write results with --format json"
                                    : "the JSON is cut short");
    bool array = ct_json_next(&value, &object);
    if (!array)
        object = value;
    ct_status status;
    do
        status = merge_object(object, merged, error);
    while (status == CT_OK && array && ct_json_next(&value, &object));
    if (status != CT_OK)
        *rest = object;
    return status;
}

ct_status ct_blackjack_from_json(const char *text, size_t length, ct_blackjack_result **result,
                                 size_t *error_line, ct_error *error) {
    *result = NULL;
    if (error_line)
        *error_line = 0;
    ct_span rest = {text, length};
    ct_take(&rest, "\uFEFF");
    if (!ct_json_more(&rest))
        return CT_FAIL(error, CT_ERR_SYNTAX, "there is no result to read");
    ct_status status = CT_OK;
    while (status == CT_OK && ct_json_more(&rest))
        status = merge_next(&rest, result, error);
    if (status == CT_OK)
        return CT_OK;
    ct_blackjack_result_close(*result);
    *result = NULL;
    if (error_line) {
        *error_line = 1;
        for (const char *at = text; at < rest.text && at + 1 < text + length; at++)
            *error_line += *at == '\n';
    }
    return status;
}
