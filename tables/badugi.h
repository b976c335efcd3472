/* The sections that rank a badugi hand. Cards are renumbered with the aces first, and sorted.
 * Which of them play then depends only on which share a rank or a suit. */
#ifndef CT_BADUGI_TABLE_H
#define CT_BADUGI_TABLE_H

#include "digits.h"
#include "hash.h"

#define CT_SECTION_PICKS "picks"         /* uint8_t for each clash pattern: a bit for each place */
#define CT_SECTION_RANK_SETS "rank-sets" /* uint16_t for each 13-bit set of the ranks that play */
#define CT_SECTION_BADUGI_DIGITS "badugi-digits" /* a ct_badugi_digits */

enum { CT_BADUGI_CARDS = 4, CT_CLASH_PATTERNS = 1 << 9 };

/* A hand's rank is a number for its size and highest card, plus one for each lower card. The
 * lowest card weighs itself, unless it is the only one. */
typedef struct ct_badugi_digits {
    ct_wide_row highest[CT_BADUGI_CARDS]; /* by the number of cards that play, less one */
    uint8_t third_lowest[CT_ROW_BYTES];
    uint8_t second_lowest[CT_ROW_BYTES];
} ct_badugi_digits;

static inline unsigned ct_aces_first(unsigned card) {
    return (card + CT_SUITS) % CT_CARDS;
}

/* Bits 8 to 6 say which neighbours share a rank, and the rest which pairs of cards share a suit. */
static inline unsigned ct_clash_pattern(const unsigned sorted[CT_BADUGI_CARDS]) {
    unsigned pattern = 0;
#pragma GCC unroll 3
    for (unsigned i = 1; i < CT_BADUGI_CARDS; i++)
        pattern = 2 * pattern + ((sorted[i] ^ sorted[i - 1]) < CT_SUITS);
#pragma GCC unroll 3
    for (unsigned i = 1; i < CT_BADUGI_CARDS; i++)
#pragma GCC unroll 3
        for (unsigned j = 0; j < i; j++)
            pattern = 2 * pattern + ((sorted[i] ^ sorted[j]) % CT_SUITS == 0);
    return pattern;
}

static inline unsigned ct_picked_ranks(const unsigned sorted[CT_BADUGI_CARDS], unsigned picks) {
    unsigned ranks = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < CT_BADUGI_CARDS; i++)
        ranks |= (picks >> i & 1) << sorted[i] / CT_SUITS;
    return ranks;
}

#endif
