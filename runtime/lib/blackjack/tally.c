#include "tally.h"

#include <math.h>

void ct_tally_add(ct_tally *sum, const ct_tally *more) {
    sum->total.shoes += more->total.shoes;
    sum->total.rounds += more->total.rounds;
    sum->total.rounds_squared += more->total.rounds_squared;
    sum->total.net += more->total.net;
    sum->total.net_squared += more->total.net_squared;
    sum->total.rounds_by_net += more->total.rounds_by_net;
    for (int level = 0; level < CT_LEVELS; level++) {
        sum->levels[level].wins += more->levels[level].wins;
        sum->levels[level].pushes += more->levels[level].pushes;
        sum->levels[level].losses += more->levels[level].losses;
        sum->levels[level].net += more->levels[level].net;
        sum->levels[level].net_squared += more->levels[level].net_squared;
    }
}

/* The mean is a ratio of two sums over shoes, so its error comes from how far each shoe's net lies
 * from the mean times its rounds. */
double ct_standard_error(const ct_shoe_sums *sums) {
    double shoes = (double)sums->shoes, rounds = (double)sums->rounds;
    double mean = (double)sums->net / rounds;
    double scatter = (double)sums->net_squared - 2 * mean * (double)sums->rounds_by_net +
                     mean * mean * (double)sums->rounds_squared;
    return sqrt(fmax(0, scatter) * shoes / (shoes - 1)) / rounds;
}
