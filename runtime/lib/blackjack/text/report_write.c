/* A result as JSON. */
#include <math.h>

#include "report.h"

static void write_real(ct_writer *writer, const char *key, double value) {
    ct_write(writer, ",\"%s\":", key);
    ct_json_write_real(writer, value);
}

static void write_integer(ct_writer *writer, const char *key, ct_wide value) {
    ct_write(writer, ",\"%s\":", key);
    ct_json_write_integer(writer, value);
}

static void write_summary(ct_writer *writer, const ct_blackjack_result *result, double bankroll) {
    ct_blackjack_summary summary = {.size = sizeof summary};
    ct_blackjack_summarize(result, bankroll, &summary);
    ct_write(writer, "\"rounds\":");
    ct_json_write_integer(writer, summary.rounds);
    write_real(writer, "ev", summary.ev);
    write_real(writer, "standard_error", summary.standard_error);
    write_real(writer, "sd", summary.sd);
    write_integer(writer, "wins", summary.wins);
    write_integer(writer, "pushes", summary.pushes);
    write_integer(writer, "losses", summary.losses);
    write_integer(writer, "sat_out", summary.sat_out);
    write_integer(writer, "shoes", summary.shoes);
    write_real(writer, "average_bet", summary.average_bet);
    write_real(writer, "edge", summary.edge);
    write_real(writer, "win_per_100", summary.win_per_100);
    write_real(writer, "n0", summary.n0);
    write_real(writer, "score", summary.score);
    write_real(writer, "bankroll", bankroll > 0 ? bankroll : NAN);
    write_real(writer, "risk_of_ruin", summary.risk_of_ruin);
}

static void write_seeds(ct_writer *writer, const ct_blackjack_result *result) {
    if (result->seed_count == 1)
        write_integer(writer, "seed", result->seeds[0]);
    for (size_t i = 0; i < result->seed_count; i++) {
        ct_write(writer, "%s", i ? "," : ",\"seeds\":[");
        ct_json_write_integer(writer, result->seeds[i]);
    }
    ct_write(writer, "]");
}

static void write_rules(ct_writer *writer, const ct_blackjack_rules *rules) {
    static const char *const DOUBLE_NAMES[] = CT_DOUBLE_NAMES;
    ct_write(writer, ",\"rules\":{\"decks\":%u,\"max_hands\":%u,\"double\":\"%s\"", rules->decks,
             rules->max_hands, DOUBLE_NAMES[rules->double_on]);
    for (size_t flag = 0; flag < CT_RULE_FLAG_COUNT; flag++)
        ct_write(writer, ",\"%s\":%s", ct_rule_flags[flag].name,
                 ct_rule_is_on(rules, flag) ? "true" : "false");
    ct_write(writer, ",\"payout\":[%u,%u]", rules->payout_win, rules->payout_stake);
    write_real(writer, "penetration", rules->penetration);
    ct_write(writer, "}");
}

/* Their text is all ours, and only its line ends need escaping. */
static void write_settings(ct_writer *writer, const ct_blackjack *game) {
    static const char *const KEYS[] = CT_SETTING_KEYS;
    writer->newline = "\\n";
    for (ct_blackjack_setting setting = 0; setting < sizeof KEYS / sizeof *KEYS; setting++) {
        const char *name = ct_blackjack_setting_name(game, setting);
        ct_write(writer, ",\"%s\":", KEYS[setting]);
        if (name) {
            ct_write(writer, "\"%s\"", name);
        } else if (ct_blackjack_get(game, setting, NULL, 0)) {
            ct_write(writer, "\"");
            ct_setting_write(writer, game, setting);
            ct_write(writer, "\"");
        } else {
            ct_write(writer, "null");
        }
    }
}

static void write_count_rows(ct_writer *writer, const ct_blackjack_result *result) {
    const char *separator = "";
    ct_write(writer, ",\"true_counts\":[");
    for (int count = -CT_ZERO_BUCKET; count <= CT_ZERO_BUCKET && result->game.counting; count++) {
        ct_blackjack_count_row row = {.size = sizeof row};
        ct_blackjack_at_count(result, count, &row);
        if (!row.rounds)
            continue;
        ct_write(writer, "%s{\"true_count\":%d", separator, count);
        write_integer(writer, "rounds", row.rounds);
        write_real(writer, "frequency", row.frequency);
        write_real(writer, "bet", row.bet);
        write_real(writer, "edge", row.edge);
        write_real(writer, "sd", row.sd);
        ct_write(writer, "}");
        separator = ",";
    }
    ct_write(writer, "]");
}

#define WRITE_SUM(member) write_integer(writer, #member, sums->member);

static void write_bucket(ct_writer *writer, const ct_bucket_sums *sums, int count) {
    ct_write(writer, "{\"true_count\":%d", count);
    CT_EACH_BUCKET_SUM(WRITE_SUM)
    ct_write(writer, "}");
}

static void write_tallies(ct_writer *writer, const ct_blackjack_result *result) {
    const ct_shoe_sums *sums = &result->tally.total;
    ct_write(writer, ",\"tallies\":{\"format\":%d", CT_TALLY_FORMAT);
    write_integer(writer, "ticks_per_bet", result->game.ticks_per_bet);
    write_integer(writer, "chips_per_unit", result->game.ramp.chips_per_unit);
    CT_EACH_SHOE_SUM(WRITE_SUM)
    const char *separator = ",\"true_counts\":[";
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        if (ct_bucket_rounds(&result->tally.buckets[bucket])) {
            ct_write(writer, "%s", separator);
            write_bucket(writer, &result->tally.buckets[bucket], bucket - CT_ZERO_BUCKET);
            separator = ",";
        }
    ct_write(writer, "]}");
}

size_t ct_blackjack_to_json(const ct_blackjack_result *result, double bankroll, char *text,
                            size_t capacity) {
    ct_writer writer = ct_writer_on(text, capacity);
    ct_write(&writer, "{");
    write_summary(&writer, result, bankroll);
    write_seeds(&writer, result);
    ct_write(&writer, ",\"version\":\"%s\"", CT_VERSION);
    write_rules(&writer, &result->game.rules);
    write_settings(&writer, &result->game);
    write_count_rows(&writer, result);
    write_tallies(&writer, result);
    ct_write(&writer, "}");
    return writer.length;
}
