/* The table behind Omaha's percentiles: how many deals of each size make each rank. */
#ifndef CT_OMAHA_COUNTS_H
#define CT_OMAHA_COUNTS_H

#include <stdint.h>

#include "base/subsets.h"
#include "games.h"
#include "omaha.h"

#define CT_OMAHA_COUNTS_NAME "omaha-counts"
#define CT_SECTION_DEALS "deals" /* a ct_omaha_counts */

enum {
    CT_OMAHA_MIN_HOLE = 4,
    CT_OMAHA_BOARD_SIZES = CT_OMAHA_MAX_BOARD - CT_OMAHA_MIN_BOARD + 1,
    CT_OMAHA_HOLE_SIZES = CT_MAX_HOLE_CARDS - CT_OMAHA_MIN_HOLE + 1,
    CT_OMAHA_COUNT_PLANES = 5
};

/* By board size, hole size, byte of the count from the lowest, and rank less one. Like bytes are
 * neighbours, and so compress better. */
typedef uint8_t ct_omaha_counts[CT_OMAHA_BOARD_SIZES][CT_OMAHA_HOLE_SIZES][CT_OMAHA_COUNT_PLANES]
                               [CT_OMAHA_NO_HAND];

static inline uint64_t ct_omaha_deal_count(size_t board_size, size_t hole_size) {
    return ct_choose(CT_CARDS, board_size) * ct_choose(CT_CARDS - board_size, hole_size);
}

#endif
