/* The includer must define what types.h lists, and include score.h.
 *
 * The low half of a split pot, from the low sets of tables/low.h. */

STEP bytes low_set_of(const bytes *ranks, size_t size) {
    static const uint8_t BITS[CT_ROW_BYTES] = {2, 4, 8, 16, 32, 64, 128, [CT_ACE] = 1};
    bytes set = look_up(row(BITS), as_index(ranks[0]));
    UNROLLED_FOR (size_t i = 1; i < size; i++)
        set |= look_up(row(BITS), as_index(ranks[i]));
    return set;
}

STEP bytes lowest_bits(bytes set, size_t count) {
    bytes rest = set;
    UNROLLED_FOR (size_t i = 0; i < count; i++)
        rest &= rest - 1;
    return set ^ rest;
}

/* As ct_omaha_low_set. */
STEP bytes omaha_low_set(bytes board, bytes hole) {
    return (board & hole) | lowest_bits(board & ~hole, 3) | lowest_bits(hole & ~board, 2);
}

/* One more than the 255 of no low is CT_NO_LOW. */
STEP bytes low_of_set(const ct_low_digits *digits, bytes set) {
    static const uint8_t COUNT[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    bytes lower_bits = set % 16, upper_bits = set / 16, below = look_up(row(COUNT), lower_bits);
    bytes upper = look_up(row(digits->upper[0]), upper_bits);
    UNROLLED_FOR (int count = 1; count < 4; count++)
        upper = choose(greater(below, splat(count)), look_up(row(digits->upper[count]), upper_bits),
                       upper);
    return add_saturating(look_up(row(digits->lower), lower_bits), upper) + 1;
}

STEP bool store_bytes(bytes value, lanes valid, size_t width, uint16_t *to) {
    native halves[] = {(native)interleave(value, (bytes){0}, 1, false),
                       (native)interleave(value, (bytes){0}, 1, true)};
    return store_checked(halves, valid, width, to);
}

/* Records of different widths are loaded in different orders of lanes. So these sets go by way of
 * memory into one order: the first half of the hands in the even lanes, the rest in the odd. */
STEP bytes load_low_sets(const uint8_t *block, size_t width) {
    bytes columns[8];
    load_columns(block, width, columns);
    UNROLLED_FOR (size_t i = 0; i < width; i++)
        columns[i] /= CT_SUITS;
    bytes sets = low_set_of(columns, width);
    words halves[2];
    UNROLLED_FOR (size_t half = 0; half < 2; half++)
        store_half((uint16_t *)&halves[half], (native)interleave(sets, (bytes){0}, 1, half), width);
    return (bytes)(halves[0] | halves[1] << 8);
}

/* Takes lows in that order. A hand whose rank is invalid gets an invalid low. */
STEP void store_lows_beside(bytes found, const uint16_t *ranks, uint16_t *lows) {
    UNROLLED_FOR (size_t half = 0; half < 2; half++) {
        words rank, low = half ? (words)found >> 8 : (words)found & 0xFF;
        __builtin_memcpy(&rank, ranks + half * LANES / 2, sizeof rank);
        low |= (words)(rank == CT_RANK_INVALID);
        __builtin_memcpy(lows + half * LANES / 2, &low, sizeof low);
    }
}
