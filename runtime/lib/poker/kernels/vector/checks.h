/* The includer must define what types.h lists.
 *
 * Finding flushes and repeats among hands given as cards. */

STEP bytes suit_bit(bytes card) {
    static const uint8_t SUIT_BITS[] = {16, 32, 64, 128, 16, 32, 64, 128,
                                        16, 32, 64, 128, 16, 32, 64, 128};
    return look_up(row(SUIT_BITS), as_index(card));
}

/* The bits that at least five of the vectors have. */
STEP bytes held_five_times(const bytes bits[7], size_t size) {
    if (size == 5)
        return bits[0] & bits[1] & bits[2] & bits[3] & bits[4];
    bit_sum a = add_bits(bits[0], bits[1], bits[2]), b = add_bits(bits[3], bits[4], bits[5]);
    if (size == 6)
        return a.twos & b.twos & (a.ones | b.ones);
    bit_sum ones = add_bits(a.ones, b.ones, bits[6]), twos = add_bits(a.twos, b.twos, ones.twos);
    return twos.twos & (twos.ones | ones.ones);
}

/* Where every value from `first` on is above the one `gap` places later. */
STEP lanes fall_within(lanes where, const bytes sorted[7], size_t first, size_t size, size_t gap) {
    UNROLLED_FOR (size_t i = first; i + gap < size; i++)
        where = and_greater(where, sorted[i], sorted[i + gap]);
    return where;
}
