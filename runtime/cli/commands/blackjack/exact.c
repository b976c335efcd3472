#include "exact.h"

#include <math.h>
#include <stdio.h>

#include "base/json.h"
#include "files.h"
#include "output/record.h"
#include "output/style.h"
#include "report.h"
#include "views.h"

static const char *const CARD_NAMES[] = {"2", "3", "4", "5", "6", "7", "8", "9", "T", "A"};
enum { CARD_VALUES = sizeof CARD_NAMES / sizeof *CARD_NAMES };

#define REMOVAL_COLUMNS                                                                \
    "removal_2,removal_3,removal_4,removal_5,removal_6,removal_7,removal_8,removal_9," \
    "removal_T,removal_A"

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

/* Starts the one record of an answer, which in CSV follows its header. */
static input_row start_record(ct_buffer *out, output_format format, const char *csv_header) {
    input_row row = {.out = out, .format = format};
    if (format == FORMAT_CSV)
        ct_buffer_printf(out, "%s\n", csv_header);
    record_begin(&row);
    return row;
}

static void print_record(input_row *row) {
    record_end(row);
    output_write(row->out);
    ct_buffer_free(row->out);
}

/* A figure that does not exist is null in JSON, and an empty cell in CSV. */
static void record_figure(input_row *row, const char *name, double value) {
    record_field(row, name);
    if (row->format == FORMAT_JSON || !isnan(value))
        ct_buffer_real(row->out, value);
}

static void record_removal(input_row *row, const double *effects) {
    if (row->format == FORMAT_JSON) {
        ct_json_open(row->out, "removal", '{');
        row->record_has_fields = false;
    }
    for (unsigned card = 0; card < CARD_VALUES; card++)
        record_figure(row, CARD_NAMES[card], effects[card]);
    if (row->format == FORMAT_JSON)
        ct_buffer_char(row->out, '}');
}

static void write_value(const ct_blackjack_value *value, bool removal, output_format format) {
    ct_buffer out = {0};
    input_row row =
        start_record(&out, format, removal ? "ev," REMOVAL_COLUMNS ",betting_correlation" : "ev");
    record_figure(&row, "ev", value->ev);
    if (removal) {
        record_removal(&row, value->removal);
        record_figure(&row, "betting_correlation", value->betting_correlation);
    }
    print_record(&row);
}

/* ---- A round ---- */

static void show_game(const ct_blackjack *game, const exact_request *asked) {
    ct_blackjack_rules rules = rules_of(game);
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

static void write_plays(const ct_blackjack_plays *plays, output_format format) {
    ct_buffer out = {0};
    input_row row =
        start_record(&out, format, "stand,hit,double,split,surrender,insurance,best,play");
    record_figure(&row, "stand", plays->stand);
    record_figure(&row, "hit", plays->hit);
    record_figure(&row, "double", plays->double_down);
    record_figure(&row, "split", plays->split);
    record_figure(&row, "surrender", plays->surrender);
    record_figure(&row, "insurance", plays->insurance);
    record_text(&row, "best", plays->best, strlen(plays->best));
    record_text(&row, "play", plays->play, strlen(plays->play));
    print_record(&row);
}

static void show_play(const ct_blackjack_plays *plays, const char *name, double value) {
    const char *mark = strcmp(name, plays->best) == 0   ? "  best"
                       : strcmp(name, plays->play) == 0 ? "  the chart's play"
                                                        : "";
    if (!isnan(value))
        print_line(name, "%+.6f%s", value, mark);
}

static int print_hand(const ct_blackjack *game, const exact_request *asked, output_format format) {
    ct_blackjack_plays plays = {.size = sizeof plays};
    ct_error error;
    if (ct_blackjack_hand(game, &asked->query, asked->hand, strlen(asked->hand), asked->up,
                          strlen(asked->up), &plays, &error) != CT_OK)
        return report_error("%s", error.message);
    if (format != FORMAT_TEXT) {
        write_plays(&plays, format);
        return STATUS_OK;
    }
    show_game(game, asked);
    show_play(&plays, "stand", plays.stand);
    show_play(&plays, "hit", plays.hit);
    show_play(&plays, "double", plays.double_down);
    show_play(&plays, "split", plays.split);
    show_play(&plays, "surrender", plays.surrender);
    show_play(&plays, "insurance", plays.insurance);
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
    ct_buffer out = {0};
    input_row row = start_record(&out, format, NULL);
    record_text(&row, "indices", text, strlen(text));
    print_record(&row);
    return STATUS_OK;
}
