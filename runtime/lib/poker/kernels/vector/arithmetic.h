/* The includer must define STEP, the type `native` and INTRINSIC(name), after including types.h,
 * and later `row`.
 *
 * These operations differ between the x86 instruction sets only by name. */

STEP bytes row(const uint8_t entries[CT_ROW_BYTES]);

/* Hides a constant, or gcc builds it anew in every block and clang splits a shuffle into several.
 */
STEP bytes opaque(bytes constant) {
    __asm__("" : "+v"(constant));
    return constant;
}

STEP bytes splat(int value) {
    return opaque((bytes){0} + (uint8_t)value);
}

STEP bytes higher(bytes a, bytes b) {
    return (bytes)INTRINSIC(max_epu8)((native)a, (native)b);
}

STEP bytes lower(bytes a, bytes b) {
    return (bytes)INTRINSIC(min_epu8)((native)a, (native)b);
}

STEP bytes add_saturating(bytes a, bytes b) {
    return (bytes)INTRINSIC(adds_epu8)((native)a, (native)b);
}

STEP bytes subtract_saturating(bytes a, bytes b) {
    return (bytes)INTRINSIC(subs_epu8)((native)a, (native)b);
}

/* The entry of a 16-byte row that each index's low four bits pick; 0 where its top bit is set. */
STEP bytes look_up(bytes entries, bytes index) {
    return (bytes)INTRINSIC(shuffle_epi8)((native)entries, (native)index);
}

/* A look-up takes a value above 15 only through this. Here it ignores the upper bits anyway. */
STEP bytes as_index(bytes value) {
    return value;
}

/* Within each 128-bit part, alternates the `unit`-byte pieces of one half of `a` and of `b`. */
STEP bytes interleave(bytes a, bytes b, size_t unit, bool upper_half) {
    native x = (native)a, y = (native)b;
    switch (unit) {
    case 1:
        return (bytes)(upper_half ? INTRINSIC(unpackhi_epi8)(x, y)
                                  : INTRINSIC(unpacklo_epi8)(x, y));
    case 2:
        return (bytes)(upper_half ? INTRINSIC(unpackhi_epi16)(x, y)
                                  : INTRINSIC(unpacklo_epi16)(x, y));
    case 4:
        return (bytes)(upper_half ? INTRINSIC(unpackhi_epi32)(x, y)
                                  : INTRINSIC(unpacklo_epi32)(x, y));
    default:
        return (bytes)(upper_half ? INTRINSIC(unpackhi_epi64)(x, y)
                                  : INTRINSIC(unpacklo_epi64)(x, y));
    }
}

/* The 16-bit numbers CT_COARSE_UNIT * coarse + fine, for one half of each 128-bit part. */
STEP native widen(bytes coarse, bytes fine, bool upper_half) {
    return INTRINSIC(maddubs_epi16)((native)interleave(fine, coarse, 1, upper_half),
                                    INTRINSIC(set1_epi16)(CT_COARSE_UNIT << 8 | 1));
}

STEP bytes high_nibble(bytes value) {
    return (bytes)((words)value >> 4) & splat(15);
}

/* One more than the place of the highest bit that is set, or 0. */
STEP bytes bit_length(bytes bits) {
    static const uint8_t OF_LOW[] = {0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4};
    static const uint8_t OF_HIGH[] = {0, 5, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8};
    return higher(look_up(row(OF_LOW), bits), look_up(row(OF_HIGH), high_nibble(bits)));
}

/* Counts in sixteens, which lets the fifth bit of `high` count itself. */
enum { ONE_BIT = 16 };

/* The bits of `low` and the five of `high`, in units of ONE_BIT. */
STEP bytes count_bits(bytes low, bytes high) {
    static const uint8_t COUNT[] = {0, 16, 16, 32, 16, 32, 32, 48, 16, 32, 32, 48, 32, 48, 48, 64};
    static const uint8_t COUNT_LESS_VALUE[] = {0, 15, 14, 29, 12, 27, 26, 41,
                                               8, 23, 22, 37, 20, 35, 34, 49};
    return look_up(row(COUNT), low & splat(15)) + look_up(row(COUNT), high_nibble(low)) +
           look_up(row(COUNT_LESS_VALUE), high) + high;
}
