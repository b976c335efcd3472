/* Timing: warm-up, interleaved repeats, medians and checksums. */
#include <stdlib.h>

#include "base/os.h"
#include "harness.h"

typedef struct timings {
    size_t loops;
    double rates[BENCH_MAX_REPEATS];
    uint64_t checksum;
} timings;

static double seconds_for(const bench_contender *contender, size_t loops) {
    double start = ct_os_seconds();
    for (size_t i = 0; i < loops; i++)
        contender->run(contender->context);
    return ct_os_seconds() - start;
}

/* Finding how many loops fill a sample also warms caches, pages and the clock speed. */
static size_t warm_up(const bench_contender *contender) {
    double shortest_sample = settings.quick ? 0 : 0.02;
    size_t loops = 1;
    if (seconds_for(contender, loops) < 10 * shortest_sample)
        while (seconds_for(contender, loops) < shortest_sample)
            loops *= 2;
    return loops;
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The median of rates[i] / divisors[i]. Dividing within each round cancels the machine's drift. */
static double median(const double *rates, const double *divisors) {
    double values[BENCH_MAX_REPEATS];
    size_t count = settings.repeats;
    for (size_t i = 0; i < count; i++)
        values[i] = rates[i] / (divisors ? divisors[i] : 1);
    qsort(values, count, sizeof *values, ascending);
    return (values[count / 2] + values[(count - 1) / 2]) / 2;
}

static bool must_agree(const bench_contender *a, const bench_contender *b) {
    return a->checksum && b->checksum && !a->own_checksum && !b->own_checksum &&
           a->units == b->units;
}

void bench_compare(const char *group, const char *unit, const bench_contender *contenders,
                   size_t count) {
    if (count == 0 || !bench_wanted(group))
        return;
    timings *results = bench_allocate(count * sizeof *results);
    for (size_t i = 0; i < count; i++) {
        const bench_contender *contender = &contenders[i];
        results[i].loops = warm_up(contender);
        results[i].checksum = contender->checksum ? contender->checksum(contender->context) : 0;
        for (size_t j = 0; j < i; j++)
            if (must_agree(contender, &contenders[j]) && results[i].checksum != results[j].checksum)
                bench_fail("%s: %s and %s disagree", group, contender->name, contenders[j].name);
    }
    for (size_t round = 0; round < settings.repeats; round++)
        for (size_t i = 0; i < count; i++)
            results[i].rates[round] = contenders[i].units * (double)results[i].loops /
                                      seconds_for(&contenders[i], results[i].loops);
    for (size_t i = 0; i < count; i++)
        report_rate(group, contenders[i].name, median(results[i].rates, NULL), unit,
                    median(results[i].rates, results[0].rates), contenders[0].name,
                    contenders[i].checksum ? &results[i].checksum : NULL);
    free(results);
}
