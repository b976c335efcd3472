#include "exact.h"

#include <math.h>
#include <stdio.h>

#include "base/json.h"
#include "files.h"
#include "output/style.h"
#include "report.h"
#include "views.h"

static const char *const CARD_NAMES[] = {"2", "3", "4", "5", "6", "7", "8", "9", "T", "A"};
enum { CARD_VALUES = sizeof CARD_NAMES / sizeof *CARD_NAMES };

void exact_check_usage(exact_request *asked, const char *strategy) {
    asked->query = (ct_blackjack_query){
        .size = sizeof asked->query,
        .by_composition = strategy && ct_span_is(ct_span_of(strategy), "composition"),
        .removal = asked->removal};
    if (!asked->hand != !asked->up)
        usage_error("--hand and --up go together, as in --hand T6 --up T");
    if (asked->hand && asked->removal)
        usage_error("--removal applies to a whole round, not to --hand");
    asked->exact |= asked->hand != NULL;
    if (!asked->exact && (asked->removal || asked->query.by_composition))
        usage_error("%s needs --exact", asked->removal ? "--removal" : "--strategy composition");
    ct_error error;
    if (asked->shoe && ct_blackjack_shoe_parse(asked->shoe, strlen(asked->shoe), asked->query.shoe,
                                               &error) != CT_OK)
        usage_error("--shoe: %s", error.message);
}

int set_strategy(ct_blackjack *game, const exact_request *asked, const char *strategy) {
    ct_error error;
    ct_status status;
    if (ct_span_is(ct_span_of(strategy), "best"))
        status = ct_blackjack_set_best(game, asked->query.shoe, &error);
    else if (asked->query.by_composition || ct_span_is(ct_span_of(strategy), "basic"))
        status =
            ct_blackjack_set(game, CT_BLACKJACK_STRATEGY, "basic", strlen("basic"), NULL, &error);
    else
        return set_from_file(game, CT_BLACKJACK_STRATEGY, strategy);
    return status == CT_OK ? STATUS_OK : report_error("%s", error.message);
}

/* ---- CSV and JSON ---- */

/* One JSON object, or a CSV header and its row. */
typedef struct record {
    output_format format;
    ct_buffer header, values;
} record;

static void add_key(record *out, const char *key) {
    if (out->format == FORMAT_JSON) {
        ct_buffer_text(&out->values, out->values.size ? "" : "{");
        ct_json_key(&out->values, key);
        return;
    }
    ct_buffer_text(&out->values, out->header.size ? "," : "");
    ct_buffer_printf(&out->header, "%s%s", out->header.size ? "," : "", key);
}

static void add_real(record *out, const char *key, double value) {
    add_key(out, key);
    if (out->format == FORMAT_JSON || !isnan(value))
        ct_buffer_real(&out->values, value);
}

static void add_word(record *out, const char *key, const char *word) {
    add_key(out, key);
    ct_buffer_printf(&out->values, out->format == FORMAT_JSON ? "\"%s\"" : "%s", word);
}

static void print_record(record *out) {
    if (out->format == FORMAT_JSON)
        printf("%s}\n", ct_buffer_string(&out->values));
    else
        printf("%s\n%s\n", ct_buffer_string(&out->header), ct_buffer_string(&out->values));
    ct_buffer_free(&out->header);
    ct_buffer_free(&out->values);
}

static void write_value(const ct_blackjack_value *value, bool removal, output_format format) {
    record out = {.format = format};
    add_real(&out, "ev", value->ev);
    if (removal) {
        if (format == FORMAT_JSON)
            ct_json_open(&out.values, "removal", '{');
        for (unsigned card = 0; card < CARD_VALUES; card++) {
            char key[16];
            snprintf(key, sizeof key, "%s%s", format == FORMAT_JSON ? "" : "removal_",
                     CARD_NAMES[card]);
            add_real(&out, key, value->removal[card]);
        }
        ct_buffer_text(&out.values, format == FORMAT_JSON ? "}" : "");
        add_real(&out, "betting_correlation", value->betting_correlation);
    }
    print_record(&out);
}

/* ---- A round ---- */

static void show_game(const ct_blackjack *game, const exact_request *asked) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(game, &rules);
    char decks[16];
    snprintf(decks, sizeof decks, "%u deck%s", rules.decks, rules.decks == 1 ? "" : "s");
    print_rules(game, asked->shoe ? "your shoe" : decks);
    print_line("Strategy", "%s",
               asked->query.by_composition ? "the best play for the cards held" : chart_name(game));
    if (rules.hands > 1 && !asked->hand)
        print_line("Bet", "1 on each of %u hands", rules.hands);
    putchar('\n');
}

static void show_removal(const ct_blackjack *game, const ct_blackjack_value *value) {
    const char *system = ct_blackjack_setting_name(game, CT_BLACKJACK_COUNT);
    if (!system)
        system = ct_blackjack_get(game, CT_BLACKJACK_COUNT, NULL, 0) ? "your count" : "hi-lo";
    if (!isnan(value->betting_correlation))
        print_line("Betting correlation", "%.4f for %s", value->betting_correlation, system);
    printf("\n%sCard  Effect of removal%s\n", styled(STYLE_BOLD), styled(STYLE_RESET));
    for (unsigned card = 0; card < CARD_VALUES; card++)
        if (!isnan(value->removal[card]))
            printf("%4s  %+16.6f%%\n", CARD_NAMES[card], 100 * value->removal[card]);
}

static int print_round(const ct_blackjack *game, const exact_request *asked, output_format format) {
    ct_blackjack_value value = {.size = sizeof value};
    ct_error error;
    if (ct_blackjack_exact(game, &asked->query, &value, &error) != CT_OK)
        return report_error("%s", error.message);
    if (format != FORMAT_TEXT) {
        write_value(&value, asked->removal, format);
        return STATUS_OK;
    }
    show_game(game, asked);
    print_line("Expected value", "%+.6f%% a round off the top (exact)", 100 * value.ev);
    if (asked->removal)
        show_removal(game, &value);
    return STATUS_OK;
}

/* ---- One hand ---- */

static int print_hand(const ct_blackjack *game, const exact_request *asked, output_format format) {
    ct_blackjack_plays plays = {.size = sizeof plays};
    ct_error error;
    if (ct_blackjack_hand(game, &asked->query, asked->hand, strlen(asked->hand), asked->up,
                          strlen(asked->up), &plays, &error) != CT_OK)
        return report_error("%s", error.message);
    const struct {
        const char *name;
        double value;
    } rows[] = {{"stand", plays.stand},         {"hit", plays.hit},
                {"double", plays.double_down},  {"split", plays.split},
                {"surrender", plays.surrender}, {"insurance", plays.insurance}};
    record out = {.format = format};
    if (format == FORMAT_TEXT)
        show_game(game, asked);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        bool best = strcmp(rows[i].name, plays.best) == 0;
        bool played = strcmp(rows[i].name, plays.play) == 0;
        if (format != FORMAT_TEXT)
            add_real(&out, rows[i].name, rows[i].value);
        else if (!isnan(rows[i].value))
            print_line(rows[i].name, "%+.6f%s", rows[i].value,
                       best     ? "  best"
                       : played ? "  the chart's play"
                                : "");
    }
    if (format != FORMAT_TEXT) {
        add_word(&out, "best", plays.best);
        add_word(&out, "play", plays.play);
        print_record(&out);
    }
    return STATUS_OK;
}

int print_exact(const ct_blackjack *game, const exact_request *asked, output_format format) {
    return asked->hand ? print_hand(game, asked, format) : print_round(game, asked, format);
}

/* ---- Index plays ---- */

int print_found_indices(const ct_blackjack *game, output_format format) {
    static char text[CT_BLACKJACK_INDICES_SIZE];
    ct_error error;
    if (ct_blackjack_find_indices(game, text, sizeof text, &error) != CT_OK)
        return report_error("%s", error.message);
    if (format != FORMAT_JSON) {
        fputs(text, stdout);
        return STATUS_OK;
    }
    record out = {.format = format};
    add_key(&out, "indices");
    ct_buffer_json(&out.values, text, strlen(text));
    print_record(&out);
    return STATUS_OK;
}
