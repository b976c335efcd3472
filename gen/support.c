/* Errors, memory and threads for the generator. */
#include <pthread.h>
#include <sched.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gen.h"

static unsigned thread_count;

void fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("cardtable-gen: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _Exit(1); /* exit() is not safe while other threads run */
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

static unsigned usable_cpus(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    return 1;
}

typedef struct queue {
    const char *label;
    size_t count;
    void (*job)(void *context, size_t index);
    void *context;
    bool on_terminal;
    atomic_size_t next;
} queue;

static void show_progress(const queue *jobs, size_t index) {
    static const char BAR[] = "##############################";
    size_t percent = 100 * index / jobs->count;
    if (index == 0 || percent != 100 * (index - 1) / jobs->count)
        fprintf(stderr, "\r\033[K[%-30.*s] %3zu%% %s", (int)(percent * 30 / 100), BAR, percent,
                jobs->label);
}

static void *work_through(void *argument) {
    queue *jobs = argument;
    for (size_t index; (index = atomic_fetch_add(&jobs->next, 1)) < jobs->count;) {
        if (jobs->on_terminal)
            show_progress(jobs, index);
        jobs->job(jobs->context, index);
    }
    return NULL;
}

void run_jobs(const char *label, size_t count, void (*job)(void *context, size_t index),
              void *context) {
    queue jobs = {label, count, job, context, isatty(STDERR_FILENO), 0};
    unsigned others = (thread_count ? thread_count : usable_cpus()) - 1;
    pthread_t *threads = allocate(others, sizeof *threads);
    for (unsigned i = 0; i < others; i++) {
        int error = pthread_create(&threads[i], NULL, work_through, &jobs);
        if (error)
            fatal("cannot start a thread: %s", strerror(error));
    }
    work_through(&jobs);
    for (unsigned i = 0; i < others; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    if (jobs.on_terminal)
        fputs("\r\033[K", stderr);
}
