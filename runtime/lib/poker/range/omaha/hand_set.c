#include "poker/range/omaha/hand_set.h"

#include <stdlib.h>

#include "base/subsets.h"

double ct_hand_set_count(ct_hand_set *set) {
    uint32_t count = 0;
    /* Adding a word's hands apart keeps the rounding of millions of terms small. */
    double weight = 0;
    for (size_t word = 0; word < set->word_count; word++) {
        set->before[word] = count;
        count += (uint32_t)__builtin_popcountll(set->held[word]);
        double part = 0;
        for (uint64_t rest = set->levels ? set->held[word] : 0; rest; rest &= rest - 1)
            part += set->weights[set->levels[64 * word + (size_t)__builtin_ctzll(rest)]];
        weight += part;
    }
    set->before[set->word_count] = count;
    return set->levels ? weight : count;
}

double ct_hand_set_at(const ct_hand_set *set, size_t index, uint8_t *cards) {
    size_t word = 0;
    for (size_t count = set->word_count; count > 1; count -= count / 2)
        word += set->before[word + count / 2] <= index ? count / 2 : 0;
    uint64_t rest = set->held[word];
    for (size_t skipped = set->before[word]; skipped < index; skipped++)
        rest &= rest - 1;
    size_t hand = 64 * word + (size_t)__builtin_ctzll(rest);
    uint8_t ascending[CT_MAX_HOLE_CARDS];
    ct_subset_at(ascending, set->size, hand);
    for (unsigned i = 0; i < set->size; i++)
        cards[i] = ascending[set->size - 1 - i];
    return ct_level_weight(set, ct_hand_level(set, hand));
}

void ct_hand_set_free(ct_hand_set *set) {
    free(set->held);
    free(set->before);
    free(set->levels);
    free(set->weights);
    *set = (ct_hand_set){0};
}
