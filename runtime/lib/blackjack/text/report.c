/* A result as named fields, and those fields as JSON. */
#include <math.h>

#include "base/json.h"
#include "blackjack/rules/rules.h"
#include "formats.h"
#include "saved.h"

typedef struct field_sink {
    void (*on_field)(void *context, const ct_blackjack_field *field);
    void *context;
} field_sink;

static void put(field_sink sink, ct_blackjack_field field) {
    field.size = sizeof field;
    sink.on_field(sink.context, &field);
}

static void put_mark(field_sink sink, const char *key, ct_blackjack_field_kind kind) {
    put(sink, (ct_blackjack_field){.kind = kind, .key = key});
}

static void put_integer(field_sink sink, const char *key, ct_wide value) {
    put(sink, (ct_blackjack_field){
                  .kind = CT_FIELD_INTEGER, key, .high = (int64_t)(value >> 64), (uint64_t)value});
}

static void put_real(field_sink sink, const char *key, double value) {
    put(sink, (ct_blackjack_field){
                  .kind = isfinite(value) ? CT_FIELD_REAL : CT_FIELD_NONE, key, .real = value});
}

static void put_text(field_sink sink, const char *key, const char *text) {
    put(sink, (ct_blackjack_field){.kind = *text ? CT_FIELD_TEXT : CT_FIELD_NONE, key, text});
}

/* A member's name is its key. */
#define PUT_INTEGER(member) put_integer(sink, #member, from.member)
#define PUT_REAL(member) put_real(sink, #member, from.member)
#define PUT_SUM(member) PUT_INTEGER(member);

static void put_summary(field_sink sink, const ct_blackjack_result *result, double bankroll) {
    ct_blackjack_summary from = {.size = sizeof from};
    ct_blackjack_summarize(result, bankroll, &from);
    PUT_INTEGER(rounds);
    PUT_REAL(ev);
    PUT_REAL(standard_error);
    PUT_REAL(sd);
    PUT_INTEGER(wins);
    PUT_INTEGER(pushes);
    PUT_INTEGER(losses);
    PUT_INTEGER(sat_out);
    PUT_INTEGER(shoes);
    PUT_REAL(average_bet);
    PUT_REAL(edge);
    PUT_REAL(win_per_100);
    PUT_REAL(n0);
    PUT_REAL(score);
    put_real(sink, "bankroll", bankroll > 0 ? bankroll : NAN);
    PUT_REAL(risk_of_ruin);
    if (result->seed_count == 1)
        put_integer(sink, "seed", result->seeds[0]);
    put_mark(sink, "seeds", CT_FIELD_LIST);
    for (size_t i = 0; i < result->seed_count; i++)
        put_integer(sink, NULL, result->seeds[i]);
    put_mark(sink, NULL, CT_FIELD_LIST_END);
    PUT_REAL(n0_error);
    PUT_REAL(score_error);
    PUT_REAL(risk_of_ruin_error);
    if (result->trip_rounds) {
        put_integer(sink, "trip_rounds", result->trip_rounds);
        PUT_REAL(trip_risk_of_ruin);
        PUT_REAL(trip_risk_of_ruin_error);
    }
}

static void put_best_ramp(field_sink sink, const ct_blackjack_result *result, double bankroll,
                          bool sit_out) {
    const char *key = sit_out ? "sit_out" : "play_all";
    ct_blackjack_result priced = *result;
    if (ct_blackjack_best_ramp(&priced, result->spread, sit_out, NULL) != CT_OK) {
        put_mark(sink, key, CT_FIELD_NONE);
        return;
    }
    ct_blackjack_summary from = {.size = sizeof from};
    ct_blackjack_summarize(&priced, bankroll, &from);
    char ramp[CT_COUNT_BUCKETS * sizeof "-100:1000,"];
    ct_blackjack_get(&priced.game, CT_BLACKJACK_RAMP, ramp, sizeof ramp);
    put_mark(sink, key, CT_FIELD_OBJECT);
    put_text(sink, "ramp", ramp);
    PUT_REAL(ev);
    PUT_REAL(sd);
    PUT_INTEGER(sat_out);
    PUT_REAL(average_bet);
    PUT_REAL(n0);
    PUT_REAL(score);
    PUT_REAL(score_error);
    PUT_REAL(risk_of_ruin);
    put_mark(sink, NULL, CT_FIELD_OBJECT_END);
}

static void put_best_ramps(field_sink sink, const ct_blackjack_result *result, double bankroll) {
    put_mark(sink, "best_ramps", CT_FIELD_OBJECT);
    put_integer(sink, "spread", result->spread);
    put_best_ramp(sink, result, bankroll, false);
    put_best_ramp(sink, result, bankroll, true);
    put_mark(sink, NULL, CT_FIELD_OBJECT_END);
}

static void put_rule(field_sink sink, const ct_blackjack_rules *rules, const ct_rule *rule) {
    const unsigned *value = CT_RULE_VALUE(const unsigned, rules, rule);
    if (rule->kind == CT_RULE_COUNT) {
        put_integer(sink, rule->name,
                    CT_RULE_VALUE(const ct_blackjack_optional_count, rules, rule)->count);
    } else if (rule->kind == CT_RULE_FLAG) {
        put(sink, (ct_blackjack_field){.kind = CT_FIELD_FLAG, rule->name, .low = *value});
    } else if (rule->kind == CT_RULE_NUMBER) {
        put_integer(sink, rule->name, *value);
    } else if (rule->kind == CT_RULE_CHOICE) {
        put_text(sink, rule->name, rule->choices[*value]);
    } else if (rule->kind == CT_RULE_SHARE) {
        put_real(sink, rule->name, *CT_RULE_VALUE(const double, rules, rule));
    } else {
        put_mark(sink, rule->name, CT_FIELD_LIST);
        put_integer(sink, NULL, value[0]);
        put_integer(sink, NULL, value[1]);
        put_mark(sink, NULL, CT_FIELD_LIST_END);
    }
}

static void put_game(field_sink sink, const ct_blackjack *game) {
    put_mark(sink, "rules", CT_FIELD_OBJECT);
    for (const ct_rule *rule = ct_rule_table; rule->name; rule++)
        if (!ct_rule_is_optional(rule) || !ct_rule_is_default(&game->rules, rule))
            put_rule(sink, &game->rules, rule);
    put_mark(sink, NULL, CT_FIELD_OBJECT_END);
    /* An index file is the longest setting, and no row of one is longer than this. */
    char text[(CT_MAX_INDICES + 1) * sizeof "insurance,A,>=-100.5,Dh\n"];
    for (ct_blackjack_setting setting = 0; (int)setting < CT_SETTING_COUNT; setting++) {
        /* The best chart is saved in full, since it depends on a shoe and on a search. */
        bool best = setting == CT_BLACKJACK_STRATEGY && game->chart_source == CT_CHART_BEST;
        const char *name = best ? NULL : ct_blackjack_setting_name(game, setting);
        ct_blackjack_get(game, setting, text, sizeof text);
        put_text(sink, CT_SETTING_KEYS[setting], name ? name : text);
    }
}

static void put_count_row(field_sink sink, const ct_blackjack_result *result, int count) {
    ct_blackjack_count_row from = {.size = sizeof from};
    ct_blackjack_at_count(result, count, &from);
    PUT_INTEGER(rounds);
    PUT_REAL(frequency);
    PUT_REAL(bet);
    PUT_REAL(edge);
    PUT_REAL(sd);
}

static void put_count_sums(field_sink sink, const ct_blackjack_result *result, int count) {
    ct_bucket_sums from = result->tally.buckets[CT_ZERO_BUCKET + count];
    CT_EACH_BUCKET_SUM(PUT_SUM)
}

/* Lists the counts that have rounds, or with no `put_count` none. */
static void put_counts(field_sink sink, const ct_blackjack_result *result,
                       void (*put_count)(field_sink, const ct_blackjack_result *, int)) {
    put_mark(sink, "true_counts", CT_FIELD_LIST);
    for (int count = -CT_ZERO_BUCKET; count <= CT_ZERO_BUCKET && put_count; count++)
        if (ct_bucket_rounds(&result->tally.buckets[CT_ZERO_BUCKET + count])) {
            put_mark(sink, NULL, CT_FIELD_OBJECT);
            put_integer(sink, "true_count", count);
            put_count(sink, result, count);
            put_mark(sink, NULL, CT_FIELD_OBJECT_END);
        }
    put_mark(sink, NULL, CT_FIELD_LIST_END);
}

static void put_tallies(field_sink sink, const ct_blackjack_result *result) {
    ct_shoe_sums from = result->tally.total;
    put_mark(sink, "tallies", CT_FIELD_OBJECT);
    put_integer(sink, "format", ct_saved_format(result));
    if (result->tally.repriced)
        put(sink, (ct_blackjack_field){.kind = CT_FIELD_FLAG, "repriced", .low = true});
    put_integer(sink, "ticks_per_bet", result->game.ticks_per_bet);
    put_integer(sink, "chips_per_unit", result->game.ramp.chips_per_unit);
    CT_EACH_SHOE_SUM(PUT_SUM)
    put_counts(sink, result, put_count_sums);
    put_mark(sink, NULL, CT_FIELD_OBJECT_END);
}

void ct_blackjack_fields(const ct_blackjack_result *result, double bankroll,
                         void (*on_field)(void *context, const ct_blackjack_field *field),
                         void *context) {
    field_sink sink = {on_field, context};
    put_summary(sink, result, bankroll);
    put_text(sink, "version", CT_VERSION);
    put_game(sink, &result->game);
    put_counts(sink, result, result->game.counting ? put_count_row : NULL);
    put_tallies(sink, result);
    if (result->spread)
        put_best_ramps(sink, result, bankroll);
}

static void write_field(void *out, const ct_blackjack_field *field) {
    if (field->kind == CT_FIELD_FLAG)
        ct_json_flag(out, field->key, field->low);
    else if (field->kind == CT_FIELD_INTEGER)
        ct_json_wide(out, field->key, field->high * ((ct_wide)1 << 64) + field->low);
    else if (field->kind == CT_FIELD_TEXT)
        ct_json_text(out, field->key, field->text);
    else if (field->kind == CT_FIELD_OBJECT || field->kind == CT_FIELD_LIST)
        ct_json_open(out, field->key, field->kind == CT_FIELD_LIST ? '[' : '{');
    else if (field->kind == CT_FIELD_OBJECT_END || field->kind == CT_FIELD_LIST_END)
        ct_buffer_char(out, field->kind == CT_FIELD_LIST_END ? ']' : '}');
    else
        ct_json_real(out, field->key, field->kind == CT_FIELD_REAL ? field->real : NAN);
}

size_t ct_blackjack_to_json(const ct_blackjack_result *result, double bankroll, char *text,
                            size_t capacity) {
    ct_buffer out = ct_buffer_on(text, capacity);
    ct_buffer_char(&out, '{');
    ct_blackjack_fields(result, bankroll, write_field, &out);
    ct_buffer_char(&out, '}');
    ct_buffer_string(&out);
    return out.size;
}
