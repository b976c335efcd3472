#include "base/jobs.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/os.h"

enum {
    MAX_THREADS = 1024,
    SLOTS_PER_THREAD = 16, /* how far the other threads may run ahead of a slow job */
    MAX_SLOT_BYTES = 8 << 20,
    REPORT_NANOSECONDS = 20000000,
    SECOND = 1000000000
};

/* A job's result waits in slot job % slot_count until every earlier job has been merged. */
typedef struct ct_schedule {
    const ct_jobs *jobs;
    char *slots;
    size_t slot_count, slot_bytes, scratch_bytes;
    double last_report; /* only the calling thread uses it */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    char *unclaimed_scratch;
    bool *finished; /* by slot */
    uint64_t started, merged;
    double share_done;
    bool complete, cancelled;
} ct_schedule;

/* It is called with the lock, and lets go of it while the caller's function runs. */
static void report_if_due(ct_schedule *schedule) {
    if (schedule->complete || schedule->cancelled ||
        (ct_os_seconds() - schedule->last_report) * SECOND < REPORT_NANOSECONDS)
        return;
    double done = schedule->share_done;
    pthread_mutex_unlock(&schedule->lock);
    bool cancel = schedule->jobs->progress(schedule->jobs->progress_context, done) != 0;
    schedule->last_report = ct_os_seconds();
    pthread_mutex_lock(&schedule->lock);
    if (cancel) {
        schedule->cancelled = true;
        pthread_cond_broadcast(&schedule->advanced);
    }
}

void ct_worker_poll(ct_worker *worker) {
    ct_schedule *schedule = worker->schedule;
    worker->unpolled_work = 0;
    pthread_mutex_lock(&schedule->lock);
    if (worker->reports)
        report_if_due(schedule);
    worker->abandoned = schedule->complete || schedule->cancelled;
    pthread_mutex_unlock(&schedule->lock);
}

static void *slot_of(const ct_schedule *schedule, uint64_t job) {
    return schedule->slots + job % schedule->slot_count * schedule->slot_bytes;
}

static void merge_finished_jobs(ct_schedule *schedule, void *scratch) {
    const ct_jobs *jobs = schedule->jobs;
    while (!schedule->complete && schedule->finished[schedule->merged % schedule->slot_count]) {
        uint64_t job = schedule->merged++;
        schedule->finished[job % schedule->slot_count] = false;
        double done = jobs->merge ? jobs->merge(jobs->context, job, slot_of(schedule, job), scratch)
                                  : (double)schedule->merged / (double)jobs->count;
        schedule->share_done = done > schedule->share_done ? done : schedule->share_done;
        schedule->complete = done >= 1 || schedule->merged == jobs->count;
        pthread_cond_broadcast(&schedule->advanced);
    }
}

static void run_next_job(ct_schedule *schedule, ct_worker *worker) {
    const ct_jobs *jobs = schedule->jobs;
    uint64_t job = schedule->started++;
    pthread_mutex_unlock(&schedule->lock);
    if (jobs->prepare && !worker->result)
        jobs->prepare(jobs->context, worker->scratch);
    worker->result = memset(slot_of(schedule, job), 0, jobs->result_bytes);
    jobs->run(jobs->context, job, worker);
    pthread_mutex_lock(&schedule->lock);
    schedule->finished[job % schedule->slot_count] = !worker->abandoned;
    merge_finished_jobs(schedule, worker->scratch);
}

/* The wait ends in time to report progress. */
static void wait_for_others(ct_schedule *schedule) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += (deadline.tv_nsec + REPORT_NANOSECONDS) / SECOND;
    deadline.tv_nsec = (deadline.tv_nsec + REPORT_NANOSECONDS) % SECOND;
    pthread_cond_timedwait(&schedule->advanced, &schedule->lock, &deadline);
}

/* It is called with the lock, and releases it. */
static void work(ct_schedule *schedule, bool reports) {
    ct_worker worker = {
        .scratch = schedule->unclaimed_scratch, .schedule = schedule, .reports = reports};
    schedule->unclaimed_scratch += schedule->scratch_bytes;
    while (!schedule->complete && !schedule->cancelled) {
        bool all_started = schedule->started == schedule->jobs->count;
        if (all_started && !reports)
            break;
        if (all_started || schedule->started == schedule->merged + schedule->slot_count)
            wait_for_others(schedule);
        else
            run_next_job(schedule, &worker);
        if (reports)
            report_if_due(schedule);
    }
    pthread_mutex_unlock(&schedule->lock);
}

static void *work_on_thread(void *argument) {
    ct_schedule *schedule = argument;
    pthread_mutex_lock(&schedule->lock);
    work(schedule, false);
    return NULL;
}

/* The calling thread holds the lock from the start, so that it takes job 0. */
static void work_on_threads(ct_schedule *schedule, pthread_t *others, size_t other_count) {
    pthread_mutex_lock(&schedule->lock);
    size_t started = 0;
    /* By default a thread's stack is only 128 KiB on musl, and 512 KiB on macOS. */
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, 2 << 20);
    while (started < other_count &&
           pthread_create(&others[started], &settings, work_on_thread, schedule) == 0)
        started++;
    pthread_attr_destroy(&settings);
    bool reports = schedule->jobs->progress != NULL;
    schedule->last_report = reports ? ct_os_seconds() : 0;
    work(schedule, reports);
    while (started > 0)
        pthread_join(others[--started], NULL);
}

static size_t count_threads(const ct_jobs *jobs) {
    size_t threads = jobs->threads ? jobs->threads : ct_os_cpu_count();
    threads = threads < MAX_THREADS ? threads : MAX_THREADS;
    return threads < jobs->count ? threads : (size_t)jobs->count;
}

static size_t count_slots(size_t threads, size_t slot_bytes) {
    size_t each = threads > 1 ? SLOTS_PER_THREAD : 1;
    while (each > 1 && threads * each * slot_bytes > MAX_SLOT_BYTES)
        each /= 2;
    return threads * each;
}

static size_t whole_lines(size_t bytes) {
    return (bytes + CT_CACHE_LINE - 1) / CT_CACHE_LINE * CT_CACHE_LINE;
}

ct_jobs_end ct_jobs_run(const ct_jobs *jobs) {
    size_t threads = count_threads(jobs);
    ct_schedule schedule = {.jobs = jobs,
                            .slot_bytes = whole_lines(jobs->result_bytes),
                            .scratch_bytes = whole_lines(jobs->scratch_bytes),
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .advanced = PTHREAD_COND_INITIALIZER};
    schedule.slot_count = count_slots(threads, schedule.slot_bytes);

    /* One block holds the slots, the scratch, the threads and the slots' flags. */
    size_t scratch_at = schedule.slot_count * schedule.slot_bytes;
    size_t threads_at = scratch_at + threads * schedule.scratch_bytes;
    size_t flags_at = threads_at + threads * sizeof(pthread_t);
    char *block = ct_os_allocate_lines(flags_at + schedule.slot_count);
    if (!block)
        return CT_JOBS_NO_MEMORY;
    schedule.slots = block;
    schedule.unclaimed_scratch = block + scratch_at;
    schedule.finished = memset(block + flags_at, 0, schedule.slot_count);

    work_on_threads(&schedule, (pthread_t *)(block + threads_at), threads - 1);
    pthread_cond_destroy(&schedule.advanced);
    pthread_mutex_destroy(&schedule.lock);
    ct_os_free_lines(block);
    return schedule.cancelled ? CT_JOBS_CANCELLED : CT_JOBS_DONE;
}
