/* This serves AVX-512 too: most of the work is scalar, and wider vectors can slow the clock. */
#include "base/cpu.h"

#ifdef CT_X86
#include <immintrin.h>

#define TARGET CT_TARGET_AVX2
#define VECTOR_BYTES 32
#include "body.h"

TARGET CT_INLINE lanes high_product(lanes values, uint16_t factor) {
    return (lanes)_mm256_mulhi_epu16((__m256i)values, _mm256_set1_epi16((short)factor));
}

/* Every tag fits in a byte, so each half of one vector is a table for a byte shuffle. */
TARGET CT_INLINE void fill_tag_table(tag_table *table, const ct_halves *halves) {
    int8_t tags[VECTOR_BYTES] = {0};
    for (int value = 0; value < CT_VALUES; value++)
        tags[value] = tags[VECTOR_BYTES / 2 + value] = (int8_t)halves[value];
    table->parts[0] = load(tags, 0);
}

/* The tag lands in a lane's high byte, and the shift back extends its sign. */
TARGET CT_INLINE lanes tags_of(const tag_table *table, lanes cards) {
    return (lanes)_mm256_shuffle_epi8((__m256i)table->parts[0], (__m256i)(cards << 8)) >> 8;
}

/* Packing interleaves the halves of its two sources, and the permutation undoes that. */
TARGET CT_INLINE ct_lane_set negative_in_pair(const lanes pair[2]) {
    __m256i packed = _mm256_packs_epi16((__m256i)pair[0], (__m256i)pair[1]);
    return (uint32_t)_mm256_movemask_epi8(
        _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0)));
}

TARGET CT_INLINE ct_lane_set negative_lanes(const lanes row[PARTS]) {
    return negative_in_pair(row) | negative_in_pair(row + 2) << 32;
}

const ct_shoe_kernel ct_shoes_avx2 = {shuffle, step, find_outcomes, count_outcomes, stop_finished};
#endif
