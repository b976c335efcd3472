/* Runs numbered jobs on threads and adds up their tallies in the jobs' order, so that the sum has
 * the same bits at any thread count. Also reports progress and takes cancellation. */
#ifndef CT_JOBS_H
#define CT_JOBS_H

#include "poker/equity/tally.h"

/* Work is counted in units of about a nanosecond. */
#define CT_WORK_PER_SECOND 1e9

typedef struct ct_worker {
    ct_tally *tally; /* empty at the start of each job */
    void *scratch;   /* not initialised */
    struct ct_crew *crew;
    bool reports;
    bool abandoned;
    size_t unpolled_work;
} ct_worker;

typedef struct ct_jobs {
    const ct_spot *spot;
    uint64_t count;
    double work; /* of all the jobs; too little is not worth a thread */
    size_t scratch_bytes;
    void (*run)(const void *context, uint64_t job, ct_worker *worker);
    /* NULL, or the share of the run that this total stands for. At 1 no more jobs are added. */
    double (*share_done)(const void *context, const ct_tally *total);
    const void *context;
} ct_jobs;

/* After CT_ERR_CANCELLED, `total` holds the jobs before the first unfinished one. */
ct_status ct_jobs_run(const ct_jobs *jobs, ct_tally *total);

/* How many jobs to cut this much work into. */
uint64_t ct_jobs_for(double work);

void ct_worker_poll(ct_worker *worker);

/* A job that may be long counts its work here. On false it returns, and its tally is dropped. */
static inline bool ct_worker_continues(ct_worker *worker, size_t work) {
    enum { POLL_WORK = 1000000 };
    worker->unpolled_work += work;
    if (worker->unpolled_work >= POLL_WORK)
        ct_worker_poll(worker);
    return !worker->abandoned;
}

#endif
