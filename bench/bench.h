/* The benchmark harness. A suite times groups of contenders that do the same job. */
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>

#include <cardtable.h>

typedef struct bench_contender {
    const char *name;
    /* Does the job once. This alone is timed. */
    void (*run)(void *context);
    /* A checksum of the last run's results, or NULL. */
    uint64_t (*checksum)(void *context);
    void *context;
    /* How many units one run does. A slow contender may take a smaller share. */
    double units;
    /* Set when the checksum is not meant to equal the others'. */
    bool own_checksum;
} bench_contender;

/* Warms up, then times the contenders in turn, again and again, and reports each one's median rate
 * and its median ratio to the first. A quick job is looped until it can be timed. Contenders with
 * the same `units` must agree on the checksum, or the benchmark fails. */
void bench_compare(const char *group, const char *unit, const bench_contender *contenders,
                   size_t count);

/* Reports a figure that is no rate, such as peak memory. */
void bench_figure(const char *group, const char *name, double value, const char *unit);

/* False when --only leaves the group out, so that a suite can skip a costly set-up. */
bool bench_wanted(const char *group);

/* With --quick, a suite shrinks its work to a smoke test. */
bool bench_quick(void);

/* The cardtable program that stands beside the benchmark. */
const char *bench_program(void);

/* Libraries given with --peer. `name` is the file's name without folder or ending. */
size_t bench_peer_count(void);
const char *bench_peer_name(size_t peer);
/* The function that the peer exports under this name, or NULL. Cast it to its real type. */
typedef void (*bench_function)(void);
bench_function bench_peer_function(size_t peer, const char *symbol);

/* These exit on failure. bench_open gives NULL for a kernel that the CPU lacks, after reporting it
 * as unmeasured; a NULL kernel is the default one. */
__attribute__((format(printf, 1, 2))) _Noreturn void bench_fail(const char *format, ...);
void *bench_allocate(size_t bytes);
ct_evaluator *bench_open(ct_game game, const char *kernel);

/* "scalar", "avx2", "avx512". */
enum { BENCH_KERNEL_COUNT = 3 };
extern const char *const BENCH_KERNELS[BENCH_KERNEL_COUNT];

/* Seeded deals of `cards_per_hand` distinct cards each, packed. Free the result. */
uint8_t *bench_deal(ct_game game, size_t cards_per_hand, size_t hand_count);

uint64_t bench_checksum(const void *bytes, size_t size);

/* Hold'em with no tables: every five-card subset, ranked by counting and sorting. A higher score
 * is a better hand. */
uint32_t naive_score_five(const uint8_t cards[5]);
uint32_t naive_score(const uint8_t *cards, size_t count);

void suite_rank(void);
void suite_nuts(void);
void suite_omaha(void);
void suite_files(void);
void suite_equity(void);
void suite_blackjack(void);

#endif
