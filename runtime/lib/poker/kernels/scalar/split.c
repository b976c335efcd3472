/* The portable kernel for split pots: the high hands as in any game, and then the lows. */
#include "poker/kernels/kernel.h"

CT_INLINE void add_lows(const ct_lows *table, const ct_hands *hands, size_t hole_size,
                        bool two_must_play, const uint16_t *ranks, uint16_t *restrict lows) {
    unsigned board = ct_low_set(table, hands->boards, hands->board_size);
    for (size_t i = 0; i < hands->count; i++) {
        if (hands->board_stride)
            board = ct_low_set(table, hands->boards + i * hands->board_stride, hands->board_size);
        unsigned hole = ct_low_set(table, hands->holes + i * hole_size, hole_size);
        unsigned low =
            two_must_play ? ct_omaha_low(table, board, hole) : table->by_set[board | hole];
        lows[i] = ranks[i] == CT_RANK_INVALID ? CT_RANK_INVALID : (uint16_t)low;
    }
}

bool ct_split_any_five_portable(ct_rank_hands *rank_highs, const ct_kernel_tables *tables,
                                const ct_hands *hands, uint16_t *ranks, uint16_t *lows) {
    bool valid = rank_highs(tables, hands, ranks);
    if (hands->hole_size == 7)
        add_lows(&tables->lows, hands, 7, false, ranks, lows);
    else
        add_lows(&tables->lows, hands, hands->hole_size, false, ranks, lows);
    return valid;
}

bool ct_split_omaha_portable(ct_rank_hands *rank_highs, const ct_kernel_tables *tables,
                             const ct_hands *hands, uint16_t *ranks, uint16_t *lows) {
    bool valid = rank_highs(tables, hands, ranks);
    if (hands->hole_size == 4)
        add_lows(&tables->lows, hands, 4, true, ranks, lows);
    else
        add_lows(&tables->lows, hands, hands->hole_size, true, ranks, lows);
    return valid;
}
