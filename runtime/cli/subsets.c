#include "subsets.h"

subsets subsets_of(const card_list *from, size_t size) {
    subsets walk = {.from = *from, .size = size, .done = size > from->count};
    for (size_t i = 0; i < size; i++)
        walk.places[i] = (uint8_t)i;
    walk.places[size] = (uint8_t)from->count;
    return walk;
}

size_t subsets_next(subsets *restrict walk, uint8_t *restrict out, size_t stride, size_t capacity) {
    size_t count = 0;
    for (; count < capacity && !walk->done; count++, out += stride) {
        for (size_t i = 0; i < walk->size; i++)
            out[i] = walk->from.cards[walk->places[i]];
        size_t moved = 0;
        for (; moved < walk->size && walk->places[moved] + 1 == walk->places[moved + 1]; moved++)
            walk->places[moved] = (uint8_t)moved;
        walk->places[moved]++;
        walk->done = moved == walk->size;
    }
    return count;
}

void batch_end_with(uint8_t *hands, size_t stride, const uint8_t *cards, size_t count) {
    for (size_t i = 1; i <= BATCH_HANDS; i++)
        memcpy(hands + i * stride - count, cards, count);
}

uint64_t subset_count(size_t n, size_t k) {
    uint64_t count = k <= n;
    for (size_t i = 0; i < k && count; i++)
        count = count * (n - i) / (i + 1);
    return count;
}
