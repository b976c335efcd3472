#ifndef CT_EVALUATOR_H
#define CT_EVALUATOR_H

#include <cardtable.h>

#include "base/cpu.h"
#include "poker/kernels/kernel.h"
#include "poker/sum.h"
#include "table/file.h"

/* Tables that few callers need, built on first use. */
typedef enum ct_extra {
    CT_EXTRA_PREFLOP,
    CT_EXTRA_EQUITY,
    CT_EXTRA_PERCENTILES,
    CT_EXTRA_RIVER_SCORES,
    CT_EXTRA_FLOP_HOLDINGS,
    CT_EXTRA_TURN_HOLDINGS,
    CT_EXTRA_RIVER_HOLDINGS,
    CT_EXTRA_COUNT
} ct_extra;

struct ct_evaluator {
    ct_kernel_tables tables; /* tables.lookup ranks a ct_sum */
    ct_kernel kernel;
    ct_split_kernel *split_kernel; /* NULL unless the pot is split */
    ct_backend backend;
    ct_game game;
    const ct_rules *rules;
    uint64_t deck; /* the mask of every card of the game */
    uint16_t rank_count;
    ct_class *classes; /* classes[rank - 1]; every kind and every rank in them is in range */
    struct ct_extras *extras;
};

/* `file` is the game's table or the one that it shares; the other of the two is the built-in one.
 * It need not outlive the evaluator. `kernel` is as in ct_evaluator_options. */
ct_status ct_evaluator_load(ct_game game, const ct_table_file *file, const char *kernel,
                            ct_evaluator **evaluator);

/* Gives the extra table, building it on first use, once, whatever the threads. `build` makes one
 * block that free() releases, and asks for no other extra. After a failure the next call tries
 * again. */
ct_status ct_evaluator_extra(const ct_evaluator *evaluator, ct_extra which,
                             ct_status (*build)(const ct_evaluator *evaluator, void **table),
                             const void **table);

#endif
