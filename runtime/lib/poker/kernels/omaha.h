/* What Omaha's kernels share. */
#ifndef CT_OMAHA_KERNEL_H
#define CT_OMAHA_KERNEL_H

#include "poker/kernels/kernel.h"
#include "poker/omaha/lookup.h"

/* Starts for sums whose top count bits mark a suit with three board cards, or two hole cards. */
#define CT_OMAHA_BOARD_SUM ((ct_sum){UINT64_C(0x5555) << CT_SUIT_COUNTS_AT, 0})
#define CT_OMAHA_HOLE_SUM ((ct_sum){UINT64_C(0x6666) << CT_SUIT_COUNTS_AT, 0})

/* Takes a board with three cards of a suit. */
CT_INLINE unsigned ct_omaha_sums_flush(const ct_omaha *omaha, ct_sum board, ct_sum hole) {
    unsigned suit = ((unsigned)__builtin_ctzll(board[0] & CT_FLUSH_BITS) - CT_SUIT_COUNTS_AT) / 4;
    return ct_omaha_flush_rank(omaha, ct_suit_ranks(board[1], suit), ct_suit_ranks(hole[1], suit));
}

CT_INLINE ct_hands ct_omaha_sized(ct_hands deals, size_t board_size, size_t hole_size) {
    deals.board_size = board_size;
    deals.hole_size = hole_size;
    return deals;
}

/* Calls an inline kernel with the sizes as constants, so that its loops over cards unroll. */
#define CT_OMAHA_BY_HOLE(kernel, tables, deals, board, ...)                                  \
    ((deals).hole_size == 4   ? kernel(tables, ct_omaha_sized(deals, board, 4), __VA_ARGS__) \
     : (deals).hole_size == 5 ? kernel(tables, ct_omaha_sized(deals, board, 5), __VA_ARGS__) \
                              : kernel(tables, ct_omaha_sized(deals, board, 6), __VA_ARGS__))
#define CT_OMAHA_BY_SIZES(kernel, tables, deals, ...)                                    \
    ((deals).board_size == 3   ? CT_OMAHA_BY_HOLE(kernel, tables, deals, 3, __VA_ARGS__) \
     : (deals).board_size == 4 ? CT_OMAHA_BY_HOLE(kernel, tables, deals, 4, __VA_ARGS__) \
                               : CT_OMAHA_BY_HOLE(kernel, tables, deals, 5, __VA_ARGS__))

#endif
