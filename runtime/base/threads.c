#include "base/threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct crew {
    void (*work)(void *context, unsigned worker);
    void *context;
    pthread_mutex_t gate; /* held until every thread exists */
    bool complete;
} crew;

typedef struct member {
    pthread_t thread;
    crew *crew;
    unsigned index;
} member;

unsigned ct_cpu_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

unsigned ct_thread_count(unsigned requested) {
    unsigned count = requested ? requested : ct_cpu_count();
    return count < CT_MAX_THREADS ? count : CT_MAX_THREADS;
}

static void *start_member(void *argument) {
    member *self = argument;
    pthread_mutex_lock(&self->crew->gate);
    pthread_mutex_unlock(&self->crew->gate);
    if (self->crew->complete)
        self->crew->work(self->crew->context, self->index);
    return NULL;
}

ct_status ct_run_workers(unsigned count, void (*work)(void *context, unsigned worker),
                         void *context) {
    if (count <= 1) {
        work(context, 0);
        return CT_OK;
    }
    member *members = calloc(count, sizeof *members);
    if (!members)
        return CT_ERR_MEMORY;
    crew all = {work, context, PTHREAD_MUTEX_INITIALIZER, false};

    pthread_mutex_lock(&all.gate);
    unsigned started = 1;
    for (; started < count; started++) {
        member *next = &members[started];
        *next = (member){.crew = &all, .index = started};
        if (pthread_create(&next->thread, NULL, start_member, next) != 0)
            break;
    }
    all.complete = true;
    pthread_mutex_unlock(&all.gate);

    if (all.complete)
        work(context, 0);
    for (unsigned i = 1; i < started; i++)
        pthread_join(members[i].thread, NULL);
    pthread_mutex_destroy(&all.gate);
    free(members);
    return CT_OK;
}
