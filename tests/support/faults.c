#include "faults.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

#include "check.h"

/* Each countdown fails the call that brings it to zero. */
static atomic_long allocations_left, threads_left, live_blocks;

void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void *__real_aligned_alloc(size_t align, size_t size),
    *__wrap_aligned_alloc(size_t align, size_t size);
void __real_free(void *block), __wrap_free(void *block);
typedef int thread_starter(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
thread_starter __real_pthread_create, __wrap_pthread_create;

static bool fails(atomic_long *countdown) {
    return atomic_fetch_sub(countdown, 1) == 1;
}

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size) {
    return fails(&allocations_left) ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails(&allocations_left) ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_aligned_alloc(size_t align, size_t size) {
    return fails(&allocations_left) ? NULL : counted(__real_aligned_alloc(align, size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (!block)
        return __wrap_malloc(size);
    return fails(&allocations_left) ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument) {
    return fails(&threads_left) ? EAGAIN
                                : __real_pthread_create(thread, attributes, start, argument);
}

static size_t fail_each(atomic_long *countdown, ct_status expected, ct_status (*operation)(void)) {
    for (long nth = 1;; nth++) {
        long blocks_before = live_blocks;
        *countdown = nth;
        ct_status status = operation();
        bool injected = atomic_exchange(countdown, 0) <= 0;
        if (status != (injected ? expected : CT_OK))
            FAIL("with call %ld set to fail: %s", nth, ct_status_message(status));
        if (live_blocks != blocks_before)
            FAIL("with call %ld set to fail: %ld blocks leak", nth, live_blocks - blocks_before);
        if (!injected)
            return (size_t)nth - 1;
    }
}

size_t check_every_fault(ct_status (*operation)(void)) {
    return fail_each(&allocations_left, CT_ERR_MEMORY, operation) +
           fail_each(&threads_left, CT_OK, operation);
}

ct_error fault_error;

ct_status explained(ct_status status) {
    bool has_reason = fault_error.message[0] != '\0';
    fault_error.message[0] = '\0';
    if (status != CT_OK && !has_reason)
        FAIL("no reason is given for: %s", ct_status_message(status));
    return status;
}
