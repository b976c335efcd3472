/* What the ways to verify a table share. They use only the public calls, as a caller would. */
#ifndef CT_VERIFY_CHECKS_H
#define CT_VERIFY_CHECKS_H

#include <stdio.h>

#include "base/cpu.h"
#include "base/subsets.h"
#include "error.h"
#include "games.h"

enum { CT_VERIFY_BATCH = 2048, CT_VERIFY_RANKS = 8192 /* above every game's worst rank */ };

typedef struct ct_verifier {
    /* The table on each kernel that runs here, since kernels read different sections. */
    ct_evaluator *kernels[CT_BACKEND_COUNT];
    size_t kernel_count;
    ct_evaluator *reference; /* a built-in table to compare five-card hands with, or NULL */
    unsigned threads;
    ct_progress progress;
    void *progress_context;
    ct_table_report report;
} ct_verifier;

static inline void ct_add_check(ct_verifier *run, const char *group, const char *name,
                                uint64_t found, uint64_t expected, uint64_t tolerance) {
    ct_table_check *check = &run->report.checks[run->report.check_count++];
    *check = (ct_table_check){.name = name,
                              found,
                              expected,
                              tolerance,
                              found + tolerance >= expected && found <= expected + tolerance};
    snprintf(check->group, sizeof check->group, "%s", group);
    run->report.failed_count += !check->ok;
}

/* Checks how many hands of this size have each rank against the game's known totals. */
void ct_verify_totals(ct_verifier *run, const char *group, size_t size,
                      const uint32_t hands_of_rank[CT_VERIFY_RANKS]);

/* For the games in which any five cards play. */
ct_status ct_verify_every_hand(ct_verifier *run);

/* Needs Hold'em as the reference. */
ct_status ct_verify_omaha(ct_verifier *run);

/* For the games whose pot is split. */
ct_status ct_verify_lows(ct_verifier *run);

#endif
