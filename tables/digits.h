/* The section that the vector kernels read: a minimal perfect hash small enough for byte shuffles.
 *
 * Among hands of one kind and leading rank, the other deciding ranks count upward as digits of the
 * combinatorial number system. So a hand's rank is a number for its kind and lead, less one small
 * number for each further rank.
 *
 * In lowball the digits number the hands from the worst, and the kernel reverses the result.
 *
 * Ranks here count from the lowest of the deck. A kicker is squeezed: lowered by one for each
 * paired rank below it, which it cannot equal. The last digit needs no row: it weighs itself. */
#ifndef CT_DIGITS_H
#define CT_DIGITS_H

#include "games.h"

#define CT_SECTION_DIGITS "digits"

enum { CT_ROW_BYTES = 16, CT_COARSE_UNIT = 32 };

/* A number for each rank, as CT_COARSE_UNIT * coarse + fine. The parts are chosen so that a hand's
 * coarse parts and its fine parts each come to a byte, with no carry between them. */
typedef struct ct_wide_row {
    uint8_t coarse[CT_ROW_BYTES], fine[CT_ROW_BYTES];
} ct_wide_row;

typedef struct ct_digits {
    /* By kind - 1, then by the leading rank. A straight leads with the rank above its top card. */
    ct_wide_row lead[CT_KIND_COUNT];
    ct_wide_row fourth_last; /* the second card of five unpaired ones */
    uint8_t third_last[CT_ROW_BYTES];
    uint8_t second_last[CT_ROW_BYTES];
    uint8_t low_pair[CT_ROW_BYTES]; /* of two pair */
} ct_digits;

#endif
