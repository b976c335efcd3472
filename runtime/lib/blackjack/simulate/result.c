/* Results: merging them, and the figures that follow from one. */
#include "result.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "sized.h"

/* Fewer shoes than this say too little about their own scatter. */
enum { FEWEST_SHOES = 30 };

ct_blackjack_result *ct_blackjack_result_create(size_t seed_count) {
    ct_blackjack_result *result = calloc(1, sizeof *result);
    uint64_t *seeds = result ? calloc(seed_count, sizeof *seeds) : NULL;
    if (!seeds) {
        free(result);
        return NULL;
    }
    result->seeds = seeds;
    result->seed_count = seed_count;
    return result;
}

void ct_blackjack_result_close(ct_blackjack_result *result) {
    if (result)
        free(result->seeds);
    free(result);
}

const ct_blackjack *ct_blackjack_result_game(const ct_blackjack_result *result) {
    return &result->game;
}

const uint64_t *ct_blackjack_result_seeds(const ct_blackjack_result *result, size_t *count) {
    *count = result->seed_count;
    return result->seeds;
}

/* Two rising lists as one; false at a seed that both have, which is left in *repeated. */
static bool join_seeds(const ct_blackjack_result *one, const ct_blackjack_result *other,
                       uint64_t *joined, uint64_t *repeated) {
    for (size_t i = 0, j = 0; i < one->seed_count || j < other->seed_count;) {
        bool first =
            j == other->seed_count || (i < one->seed_count && one->seeds[i] < other->seeds[j]);
        size_t at = i + j;
        *repeated = joined[at] = first ? one->seeds[i++] : other->seeds[j++];
        if (at > 0 && joined[at - 1] == joined[at])
            return false;
    }
    return true;
}

ct_status ct_blackjack_merge(ct_blackjack_result *result, const ct_blackjack_result *other,
                             ct_error *error) {
    const char *difference = ct_blackjack_difference(&result->game, &other->game);
    if (difference)
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "cannot merge runs of different rules or play: '%s' differs", difference);
    if (result->tally.total.rounds + other->tally.total.rounds > CT_MAX_ROUNDS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "cannot merge more than 1e15 rounds");
    size_t seed_count = result->seed_count + other->seed_count;
    uint64_t repeated, *seeds = calloc(seed_count, sizeof *seeds);
    if (!seeds)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    if (!join_seeds(result, other, seeds, &repeated)) {
        free(seeds);
        return CT_FAIL(error, CT_ERR_ARGUMENT,
                       "cannot merge a repeated seed: %" PRIu64 " deals the same cards twice",
                       repeated);
    }
    free(result->seeds);
    result->seeds = seeds;
    result->seed_count = seed_count;
    ct_blackjack_tally_add(&result->tally, &other->tally);
    return CT_OK;
}

static double deviation(double count, double sum, double sum_of_squares) {
    return count > 1 ? sqrt(fmax(0, sum_of_squares - sum * sum / count) / (count - 1)) : 0;
}

static void add_outlook(ct_blackjack_summary *figures, double bankroll) {
    double ev = figures->ev, variance = figures->sd * figures->sd;
    bool ahead = ev > 0 && variance > 0;
    figures->edge = figures->average_bet > 0 ? ev / figures->average_bet : NAN;
    figures->win_per_100 = 100 * ev;
    figures->n0 = ahead ? variance / (ev * ev) : NAN;
    figures->score = 1e6 / figures->n0;
    figures->risk_of_ruin = NAN;
    if (bankroll > 0 && variance > 0)
        figures->risk_of_ruin = ahead ? exp(-2 * ev * bankroll / variance) : 1;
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
    figures.standard_error =
        total->shoes < FEWEST_SHOES ? figures.sd / sqrt(rounds) : ct_shoe_sums_error(total) / scale;
    figures.average_bet = (double)wagered * game->rules.hands / game->ramp.chips_per_unit / rounds;
    add_outlook(&figures, bankroll);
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
    ct_blackjack_count_row figures = {
        .rounds = (uint64_t)ct_bucket_rounds(sums),
        .frequency = rounds / (double)result->tally.total.rounds,
        .bet = (double)game->ramp.chips[CT_ZERO_BUCKET + true_count] / game->ramp.chips_per_unit,
        .edge = rounds > 0 ? net / game->ticks_per_bet / rounds : NAN,
        .sd = rounds > 0 ? sd / game->ticks_per_bet : NAN,
    };
    return ct_sized_write(row, &figures, sizeof figures) ? CT_OK : CT_ERR_ARGUMENT;
}
