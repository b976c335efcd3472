/* Fault injection for the programs in tests/faults/, which are linked with the allocator and
 * pthread_create wrapped. */
#ifndef FAULTS_H
#define FAULTS_H

#include <cardtable.h>

/* Runs `operation` once for every N, with its Nth allocation failing, and likewise for thread
 * creation. Each run must give CT_ERR_MEMORY or CT_ERR_THREAD and free all that it allocated; the
 * run with no fault must give CT_OK. Returns how many faults were injected. */
size_t check_every_fault(ct_status (*operation)(void));

#endif
