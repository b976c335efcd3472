/* A result as JSON. */
#include <math.h>

#include "base/json.h"
#include "report.h"

static void write_summary(ct_buffer *out, const ct_blackjack_result *result, double bankroll) {
    ct_blackjack_summary summary = {.size = sizeof summary};
    ct_blackjack_summarize(result, bankroll, &summary);
    ct_json_wide(out, "rounds", summary.rounds);
    ct_json_real(out, "ev", summary.ev);
    ct_json_real(out, "standard_error", summary.standard_error);
    ct_json_real(out, "sd", summary.sd);
    ct_json_wide(out, "wins", summary.wins);
    ct_json_wide(out, "pushes", summary.pushes);
    ct_json_wide(out, "losses", summary.losses);
    ct_json_wide(out, "sat_out", summary.sat_out);
    ct_json_wide(out, "shoes", summary.shoes);
    ct_json_real(out, "average_bet", summary.average_bet);
    ct_json_real(out, "edge", summary.edge);
    ct_json_real(out, "win_per_100", summary.win_per_100);
    ct_json_real(out, "n0", summary.n0);
    ct_json_real(out, "score", summary.score);
    ct_json_real(out, "bankroll", bankroll > 0 ? bankroll : NAN);
    ct_json_real(out, "risk_of_ruin", summary.risk_of_ruin);
}

static void write_seeds(ct_buffer *out, const ct_blackjack_result *result) {
    if (result->seed_count == 1)
        ct_json_wide(out, "seed", result->seeds[0]);
    ct_json_open(out, "seeds", '[');
    for (size_t i = 0; i < result->seed_count; i++)
        ct_json_wide(out, NULL, result->seeds[i]);
    ct_buffer_text(out, "]");
}

static void write_rules(ct_buffer *out, const ct_blackjack_rules *rules) {
    static const char *const DOUBLE_NAMES[] = CT_DOUBLE_NAMES;
    ct_json_open(out, "rules", '{');
    ct_json_integer(out, "decks", rules->decks);
    ct_json_integer(out, "max_hands", rules->max_hands);
    ct_json_text(out, "double", DOUBLE_NAMES[rules->double_on]);
    for (size_t flag = 0; flag < CT_RULE_FLAG_COUNT; flag++)
        ct_json_flag(out, ct_rule_flags[flag].name, ct_rule_is_on(rules, flag));
    ct_buffer_printf(out, ",\"payout\":[%u,%u]", rules->payout_win, rules->payout_stake);
    ct_json_real(out, "penetration", rules->penetration);
    ct_buffer_text(out, "}");
}

static void write_settings(ct_buffer *out, const ct_blackjack *game) {
    static const char *const KEYS[] = CT_SETTING_KEYS;
    /* An index file is the longest setting. Its header and its insurance take two rows each. */
    char text[(CT_MAX_INDICES + 2) * sizeof "h16,T,>=-99.5,Dh\n"];
    for (ct_blackjack_setting setting = 0; setting < sizeof KEYS / sizeof *KEYS; setting++) {
        const char *name = ct_blackjack_setting_name(game, setting);
        if (name || ct_blackjack_get(game, setting, text, sizeof text))
            ct_json_text(out, KEYS[setting], name ? name : text);
        else
            ct_buffer_printf(out, ",\"%s\":null", KEYS[setting]);
    }
}

static void write_count_rows(ct_buffer *out, const ct_blackjack_result *result) {
    ct_json_open(out, "true_counts", '[');
    for (int count = -CT_ZERO_BUCKET; count <= CT_ZERO_BUCKET && result->game.counting; count++) {
        ct_blackjack_count_row row = {.size = sizeof row};
        ct_blackjack_at_count(result, count, &row);
        if (!row.rounds)
            continue;
        ct_json_open(out, NULL, '{');
        ct_json_wide(out, "true_count", count);
        ct_json_wide(out, "rounds", row.rounds);
        ct_json_real(out, "frequency", row.frequency);
        ct_json_real(out, "bet", row.bet);
        ct_json_real(out, "edge", row.edge);
        ct_json_real(out, "sd", row.sd);
        ct_buffer_text(out, "}");
    }
    ct_buffer_text(out, "]");
}

#define WRITE_SUM(member) ct_json_wide(out, #member, sums->member);

static void write_bucket(ct_buffer *out, const ct_bucket_sums *sums, int count) {
    ct_json_open(out, NULL, '{');
    ct_json_wide(out, "true_count", count);
    CT_EACH_BUCKET_SUM(WRITE_SUM)
    ct_buffer_text(out, "}");
}

static void write_tallies(ct_buffer *out, const ct_blackjack_result *result) {
    const ct_shoe_sums *sums = &result->tally.total;
    ct_buffer_printf(out, ",\"tallies\":{\"format\":%d", CT_TALLY_FORMAT);
    ct_json_wide(out, "ticks_per_bet", result->game.ticks_per_bet);
    ct_json_wide(out, "chips_per_unit", result->game.ramp.chips_per_unit);
    CT_EACH_SHOE_SUM(WRITE_SUM)
    ct_json_open(out, "true_counts", '[');
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        if (ct_bucket_rounds(&result->tally.buckets[bucket]))
            write_bucket(out, &result->tally.buckets[bucket], bucket - CT_ZERO_BUCKET);
    ct_buffer_text(out, "]}");
}

size_t ct_blackjack_to_json(const ct_blackjack_result *result, double bankroll, char *text,
                            size_t capacity) {
    ct_buffer out = ct_buffer_on(text, capacity);
    ct_buffer_text(&out, "{");
    write_summary(&out, result, bankroll);
    write_seeds(&out, result);
    ct_json_text(&out, "version", CT_VERSION);
    write_rules(&out, &result->game.rules);
    write_settings(&out, &result->game);
    write_count_rows(&out, result);
    write_tallies(&out, result);
    ct_buffer_text(&out, "}");
    ct_buffer_string(&out);
    return out.size;
}
