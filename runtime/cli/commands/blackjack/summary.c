/* The report on a simulation, or on several merged. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "output/style.h"
#include "views.h"

/* Rarer counts are gathered at the table's two ends. */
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

static const char *surrender_name(const ct_blackjack_rules *rules) {
    if (rules->early_surrender == CT_EARLY_SURRENDER_ALL)
        return "early surrender";
    if (rules->early_surrender == CT_EARLY_SURRENDER_TEN)
        return rules->surrender ? "early surrender, but late against an ace"
                                : "early surrender, but none against an ace";
    if (rules->surrender && rules->no_hole_card)
        return "late surrender, which a natural overrides";
    return rules->surrender ? "late surrender" : "no surrender";
}

void print_rules(const ct_blackjack *game, const char *cards) {
    static const char *const DOUBLES[] = {"any two cards", "9 to 11", "10 or 11"};
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(game, &rules);
    const char *plural = rules.decks == 1 ? "" : "s";
    if (cards)
        print_line("Rules", "%s, naturals pay %u:%u", cards, rules.payout_win, rules.payout_stake);
    else if (rules.rounds_per_shoe)
        print_line("Rules", "%u deck%s, %u round%s a shuffle, naturals pay %u:%u", rules.decks,
                   plural, rules.rounds_per_shoe, rules.rounds_per_shoe == 1 ? "" : "s",
                   rules.payout_win, rules.payout_stake);
    else if (rules.penetration > 0)
        print_line("Rules", "%u deck%s, %.4g%% dealt, naturals pay %u:%u", rules.decks, plural,
                   100 * rules.penetration, rules.payout_win, rules.payout_stake);
    else
        print_line("Rules", "%u deck%s, shuffled every round, naturals pay %u:%u", rules.decks,
                   plural, rules.payout_win, rules.payout_stake);
    print_line("", "dealer %s soft 17 and %s; %s", rules.h17 ? "hits" : "stands on",
               rules.no_hole_card ? "has no hole card" : "peeks", surrender_name(&rules));
    if (rules.original_bets_only)
        print_line("", "a dealer natural takes original bets only");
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

static ct_blackjack_rules rules_of(const ct_blackjack *game) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(game, &rules);
    return rules;
}

static const char *count_kind(const ct_blackjack_rules *rules) {
    return rules->count_by == CT_COUNT_BY_RUNNING ? "running" : "true";
}

static void print_table(const ct_blackjack_rules *rules) {
    if (rules->seats > 1 && rules->hands == 1)
        print_line("Table", "%u seats; yours is the last", rules->seats);
    else if (rules->seats > 1)
        print_line("Table", "%u seats; yours are the last %u", rules->seats, rules->hands);
    if (rules->burn)
        print_line("Burn", "%u card%s, unseen", rules->burn, rules->burn == 1 ? "" : "s");
}

static void print_count(const ct_blackjack *game, const char *system) {
    static const char *const ROUNDINGS[] = {"rounded down", "truncated", "rounded to the nearest"};
    ct_blackjack_rules rules = rules_of(game);
    char detail[48] = "";
    if (rules.start_count.given)
        snprintf(detail, sizeof detail, ", starting at %d", rules.start_count.count);
    else if (rules.deck_step > 0)
        snprintf(detail, sizeof detail, ", decks estimated to %g", rules.deck_step);
    print_line("Count", "%s; %s count %s%s", system, count_kind(&rules), ROUNDINGS[rules.rounding],
               detail);
    if (rules.leave_below.given)
        print_line("", "you leave for a fresh shoe below %d", rules.leave_below.count);
}

static void print_play(const ct_blackjack *game) {
    ct_blackjack_rules rules = rules_of(game);
    print_table(&rules);
    print_line("Strategy", "%s", chart_name(game));
    ct_buffer tags = setting_text(game, CT_BLACKJACK_COUNT);
    ct_buffer ramp = setting_text(game, CT_BLACKJACK_RAMP);
    const char *system = ct_blackjack_setting_name(game, CT_BLACKJACK_COUNT);
    if (tags.size)
        print_count(game, system ? system : tags.bytes);
    if (ct_blackjack_setting_name(game, CT_BLACKJACK_INDICES))
        print_line("Index plays", "the built-in Hi-Lo set, with insurance");
    else if (ct_blackjack_get(game, CT_BLACKJACK_INDICES, NULL, 0))
        print_line("Index plays", "your set");
    const char *each = rules.hands > 1 ? " on each hand" : "";
    if (ramp.size)
        print_line("Bet", "%s (%s count:bet%s)", ramp.bytes, count_kind(&rules), each);
    else
        print_line("Bet", "flat%s", each);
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

static void print_outcomes(const ct_blackjack_summary *summary, bool in_units) {
    double percent = 100.0 / (double)summary->rounds;
    if (in_units) {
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

static void print_outlook(const ct_blackjack_summary *summary, const money_request *money) {
    print_line("Win per 100 rounds", "%+.4f \u00B1 %.4f units", summary->win_per_100,
               100 * summary->standard_error);
    if (isnan(summary->n0)) {
        print_line("N0", "none: the player has no advantage");
        print_line("SCORE", "none");
    } else {
        print_line("N0", "%s \u00B1 %s rounds",
                   grouped((uint64_t)fmin(summary->n0 + 0.5, 1e19)).text,
                   grouped((uint64_t)fmin(summary->n0_error + 0.5, 1e19)).text);
        print_line("SCORE", "%.2f \u00B1 %.2f", summary->score, summary->score_error);
    }
    if (!isnan(summary->risk_of_ruin))
        print_line("Risk of ruin", "%.4g%% \u00B1 %.2g%% with a bankroll of %.10g",
                   100 * summary->risk_of_ruin, 100 * summary->risk_of_ruin_error, money->bankroll);
    if (!isnan(summary->trip_risk_of_ruin))
        print_line("", "%.4g%% \u00B1 %.2g%% within %s rounds", 100 * summary->trip_risk_of_ruin,
                   100 * summary->trip_risk_of_ruin_error, grouped(money->trip).text);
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
    enum { END = CT_BLACKJACK_MAX_RUNNING_COUNT };
    bool running = rules_of(ct_blackjack_result_game(result)).count_by == CT_COUNT_BY_RUNNING;
    int low = -END, high = END;
    while (low < (running ? END : -1) && row_at(result, low).frequency < LEAST_FREQUENCY)
        low++;
    while (high > (running ? low + 1 : 1) && row_at(result, high).frequency < LEAST_FREQUENCY)
        high--;
    printf("\n%s%10s  Frequency      Edge      Bet%s\n", styled(STYLE_BOLD),
           running ? "Count" : "True count", styled(STYLE_RESET));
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

static void print_text(const ct_blackjack_result *result, const money_request *money) {
    ct_blackjack_summary summary = {.size = sizeof summary};
    ct_blackjack_summarize(result, money->bankroll, &summary);
    const ct_blackjack *game = ct_blackjack_result_game(result);
    print_rules(game, NULL);
    print_play(game);
    print_run(result, &summary);
    putchar('\n');
    print_outcomes(&summary, ct_blackjack_get(game, CT_BLACKJACK_RAMP, NULL, 0) > 0 ||
                                 rules_of(game).hands > 1);
    print_outlook(&summary, money);
    if (ct_blackjack_get(game, CT_BLACKJACK_COUNT, NULL, 0))
        print_count_table(result);
}

/* The columns are some of a result's fields. A merge has no seed. */
#define CSV_COLUMNS                                                                              \
    "rounds|ev|standard_error|sd|wins|pushes|losses|sat_out|shoes|average_bet|edge|win_per_100|" \
    "n0|score|risk_of_ruin|seed"
#define CSV_MONEY_COLUMNS                                                                       \
    "|n0_error|score_error|risk_of_ruin_error|trip_rounds|trip_risk_of_ruin|trip_risk_of_ruin_" \
    "error|ramp"

typedef struct csv_cell {
    ct_span column;
    ct_buffer *out;
    int depth;
} csv_cell;

static void add_cell(void *context, const ct_blackjack_field *field) {
    csv_cell *cell = context;
    cell->depth += field->kind == CT_FIELD_OBJECT || field->kind == CT_FIELD_LIST;
    cell->depth -= field->kind == CT_FIELD_OBJECT_END || field->kind == CT_FIELD_LIST_END;
    if (cell->depth || !field->key || !ct_span_equals(cell->column, field->key))
        return;
    if (field->kind == CT_FIELD_INTEGER)
        ct_buffer_integer(cell->out, field->low);
    else if (field->kind == CT_FIELD_REAL)
        ct_buffer_real(cell->out, field->real);
    else if (field->kind == CT_FIELD_TEXT)
        ct_buffer_csv(cell->out, field->text, strlen(field->text));
}

static void add_csv(ct_buffer *out, const ct_blackjack_result *result, const money_request *money) {
    const char *columns =
        money->trip || money->spread ? CSV_COLUMNS CSV_MONEY_COLUMNS : CSV_COLUMNS;
    for (const char *letter = columns; *letter; letter++)
        ct_buffer_char(out, *letter == '|' ? ',' : *letter);
    csv_cell cell = {.out = out};
    for (char separator = '\n'; ct_next_choice(&columns, &cell.column); separator = ',') {
        ct_buffer_char(out, separator);
        ct_blackjack_fields(result, money->bankroll, add_cell, &cell);
    }
}

void print_report(const ct_blackjack_result *result, const money_request *money,
                  output_format format) {
    if (format == FORMAT_TEXT) {
        print_text(result, money);
        return;
    }
    ct_buffer out = {0};
    if (format == FORMAT_CSV) {
        add_csv(&out, result, money);
    } else {
        size_t room = ct_blackjack_to_json(result, money->bankroll, NULL, 0) + 1;
        out.size =
            ct_blackjack_to_json(result, money->bankroll, ct_buffer_reserve(&out, room), room);
    }
    ct_buffer_char(&out, '\n');
    output_write(&out);
    ct_buffer_free(&out);
}
