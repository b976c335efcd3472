/* What Omaha's kernels share. Each checks the cards, gives an invalid hand CT_RANK_INVALID, and
 * returns false if there was one. */
#ifndef CT_OMAHA_KERNEL_H
#define CT_OMAHA_KERNEL_H

#include "poker/omaha/lookup.h"

typedef struct ct_omaha_deals {
    const uint8_t *boards;
    size_t board_size;
    size_t board_stride; /* 0 when all hands share one board */
    const uint8_t *holes;
    size_t hole_size;
    size_t count;
} ct_omaha_deals;

/* Starts for sums whose top count bits mark a suit with three board cards, or two hole cards. */
#define CT_OMAHA_BOARD_SUM ((ct_sum){UINT64_C(0x5555) << CT_SUIT_COUNTS_AT, 0})
#define CT_OMAHA_HOLE_SUM ((ct_sum){UINT64_C(0x6666) << CT_SUIT_COUNTS_AT, 0})

/* Takes a board with three cards of a suit. */
CT_INLINE unsigned ct_omaha_sums_flush(const ct_omaha *omaha, ct_sum board, ct_sum hole) {
    unsigned suit = ((unsigned)__builtin_ctzll(board[0] & CT_FLUSH_BITS) - CT_SUIT_COUNTS_AT) / 4;
    return ct_omaha_flush_rank(omaha, ct_suit_ranks(board[1], suit), ct_suit_ranks(hole[1], suit));
}

CT_INLINE ct_omaha_deals ct_omaha_sized(ct_omaha_deals deals, size_t board_size, size_t hole_size) {
    deals.board_size = board_size;
    deals.hole_size = hole_size;
    return deals;
}

/* Calls an inline kernel with the sizes as constants, so that its loops over cards unroll. */
#define CT_OMAHA_BY_HOLE(kernel, evaluator, deals, board, ranks)                          \
    ((deals).hole_size == 4   ? kernel(evaluator, ct_omaha_sized(deals, board, 4), ranks) \
     : (deals).hole_size == 5 ? kernel(evaluator, ct_omaha_sized(deals, board, 5), ranks) \
                              : kernel(evaluator, ct_omaha_sized(deals, board, 6), ranks))
#define CT_OMAHA_BY_SIZES(kernel, evaluator, deals, ranks)                            \
    ((deals).board_size == 3   ? CT_OMAHA_BY_HOLE(kernel, evaluator, deals, 3, ranks) \
     : (deals).board_size == 4 ? CT_OMAHA_BY_HOLE(kernel, evaluator, deals, 4, ranks) \
                               : CT_OMAHA_BY_HOLE(kernel, evaluator, deals, 5, ranks))

bool ct_omaha_rank_scalar(const ct_evaluator *evaluator, const ct_omaha_deals *deals,
                          uint16_t *ranks);

#endif
