/* The benchmark harness. A suite times groups of contenders that do the same job:
 *
 *     if (!bench_begin("hands", "rank: %d cards", 7))
 *         return;
 *     bench_add((bench_contender){"naive", run_naive, checksum, .units = count}, &job, sizeof job);
 *     bench_finish(); */
#ifndef BENCH_H
#define BENCH_H

#include "report.h"

typedef struct bench_contender {
    const char *name;
    /* Does the job once. This alone is timed. */
    void (*run)(void *job);
    /* A checksum of the last run's results, or NULL. */
    uint64_t (*checksum)(void *job);
    /* How many units one run does. A slow contender may take a smaller share. */
    double units;
    /* Set when the checksum is not meant to equal the others'. */
    bool own_checksum;
} bench_contender;

/* Starts a group. False when --only leaves it out. */
__attribute__((format(printf, 2, 3))) bool bench_begin(const char *unit, const char *title, ...);

/* Zeroed memory that lasts until the group ends. */
void *bench_allocate(size_t bytes);

/* Copies the name and the job, and returns the job's copy, which lasts until the next group. */
void *bench_add(bench_contender contender, const void *job, size_t job_size);

/* Warms up, then times the contenders in turn, again and again, and reports each one's median rate
 * and its median ratio to the first. A quick job is looped until it can be timed. Contenders with
 * the same `units` must agree on the checksum, or the benchmark fails. */
void bench_finish(void);

/* Reports a figure of the latest group that is no rate, such as peak memory. */
void bench_figure(const char *name, double value, const char *unit);

/* Seeded deals of `cards_per_hand` distinct cards each, packed, in the group's memory. */
uint8_t *bench_deal(ct_game game, size_t cards_per_hand, size_t hand_count);

uint64_t bench_checksum(const void *bytes, size_t size);

/* A kernel or a peer. Zero it, and step it on with one of the two calls below until that fails. */
typedef struct bench_entrant {
    size_t next;
    const char *name;
    const ct_evaluator *evaluator; /* a kernel's */
    void *library;                 /* a peer's */
    void (*function)(void);        /* a peer's; cast it to its real type */
} bench_entrant;

/* Each kernel that runs here. One that the CPU lacks is reported as unmeasured. */
bool bench_next_kernel(bench_entrant *kernel, ct_game game);

/* Each --peer library that exports the function. */
bool bench_next_peer(bench_entrant *peer, const char *symbol);

/* The game on the default kernel. Like the others, it stays open. */
const ct_evaluator *bench_evaluator(ct_game game);

#endif
