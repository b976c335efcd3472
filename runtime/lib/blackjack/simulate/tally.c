#include "tally.h"

#include <math.h>

#define ADD(member) sum->member += more->member;

void ct_shoe_sums_add(ct_shoe_sums *sum, const ct_shoe_sums *more) {
    CT_EACH_SHOE_SUM(ADD)
}

static void add_bucket(ct_bucket_sums *sum, const ct_bucket_sums *more) {
    CT_EACH_BUCKET_SUM(ADD)
}

void ct_blackjack_tally_add(ct_blackjack_tally *sum, const ct_blackjack_tally *more) {
    ct_shoe_sums_add(&sum->total, &more->total);
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        add_bucket(&sum->buckets[bucket], &more->buckets[bucket]);
    sum->repriced |= more->repriced;
    if (sum->repriced)
        sum->total.net_squared = sum->total.rounds_by_net = 0;
}

void ct_blackjack_tally_reprice(ct_blackjack_tally *tally, const ct_ramp *ramp) {
    tally->repriced = true;
    tally->total.net = tally->total.net_squared = tally->total.rounds_by_net = 0;
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        tally->total.net += tally->buckets[bucket].net * ramp->chips[bucket];
}

/* The mean is a ratio of two sums over shoes, so its error comes from how far each shoe's net lies
 * from the mean times its rounds. */
double ct_shoe_sums_error(const ct_shoe_sums *sums) {
    double shoes = (double)sums->shoes, rounds = (double)sums->rounds;
    double mean = (double)sums->net / rounds;
    double scatter = (double)sums->net_squared - 2 * mean * (double)sums->rounds_by_net +
                     mean * mean * (double)sums->rounds_squared;
    return sqrt(fmax(0, scatter) * shoes / (shoes - 1)) / rounds;
}
