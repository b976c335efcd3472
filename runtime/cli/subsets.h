/* Every way to pick some cards from a list, in batches for the ranking calls. */
#ifndef CLI_SUBSETS_H
#define CLI_SUBSETS_H

#include "operands.h"

enum { MAX_SUBSET = 7, BATCH_HANDS = 2048 };

/* Subsets come in colexicographic order: the earliest card changes fastest. */
typedef struct subsets {
    card_list from;
    size_t size;
    uint8_t places[MAX_SUBSET + 1];
    bool done;
} subsets;

subsets subsets_of(const card_list *from, size_t size);

/* Writes the next subsets `stride` bytes apart, at most `capacity` of them. Returns how many. */
size_t subsets_next(subsets *walk, uint8_t *out, size_t stride, size_t capacity);

/* Ends each of BATCH_HANDS hands of `stride` cards with the same cards. */
void batch_end_with(uint8_t *hands, size_t stride, const uint8_t *cards, size_t count);

/* n choose k */
uint64_t subset_count(size_t n, size_t k);

#endif
