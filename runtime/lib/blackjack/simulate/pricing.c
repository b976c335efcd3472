/* Repricing, and the search for the best ramp. docs/internals/blackjack.md shows why it is exact.
 */
#include "pricing.h"

#include <math.h>
#include <string.h>

enum { MAX_SPREAD = 1000 };

ct_status ct_result_check_priceable(const ct_blackjack_result *result, ct_error *error) {
    if (result->game.counting)
        return CT_OK;
    return CT_FAIL(
        error, CT_ERR_IMPOSSIBLE,
        "the run kept no count, so it cannot be priced under a ramp: play it again with a count");
}

void ct_result_reprice(ct_blackjack_result *result, const ct_ramp *ramp) {
    if (memcmp(&result->game.ramp, ramp, sizeof *ramp) != 0)
        ct_blackjack_tally_reprice(&result->tally, ramp);
    result->game.ramp = *ramp;
    result->game.ramped = true;
    result->spread = 0;
}

/* Neighbouring counts that share one bet. Their best bet is in proportion to net / net_squared. */
typedef struct pool {
    int first_bucket;
    double net, net_squared;
    unsigned bet;
} pool;

typedef struct pool_list {
    pool pools[CT_COUNT_BUCKETS];
    int count;
} pool_list;

static double ratio_of(const pool *counts) {
    return counts->net / counts->net_squared;
}

/* Joins each count to those below it for as long as it would bet less than they do. */
static void pool_counts(const ct_blackjack_tally *tally, pool_list *list) {
    list->count = 0;
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++) {
        const ct_bucket_sums *sums = &tally->buckets[bucket];
        if (!sums->net_squared)
            continue;
        pool top = {bucket, (double)sums->net, (double)sums->net_squared, 0};
        while (list->count && ratio_of(&list->pools[list->count - 1]) >= ratio_of(&top)) {
            const pool *below = &list->pools[--list->count];
            top = (pool){below->first_bucket, below->net + top.net,
                         below->net_squared + top.net_squared, 0};
        }
        list->pools[list->count++] = top;
    }
}

/* It rises and falls with SCORE, and is negative without an advantage. */
static double merit_of(const pool_list *list) {
    double net = 0, net_squared = 0;
    for (const pool *counts = list->pools; counts < list->pools + list->count; counts++) {
        net += counts->bet * counts->net;
        net_squared += (double)counts->bet * counts->bet * counts->net_squared;
    }
    return net_squared > 0 ? net / sqrt(net_squared) : -INFINITY;
}

/* As the proportional bets are scaled up, this is the pool whose rounded bet goes up next. */
static pool *next_to_rise(pool_list *list, unsigned spread) {
    pool *next = NULL;
    for (pool *counts = list->pools; counts < list->pools + list->count; counts++)
        if (counts->net > 0 && counts->bet < spread &&
            (!next || ratio_of(counts) * (next->bet + 0.5) >= ratio_of(next) * (counts->bet + 0.5)))
            next = counts;
    return next;
}

/* False if no ramp ever bets. */
static bool find_best_ramp(const ct_blackjack_tally *tally, unsigned least, unsigned spread,
                           ct_ramp *ramp) {
    pool_list list;
    pool_counts(tally, &list);
    for (int i = 0; i < list.count; i++)
        list.pools[i].bet = least;
    pool_list best = list;
    double best_merit = merit_of(&list);
    for (pool *next; (next = next_to_rise(&list, spread));) {
        next->bet++;
        double merit = merit_of(&list);
        /* A multiple of a ramp is no better, whatever the last bits say. */
        if (merit - 1e-12 * fabs(merit) > best_merit) {
            best_merit = merit;
            best = list;
        }
    }
    ramp->chips_per_unit = 1;
    for (int bucket = 0, i = 0; bucket < CT_COUNT_BUCKETS; bucket++) {
        i += i + 1 < best.count && best.pools[i + 1].first_bucket == bucket;
        ramp->chips[bucket] = (ct_chips)(best.count ? best.pools[i].bet : least);
    }
    return ramp->chips[CT_COUNT_BUCKETS - 1] > 0;
}

ct_status ct_blackjack_best_ramp(ct_blackjack_result *result, unsigned spread, int sit_out,
                                 ct_error *error) {
    if (spread < 1 || spread > MAX_SPREAD)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the spread must be from 1 to %d", MAX_SPREAD);
    ct_status status = ct_result_check_priceable(result, error);
    if (status != CT_OK)
        return status;
    ct_ramp ramp;
    if (!find_best_ramp(&result->tally, !sit_out, spread, &ramp))
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE,
                       "no count gave an advantage, so none is worth a bet");
    ct_result_reprice(result, &ramp);
    result->spread = spread;
    return CT_OK;
}
