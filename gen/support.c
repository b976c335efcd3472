/* Errors, memory and threads for the generator. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/jobs.h"
#include "base/os.h"
#include "gen.h"

static unsigned thread_count;

void fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("cardtable-gen: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    ct_os_exit(1);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        fatal("out of memory");
    return memory;
}

void set_thread_count(unsigned count) {
    thread_count = count;
}

typedef struct task {
    const char *label;
    void (*job)(void *context, size_t index);
    void *context;
} task;

static void run_job(void *context, uint64_t index, ct_worker *worker) {
    (void)worker;
    const task *work = context;
    work->job(work->context, index);
}

static int show_progress(void *context, double done) {
    fprintf(stderr, "\r\033[K[%-30.*s] %3d%% %s", (int)(30 * done),
            "##############################", (int)(100 * done), ((const task *)context)->label);
    return 0;
}

void run_jobs(const char *label, size_t count, void (*job)(void *context, size_t index),
              void *context) {
    task work = {label, job, context};
    ct_jobs jobs = {count,
                    thread_count,
                    .context = &work,
                    .run = run_job,
                    .progress = ct_os_is_terminal(CT_OS_STDERR) ? show_progress : NULL,
                    .progress_context = &work};
    if (count > 0 && ct_jobs_run(&jobs) != CT_JOBS_DONE)
        fatal("out of memory");
    if (jobs.progress)
        fputs("\r\033[K", stderr);
}
