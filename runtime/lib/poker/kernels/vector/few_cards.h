/* Defines rank_few. The includer must define what types.h lists, include numbers.h and
 * card_numbers.h, and define load_octets, which is load_columns for a block whose octets lie apart.
 *
 * Fewer hands than a block are loaded as octets, of which the last overlaps the one before it. */

/* Where an octet starts, in a batch of more than `most` / 2 hands and at most `most`. */
STEP size_t octet_start(size_t octet, size_t count, size_t most) {
    size_t start = octet * OCTET;
    if (start <= most / 2 - OCTET / 2)
        return start;
    return start + OCTET < most && start + OCTET < count ? start : count - OCTET;
}

/* The octets past `most` repeat the first ones, so the compiler drops the work of loading them. */
STEP bool rank_octets(const ct_multiset_tables *multisets, const ct_hands *hands, size_t size,
                      size_t most, uint16_t *ranks) {
    const size_t count = hands->count;
    const uint8_t *octets[LANES / OCTET];
    UNROLLED_FOR (size_t i = 0; i < LANES / OCTET; i++)
        octets[i] = hands->holes + octet_start(i % (most / OCTET), count, most) * size;
    bytes cards[8];
    load_octets(octets, size, cards);
    sort_descending(cards, size);
    bool valid = clear_invalid_hands(multisets, cards, size);
    multiset hand = find_multisets(cards, size);
    numbers found;
    store_card_numbers(add_amounts(multisets, &hand, size), size, most, &found);
    reading block = {ct_multiset_table(multisets, size), &found, has_wide_numbers(size), size};
    UNROLLED_FOR (size_t i = 0; i < most / OCTET; i++)
        if (i * OCTET <= most / 2 || i * OCTET < count)
            read_ranks(block, i * OCTET, OCTET, ranks + octet_start(i, count, most));
    return valid;
}

/* Each has a function of its own, or gcc loads their common constants first and spills them. */
#define DEFINE_FEW(size, most)                                                              \
    TARGET static bool rank_##most##_of_##size(const ct_kernel_tables *tables,              \
                                               const ct_hands *hands, uint16_t *ranks) {    \
        return rank_octets(tables->multisets, hands, size, (most) < LANES ? (most) : LANES, \
                           ranks);                                                          \
    }
#define DEFINE_FEW_OF_SIZE(size) DEFINE_FEW(size, 8) DEFINE_FEW(size, 16) DEFINE_FEW(size, 32)
DEFINE_FEW_OF_SIZE(5)
DEFINE_FEW_OF_SIZE(6)
DEFINE_FEW_OF_SIZE(7)

TARGET __attribute__((noinline)) static bool fill_for_few(const ct_kernel_tables *tables,
                                                          const ct_hands *hands, uint16_t *ranks) {
    ct_multiset_table_fill(tables->multisets, hands->hole_size);
    return SCALAR_KERNEL.rank_hands(tables, hands, ranks);
}

/* The scalar kernel adds up a shared board only once, and so is the faster for a few hands. */
STEP bool rank_few(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
    static ct_rank_hands *const BY_SIZE_AND_OCTETS[3][4] = {
        {rank_8_of_5, rank_16_of_5, rank_32_of_5, rank_32_of_5},
        {rank_8_of_6, rank_16_of_6, rank_32_of_6, rank_32_of_6},
        {rank_8_of_7, rank_16_of_7, rank_32_of_7, rank_32_of_7}};
    size_t size = hands->hole_size;
    if (hands->board_size || hands->count < OCTET)
        return SCALAR_KERNEL.rank_hands(tables, hands, ranks);
    if (CT_UNLIKELY(!ct_multiset_table(tables->multisets, size)))
        return fill_for_few(tables, hands, ranks);
    return BY_SIZE_AND_OCTETS[size - 5][(hands->count - 1) / OCTET](tables, hands, ranks);
}
