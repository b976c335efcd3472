#include "poker/equity/jobs.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/threads.h"

enum {
    JOB_WORK = 400000,
    THREAD_WORK = 300000,
    MAX_JOBS = 4096,
    SLOTS_PER_THREAD = 16,
    MAX_SLOT_BYTES = 32 << 20,
    CACHE_LINE = 64,
    REPORT_NANOSECONDS = 20000000,
    SECOND = 1000000000
};

/* A job's tally waits in slot job % slot_count until every earlier job has been added. */
typedef struct ct_crew {
    const ct_jobs *jobs;
    char *slots, *scratch;
    size_t slot_count, slot_bytes, scratch_bytes;
    int64_t next_report; /* only the reporting worker uses it */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    ct_tally *total;
    bool *finished; /* by slot */
    uint64_t started, added;
    double share_done;
    bool complete, cancelled;
} ct_crew;

uint64_t ct_jobs_for(double work) {
    return work < (double)JOB_WORK * MAX_JOBS ? 1 + (uint64_t)(work / JOB_WORK) : MAX_JOBS;
}

static int64_t nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * SECOND + time.tv_nsec;
}

/* Called with the lock, which it lets go of while the caller's function runs. */
static void report_if_due(ct_crew *crew) {
    const ct_equity_query *query = crew->jobs->spot->query;
    if (crew->complete || crew->cancelled || nanoseconds(CLOCK_MONOTONIC) < crew->next_report)
        return;
    double done = crew->share_done;
    pthread_mutex_unlock(&crew->lock);
    bool cancel = query->progress(query->progress_context, done) != 0;
    crew->next_report = nanoseconds(CLOCK_MONOTONIC) + REPORT_NANOSECONDS;
    pthread_mutex_lock(&crew->lock);
    if (cancel) {
        crew->cancelled = true;
        pthread_cond_broadcast(&crew->advanced);
    }
}

void ct_worker_poll(ct_worker *worker) {
    ct_crew *crew = worker->crew;
    worker->unpolled_work = 0;
    pthread_mutex_lock(&crew->lock);
    if (worker->reports)
        report_if_due(crew);
    worker->abandoned = crew->complete || crew->cancelled;
    pthread_mutex_unlock(&crew->lock);
}

static ct_tally *slot_of(const ct_crew *crew, uint64_t job) {
    return (ct_tally *)(crew->slots + job % crew->slot_count * crew->slot_bytes);
}

static void add_finished_jobs(ct_crew *crew) {
    const ct_jobs *jobs = crew->jobs;
    while (!crew->complete && crew->finished[crew->added % crew->slot_count]) {
        crew->finished[crew->added % crew->slot_count] = false;
        ct_tally_merge(crew->total, slot_of(crew, crew->added++), jobs->spot);
        double done = jobs->share_done ? jobs->share_done(jobs->context, crew->total)
                                       : (double)crew->added / (double)jobs->count;
        crew->share_done = done > crew->share_done ? done : crew->share_done;
        crew->complete = done >= 1 || crew->added == jobs->count;
        pthread_cond_broadcast(&crew->advanced);
    }
}

static void run_next_job(ct_crew *crew, ct_worker *worker) {
    uint64_t job = crew->started++;
    pthread_mutex_unlock(&crew->lock);
    worker->tally = memset(slot_of(crew, job), 0, crew->slot_bytes);
    crew->jobs->run(crew->jobs->context, job, worker);
    pthread_mutex_lock(&crew->lock);
    crew->finished[job % crew->slot_count] = !worker->abandoned;
    add_finished_jobs(crew);
}

/* Wakes in time to report progress. */
static void wait_for_others(ct_crew *crew) {
    int64_t time = nanoseconds(CLOCK_REALTIME) + REPORT_NANOSECONDS;
    struct timespec deadline = {.tv_sec = time / SECOND, .tv_nsec = time % SECOND};
    pthread_cond_timedwait(&crew->advanced, &crew->lock, &deadline);
}

static void work(void *context, unsigned index) {
    ct_crew *crew = context;
    ct_worker worker = {.scratch = crew->scratch + index * crew->scratch_bytes,
                        .crew = crew,
                        .reports = index == 0 && crew->jobs->spot->query->progress};
    if (worker.reports)
        crew->next_report = nanoseconds(CLOCK_MONOTONIC) + REPORT_NANOSECONDS;
    pthread_mutex_lock(&crew->lock);
    while (!crew->complete && !crew->cancelled) {
        bool all_started = crew->started == crew->jobs->count;
        if (all_started && !worker.reports)
            break;
        if (all_started || crew->started == crew->added + crew->slot_count)
            wait_for_others(crew);
        else
            run_next_job(crew, &worker);
        if (worker.reports)
            report_if_due(crew);
    }
    pthread_mutex_unlock(&crew->lock);
}

static unsigned threads_for(const ct_jobs *jobs) {
    double useful = jobs->work / THREAD_WORK;
    if (useful > (double)jobs->count)
        useful = (double)jobs->count;
    if (useful < 2)
        return 1;
    unsigned allowed = ct_thread_count(jobs->spot->query->threads);
    return useful < allowed ? (unsigned)useful : allowed;
}

/* Enough that one slow job does not hold up the other threads, as far as memory allows. */
static size_t slots_for(unsigned threads, size_t slot_bytes) {
    size_t each = threads > 1 ? SLOTS_PER_THREAD : 1;
    while (each > 1 && threads * each * slot_bytes > MAX_SLOT_BYTES)
        each /= 2;
    return threads * each;
}

static size_t whole_lines(size_t bytes) {
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

ct_status ct_jobs_run(const ct_jobs *jobs, ct_tally *total) {
    unsigned threads = threads_for(jobs);
    ct_crew crew = {.jobs = jobs,
                    .slot_bytes = whole_lines(ct_tally_size(jobs->spot)),
                    .scratch_bytes = whole_lines(jobs->scratch_bytes),
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .advanced = PTHREAD_COND_INITIALIZER,
                    .total = total};
    crew.slot_count = slots_for(threads, crew.slot_bytes);
    size_t all_slots = crew.slot_count * crew.slot_bytes,
           all_scratch = threads * crew.scratch_bytes;
    crew.slots = aligned_alloc(CACHE_LINE, all_slots + all_scratch + whole_lines(crew.slot_count));
    if (!crew.slots)
        return CT_ERR_MEMORY;
    crew.scratch = crew.slots + all_slots;
    crew.finished = memset(crew.scratch + all_scratch, 0, crew.slot_count);

    ct_status status = ct_run_workers(threads, work, &crew);
    pthread_cond_destroy(&crew.advanced);
    pthread_mutex_destroy(&crew.lock);
    free(crew.slots);
    return status == CT_OK && crew.cancelled ? CT_ERR_CANCELLED : status;
}
