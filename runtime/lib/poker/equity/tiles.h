/* Two ranges side by side, cut into tiles: sets of combos that make the same hand on a board. */
#ifndef CT_TILES_H
#define CT_TILES_H

#include "poker/equity/spot.h"

/* A number for each of the two ranges. */
typedef double ct_duo __attribute__((vector_size(16)));

/* A set of the combos of two ranks, with bit 4 * (the high card's suit) + the low card's suit. */
typedef uint16_t ct_lanes;

enum { CT_LANES = 16, CT_RANK_PAIRS = 91, CT_MAX_TILES = 4 * CT_RANK_PAIRS, CT_RANK_WORDS = 128 };

/* The weights of a set of combos of two ranks. */
typedef struct ct_margins {
    ct_duo by_high[CT_SUITS], by_low[CT_SUITS]; /* of those with each card */
    ct_duo total;
    double both; /* the sum over combos of the product of their two weights */
} ct_margins;

/* The combos of two ranks that either range has. */
typedef struct ct_group {
    ct_margins whole;
    uint64_t key;
    ct_lanes lanes;
    uint8_t high, low;
    ct_duo weights[CT_LANES];
} ct_group;

typedef struct ct_tile {
    uint16_t rank;
    ct_lanes lanes;
    uint8_t group;
    bool sparse; /* it has few of its group's combos */
} ct_tile;

typedef struct ct_tiling {
    ct_group groups[CT_RANK_PAIRS];
    size_t group_count;
    ct_tile tiles[CT_MAX_TILES + 1]; /* weakest first, and then one of rank 0 */

    /* For sorting: the ranks that occur, a bit each, and a list of tiles for each of those. */
    uint64_t occurs[CT_RANK_WORDS];
    uint16_t heads[64 * CT_RANK_WORDS];
} ct_tiling;

/* For each rank, the lanes whose high card, and whose low card, is out. */
typedef struct ct_blockers {
    ct_lanes high[CT_RANKS], low[CT_RANKS];
} ct_blockers;

static inline void ct_block_card(ct_blockers *blockers, unsigned card) {
    blockers->high[card / CT_SUITS] |= (ct_lanes)(0x000F << CT_SUITS * (card % CT_SUITS));
    blockers->low[card / CT_SUITS] |= (ct_lanes)(0x1111 << card % CT_SUITS);
}

static inline ct_lanes ct_open_lanes(const ct_blockers *blockers, const ct_group *group,
                                     ct_lanes lanes) {
    return lanes & ~(blockers->high[group->high] | blockers->low[group->low]);
}

/* Adds the lanes' combos to the margins, or with a sign of -1 takes them out. */
CT_INLINE void ct_margins_add(ct_margins *margins, const ct_group *group, unsigned lanes,
                              double sign) {
    ct_duo total = margins->total;
    double both = margins->both;
    for (; lanes; lanes &= lanes - 1) {
        unsigned lane = (unsigned)__builtin_ctz(lanes);
        ct_duo weight = group->weights[lane];
        margins->by_high[lane / CT_SUITS] += sign * weight;
        margins->by_low[lane % CT_SUITS] += sign * weight;
        total += sign * weight;
        both += sign * (weight[0] * weight[1]);
    }
    margins->total = total;
    margins->both = both;
}

/* The combos of a seat whose weights are above `floor` and at most `ceiling`. */
typedef struct ct_tier {
    const ct_seat *seat;
    double floor, ceiling;
    bool unweighted;
} ct_tier;

/* Groups two tiers' combos, with their weights divided by their ceilings, or all 1 if unweighted.
 */
void ct_tiling_start(ct_tiling *tiling, const ct_lookup *lookup, const ct_tier tiers[2]);

/* Cuts the groups into tiles for a whole board, and sorts those. */
void ct_tiling_cut(ct_tiling *tiling, const ct_lookup *lookup, ct_sum board);

/* Makes each group one tile, all of one rank. */
void ct_tiling_level(ct_tiling *tiling);

#endif
