#include "poker/equity/jobs.h"

#include "error.h"

/* A job is long enough to hide the cost of merging it, and a thread must earn back the tens of
 * microseconds that it takes to start. The cut into jobs decides the last bits of a result. */
enum { JOB_WORK = 400000, THREAD_WORK = 300000, MAX_JOBS = 4096 };

uint64_t ct_equity_job_count(double work) {
    return work < (double)JOB_WORK * MAX_JOBS ? 1 + (uint64_t)(work / JOB_WORK) : MAX_JOBS;
}

static void prepare(void *context, void *scratch) {
    ((const ct_equity_jobs *)context)->prepare(scratch);
}

static void run(void *context, uint64_t job, ct_worker *worker) {
    const ct_equity_jobs *jobs = context;
    jobs->run(jobs->context, job, worker);
}

static double merge(void *context, uint64_t job, void *totals, void *scratch) {
    (void)scratch;
    const ct_equity_jobs *jobs = context;
    ct_totals_merge(jobs->total, totals, jobs->spot);
    return jobs->share_done ? jobs->share_done(jobs->context, jobs->total)
                            : (double)(job + 1) / (double)jobs->count;
}

static unsigned useful_threads(const ct_equity_jobs *jobs) {
    double useful = jobs->work / THREAD_WORK;
    if (useful < 2)
        return 1;
    unsigned allowed = jobs->spot->query->threads ? jobs->spot->query->threads : ct_cpu_count();
    return useful < allowed ? (unsigned)useful : allowed;
}

ct_status ct_equity_jobs_run(ct_equity_jobs *jobs) {
    ct_jobs all = {.count = jobs->count,
                   .threads = useful_threads(jobs),
                   .result_bytes = ct_totals_size(jobs->spot),
                   .scratch_bytes = jobs->scratch_bytes,
                   .context = jobs,
                   .prepare = jobs->prepare ? prepare : NULL,
                   .run = run,
                   .merge = merge,
                   .progress = jobs->spot->query->progress,
                   .progress_context = jobs->spot->query->progress_context};
    return ct_status_of_jobs(ct_jobs_run(&all));
}
