/* Defines rank_masks. The includer must define what types.h lists, include blocks.h and numbers.h,
 * and define SCALAR_KERNEL, the ct_kernel for short batches. */

#include "poker/kernels/vector/mask_numbers.h"

STEP bool rank_mask_blocks(const uint16_t *table, int lowest_rank, const uint64_t *masks,
                           size_t count, uint16_t *ranks) {
    numbers found;
    const reading block = {table, &found, true, sizeof *masks};
    bool valid = true;
    uint16_t *unread = NULL;
    for (size_t first = 0, last = count - LANES;; first = next_block(first, last)) {
        bytes columns[8];
        load_block(masks, sizeof *masks, ranks, first, columns);
        read_quarter(block, 0, unread);
        holding held = merge_suits(columns, lowest_rank);
        read_quarter(block, 1, unread);
        lanes one_group = needs_one_group(&held, CT_RANKS - lowest_rank);
        read_quarter(block, 2, unread);
        mask_number hand = number_holding(&held, one_group);
        read_quarter(block, 3, unread);
        valid &= store_mask_numbers(hand, held.valid, &found);
        unread = ranks + first;
        if (first == last)
            break;
    }
    read_block(block, unread);
    return valid;
}

TARGET static bool rank_masks(const ct_kernel_tables *tables, const uint64_t *masks, size_t count,
                              uint16_t *ranks) {
    if (count < LANES || !ct_multiset_table_ready(tables->multisets, CT_TABLE_OF_MASKS))
        return SCALAR_KERNEL.rank_masks(tables, masks, count, ranks);
    const uint16_t *table = ct_multiset_table(tables->multisets, CT_TABLE_OF_MASKS);
    /* A whole deck has a loop of its own, with no rebasing. */
    return tables->lowest_rank ? rank_mask_blocks(table, tables->lowest_rank, masks, count, ranks)
                               : rank_mask_blocks(table, 0, masks, count, ranks);
}
