/* Defines rank_hands. The includer must define what types.h lists, include blocks.h, numbers.h and
 * card_numbers.h, and define rank_few, the ct_rank_hands for batches of fewer than LANES hands.
 *
 * A last block that would be short overlaps the one before it instead. */

STEP bool rank_shape(const ct_multiset_tables *multisets, ct_hands hands, size_t width, size_t size,
                     uint16_t *ranks) {
    numbers found;
    const reading block = {ct_multiset_table(multisets, size), &found, has_wide_numbers(size),
                           width};
    size_t board_size = size - width;
    bytes cards[7 + 8], board[7];
    UNROLLED_FOR (size_t i = 0; i < board_size; i++)
        board[i] = splat(hands.boards[i]);
    bool valid = true;
    uint16_t *unread = NULL;
    for (size_t first = 0, last = hands.count - LANES;; first = next_block(first, last)) {
        /* With the board first, the compiler lifts the work on it alone out of the loop. */
        UNROLLED_FOR (size_t i = 0; i < board_size; i++)
            cards[i] = board[i];
        load_block(hands.holes, width, ranks, first, cards + board_size);
        read_quarter(block, 0, unread);
        sort_descending(cards, size);
        valid &= clear_invalid_hands(multisets, cards, size);
        read_quarter(block, 1, unread);
        multiset hand = find_multisets(cards, size);
        read_quarter(block, 2, unread);
        card_number sum = add_amounts(multisets, &hand, size);
        read_quarter(block, 3, unread);
        store_card_numbers(sum, size, LANES, &found);
        unread = ranks + first;
        if (first == last)
            break;
    }
    read_block(block, unread);
    return valid;
}

/* Apart from its caller, so that a few hands do not pay for this stack frame. */
TARGET __attribute__((noinline)) static bool rank_blocks(const ct_kernel_tables *tables,
                                                         const ct_hands *hands, uint16_t *ranks) {
    size_t hand_size = hands->board_size + hands->hole_size;
    if (!ct_multiset_table_ready(tables->multisets, hand_size))
        return SCALAR_KERNEL.rank_hands(tables, hands, ranks);
#define CASE(width, size)       \
    case CT_SHAPE(width, size): \
        return rank_shape(tables->multisets, *hands, width, size, ranks);
    switch (CT_SHAPE(hands->hole_size, hand_size)) {
        CT_EACH_SHAPE(CASE)
    default:
        __builtin_unreachable();
    }
#undef CASE
}

TARGET static bool rank_hands(const ct_kernel_tables *tables, const ct_hands *hands,
                              uint16_t *ranks) {
    if (hands->board_stride)
        return ct_rank_joined(rank_hands, tables, hands, ranks);
    return hands->count < LANES ? rank_few(tables, hands, ranks)
                                : rank_blocks(tables, hands, ranks);
}
