/* The benchmark's options, and its output. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include <stdbool.h>

#include <cardtable.h>

enum { BENCH_MAX_PEERS = 16, BENCH_MAX_REPEATS = 99 };

typedef struct bench_settings {
    bool quick; /* a suite shrinks its work to a smoke test */
    bool json;
    unsigned repeats;
    const char *only;   /* a part of the names of the groups to run, or NULL */
    char program[4096]; /* the cardtable that stands beside the benchmark */
    size_t peer_count;
    struct {
        char name[64];
        void *library;
    } peers[BENCH_MAX_PEERS];
} bench_settings;

extern bench_settings settings;

__attribute__((format(printf, 1, 2))) _Noreturn void bench_fail(const char *format, ...);

/* `ratio` is to the group's first contender, `baseline`; `checksum` may be NULL. */
void report_rate(const char *group, const char *name, double rate, const char *unit, double ratio,
                 const char *baseline, const uint64_t *checksum);
void report_figure(const char *group, const char *name, double value, const char *unit);
void report_unmeasured(const char *name, const char *reason);

#endif
