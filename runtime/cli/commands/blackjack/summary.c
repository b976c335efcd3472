/* The report for a person on a simulation, or on several merged. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "output/style.h"
#include "views.h"

/* Rarer counts are gathered at the table's two ends. */
#define LEAST_FREQUENCY 0.002
enum { MOST_SEEDS_SHOWN = 8 };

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

static void print_money(const ct_blackjack_summary *summary, const money_request *money) {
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

void print_summary(const ct_blackjack_result *result, const money_request *money) {
    ct_blackjack_summary summary = {.size = sizeof summary};
    ct_blackjack_summarize(result, money->bankroll, &summary);
    const ct_blackjack *game = ct_blackjack_result_game(result);
    print_rules(game, NULL);
    print_play(game);
    print_run(result, &summary);
    putchar('\n');
    print_outcomes(&summary, ct_blackjack_get(game, CT_BLACKJACK_RAMP, NULL, 0) > 0 ||
                                 rules_of(game).hands > 1);
    print_money(&summary, money);
    if (ct_blackjack_get(game, CT_BLACKJACK_COUNT, NULL, 0))
        print_count_table(result);
}
