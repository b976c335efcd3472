#include "tally.h"

#include <math.h>

void ct_shoe_sums_add(ct_shoe_sums *sum, const ct_shoe_sums *more) {
    sum->shoes += more->shoes;
    sum->rounds += more->rounds;
    sum->rounds_squared += more->rounds_squared;
    sum->net += more->net;
    sum->net_squared += more->net_squared;
    sum->rounds_by_net += more->rounds_by_net;
}

void ct_blackjack_tally_add(ct_blackjack_tally *sum, const ct_blackjack_tally *more) {
    ct_shoe_sums_add(&sum->total, &more->total);
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++) {
        sum->buckets[bucket].wins += more->buckets[bucket].wins;
        sum->buckets[bucket].pushes += more->buckets[bucket].pushes;
        sum->buckets[bucket].losses += more->buckets[bucket].losses;
        sum->buckets[bucket].net += more->buckets[bucket].net;
        sum->buckets[bucket].net_squared += more->buckets[bucket].net_squared;
    }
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
