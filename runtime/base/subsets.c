#include "base/subsets.h"

#include <string.h>

/* C(n, k) is n (n - 1) ... (n - k + 1) / k!, which the compiler works out. */
#define FALLING_2(n) ((int64_t)(n) * ((n)-1))
#define FALLING_4(n) (FALLING_2(n) * FALLING_2((n)-2))
#define FALLING_6(n) (FALLING_4(n) * FALLING_2((n)-4))
/* clang-format off */
#define ROW(n) {1, n, FALLING_2(n) / 2, FALLING_2(n) * ((n) - 2) / 6, FALLING_4(n) / 24, \
                FALLING_4(n) * ((n) - 4) / 120, FALLING_6(n) / 720, FALLING_6(n) * ((n) - 6) / 5040}
/* clang-format on */
#define ROWS_4(n) ROW(n), ROW((n) + 1), ROW((n) + 2), ROW((n) + 3)
#define ROWS_8(n) ROWS_4(n), ROWS_4((n) + 4)

const uint32_t ct_binomials[CT_MAX_SET + 1][CT_MAX_SUBSET + 1] = {
    ROWS_8(0), ROWS_8(8), ROWS_8(16), ROWS_8(24), ROWS_8(32), ROWS_8(40), ROWS_8(48)};

void ct_subset_at(uint8_t *members, size_t size, uint64_t number) {
    for (; size > 0; size--) {
        size_t top = size - 1;
        while (ct_choose(top + 1, size) <= number)
            top++;
        members[size - 1] = (uint8_t)top;
        number -= ct_choose(top, size);
    }
}

ct_subsets ct_subsets_of(const uint8_t *items, size_t item_count, size_t size) {
    ct_subsets walk = {
        .item_count = (unsigned)item_count, .size = (unsigned)size, .done = size > item_count};
    memcpy(walk.items, items, item_count);
    ct_subset_first(walk.places, size, 0);
    return walk;
}

size_t ct_subsets_fill(ct_subsets *restrict walk, uint8_t *restrict out, size_t stride,
                       size_t capacity) {
    size_t count = 0;
    for (; count < capacity && !walk->done; count++, out += stride) {
        for (size_t i = 0; i < walk->size; i++)
            out[i] = walk->items[walk->places[i]];
        walk->done = !ct_subset_next(walk->places, walk->size, 0, walk->item_count);
    }
    return count;
}
