/* The figures that follow from a result's tallies. */
#include <math.h>

#include "result.h"
#include "sized.h"

/* Fewer shoes than this say too little about their own scatter. */
enum { FEWEST_SHOES = 30 };

#define ROOT_OF_TWO_PI 2.5066282746310002

static double deviation(double count, double sum, double sum_of_squares) {
    return count > 1 ? sqrt(fmax(0, sum_of_squares - sum * sum / count) / (count - 1)) : 0;
}

static double normal_below(double z) {
    return erfc(-z / sqrt(2)) / 2;
}

/* The chance that a Brownian motion with this drift loses the bankroll within `rounds`, which may
 * be infinite. */
static double risk_of_ruin(double ev, double sd, double bankroll, double rounds) {
    double exponent = -2 * ev * bankroll / (sd * sd);
    if (isinf(rounds))
        return ev > 0 ? exp(exponent) : 1;
    double spread = sd * sqrt(rounds);
    double ending = (-bankroll - ev * rounds) / spread,
           mirrored = (ev * rounds - bankroll) / spread;
    /* Far in the tail one factor overflows as the other vanishes, so their product is expanded. */
    double recovering = mirrored > -30 ? exp(exponent) * normal_below(mirrored)
                                       : exp(-ending * ending / 2) / (-mirrored * ROOT_OF_TWO_PI);
    return fmin(1, normal_below(ending) + recovering);
}

/* Half the change in the risk as the expected value moves by a standard error each way. */
static double risk_error(const ct_blackjack_summary *figures, double bankroll, double rounds) {
    double ev = figures->ev, error = figures->standard_error, sd = figures->sd;
    return fabs(risk_of_ruin(ev - error, sd, bankroll, rounds) -
                risk_of_ruin(ev + error, sd, bankroll, rounds)) /
           2;
}

/* The variance is known far better than the expected value, so its own error is left out. */
static void add_outlook(ct_blackjack_summary *figures, double bankroll, double trip_rounds) {
    double ev = figures->ev, sd = figures->sd;
    figures->edge = figures->average_bet > 0 ? ev / figures->average_bet : NAN;
    figures->win_per_100 = 100 * ev;
    figures->n0 = ev > 0 && sd > 0 ? sd * sd / (ev * ev) : NAN;
    figures->score = 1e6 / figures->n0;
    figures->n0_error = figures->n0 * 2 * figures->standard_error / ev;
    figures->score_error = figures->score * 2 * figures->standard_error / ev;
    bool at_risk = bankroll > 0 && sd > 0, on_trip = at_risk && trip_rounds > 0;
    figures->risk_of_ruin = at_risk ? risk_of_ruin(ev, sd, bankroll, INFINITY) : NAN;
    figures->risk_of_ruin_error = at_risk ? risk_error(figures, bankroll, INFINITY) : NAN;
    figures->trip_risk_of_ruin = on_trip ? risk_of_ruin(ev, sd, bankroll, trip_rounds) : NAN;
    figures->trip_risk_of_ruin_error = on_trip ? risk_error(figures, bankroll, trip_rounds) : NAN;
}

void ct_blackjack_result_set_trip(ct_blackjack_result *result, uint64_t rounds) {
    result->trip_rounds = rounds;
}

ct_status ct_blackjack_summarize(const ct_blackjack_result *result, double bankroll,
                                 ct_blackjack_summary *summary) {
    const ct_blackjack *game = &result->game;
    const ct_shoe_sums *total = &result->tally.total;
    ct_blackjack_summary figures = {.rounds = (uint64_t)total->rounds,
                                    .shoes = (uint64_t)total->shoes};
    ct_wide wagered = 0, net_squared = 0;
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++) {
        const ct_bucket_sums *sums = &result->tally.buckets[bucket];
        ct_wide chips = game->ramp.chips[bucket];
        wagered += chips * ct_bucket_rounds(sums);
        net_squared += chips * chips * sums->net_squared;
        if (chips) {
            figures.wins += (uint64_t)sums->wins;
            figures.pushes += (uint64_t)sums->pushes;
            figures.losses += (uint64_t)sums->losses;
        } else {
            figures.sat_out += (uint64_t)ct_bucket_rounds(sums);
        }
    }
    double rounds = (double)total->rounds, scale = ct_money_scale(game);
    figures.ev = (double)total->net / scale / rounds;
    figures.sd = deviation(rounds, (double)total->net, (double)net_squared) / scale;
    bool by_shoe = total->shoes >= FEWEST_SHOES && !result->tally.repriced;
    figures.standard_error =
        by_shoe ? ct_shoe_sums_error(total) / scale : figures.sd / sqrt(rounds);
    figures.average_bet = (double)wagered * game->rules.hands / game->ramp.chips_per_unit / rounds;
    add_outlook(&figures, bankroll, (double)result->trip_rounds);
    return ct_sized_write(summary, &figures, sizeof figures) ? CT_OK : CT_ERR_ARGUMENT;
}

ct_status ct_blackjack_at_count(const ct_blackjack_result *result, int true_count,
                                ct_blackjack_count_row *row) {
    if (true_count < -ct_count_limit(&result->game) || true_count > ct_count_limit(&result->game))
        return CT_ERR_ARGUMENT;
    const ct_blackjack *game = &result->game;
    const ct_bucket_sums *sums = &result->tally.buckets[CT_ZERO_BUCKET + true_count];
    double rounds = (double)ct_bucket_rounds(sums), net = (double)sums->net;
    double sd = deviation(rounds, net, (double)sums->net_squared);
    double staked_ticks = (double)game->ticks_per_bet * game->rules.hands;
    ct_blackjack_count_row figures = {
        .rounds = (uint64_t)ct_bucket_rounds(sums),
        .frequency = rounds / (double)result->tally.total.rounds,
        .bet = (double)game->ramp.chips[CT_ZERO_BUCKET + true_count] / game->ramp.chips_per_unit,
        .edge = rounds > 0 ? net / staked_ticks / rounds : NAN,
        .sd = rounds > 0 ? sd / staked_ticks : NAN,
    };
    return ct_sized_write(row, &figures, sizeof figures) ? CT_OK : CT_ERR_ARGUMENT;
}
