/* Runs numbered jobs on threads and merges their results in the jobs' order, so that the outcome
 * has the same bits at any thread count. */
#ifndef CT_BASE_JOBS_H
#define CT_BASE_JOBS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a job sees of the thread that runs it. Both buffers start on a 64-byte boundary. */
typedef struct ct_worker {
    void *result;  /* zeroed before each job */
    void *scratch; /* the thread's own, kept from job to job and not initialised */

    /* The rest is the runner's. */
    struct ct_schedule *schedule;
    bool reports, abandoned;
    size_t unpolled_work;
} ct_worker;

typedef struct ct_jobs {
    uint64_t count;   /* at least 1; UINT64_MAX if only `merge` ends the run */
    unsigned threads; /* the most to use, the caller's among them; 0 for every CPU */
    size_t result_bytes, scratch_bytes;
    void *context;

    /* Optional. Each thread calls it before its first job. */
    void (*prepare)(void *context, void *scratch);
    void (*run)(void *context, uint64_t job, ct_worker *worker);
    /* Optional. It takes the results one at a time and in order, on any thread and with that
     * thread's scratch, and returns the share of the run that is now done. At 1 the run ends. */
    double (*merge)(void *context, uint64_t job, void *result, void *scratch);

    /* Optional. The calling thread calls it every 20 ms or so. A nonzero result cancels the run. */
    int (*progress)(void *progress_context, double done);
    void *progress_context;
} ct_jobs;

typedef enum ct_jobs_end { CT_JOBS_DONE, CT_JOBS_CANCELLED, CT_JOBS_NO_MEMORY } ct_jobs_end;

/* If a thread cannot start, the others do its share. A cancelled run has merged the jobs before
 * the first unfinished one. That includes job 0, unless it stopped at ct_worker_continues. */
ct_jobs_end ct_jobs_run(const ct_jobs *jobs);

void ct_worker_poll(ct_worker *worker);

/* A job that may be long counts its work here, in rough nanoseconds, so that progress is reported
 * while it runs. On false it must return, and its result is dropped. */
static inline bool ct_worker_continues(ct_worker *worker, size_t work) {
    enum { WORK_BETWEEN_POLLS = 1000000 };
    worker->unpolled_work += work;
    if (worker->unpolled_work >= WORK_BETWEEN_POLLS)
        ct_worker_poll(worker);
    return !worker->abandoned;
}

#endif
