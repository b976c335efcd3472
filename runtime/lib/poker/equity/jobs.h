/* Cuts an equity method's work into jobs, and adds up their totals. */
#ifndef CT_EQUITY_JOBS_H
#define CT_EQUITY_JOBS_H

#include "base/jobs.h"
#include "poker/equity/totals.h"

/* Work is counted in units of about a nanosecond of one core, and never read from a clock. The
 * costs in each method are round figures: docs/internals/equity.md compares them with timings. They
 * choose the method, the jobs and the random draws, so a change to one changes seeded results. */
#define CT_WORK_PER_SECOND 1e9

typedef struct ct_equity_jobs {
    const ct_spot *spot;
    ct_totals *total;
    uint64_t count;
    double work; /* of all the jobs; too little is not worth a thread */
    size_t scratch_bytes;
    void (*prepare)(void *scratch); /* NULL, or called by each thread before its first job */
    /* It adds to the empty totals at worker->result. */
    void (*run)(const void *context, uint64_t job, ct_worker *worker);
    /* NULL, or the share of the run that this total stands for. At 1 no more jobs are added. */
    double (*share_done)(const void *context, const ct_totals *total);
    const void *context;
} ct_equity_jobs;

/* After CT_ERR_CANCELLED, the total holds the jobs before the first unfinished one. */
ct_status ct_equity_jobs_run(ct_equity_jobs *jobs);

/* How many jobs to cut this much work into. */
uint64_t ct_equity_job_count(double work);

#endif
