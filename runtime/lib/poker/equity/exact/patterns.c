#include "poker/equity/exact/patterns.h"

#include <stdlib.h>

/* Adding 0, 1, 2 ... to ascending ranks makes them a subset, whose number is the pattern's. Ranks
 * count down from the ace here, so that dealing them upwards meets the patterns in order. */
ct_status ct_patterns_build(const ct_evaluator *evaluator, void **table) {
    (void)evaluator;
    ct_patterns *patterns = *table = malloc(sizeof *patterns);
    if (!patterns)
        return CT_ERR_MEMORY;
#pragma GCC unroll 5
    for (unsigned size = 1; size <= CT_FULL_BOARD; size++) {
        uint8_t set[CT_FULL_BOARD];
        ct_subset_first(set, size, 0);
        uint16_t pattern = 0;
        do {
            uint64_t rest = pattern - ct_choose(set[size - 1], size); /* without card i */
#pragma GCC unroll 5
            for (unsigned i = size; i-- > 0;) {
                patterns
                    ->next[CT_FIRST_PATTERN_ROWS[size - 1] + rest][CT_RANKS - 1 - (set[i] - i)] =
                    pattern;
                rest += i ? ct_choose(set[i] - 1U, i) - ct_choose(set[i - 1], i) : 0;
            }
            pattern++;
        } while (ct_subset_next(set, size, 0, CT_RANKS + size - 1));
    }
    return CT_OK;
}
