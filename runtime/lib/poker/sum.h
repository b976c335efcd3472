/* A hand as a sum of its cards, so that a board is added once and reused, and the lookup that turns
 * a sum into a rank. */
#ifndef CT_SUM_H
#define CT_SUM_H

#include <stdbool.h>
#include <stddef.h>

#include "games.h"
#include "hash.h"

/* Lane 0 is the hash key, with a four-bit count for each suit in its gap. Lane 1 is the card mask.
 * Add sums with +. A repeated or unknown card leaves the mask with fewer bits than cards. */
typedef uint64_t ct_sum __attribute__((vector_size(16)));

enum { CT_SUIT_COUNTS_AT = 20, CT_SUIT_RANKS = 0x1FFF };

/* Start every hand from this, once. Counts start at 3, so that a fifth card sets the top bit. */
#define CT_EMPTY_SUM ((ct_sum){UINT64_C(0x3333) << CT_SUIT_COUNTS_AT, 0})
#define CT_FLUSH_BITS (UINT64_C(0x8888) << CT_SUIT_COUNTS_AT)

typedef struct ct_hash {
    const uint16_t *table; /* CT_BUCKETS displacements, then the slots */
    uint32_t slot_mask;
} ct_hash;

/* The loader has checked that every slot, and every flush of five or more ranks, holds a rank of
 * the game, so a result may index an array. */
typedef struct ct_lookup {
    ct_sum cards[256];   /* zero for a byte that is no card of the deck */
    ct_hash by_count[8]; /* for 5, 6 and 7 cards */
    uint16_t flushes[CT_RANK_SETS];
} ct_lookup;

static inline uint64_t ct_card_mask(unsigned card) {
    return UINT64_C(1) << (16 * (card & 3) + (card >> 2));
}

static inline unsigned ct_suit_ranks(uint64_t mask, unsigned suit) {
    return (unsigned)(mask >> 16 * suit) & CT_SUIT_RANKS;
}

static inline unsigned ct_cards_of_rank(uint64_t mask, unsigned rank) {
    const uint64_t each_suit = 0x0001000100010001;
    return (unsigned)((mask >> rank & each_suit) * each_suit >> 48);
}

/* The rank of the best hand that is no flush. Suits, and the suit counts in the key, are ignored.
 */
static inline uint16_t ct_hash_rank(ct_hash hash, uint64_t key) {
    uint32_t displacement = hash.table[ct_key_bucket(key)];
    return hash.table[(size_t)CT_BUCKETS + ct_key_slot(key, displacement, hash.slot_mask)];
}

static inline unsigned ct_flush_suit(uint64_t key) {
    return ((unsigned)__builtin_ctzll(key & CT_FLUSH_BITS) - CT_SUIT_COUNTS_AT) / 4;
}

/* Seven cards with a flush hold no full house and no quads, so the flush alone decides. */
static inline uint16_t ct_flush_rank(const ct_lookup *lookup, uint64_t key, uint64_t mask) {
    return lookup->flushes[ct_suit_ranks(mask, ct_flush_suit(key))];
}

/* `hand` is CT_EMPTY_SUM plus `count` distinct cards of the deck, 5 to 7. */
static inline uint16_t ct_sum_rank(const ct_lookup *lookup, ct_sum hand, size_t count) {
    if (__builtin_expect((hand[0] & CT_FLUSH_BITS) != 0, 0))
        return ct_flush_rank(lookup, hand[0], hand[1]);
    return ct_hash_rank(lookup->by_count[count], hand[0]);
}

static inline ct_sum ct_sum_add(const ct_lookup *lookup, ct_sum hand, const uint8_t *cards,
                                size_t count) {
#pragma GCC unroll 7
    for (size_t i = 0; i < count; i++)
        hand += lookup->cards[cards[i]];
    return hand;
}

#endif
