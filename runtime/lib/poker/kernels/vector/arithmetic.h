/* The includer must define STEP, the type `native` and INTRINSIC(name), after including types.h.
 *
 * These operations differ between the x86 instruction sets only by name. */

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

/* The entry of a 16-byte row that each index's low four bits pick; 0 where its top bit is set. */
STEP bytes look_up(bytes entries, bytes index) {
    return (bytes)INTRINSIC(shuffle_epi8)((native)entries, (native)index);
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
