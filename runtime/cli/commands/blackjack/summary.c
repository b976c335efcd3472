/* The report on a simulation, or on several merged. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "output/style.h"
#include "views.h"

/* Rarer true counts are gathered at the table's two ends. */
#define LEAST_FREQUENCY 0.002
enum { MOST_SEEDS_SHOWN = 8 };

void print_line(const char *label, const char *format, ...) {
    printf("%s%-20s%s", styled(STYLE_BOLD), label, styled(STYLE_RESET));
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    putchar('\n');
}

void print_rules(const ct_blackjack *game, const char *cards) {
    static const char *const DOUBLES[] = {"any two cards", "9 to 11", "10 or 11"};
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(game, &rules);
    const char *plural = rules.decks == 1 ? "" : "s";
    if (cards)
        print_line("Rules", "%s, naturals pay %u:%u", cards, rules.payout_win, rules.payout_stake);
    else if (rules.penetration > 0)
        print_line("Rules", "%u deck%s, %.4g%% dealt, naturals pay %u:%u", rules.decks, plural,
                   100 * rules.penetration, rules.payout_win, rules.payout_stake);
    else
        print_line("Rules", "%u deck%s, shuffled every round, naturals pay %u:%u", rules.decks,
                   plural, rules.payout_win, rules.payout_stake);
    print_line("", "dealer %s soft 17 and %s; %s surrender", rules.h17 ? "hits" : "stands on",
               rules.no_hole_card ? "has no hole card" : "peeks", rules.surrender ? "late" : "no");
    print_line("", "double on %s, %s after a split", DOUBLES[rules.double_on],
               rules.no_das ? "not" : "also");
    if (rules.max_hands == 1)
        print_line("", "no splitting");
    else
        print_line("", "split to %u hands; aces %s and %s", rules.max_hands,
                   rules.resplit_aces ? "resplit" : "split once",
                   rules.hit_split_aces ? "may draw" : "get one card each");
}

const char *chart_name(const ct_blackjack *game) {
    const char *name = ct_blackjack_setting_name(game, CT_BLACKJACK_STRATEGY);
    if (!name)
        return "your chart";
    return strcmp(name, "best") == 0 ? "the best chart for this game"
                                     : "basic, the 4-to-8-deck chart";
}

static void print_play(const ct_blackjack *game) {
    print_line("Strategy", "%s", chart_name(game));
    ct_buffer tags = setting_text(game, CT_BLACKJACK_COUNT);
    ct_buffer ramp = setting_text(game, CT_BLACKJACK_RAMP);
    const char *system = ct_blackjack_setting_name(game, CT_BLACKJACK_COUNT);
    if (tags.size)
        print_line("Count", "%s; true count rounded down", system ? system : tags.bytes);
    if (ct_blackjack_setting_name(game, CT_BLACKJACK_INDICES))
        print_line("Index plays", "the built-in Hi-Lo set, with insurance");
    else if (ct_blackjack_get(game, CT_BLACKJACK_INDICES, NULL, 0))
        print_line("Index plays", "your set");
    print_line("Bet", "%s%s", ramp.size ? ramp.bytes : "flat",
               ramp.size ? " (true count:bet)" : "");
    ct_buffer_free(&tags);
    ct_buffer_free(&ramp);
}

static void print_run(const ct_blackjack_result *result, const ct_blackjack_summary *summary) {
    size_t count;
    const uint64_t *seeds = ct_blackjack_result_seeds(result, &count);
    ct_buffer list = {0};
    for (size_t i = 0; i < count && i < MOST_SEEDS_SHOWN; i++)
        ct_buffer_printf(&list, "%s%" PRIu64, i ? ", " : "", seeds[i]);
    if (count > MOST_SEEDS_SHOWN)
        ct_buffer_printf(&list, " and %zu more", count - MOST_SEEDS_SHOWN);
    print_line("Rounds", "%s in %s shoe%s", grouped(summary->rounds).text,
               grouped(summary->shoes).text, summary->shoes == 1 ? "" : "s");
    print_line(count == 1 ? "Seed" : "Seeds", "%s", ct_buffer_string(&list));
    ct_buffer_free(&list);
}

static void print_outcomes(const ct_blackjack_summary *summary, bool ramped) {
    double percent = 100.0 / (double)summary->rounds;
    if (ramped) {
        print_line("Expected value", "%+.6f \u00B1 %.6f units a round (one standard error)",
                   summary->ev, summary->standard_error);
        print_line("Average bet", "%.4f", summary->average_bet);
        if (summary->average_bet > 0)
            print_line("Edge", "%+.4f%% of initial bets", 100 * summary->edge);
    } else {
        print_line("Expected value", "%+.4f%% \u00B1 %.4f%% a round (one standard error)",
                   100 * summary->ev, 100 * summary->standard_error);
    }
    print_line("Standard deviation", "%.4f", summary->sd);
    print_line("Wins", "%.3f%%", percent * (double)summary->wins);
    print_line("Pushes", "%.3f%%", percent * (double)summary->pushes);
    print_line("Losses", "%.3f%%", percent * (double)summary->losses);
    if (summary->sat_out)
        print_line("Sat out", "%.3f%%", percent * (double)summary->sat_out);
}

static void print_outlook(const ct_blackjack_summary *summary, double bankroll) {
    print_line("Win per 100 rounds", "%+.4f \u00B1 %.4f units", summary->win_per_100,
               100 * summary->standard_error);
    if (isnan(summary->n0)) {
        print_line("N0", "none: the player has no advantage");
        print_line("SCORE", "none");
    } else {
        print_line("N0", "%s rounds", grouped((uint64_t)fmin(summary->n0 + 0.5, 1e19)).text);
        print_line("SCORE", "%.2f", summary->score);
    }
    if (!isnan(summary->risk_of_ruin))
        print_line("Risk of ruin", "%.4g%% with a bankroll of %.10g", 100 * summary->risk_of_ruin,
                   bankroll);
}

static ct_blackjack_count_row row_at(const ct_blackjack_result *result, int count) {
    ct_blackjack_count_row row = {.size = sizeof row};
    ct_blackjack_at_count(result, count, &row);
    return row;
}

static void print_count_range(const ct_blackjack_result *result, const char *label, int low,
                              int high) {
    double frequency = 0, bet = 0, edge = 0;
    for (int count = low; count <= high; count++) {
        ct_blackjack_count_row row = row_at(result, count);
        frequency += row.frequency;
        bet += row.frequency * row.bet;
        edge += row.rounds ? row.frequency * row.edge : 0;
    }
    if (frequency > 0)
        printf("%10s  %8.3f%%  %+7.3f%%  %7.6g\n", label, 100 * frequency, 100 * edge / frequency,
               round(100 * bet / frequency) / 100);
}

static void print_count_table(const ct_blackjack_result *result) {
    enum { END = CT_BLACKJACK_MAX_TRUE_COUNT };
    int low = -END, high = END;
    while (low < -1 && row_at(result, low).frequency < LEAST_FREQUENCY)
        low++;
    while (high > 1 && row_at(result, high).frequency < LEAST_FREQUENCY)
        high--;
    printf("\n%sTrue count  Frequency      Edge      Bet%s\n", styled(STYLE_BOLD),
           styled(STYLE_RESET));
    for (int count = low; count <= high; count++) {
        char label[16];
        snprintf(label, sizeof label, "%s%s%d",
                 count == low    ? "<= "
                 : count == high ? ">= "
                                 : "",
                 count > 0 ? "+" : "", count);
        print_count_range(result, label, count == low ? -END : count, count == high ? END : count);
    }
}

static void print_text(const ct_blackjack_result *result, double bankroll) {
    ct_blackjack_summary summary = {.size = sizeof summary};
    ct_blackjack_summarize(result, bankroll, &summary);
    const ct_blackjack *game = ct_blackjack_result_game(result);
    print_rules(game, NULL);
    print_play(game);
    print_run(result, &summary);
    putchar('\n');
    print_outcomes(&summary, ct_blackjack_get(game, CT_BLACKJACK_RAMP, NULL, 0) > 0);
    print_outlook(&summary, bankroll);
    if (ct_blackjack_get(game, CT_BLACKJACK_COUNT, NULL, 0))
        print_count_table(result);
}

/* The columns are some of a result's fields, in their order. A merge has no seed. */
static const char CSV_HEADER[] = "rounds,ev,standard_error,sd,wins,pushes,losses,sat_out,shoes,"
                                 "average_bet,edge,win_per_100,n0,score,risk_of_ruin,seed\n";

typedef struct csv_row {
    ct_span columns_left;
    ct_buffer *out;
} csv_row;

static void add_cell(void *context, const ct_result_field *field) {
    csv_row *row = context;
    ct_span column = {row->columns_left.text, strcspn(row->columns_left.text, ",\n")};
    if (!field->key || !ct_span_equals(column, field->key))
        return;
    if (field->kind == CT_FIELD_INTEGER)
        ct_buffer_integer(row->out, field->low);
    else if (field->kind == CT_FIELD_REAL)
        ct_buffer_real(row->out, field->real);
    ct_skip(&row->columns_left, column.length + 1);
    ct_buffer_text(row->out, row->columns_left.length ? "," : "");
}

void print_report(const ct_blackjack_result *result, double bankroll, output_format format) {
    if (format == FORMAT_TEXT) {
        print_text(result, bankroll);
        return;
    }
    ct_buffer out = {0};
    if (format == FORMAT_CSV) {
        ct_buffer_text(&out, CSV_HEADER);
        ct_blackjack_fields(result, bankroll, add_cell, &(csv_row){ct_span_of(CSV_HEADER), &out});
    } else {
        size_t room = ct_blackjack_to_json(result, bankroll, NULL, 0) + 1;
        out.size = ct_blackjack_to_json(result, bankroll, ct_buffer_reserve(&out, room), room);
    }
    ct_buffer_char(&out, '\n');
    output_write(&out);
    ct_buffer_free(&out);
}
