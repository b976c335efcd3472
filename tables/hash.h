/* The sections that rank a hand of five to seven cards, and the perfect hash that reads them.
 *
 * A hand's key is the sum of its ranks' keys. The top bits of the sum pick a bucket, and the low
 * bits plus that bucket's displacement pick the slot that holds the hand's rank. Both picks are
 * masked, so no key and no table content can lead outside a table. Flushes go by the suit's ranks.
 */
#ifndef CT_HASH_H
#define CT_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CT_SECTION_KEYS "keys"       /* uint64_t for each of the 13 ranks */
#define CT_SECTION_HASH_7 "hash-7"   /* seven cards: displacements, then slots; uint16_t */
#define CT_SECTION_HASH_56 "hash-56" /* five and six cards, likewise */
#define CT_SECTION_HASH_5 "hash-5"   /* in place of those two where a hand is five cards */
/* In place of the first two where ranks alone decide: the displacements, then a rank for each
 * pattern, the larger hands first. That compresses far better, and the loader fills the slots. */
#define CT_SECTION_PATTERNS_7 "patterns-7"
#define CT_SECTION_PATTERNS_56 "patterns-56"
#define CT_SECTION_FLUSHES "flushes" /* uint16_t for each 13-bit set of ranks */
#define CT_SECTION_CLASSES "classes" /* a ct_class for each rank, best first */

enum {
    CT_BUCKET_BITS = 13,
    CT_BUCKETS = 1 << CT_BUCKET_BITS,
    CT_MAX_SLOTS = 1 << 16, /* a power of two, as is every slot count */
    CT_RANK_SETS = 1 << 13,
    CT_NO_FLUSH = 0xFFFF /* stands in "flushes" for fewer than five ranks */
};

/* The bits that a key may use. The gap takes the low part's carries and leaves the runtime room to
 * count suits in the same sum. */
#define CT_KEY_BITS UINT64_C(0xFFFFFF000000FFFF)

static inline uint32_t ct_key_bucket(uint64_t key) {
    return (uint32_t)(key >> (64 - CT_BUCKET_BITS));
}

static inline uint32_t ct_key_slot(uint64_t key, uint32_t displacement, uint32_t slot_mask) {
    return ((uint32_t)key + displacement) & slot_mask;
}

/* Patterns are multisets of ranks, walked as subsets whose i-th member is its i-th rank plus i.
 * False for one with five of a rank, which no hand has and no section lists. */
static inline bool ct_is_pattern(const uint8_t *spread, size_t size) {
    for (size_t i = 4; i < size; i++)
        if (spread[i] == spread[i - 4] + 4)
            return false;
    return true;
}

static inline uint32_t ct_slots_for(size_t pattern_count) {
    uint32_t slots = 1;
    while (slots < pattern_count * 5 / 4)
        slots *= 2;
    return slots;
}

/* A hand up to suits. Bits 20-23 hold its ct_kind. Bits 16-19 down to 0-3 hold its five ranks in
 * the order that compares them: larger groups first, then higher; the ace last when it plays low.
 * In badugi the places after the cards that play are 0. */
typedef uint32_t ct_class;

static inline unsigned ct_class_kind(ct_class hand) {
    return hand >> 20;
}

static inline unsigned ct_class_rank(ct_class hand, unsigned position) {
    return hand >> (16 - 4 * position) & 15;
}

#endif
