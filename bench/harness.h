/* What the benchmark's main program sets and reads. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include "bench.h"

enum { BENCH_MAX_PEERS = 16, BENCH_MAX_REPEATS = 99 };

typedef struct bench_settings {
    bool quick, json;
    unsigned repeats;
    const char *only; /* a part of the names of the groups to run, or NULL */
    const char *program;
    size_t peer_count;
    struct {
        char name[64];
        void *library;
    } peers[BENCH_MAX_PEERS];
} bench_settings;

extern bench_settings settings;

/* `ratio` is to the group's first contender, `baseline`; `checksum` may be NULL. */
void report_rate(const char *group, const char *name, double rate, const char *unit, double ratio,
                 const char *baseline, const uint64_t *checksum);
void report_unmeasured(const char *name, const char *reason);

#endif
