/* The sections that rank the low half of a split pot: five different ranks of eight or under.
 *
 * A low set has a bit for each such rank that is held, the ace lowest. Its low is made of its five
 * lowest ranks, and is numbered as in razz. */
#ifndef CT_LOW_TABLE_H
#define CT_LOW_TABLE_H

#include "digits.h"

#define CT_SECTION_LOWS "lows"             /* uint8_t for each low set: its low, or CT_NO_LOW */
#define CT_SECTION_LOW_DIGITS "low-digits" /* a ct_low_digits */

enum { CT_LOW_RANKS = 8, CT_LOW_SETS = 1 << CT_LOW_RANKS, CT_LOW_COUNT = 56 };

/* A low, less one, is a number for the set's lower four bits plus one for its upper four, which
 * depends on how many lower bits are set. The sum stops at 255, which stands for no low. */
typedef struct ct_low_digits {
    uint8_t lower[CT_ROW_BYTES];
    uint8_t upper[4][CT_ROW_BYTES]; /* by the number of lower bits, less one */
} ct_low_digits;

/* 0 for a card above an eight. */
static inline unsigned ct_low_bit(unsigned card) {
    return 1U << (card / CT_SUITS + 1) % CT_RANKS & (CT_LOW_SETS - 1);
}

static inline unsigned ct_lowest_bits(unsigned set, unsigned count) {
    unsigned rest = set;
    for (unsigned i = 0; i < count; i++)
        rest &= rest - 1;
    return set ^ rest;
}

/* The ranks that may play where two hole cards and three board cards must. Any five of them can
 * be split that way, since a rank in both places fills whichever is short. */
static inline unsigned ct_omaha_low_set(unsigned board, unsigned hole) {
    return (board & hole) | ct_lowest_bits(board & ~hole, 3) | ct_lowest_bits(hole & ~board, 2);
}

#endif
