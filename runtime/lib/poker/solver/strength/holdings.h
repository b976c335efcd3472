/* Holdings on one board, put in order of rank for a sweep. */
#ifndef CT_STRENGTH_HOLDINGS_H
#define CT_STRENGTH_HOLDINGS_H

#include <stddef.h>
#include <stdint.h>

/* `high` and `low` are two cards, or two types of card. */
typedef struct ct_ranked_hole {
    uint16_t rank;
    uint8_t high, low;
} ct_ranked_hole;

/* Sorts from the worst rank to the best. `spare` has room for as many holdings. */
void ct_holdings_sort(ct_ranked_hole *holdings, ct_ranked_hole *spare, size_t count);

/* The first holding after `first` that does not tie with it, or `end`. */
static inline const ct_ranked_hole *ct_holdings_tie_end(const ct_ranked_hole *first,
                                                        const ct_ranked_hole *end) {
    const ct_ranked_hole *next = first + 1;
    while (next < end && next->rank == first->rank)
        next++;
    return next;
}

#endif
