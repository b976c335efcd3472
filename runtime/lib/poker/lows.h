/* The lookups for the low half of a split pot, and for badugi. */
#ifndef CT_LOWS_H
#define CT_LOWS_H

#include <badugi.h>
#include <low.h>

#include "base/cpu.h"
#include "base/subsets.h"

/* The loader has checked that `by_set` holds only lows and CT_NO_LOW. */
typedef struct ct_lows {
    uint8_t bits[256]; /* ct_low_bit of each card; 0 for any other byte */
    uint8_t by_set[CT_LOW_SETS];
    uint8_t lowest_two[CT_LOW_SETS], lowest_three[CT_LOW_SETS];
    ct_low_digits digits;
} ct_lows;

/* Sets are joined with |. The low of any five cards is then by_set[set]. */
CT_INLINE unsigned ct_low_set(const ct_lows *lows, const uint8_t *cards, size_t count) {
    unsigned set = 0;
#pragma GCC unroll 7
    for (size_t i = 0; i < count; i++)
        set |= lows->bits[cards[i]];
    return set;
}

CT_INLINE unsigned ct_low_set_of_mask(uint64_t mask) {
    mask |= mask >> 32;
    mask |= mask >> 16;
    return (unsigned)(mask << 1 & (CT_LOW_SETS - 2)) | (unsigned)(mask >> CT_ACE & 1);
}

/* The low of two hole cards and three board cards, from their sets: see ct_omaha_low_set. */
CT_INLINE unsigned ct_omaha_low(const ct_lows *lows, unsigned board, unsigned hole) {
    return lows->by_set[(board & hole) | lows->lowest_three[board & ~hole] |
                        lows->lowest_two[hole & ~board]];
}

/* Takes a low from 1 to CT_LOW_COUNT. */
static inline ct_class ct_low_class(unsigned low) {
    uint8_t heights[5];
    ct_subset_at(heights, 5, low - 1);
    ct_class hand = CT_KIND_HIGH_CARD;
    for (size_t i = 5; i-- > 0;)
        hand = hand << 4 | ct_rank_at_height(&CT_GAMES[CT_RAZZ], heights[i]);
    return hand;
}

/* The loader has checked that `rank_sets` holds only ranks of the game. */
typedef struct ct_badugi {
    uint64_t bits[256]; /* bit ct_aces_first of each card; 0 for any other byte */
    uint8_t picks[CT_CLASH_PATTERNS];
    uint16_t rank_sets[CT_RANK_SETS];
    ct_badugi_digits digits;
} ct_badugi;

/* `held` joins the `bits` of at most four cards. With fewer it gives CT_RANK_INVALID. */
CT_INLINE uint16_t ct_badugi_rank(const ct_badugi *badugi, uint64_t held) {
    unsigned sorted[CT_BADUGI_CARDS];
#pragma GCC unroll 4
    for (size_t i = 0; i < CT_BADUGI_CARDS; i++, held &= held - 1) {
        if (CT_UNLIKELY(!held))
            return CT_RANK_INVALID;
        sorted[i] = (unsigned)__builtin_ctzll(held);
    }
    return badugi->rank_sets[ct_picked_ranks(sorted, badugi->picks[ct_clash_pattern(sorted)])];
}

#endif
