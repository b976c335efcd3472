/* Subsets of small numbers, held in ascending order and walked in colexicographic order: the least
 * member changes fastest, and c0 < c1 < ... is subset number C(c0, 1) + C(c1, 2) + ... */
#ifndef CT_BASE_SUBSETS_H
#define CT_BASE_SUBSETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CT_MAX_SET = 55, CT_MAX_SUBSET = 7 };

extern const uint32_t ct_binomials[CT_MAX_SET + 1][CT_MAX_SUBSET + 1];

/* The binomial coefficient, within the two limits above. It is 0 if `size` exceeds `from`. */
static inline uint64_t ct_choose(size_t from, size_t size) {
    return ct_binomials[from][size];
}

static inline uint32_t ct_subset_number(const uint8_t *members, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++)
        number += ct_binomials[members[i]][i + 1];
    return number;
}

/* The inverse of ct_subset_number. */
void ct_subset_at(uint8_t *members, size_t size, uint64_t number);

static inline void ct_subset_first(uint8_t *members, size_t size, unsigned lowest) {
    for (size_t i = 0; i < size; i++)
        members[i] = (uint8_t)(lowest + i);
}

/* Steps to the next subset of the numbers from `lowest` to below `limit`. After the last it
 * returns false and starts again. */
static inline bool ct_subset_next(uint8_t *members, size_t size, unsigned lowest, unsigned limit) {
    for (size_t i = 0; i < size; i++) {
        if (members[i] + 1U < (i + 1 < size ? members[i + 1] : limit)) {
            members[i]++;
            return true;
        }
        members[i] = (uint8_t)(lowest + i);
    }
    return false;
}

/* The same walk over any list of bytes, which it copies, in batches. */
typedef struct ct_subsets {
    uint8_t items[CT_MAX_SET], places[CT_MAX_SUBSET];
    unsigned item_count, size;
    bool done;
} ct_subsets;

ct_subsets ct_subsets_of(const uint8_t *items, size_t item_count, size_t size);

/* Writes the next subsets `stride` bytes apart, at most `capacity` of them. Returns how many. */
size_t ct_subsets_fill(ct_subsets *walk, uint8_t *out, size_t stride, size_t capacity);

#endif
