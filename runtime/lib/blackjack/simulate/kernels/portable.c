/* 16-byte vectors, which every x86-64 and aarch64 has, without intrinsics. */
#define TARGET
#define VECTOR_BYTES 16
#include "body.h"

CT_INLINE lanes high_product(lanes values, uint16_t factor) {
    uint16_t each[VECTOR_BYTES / sizeof(uint16_t)];
    store(each, 0, values);
    for (size_t lane = 0; lane < sizeof each / sizeof *each; lane++)
        each[lane] = (uint16_t)((uint32_t)each[lane] * factor >> 16);
    return load(each, 0);
}

/* Each part is the difference between a value's tag and the next one's. */
CT_INLINE void fill_tag_table(tag_table *table, const ct_halves *halves) {
    for (int value = 0; value < CT_VALUES; value++)
        table->parts[value] =
            (lanes){0} + (int16_t)(halves[value] - (value < CT_ACE_VALUE ? halves[value + 1] : 0));
}

CT_INLINE lanes tags_of(const tag_table *table, lanes cards) {
    lanes tags = table->parts[CT_ACE_VALUE];
#pragma GCC unroll 9
    for (int value = 0; value < CT_ACE_VALUE; value++)
        tags += (cards < (int16_t)(value + 1)) & table->parts[value];
    return tags;
}

/* Each lane gets its bit within a 16-lane group. A product then adds up a word's four lanes. */
CT_INLINE ct_lane_set negative_lanes(const lanes row[PARTS]) {
    const lanes bits = {1, 2, 4, 8, 16, 32, 64, 128};
    ct_lane_set set = 0;
#pragma GCC unroll 4
    for (int part = 0; part < PARTS; part += 2) {
        words group = (words)(row[part] >> 15 & bits) | (words)(row[part + 1] >> 15 & bits) << 8;
        set |= (group[0] | group[1]) * 0x0001000100010001U >> 48 << 8 * part;
    }
    return set;
}

const ct_shoe_kernel ct_shoes_portable = {shuffle, step, find_outcomes, count_outcomes,
                                          stop_finished};
