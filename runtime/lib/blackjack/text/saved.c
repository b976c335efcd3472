/* Results from JSON. Only the game, the seeds and the tallies are read: the rest follows. */
#include "saved.h"

#include <stdlib.h>

#include "base/json_read.h"
#include "blackjack/rules/rules.h"
#include "formats.h"

/* The members that are read, after the settings. */
enum { RULES = CT_SETTING_COUNT, SEEDS, TALLIES, BANKROLL, TRIP_ROUNDS, MEMBER_COUNT };

unsigned ct_saved_format(const ct_blackjack_result *result) {
    for (const ct_rule *rule = ct_rule_table; rule->name; rule++)
        if (ct_rule_is_optional(rule) && !ct_rule_is_default(&result->game.rules, rule))
            return 2;
    return result->tally.repriced ? 2 : 1;
}

static ct_status bad_member(const char *key, ct_error *error) {
    return CT_FAIL(error, CT_ERR_SYNTAX, "not a blackjack result: '%s' is missing or wrong", key);
}

static bool within(ct_wide value, ct_wide lowest, ct_wide highest) {
    return value >= lowest && value <= highest;
}

static bool read_between(ct_span value, ct_wide lowest, ct_wide highest, ct_wide *integer) {
    return ct_json_read_integer(value, integer) && within(*integer, lowest, highest);
}

static ct_status read_game(const ct_span *members, size_t longest, ct_blackjack *game,
                           ct_error *error) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    const char *names[CT_RULE_TOTAL];
    ct_span values[CT_RULE_TOTAL];
    for (size_t i = 0; i < CT_RULE_TOTAL; i++)
        names[i] = ct_rule_table[i].name;
    ct_json_members(members[RULES], names, CT_RULE_TOTAL, values);
    for (const ct_rule *rule = ct_rule_table; rule->name; rule++) {
        ct_span value = values[rule - ct_rule_table];
        if (!value.length && ct_rule_is_optional(rule))
            continue;
        if (ct_blackjack_set_rule(&rules, rule->name, value.text, value.length, NULL) != CT_OK)
            return CT_FAIL(error, CT_ERR_SYNTAX,
                           "not a blackjack result: in 'rules', '%s' is missing or wrong",
                           rule->name);
    }
    char *text = malloc(longest);
    if (!text)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    ct_status status = ct_blackjack_init(game, &rules, error);
    for (ct_blackjack_setting setting = 0; (int)setting < CT_SETTING_COUNT && status == CT_OK;
         setting++) {
        ct_span value = members[setting];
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

static ct_wide most_round_ticks(const ct_blackjack *game) {
    return (ct_wide)CT_MAX_SEAT_TICKS * game->rules.hands;
}

static bool read_bucket(ct_span object, const ct_blackjack *game, ct_blackjack_tally *tally) {
    ct_wide count;
    if (!read_between(ct_json_member(object, "true_count"), -ct_count_limit(game),
                      ct_count_limit(game), &count))
        return false;
    ct_bucket_sums *sums = &tally->buckets[CT_ZERO_BUCKET + count];
    if (!(ct_bucket_rounds(sums) == 0 CT_EACH_BUCKET_SUM(READ_SUM)) ||
        !within(sums->wins, 0, CT_MAX_ROUNDS) || !within(sums->pushes, 0, CT_MAX_ROUNDS) ||
        !within(sums->losses, 0, CT_MAX_ROUNDS))
        return false;
    ct_wide most = ct_bucket_rounds(sums) * most_round_ticks(game);
    return within(sums->net, -most, most) &&
           within(sums->net_squared, 0, most * most_round_ticks(game));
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
    const ct_wide most_net = most_round_ticks(&result->game) * 100 * CT_MAX_BET;
    ct_wide most_squared = rounds * (CT_MAX_SHOE_CARDS / (2 * result->game.rules.seats + 1) + 1);
    return within(total->shoes, 1, rounds) && within(total->rounds_squared, rounds, most_squared) &&
           within(total->net_squared, 0, most_squared * most_net * most_net) &&
           within(total->rounds_by_net, -most_squared * most_net, most_squared * most_net);
}

static ct_status read_tallies(ct_span object, ct_blackjack_result *result, ct_error *error) {
    ct_wide format;
    ct_shoe_sums *sums = &result->tally.total;
    bool valid = read_between(ct_json_member(object, "format"), 0, UINT32_MAX, &format);
    result->tally.repriced = ct_span_equals(ct_json_member(object, "repriced"), "true");
    if (valid && format > ct_saved_format(result))
        return CT_FAIL(error, CT_ERR_SYNTAX, "the result has a newer format: upgrade cardtable");
    valid = valid CT_EACH_SHOE_SUM(READ_SUM);
    ct_span buckets = ct_json_member(object, "true_counts"), bucket;
    while (valid && ct_json_next(&buckets, &bucket))
        valid = read_bucket(bucket, &result->game, &result->tally);
    if (!valid)
        return bad_member("tallies", error);
    if (!add_up(result))
        return CT_FAIL(error, CT_ERR_SYNTAX, "the result's tallies do not add up");
    return CT_OK;
}

/* A merge needs neither, so one that is missing or wrong counts as not given. */
static void read_trip_and_bankroll(const ct_span *members, ct_blackjack_result *result,
                                   double *bankroll) {
    ct_wide rounds;
    if (read_between(members[TRIP_ROUNDS], 1, UINT64_MAX, &rounds))
        result->trip_rounds = (uint64_t)rounds;
    if (!ct_json_read_real(members[BANKROLL], bankroll) || !(*bankroll > 0))
        *bankroll = 0;
}

ct_status ct_saved_read(ct_span object, ct_blackjack_result **result, double *bankroll,
                        ct_error *error) {
    const char *keys[MEMBER_COUNT] = {
        [RULES] = "rules", "seeds", "tallies", "bankroll", "trip_rounds"};
    memcpy(keys, CT_SETTING_KEYS, sizeof CT_SETTING_KEYS);
    ct_span members[MEMBER_COUNT], seed;
    ct_json_members(object, keys, MEMBER_COUNT, members);
    size_t seed_count = 0;
    for (ct_span rest = members[SEEDS]; ct_json_next(&rest, &seed);)
        seed_count++;
    if (!seed_count)
        return bad_member("seeds", error);
    *result = ct_blackjack_result_create(seed_count);
    if (!*result)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    if (!read_seeds(members[SEEDS], *result))
        return bad_member("seeds", error);
    read_trip_and_bankroll(members, *result, bankroll);
    ct_status status = read_game(members, object.length, &(*result)->game, error);
    return status == CT_OK ? read_tallies(members[TALLIES], *result, error) : status;
}
