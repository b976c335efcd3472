#include "poker/equity/totals.h"

#include <math.h>
#include <string.h>

static void merge_moments(ct_moments *totals, const ct_moments *parts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        totals[i].weight_weight += parts[i].weight_weight;
        totals[i].share_weight += parts[i].share_weight;
        totals[i].share_share += parts[i].share_share;
    }
}

void ct_totals_merge(ct_totals *total, const ct_totals *part, const ct_spot *spot) {
    total->deals += part->deals;
    merge_moments(total->moments, part->moments, spot->player_count);
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_score_add(&total->players[player], part->players[player], 1);
        for (size_t combo = 0; spot->by_combo && combo < CT_EQUITY_COMBOS; combo++)
            ct_score_add(&total->combos[player][combo], part->combos[player][combo], 1);
        if (spot->combo_errors && part->moments[player].weight_weight > 0) /* only when sampled */
            merge_moments(ct_combo_moments(total, spot, player),
                          ct_combo_moments(part, spot, player), CT_EQUITY_COMBOS);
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

/* The scatter of a sample understates the error when few deals make it, and is 0 when none has come
 * up. So this is a third of the longer side of Wilson's score interval at three deviations, which
 * tends to the plain standard error as such deals add up. */
static double standard_error(ct_score score, ct_moments sums, double deals) {
    const double HALF_OF_THE_DEVIATIONS = 1.5;
    double equity = (score.win + score.split) / score.weight;
    double scatter =
        sums.share_share - 2 * equity * sums.share_weight + equity * equity * sums.weight_weight;
    double variance = fmax(scatter, 0) / score.weight / score.weight;
    double allowance = HALF_OF_THE_DEVIATIONS / deals;
    double skew = sqrt(fmax(1 - 4 * variance * deals, 0)); /* |1 - 2p| for wins and losses */
    /* No equity has a deviation above a half. */
    return fmin(sqrt(variance + allowance * allowance) + skew * allowance, 0.5);
}

double ct_totals_standard_error(const ct_totals *totals, unsigned player) {
    return standard_error(totals->players[player], totals->moments[player], totals->deals);
}

/* A combo's deals are not counted, so its effective number of matchups stands in for them. */
static double combo_error(ct_score score, ct_moments sums) {
    if (score.weight == 0)
        return 0;
    double matchups = sums.weight_weight > 0 ? score.weight * score.weight / sums.weight_weight : 1;
    return standard_error(score, sums, matchups);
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
    const ct_equity_query *query = spot->query;
    bool sampled = result->method == CT_EQUITY_SAMPLED;
    for (size_t place = 0; place < query->player_count; place++) {
        if (query->by_combo[place] && !query->players[place])
            memset(query->by_combo[place], 0, CT_EQUITY_COMBOS * sizeof(ct_combo_equity));
        if (query->combo_errors[place])
            memset(query->combo_errors[place], 0, CT_EQUITY_COMBOS * sizeof(double));
    }
    result->deals = totals->deals;
    for (unsigned player = 0; player < spot->player_count; player++) {
        unsigned place = ct_spot_place(spot, player);
        double weight = totals->players[player].weight;
        ct_combo_equity overall = fractions(totals->players[player], weight);
        result->equity[place] = overall.equity;
        result->win[place] = overall.win;
        result->tie[place] = overall.tie;
        if (sampled)
            result->standard_error[place] = ct_totals_standard_error(totals, player);
        ct_combo_equity *by_combo = query->by_combo[place];
        for (size_t combo = 0; by_combo && combo < CT_EQUITY_COMBOS; combo++)
            by_combo[combo] = fractions(totals->combos[player][combo], weight);
        double *errors = sampled ? query->combo_errors[place] : NULL;
        for (size_t combo = 0; errors && combo < CT_EQUITY_COMBOS; combo++)
            errors[combo] = combo_error(totals->combos[player][combo],
                                        ct_combo_moments(totals, spot, player)[combo]);
    }
}
