#include "ranking.h"

#include <stdio.h>
#include <string.h>

#include "base/jobs.h"

static void run_share(void *context, uint64_t share, ct_worker *worker) {
    (void)worker;
    const rank_job *job = context;
    size_t first = job->hand_count * share / job->threads;
    job->method(job, first, job->hand_count * (share + 1) / job->threads - first);
}

static void run(void *context) {
    const rank_job *job = context;
    if (job->threads <= 1)
        job->method(job, 0, job->hand_count);
    else if (ct_jobs_run(&(ct_jobs){job->threads, job->threads, .context = context,
                                    .run = run_share}) != CT_JOBS_DONE)
        bench_fail("out of memory");
}

static uint64_t checksum(void *context) {
    const rank_job *job = context;
    int8_t *outcomes = bench_allocate(job->hand_count);
    int upward = 0; /* the first difference settles which way up the scale is */
    for (size_t i = 1; i < job->hand_count; i++) {
        long step = job->scores ? (long)job->scores[i] - (long)job->scores[i - 1]
                                : job->ranks[i] - job->ranks[i - 1];
        int sign = (step > 0) - (step < 0);
        upward = upward ? upward : sign;
        outcomes[i] = (int8_t)(sign * upward);
    }
    /* The next contender shares the buffer, and must not pass on these results. */
    memset(job->ranks, 0, job->hand_count * sizeof *job->ranks);
    return bench_checksum(outcomes, job->hand_count);
}

void add_ranker(rank_job job, bench_entrant by, const char *note, rank_method *method) {
    char name[80];
    snprintf(name, sizeof name, "%s%s", by.name, note);
    job.method = method;
    job.by = by;
    bench_add((bench_contender){name, run, checksum, (double)job.hand_count, job.own_checksum},
              &job, sizeof job);
}

void add_kernels(rank_job job, ct_game game, const char *note, rank_method *method) {
    for (bench_entrant kernel = {0}; bench_next_kernel(&kernel, game);)
        add_ranker(job, kernel, note, method);
}

void add_naive(rank_job job, size_t most, rank_method *method) {
    job.hand_count = job.hand_count < most ? job.hand_count : most;
    job.scores = bench_allocate(job.hand_count * sizeof *job.scores);
    add_ranker(job, (bench_entrant){.name = "naive"}, "", method);
}
