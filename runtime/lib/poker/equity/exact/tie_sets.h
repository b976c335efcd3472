/* Two ranges side by side, sorted into tie sets. A tie set is those combos of one pair of ranks
 * that make the same hand on a board. */
#ifndef CT_EQUITY_TIE_SETS_H
#define CT_EQUITY_TIE_SETS_H

#include "poker/equity/exact/rank_groups.h"

/* A number for each of the two ranges. */
typedef double ct_per_range __attribute__((vector_size(16)));

enum { CT_MAX_TIE_SETS = 4 * CT_RANK_PAIRS };
enum { CT_RANK_WORDS = 128 }; /* 64-bit words that hold a bit for every hand rank */

/* The marginal sums of the weights of some combos of two ranks. */
typedef struct ct_margins {
    ct_per_range by_high[CT_SUITS], by_low[CT_SUITS]; /* of those with each card */
    ct_per_range total;
    double both; /* the sum over combos of the product of their two weights */
} ct_margins;

/* The combos of two ranks that either range has. */
typedef struct ct_rank_pair {
    ct_margins whole;
    uint64_t key;
    ct_suit_pairs suits;
    uint8_t high, low;
    ct_per_range weights[CT_SUIT_PAIRS];
} ct_rank_pair;

typedef struct ct_tie_set {
    uint16_t rank;
    ct_suit_pairs suits;
    uint8_t group;
    bool sparse; /* it has few of its group's combos */
} ct_tie_set;

typedef struct ct_tie_sets {
    ct_rank_pair groups[CT_RANK_PAIRS];
    size_t group_count;
    ct_tie_set sets[CT_MAX_TIE_SETS + 1]; /* weakest first, and then one of rank 0 */

    /* Sorting needs a bit for each rank that occurs, and a list of the tie sets that have it. */
    uint64_t occurs[CT_RANK_WORDS];
    uint16_t heads[64 * CT_RANK_WORDS];
} ct_tie_sets;

/* For each rank, the suit pairs whose high card, and whose low card, is out. */
typedef struct ct_blockers {
    ct_suit_pairs high[CT_RANKS], low[CT_RANKS];
} ct_blockers;

static inline void ct_block_card(ct_blockers *blockers, unsigned card) {
    blockers->high[card / CT_SUITS] |= (ct_suit_pairs)(0x000F << CT_SUITS * (card % CT_SUITS));
    blockers->low[card / CT_SUITS] |= (ct_suit_pairs)(0x1111 << card % CT_SUITS);
}

static inline ct_suit_pairs ct_unblocked(const ct_blockers *blockers, const ct_rank_pair *group,
                                         ct_suit_pairs suits) {
    return suits & ~(blockers->high[group->high] | blockers->low[group->low]);
}

/* Adds the suit pairs' combos to the margins, or with a sign of -1 takes them out. */
CT_INLINE void ct_margins_add(ct_margins *margins, const ct_rank_pair *group, unsigned suits,
                              double sign) {
    ct_per_range total = margins->total;
    double both = margins->both;
    for (; suits; suits &= suits - 1) {
        unsigned pair = (unsigned)__builtin_ctz(suits);
        ct_per_range weight = group->weights[pair];
        margins->by_high[pair / CT_SUITS] += sign * weight;
        margins->by_low[pair % CT_SUITS] += sign * weight;
        total += sign * weight;
        both += sign * (weight[0] * weight[1]);
    }
    margins->total = total;
    margins->both = both;
}

/* The combos of a seat whose weights are above `floor` and at most `ceiling`. */
typedef struct ct_tier {
    const ct_equity_seat *seat;
    double floor, ceiling;
    bool unweighted;
} ct_tier;

/* Groups two tiers' combos. Their weights are divided by their ceilings, unless unweighted. */
void ct_tie_sets_start(ct_tie_sets *ranges, const ct_lookup *lookup, const ct_tier tiers[2]);

/* Cuts the groups into tie sets for a whole board, and sorts those. */
void ct_tie_sets_sort(ct_tie_sets *ranges, const ct_lookup *lookup, ct_sum board);

/* Makes each group one tie set, all of one rank. */
void ct_tie_sets_level(ct_tie_sets *ranges);

#endif
