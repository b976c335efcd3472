/* Matches patterns such as "AxAy[K-T]" against Omaha hands, all the hands of given ranks at once.
 *
 * The ranks are taken in ascending order, and a suiting gives each of those places a suit. Suiting
 * number s0 + 4 * s1 + 16 * s2 ... is a bit of a set, so six cards take 64 words. */
#ifndef CT_RANGE_OMAHA_PATTERN_H
#define CT_RANGE_OMAHA_PATTERN_H

#include "base/subsets.h"
#include "games.h"

enum { CT_SUITING_WORDS = 64, CT_CACHED_SUITINGS = 2048 };

typedef struct ct_suitings {
    uint64_t words[CT_SUITING_WORDS];
} ct_suitings;

/* Numbers ascending ranks from 0. Adding 0, 1, 2 ... to them makes a subset. */
static inline size_t ct_multiset_of_ranks(const uint8_t *ranks, unsigned count) {
    size_t number = 0;
    for (unsigned i = 0; i < count; i++)
        number += ct_choose(ranks[i] + i, i + 1);
    return number;
}

/* One card of a pattern. Variables count from 1; those that differ take different values. */
typedef struct ct_slot {
    uint64_t cards; /* a bit for each card number that it may be */
    uint8_t rank_variable, suit_variable;
} ct_slot;

#define CT_EVERY_CARD ((UINT64_C(1) << CT_CARDS) - 1)
#define CT_CARDS_OF_RANK(rank) (UINT64_C(0xF) << CT_SUITS * (rank))
#define CT_CARDS_OF_SUIT(suit) (UINT64_C(0x1111111111111) << (suit))

/* A hand matches if each slot can have a card of its own. */
typedef struct ct_pattern {
    unsigned count;
    ct_slot slots[CT_MAX_HOLE_CARDS];
    bool ignores_ranks;
} ct_pattern;

/* Call it once the slots are set. It drops those that take any card, and orders the rest. */
void ct_pattern_finish(ct_pattern *pattern);

typedef struct ct_matcher {
    unsigned size, words; /* of a hand, and of a set of its suitings */
    uint64_t work;        /* done so far, in rough nanoseconds */
    /* By the places whose rank the next place repeats: the suitings that list each hand once. */
    ct_suitings hands[1 << (CT_MAX_HOLE_CARDS - 1)];
    size_t cached;
    uint64_t keys[CT_CACHED_SUITINGS], cache[CT_CACHED_SUITINGS * CT_SUITING_WORDS];
} ct_matcher;

/* It must have been zeroed. */
void ct_matcher_start(ct_matcher *matcher, unsigned size);

/* The suitings of these ranks that are hands: equal ranks have ascending suits. */
const ct_suitings *ct_suitings_of_hands(const ct_matcher *matcher, const uint8_t *ranks);

/* Fills `found` with the suitings that match, hands or not. On false it is not filled. */
bool ct_pattern_match(ct_matcher *matcher, const ct_pattern *pattern, const uint8_t *ranks,
                      ct_suitings *found);

#endif
