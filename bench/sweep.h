#ifndef BENCH_SWEEP_H
#define BENCH_SWEEP_H

#include "bench.h"

/* Times the ranking of every seven-card hand. A kernel that the CPU lacks is NULL. */
void compare_sweeps(ct_evaluator *const kernels[BENCH_KERNEL_COUNT]);

#endif
