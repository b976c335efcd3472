#ifndef CT_THREADS_H
#define CT_THREADS_H

#include <cardtable.h>

enum { CT_MAX_THREADS = 1024 };

/* The threads to use when a caller asks for `requested`: 0 means every usable CPU. */
unsigned ct_thread_count(unsigned requested);

/* Calls work(context, worker) for each worker below `count`, side by side, and waits for all.
 * Worker 0 is the calling thread. If a thread cannot start, there are fewer workers. */
ct_status ct_run_workers(unsigned count, void (*work)(void *context, unsigned worker),
                         void *context);

#endif
