/* Checks that a table's answers are right, from outside the library. */
#ifndef CLI_VERIFY_H
#define CLI_VERIFY_H

#include <stdio.h>
#include <string.h>

#include "base/cpu.h"
#include "options.h"

enum { MAX_KERNELS = CT_BACKEND_COUNT, MAX_CHECKS = 64, BATCH_HANDS = 2048 };

/* Ends each of BATCH_HANDS hands of `stride` cards with the same cards. */
static inline void batch_end_with(uint8_t *hands, size_t stride, const uint8_t *cards,
                                  size_t count) {
    for (size_t i = 1; i <= BATCH_HANDS; i++)
        memcpy(hands + i * stride - count, cards, count);
}

/* It passes when the two figures are no more than `tolerance` apart. */
typedef struct table_check {
    char group[32];
    const char *name;
    uint64_t found, expected, tolerance;
} table_check;

typedef struct verification {
    /* The table on each kernel that runs here, since kernels read different sections. */
    ct_evaluator *kernels[MAX_KERNELS];
    size_t kernel_count;
    /* A built-in table to compare five-card hands with, or NULL. */
    ct_evaluator *reference;
    unsigned threads;
    table_check checks[MAX_CHECKS];
    size_t check_count;
} verification;

static inline table_check *add_check(verification *run, const char *group, const char *name,
                                     uint64_t found, uint64_t expected) {
    table_check *check = &run->checks[run->check_count++];
    *check = (table_check){.name = name, .found = found, .expected = expected};
    snprintf(check->group, sizeof check->group, "%s", group);
    return check;
}

static inline bool check_passed(const table_check *check) {
    return check->found + check->tolerance >= check->expected &&
           check->found <= check->expected + check->tolerance;
}

/* For the games in which any five cards play. */
void verify_every_hand(verification *run);

/* Needs Hold'em as the reference. */
void verify_omaha(verification *run);

#endif
