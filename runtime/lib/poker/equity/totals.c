#include "poker/equity/totals.h"

#include <math.h>

void ct_totals_merge(ct_totals *total, const ct_totals *part, const ct_spot *spot) {
    total->deals += part->deals;
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_score_add(&total->players[player], part->players[player], 1);
        total->moments[player].weight_weight += part->moments[player].weight_weight;
        total->moments[player].share_weight += part->moments[player].share_weight;
        total->moments[player].share_share += part->moments[player].share_share;
        for (size_t combo = 0; spot->by_combo && combo < CT_EQUITY_COMBOS; combo++)
            ct_score_add(&total->combos[player][combo], part->combos[player][combo], 1);
    }
}

/* A player's score is at scores[player * stride]. */
static void average(ct_score *scores, size_t stride, unsigned players) {
    ct_score sum = {0};
    for (unsigned rest = players; rest; rest &= rest - 1)
        ct_score_add(&sum, scores[(size_t)__builtin_ctz(rest) * stride], 1);
    ct_score mean = ct_score_divide(sum, __builtin_popcount(players));
    for (unsigned rest = players; rest; rest &= rest - 1)
        scores[(size_t)__builtin_ctz(rest) * stride] = mean;
}

void ct_totals_average_twins(ct_totals *totals, const ct_spot *spot) {
    unsigned twins[CT_SEATS] = {0};
    for (unsigned player = 0; player < spot->player_count; player++)
        twins[spot->seats[player].twin] |= 1U << player;
    for (unsigned first = 0; first < spot->player_count; first++) {
        if (twins[first] <= 1U << first)
            continue;
        average(totals->players, 1, twins[first]);
        for (size_t combo = 0; spot->by_combo && combo < CT_EQUITY_COMBOS; combo++)
            average((ct_score *)totals->combos + combo, CT_EQUITY_COMBOS, twins[first]);
    }
}

double ct_totals_standard_error(const ct_totals *totals, unsigned player) {
    ct_score score = totals->players[player];
    ct_moments sums = totals->moments[player];
    double equity = (score.win + score.split) / score.weight;
    double scatter =
        sums.share_share - 2 * equity * sums.share_weight + equity * equity * sums.weight_weight;
    /* An outcome may be too rare to have come up yet, so allow for one deal that goes the other
     * way. No equity has a deviation above a half. */
    double variance =
        fmax(scatter, 0) / score.weight / score.weight + 1 / (totals->deals * totals->deals);
    return fmin(sqrt(variance), 0.5);
}

/* Rounding must not take a fraction past 1. */
static double fraction(double part, double whole) {
    return part < whole ? part / whole : whole > 0;
}

static ct_combo_equity fractions(ct_score score, double total_weight) {
    return (ct_combo_equity){fraction(score.weight, total_weight),
                             fraction(score.win + score.split, score.weight),
                             fraction(score.win, score.weight), fraction(score.tie, score.weight)};
}

void ct_totals_report(const ct_totals *totals, const ct_spot *spot, ct_equity_result *result) {
    result->deals = totals->deals;
    for (unsigned player = 0; player < spot->player_count; player++) {
        double weight = totals->players[player].weight;
        ct_combo_equity overall = fractions(totals->players[player], weight);
        result->equity[player] = overall.equity;
        result->win[player] = overall.win;
        result->tie[player] = overall.tie;
        if (result->method == CT_EQUITY_SAMPLED)
            result->standard_error[player] = ct_totals_standard_error(totals, player);
        ct_combo_equity *by_combo = spot->query->by_combo[player];
        for (size_t combo = 0; by_combo && combo < CT_EQUITY_COMBOS; combo++)
            by_combo[combo] = fractions(totals->combos[player][combo], weight);
    }
}
