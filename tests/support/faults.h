/* Fault injection for the programs in tests/faults/, which are linked with the allocator and
 * pthread_create wrapped. */
#ifndef FAULTS_H
#define FAULTS_H

#include <cardtable.h>

/* Runs `operation` once for every N, with its Nth allocation failing, and likewise for thread
 * creation. A run that lacks memory must give CT_ERR_MEMORY, any other CT_OK, and each must free
 * all that it allocated. Returns how many faults were injected. */
size_t check_every_fault(ct_status (*operation)(void));

/* Checks that a call which was given &fault_error has said in it why it failed, if it did. */
extern ct_error fault_error;
ct_status explained(ct_status status);

#endif
