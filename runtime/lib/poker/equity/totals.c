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

static void add_takings(ct_takings *sum, const ct_takings *term, double factor) {
    sum->high += factor * term->high;
    sum->low += factor * term->low;
    sum->paid += factor * term->paid;
}

static void merge_cards(ct_card_totals *totals, const ct_card_totals *parts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        ct_score_add(&totals[i].score, parts[i].score, 1);
        merge_moments(&totals[i].moments, &parts[i].moments, 1);
    }
}

void ct_totals_merge(ct_totals *total, const ct_totals *part, const ct_spot *spot) {
    if (spot->by_card)
        merge_cards(ct_totals_by_card(total, spot, 0), ct_totals_by_card(part, spot, 0),
                    (size_t)spot->player_count * CT_CARDS);
    total->deals += part->deals;
    merge_moments(total->moments, part->moments, spot->player_count);
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_score_add(&total->players[player], part->players[player], 1);
        add_takings(&total->takings[player], &part->takings[player], 1);
        merge_moments(&total->takings[player].paid_moments, &part->takings[player].paid_moments, 1);
        for (size_t combo = 0; spot->by_combo && combo < CT_EQUITY_COMBOS; combo++)
            ct_score_add(&total->combos[player][combo], part->combos[player][combo], 1);
        if (spot->combo_errors && part->moments[player].weight_weight > 0) /* only when sampled */
            merge_moments(ct_combo_moments(total, spot, player),
                          ct_combo_moments(part, spot, player), CT_EQUITY_COMBOS);
    }
}

static void average_cards(ct_totals *totals, const ct_spot *spot, unsigned players) {
    for (size_t card = 0; card < CT_CARDS; card++) {
        ct_score mean = {0};
        for (unsigned rest = players; rest; rest &= rest - 1)
            ct_score_add(&mean,
                         ct_totals_by_card(totals, spot, (unsigned)__builtin_ctz(rest))[card].score,
                         1.0 / ct_count_few_bits(players));
        for (unsigned rest = players; rest; rest &= rest - 1)
            ct_totals_by_card(totals, spot, (unsigned)__builtin_ctz(rest))[card].score = mean;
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

static void average_takings(ct_takings *takings, unsigned players) {
    ct_takings mean = {0};
    for (unsigned rest = players; rest; rest &= rest - 1)
        add_takings(&mean, &takings[__builtin_ctz(rest)], 1.0 / ct_count_few_bits(players));
    for (unsigned rest = players; rest; rest &= rest - 1)
        takings[__builtin_ctz(rest)] = mean;
}

void ct_totals_average_twins(ct_totals *totals, const ct_spot *spot) {
    unsigned twins[CT_SEATS] = {0};
    for (unsigned player = 0; player < spot->player_count; player++)
        twins[spot->seats[player].twin] |= 1U << player;
    for (unsigned first = 0; first < spot->player_count; first++) {
        if (twins[first] <= 1U << first)
            continue;
        if (spot->by_card)
            average_cards(totals, spot, twins[first]);
        average(totals->players, 1, twins[first]);
        average_takings(totals->takings, twins[first]);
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

double ct_totals_payout_error(const ct_totals *totals, const ct_spot *spot, unsigned player) {
    if (spot->pots.reach[player] == 0 || spot->pots.count == 1)
        return spot->pots.reach[player] > 0 ? ct_totals_standard_error(totals, player) : 0;
    const ct_takings *takings = &totals->takings[player];
    return standard_error((ct_score){totals->players[player].weight, 0, 0, takings->paid},
                          takings->paid_moments, totals->deals);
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

static void report_payouts(const ct_totals *totals, const ct_spot *spot, ct_equity_result *result) {
    memcpy(result->payout, spot->pots.returned, sizeof result->payout);
    for (unsigned player = 0; player < spot->player_count; player++) {
        unsigned place = ct_spot_place(spot, player);
        double paid = spot->pots.count == 1
                          ? result->equity[place]
                          : fraction(totals->takings[player].paid, totals->players[player].weight);
        result->payout[place] += spot->pots.reach[player] * paid;
        if (result->method == CT_EQUITY_SAMPLED)
            result->payout_error[place] =
                spot->pots.reach[player] * ct_totals_payout_error(totals, spot, player);
    }
}

static void report_cards(const ct_totals *totals, const ct_spot *spot, bool sampled) {
    ct_card_equity *const *by_card = spot->query->by_card;
    for (size_t place = 0; place < spot->query->player_count; place++)
        if (by_card[place])
            memset(by_card[place], 0, CT_CARDS * sizeof(ct_card_equity));
    for (unsigned player = 0; player < spot->player_count; player++) {
        const ct_card_totals *sums = ct_totals_by_card(totals, spot, player);
        ct_card_equity *results = by_card[ct_spot_place(spot, player)];
        double weight = totals->players[player].weight * spot->missing;
        for (size_t card = 0; results && card < CT_CARDS; card++) {
            ct_combo_equity is = fractions(sums[card].score, weight);
            double error = sampled ? combo_error(sums[card].score, sums[card].moments) : 0;
            results[card] = (ct_card_equity){is.frequency, is.equity, is.win, is.tie, error};
        }
    }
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
    if (spot->by_card)
        report_cards(totals, spot, sampled);
    result->deals = totals->deals;
    for (unsigned player = 0; player < spot->player_count; player++) {
        unsigned place = ct_spot_place(spot, player);
        double weight = totals->players[player].weight;
        ct_combo_equity overall = fractions(totals->players[player], weight);
        result->equity[place] = overall.equity;
        result->win[place] = overall.win;
        result->tie[place] = overall.tie;
        if (ct_spot_is_split(spot)) {
            result->high_share[place] = fraction(totals->takings[player].high, weight);
            result->low_share[place] = fraction(totals->takings[player].low, weight);
        }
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
    if (query->stake_count)
        report_payouts(totals, spot, result);
}
