/* Pools sampled runs. */
#include <math.h>

#include "error.h"
#include "poker/equity/seat.h"
#include "sized.h"

/* Knuth's two-sum keeps what each addition rounds off, so the order of the runs does not show. */
typedef struct exact_sum {
    double sum, lost;
} exact_sum;

static void add_exactly(exact_sum *total, double term) {
    double sum = total->sum + term, added = sum - total->sum;
    total->lost += (total->sum - (sum - added)) + (term - added);
    total->sum = sum;
}

static double value_of(exact_sum total) {
    return total.sum + total.lost;
}

/* The arrays of a result that are means over the deals, and those that are standard errors. */
static const size_t MEANS[] = {
    offsetof(ct_equity_result, equity),    offsetof(ct_equity_result, win),
    offsetof(ct_equity_result, tie),       offsetof(ct_equity_result, high_share),
    offsetof(ct_equity_result, low_share), offsetof(ct_equity_result, payout)};
static const size_t ERRORS[] = {offsetof(ct_equity_result, standard_error),
                                offsetof(ct_equity_result, payout_error)};
enum { MEAN_COUNT = sizeof MEANS / sizeof *MEANS, ERROR_COUNT = sizeof ERRORS / sizeof *ERRORS };

static double *figure(ct_equity_result *result, size_t array, size_t player) {
    return (double *)((char *)result + array) + player;
}

/* Sums are kept in units of a power of two, which changes no digit, because a payout may be too
 * large to square. */
static double unit_for(ct_equity_result *first, size_t array, size_t player) {
    bool is_money = array == offsetof(ct_equity_result, payout) ||
                    array == offsetof(ct_equity_result, payout_error);
    double size = first->payout[player] + first->payout_error[player];
    return is_money && isnormal(size) ? ldexp(1, ilogb(size)) : 1;
}

ct_status ct_equity_merge(const ct_equity_result *runs, size_t count, ct_equity_result *merged,
                          ct_error *error) {
    ct_equity_result all = {.method = CT_EQUITY_SAMPLED}, first = {0}, run;
    exact_sum sums[MEAN_COUNT][CT_SEATS] = {0}, variances[ERROR_COUNT][CT_SEATS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (!ct_sized_read(&run, sizeof run, (const char *)runs + i * runs->size))
            return CT_FAIL(error, CT_ERR_ARGUMENT, "a run has no size, or unknown members");
        if (run.method == CT_EQUITY_EXACT)
            return CT_FAIL(error, CT_ERR_ARGUMENT,
                           "an exact equity has nothing to gain from a merge");
        if (all.deals == 0)
            first = run;
        all.deals += run.deals;
        for (size_t player = 0; player < CT_SEATS; player++) {
            for (size_t k = 0; k < MEAN_COUNT; k++)
                add_exactly(&sums[k][player], *figure(&run, MEANS[k], player) /
                                                  unit_for(&first, MEANS[k], player) * run.deals);
            for (size_t k = 0; k < ERROR_COUNT; k++) {
                double deviation = *figure(&run, ERRORS[k], player) /
                                   unit_for(&first, ERRORS[k], player) * run.deals;
                add_exactly(&variances[k][player], deviation * deviation);
            }
        }
    }
    if (!(all.deals > 0))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "there are no deals to merge");
    for (size_t player = 0; player < CT_SEATS; player++) {
        for (size_t k = 0; k < MEAN_COUNT; k++)
            *figure(&all, MEANS[k], player) =
                value_of(sums[k][player]) / all.deals * unit_for(&first, MEANS[k], player);
        for (size_t k = 0; k < ERROR_COUNT; k++)
            *figure(&all, ERRORS[k], player) = sqrt(value_of(variances[k][player])) / all.deals *
                                               unit_for(&first, ERRORS[k], player);
    }
    if (!ct_sized_write(merged, &all, sizeof all))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the result's size is not set");
    return CT_OK;
}
