/* The portable Omaha kernel. */
#include "poker/kernels/omaha.h"

/* Takes any bytes. */
CT_INLINE unsigned pattern_of(const ct_omaha *omaha, const uint8_t *board, size_t size) {
    unsigned pattern = 0;
#pragma GCC unroll 5
    for (size_t i = 0; i < size; i++)
        pattern = omaha->next_pattern[pattern][omaha->ranks[board[i]]];
    return pattern;
}

CT_INLINE unsigned best_pair(const ct_omaha *omaha, const uint16_t *row, const uint8_t *hole,
                             size_t size) {
    unsigned best = UINT16_MAX;
#pragma GCC unroll 6
    for (size_t i = 1; i < size; i++) {
        const uint8_t *columns = omaha->plain_columns[hole[i] / CT_SUITS];
#pragma GCC unroll 6
        for (size_t j = 0; j < i; j++)
            best = ct_better_rank(best, row[columns[hole[j] / CT_SUITS]]);
    }
    return best;
}

/* A repeated or unknown card leaves the mask with fewer bits than cards. */
CT_INLINE bool holds(uint64_t mask, size_t count) {
#pragma GCC unroll 10
    for (size_t i = 1; i < count; i++)
        mask &= mask - 1;
    return mask != 0;
}

CT_INLINE bool rank_sized(const ct_kernel_tables *tables, ct_hands deals, uint16_t *ranks) {
    const ct_lookup *lookup = &tables->lookup;
    const ct_omaha *omaha = tables->omaha;
    ct_sum board_sum = CT_OMAHA_BOARD_SUM;
    const uint16_t *row = NULL;
    bool valid = true;
    for (size_t i = 0; i < deals.count; i++) {
        if (i == 0 || deals.board_stride) {
            const uint8_t *board = deals.boards + i * deals.board_stride;
            board_sum = ct_sum_add(lookup, CT_OMAHA_BOARD_SUM, board, deals.board_size);
            row = ct_omaha_plain_row(omaha, pattern_of(omaha, board, deals.board_size));
        }
        const uint8_t *hole = deals.holes + i * deals.hole_size;
        ct_sum hole_sum = ct_sum_add(lookup, CT_OMAHA_HOLE_SUM, hole, deals.hole_size);
        if (!holds(board_sum[1] | hole_sum[1], deals.board_size + deals.hole_size)) {
            ranks[i] = CT_RANK_INVALID;
            valid = false;
            continue;
        }
        unsigned best = best_pair(omaha, row, hole, deals.hole_size);
        if (__builtin_expect((board_sum[0] & hole_sum[0] & CT_FLUSH_BITS) != 0, 0))
            best = ct_better_rank(best, ct_omaha_sums_flush(omaha, board_sum, hole_sum));
        ranks[i] = (uint16_t)best;
    }
    return valid;
}

static bool rank_hands(const ct_kernel_tables *tables, const ct_hands *deals, uint16_t *ranks) {
    return CT_OMAHA_BY_SIZES(rank_sized, tables, *deals, ranks);
}

const ct_kernel ct_omaha_portable = {.rank_hands = rank_hands};
