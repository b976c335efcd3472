#include <stdatomic.h>

#include "base/jobs.h"
#include "check.h"

typedef struct record {
    uint64_t merged, last;
    atomic_uint prepared, ran, faults;
} record;

static void prepare(void *context, void *scratch) {
    *(void **)scratch = context;
    ((record *)context)->prepared++;
}

static void square(void *context, uint64_t job, ct_worker *worker) {
    record *seen = context;
    seen->faults += *(void **)worker->scratch != context || *(uint64_t *)worker->result != 0;
    *(uint64_t *)worker->result = job * job;
    seen->ran++;
}

static double merge(void *context, uint64_t job, void *result, void *scratch) {
    record *seen = context;
    seen->faults += job != seen->merged++ || *(uint64_t *)result != job * job;
    seen->faults += *(void **)scratch != context;
    return job == seen->last;
}

static ct_jobs squares(record *seen, uint64_t count, unsigned threads) {
    return (ct_jobs){.count = count,
                     .threads = threads,
                     .result_bytes = sizeof(uint64_t),
                     .scratch_bytes = sizeof(void *),
                     .context = seen,
                     .prepare = prepare,
                     .run = square,
                     .merge = merge};
}

TEST(results_merge_in_order_until_the_merge_ends_the_run) {
    for (unsigned threads = 0; threads <= 5; threads++) {
        record seen = {.last = 4999};
        ct_jobs jobs = squares(&seen, UINT64_MAX, threads);
        CHECK_EQ(ct_jobs_run(&jobs), CT_JOBS_DONE);
        CHECK_EQ(seen.merged, 5000);
        CHECK_EQ(seen.faults, 0);
        CHECK(threads == 0 || seen.prepared <= threads);
    }
}

TEST(jobs_need_no_merge) {
    record seen = {0};
    ct_jobs jobs = squares(&seen, 1000, 3);
    jobs.merge = NULL;
    CHECK_EQ(ct_jobs_run(&jobs), CT_JOBS_DONE);
    CHECK_EQ(seen.ran, 1000);
    CHECK_EQ(seen.faults, 0);
}

static void never_end_after_the_first(void *context, uint64_t job, ct_worker *worker) {
    square(context, job, worker);
    while (job > 0 && ct_worker_continues(worker, 10)) {
    }
}

static int cancel(void *context, double done) {
    (void)context, (void)done;
    return 1;
}

TEST(cancelling_drops_unfinished_jobs) {
    record seen = {.last = UINT64_MAX};
    ct_jobs jobs = squares(&seen, 100, 3);
    jobs.run = never_end_after_the_first;
    jobs.progress = cancel;
    CHECK_EQ(ct_jobs_run(&jobs), CT_JOBS_CANCELLED);
    CHECK_EQ(seen.merged, 1);
}
