/* A range of two-card hands, grouped by their ranks. */
#ifndef CT_EQUITY_RANK_GROUPS_H
#define CT_EQUITY_RANK_GROUPS_H

#include "poker/equity/spot.h"

/* A set of the combos of two ranks, with bit 4 * (the high card's suit) + the low card's suit. */
typedef uint16_t ct_suit_pairs;

enum { CT_SUIT_PAIRS = 16, CT_RANK_PAIRS = 91 };

typedef struct ct_rank_group {
    uint8_t high, low;
    ct_suit_pairs suits;
    uint16_t places[CT_SUIT_PAIRS]; /* among the seat's combos, by suit pair */
} ct_rank_group;

typedef struct ct_rank_groups {
    const ct_combo *combos;
    unsigned count;
    ct_suit_pairs suits; /* of any group */
    ct_rank_group groups[CT_RANK_PAIRS];
} ct_rank_groups;

void ct_group_by_ranks(ct_rank_groups *range, const ct_equity_seat *seat);

/* How many pairs of ranks these seats have between them. */
unsigned ct_count_rank_groups(const ct_equity_seat *seat, const ct_equity_seat *other);

/* The rank of A-K-Q-J-9 suited. Only straight flushes are better flushes, and a hand that is no
 * flush beats either all the other flushes or none. */
static inline unsigned ct_best_plain_flush(const ct_lookup *lookup) {
    return lookup->flushes[0x1E80];
}

/* A suiting says which cards of a combo are of some suit: bit 1 the high card, and bit 0 the low.
 */
enum { CT_SUITINGS = 4 };

static inline unsigned ct_suiting(unsigned suit_pair, unsigned suit) {
    return 2U * (suit_pair / CT_SUITS == suit) + (suit_pair % CT_SUITS == suit);
}

static inline unsigned ct_suited_count(unsigned suiting) {
    return (suiting + 1) / 2;
}

static inline unsigned ct_suited_ranks(const ct_rank_group *group, unsigned suiting) {
    return (suiting >> 1) << group->high | (suiting & 1) << group->low;
}

/* A bit for each suiting that some of these suit pairs have. */
static inline unsigned ct_suitings_of(ct_suit_pairs pairs, unsigned suit) {
    unsigned high = 0x000FU << CT_SUITS * suit, low = 0x1111U << suit;
    return (pairs & ~(high | low) ? 1U : 0) | (pairs & low & ~high ? 2U : 0) |
           (pairs & high & ~low ? 4U : 0) | (pairs & high & low ? 8U : 0);
}

#endif
