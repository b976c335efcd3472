/* Hands numbered up to suits, in the order of Waugh's indexer. docs/internals/solvers.md gives the
 * method. Masks here count ranks from the deck's lowest. */
#ifndef CT_INDEXER_H
#define CT_INDEXER_H

#include "base/cpu.h"
#include "games.h"
#include "hash.h"

enum {
    CT_MAX_SHAPES = 3 * 3 * 3 * 4, /* rounds of 2, 2, 2 and 3 cards have the most */
    CT_PATTERN_KEYS = CT_MAX_SHAPES / 2 << 11,
    CT_PATTERN_HINTS = 2048,
    CT_RECIPROCAL_BITS = 40,
    CT_SUIT_ORDERS = 24
};

/* The rounds of a hand. */
typedef struct ct_rounds {
    unsigned count;
    uint8_t cards[CT_INDEX_MAX_ROUNDS];
} ct_rounds;

/* A shape is how many cards one suit has in each round. Shapes are numbered in mixed radix with the
 * first round most significant, so the shapes of a hand always have the same sum. */
typedef struct ct_suit_shape {
    uint32_t size; /* how many ways there are to give it ranks: a suit's number is below this */
    struct {
        uint32_t choices;    /* of the round's ranks, among those that are unused */
        uint32_t first_set;  /* where sets of that many ranks start in `rank_sets` */
        uint64_t reciprocal; /* of `choices`, rounded up */
    } rounds[CT_INDEX_MAX_ROUNDS];
} ct_suit_shape;

/* A pattern is the shapes of a hand's suits, in descending order. Suits of equal shape are a group,
 * whose numbers form a multiset. The groups are the digits of an index, least significant first. */
typedef struct ct_suit_pattern {
    uint64_t first_index;
    /* A suit's number n adds the sum of terms[i] * n^(i + 1), over 24, to the index. */
    uint64_t terms[CT_SUITS][CT_SUITS];
    uint64_t radices[CT_SUITS]; /* a group's count of multisets at its first suit, and else 1 */
    double inverse_places[CT_SUITS]; /* 1 over the product of the radices up to and with this one */
    uint8_t shapes[CT_SUITS];
    uint8_t depths[CT_SUITS]; /* how many suits the group has from this one on */
} ct_suit_pattern;

typedef struct ct_index_kernel {
    bool (*index)(const ct_indexer *indexer, const uint8_t *cards, size_t count, uint64_t *indices);
    bool (*cards)(const ct_indexer *indexer, const uint64_t *indices, size_t count, uint8_t *cards);
} ct_index_kernel;

struct ct_indexer {
    ct_index_kernel kernel;
    ct_rounds rounds;
    uint64_t size;

    /* By card. A byte that is no card has no bit, and counts as a club so that shapes add up. */
    uint64_t card_bits[256], lower_ranks[256];
    uint32_t suit_counts[256]; /* 1 in the byte of its suit */
    uint8_t card_at_bit[64];

    uint16_t set_numbers[CT_RANK_SETS]; /* each set's colex number among those of its size */
    uint16_t rank_sets[CT_RANK_SETS];   /* by size, then by that number */
    /* What a round's set number is multiplied by, given the suit's shape in the earlier rounds. */
    uint32_t places[CT_INDEX_MAX_ROUNDS][CT_MAX_SHAPES];
    ct_suit_shape shapes[CT_MAX_SHAPES];

    uint16_t pattern_by_key[CT_PATTERN_KEYS];
    uint16_t pattern_hints[CT_PATTERN_HINTS]; /* the first that can hold index >> hint_shift */
    unsigned hint_shift;
    ct_suit_pattern patterns[]; /* and one more, whose first index is `size` */
};

/* The three lesser shapes decide a pattern. They are below 54, 36 and 27. */
static inline unsigned ct_pattern_key(unsigned second, unsigned third, unsigned fourth) {
    return second << 11 | third << 5 | fourth;
}

/* How many multisets of `size` numbers, 1 to 4, have all their members below `limit`. */
static inline uint64_t ct_multisets(uint64_t limit, unsigned size) {
    uint64_t pairs = limit * (limit + 1) / 2, triples = pairs * (limit + 2) / 3;
    return size == 1 ? limit : size == 2 ? pairs : size == 3 ? triples : triples * (limit + 3) / 4;
}

/* The rounds that get loops of their own: Hold'em's streets, with and without their order. */
#define CT_EACH_COMMON_ROUNDS(CASE) \
    CASE(2, 2, 3) CASE(2, 2, 4) CASE(2, 2, 5) CASE(3, 2, 3, 1) CASE(4, 2, 3, 1, 1)

static inline bool ct_rounds_equal(ct_rounds one, ct_rounds other) {
    return __builtin_memcmp(one.cards, other.cards, sizeof one.cards) == 0;
}

#endif
