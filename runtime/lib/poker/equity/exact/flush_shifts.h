/* How the flushes of one suit shift the boards from some winners to others, for known hands before
 * the flop. Most of the work depends only on the hands' ranks, and is done once for all suits. */
#ifndef CT_EQUITY_FLUSH_SHIFTS_H
#define CT_EQUITY_FLUSH_SHIFTS_H

#include "poker/equity/exact/runouts.h"

/* Boards are tallied by the set of players who win them, which limits the players. */
enum { CT_MAX_SHIFT_PLAYERS = 5, CT_WINNER_SETS = 1 << CT_MAX_SHIFT_PLAYERS };

typedef uint32_t ct_four_tallies __attribute__((vector_size(16)));

typedef struct ct_flush_shifts {
    const ct_spot *spot;
    const ct_patterns *patterns;
    unsigned best_flush; /* the rank of the best that is no straight */
    unsigned width;      /* of a tally, in fours */
    uint8_t available[CT_RANKS];
    ct_runout_scratch plain;
    /* By pattern: who wins without a flush, or nobody if only a straight flush could beat them. */
    uint8_t beatable[CT_FIVE_CARD_PATTERNS];
    /* For three or four given cards, by their pattern: the boards that hold them, tallied so. */
    ct_four_tallies with_three[CT_THREE_CARD_PATTERNS * CT_WINNER_SETS / 4];
    ct_four_tallies with_four[CT_FOUR_CARD_PATTERNS * CT_WINNER_SETS / 4];
} ct_flush_shifts;

/* Prepares for all hands of these ranks, and fills a record for each player as if there were no
 * flushes. `deck` is the cards that the hands leave. */
void ct_flush_shifts_start(ct_flush_shifts *shifts, const ct_spot *spot,
                           const ct_patterns *patterns, const ct_combo *const *hands, uint64_t deck,
                           ct_record *records);

/* Writes what the suit adds to each record, modulo 2^32. */
void ct_flush_shifts_count(const ct_flush_shifts *shifts, const ct_combo *const *hands,
                           uint64_t deck, unsigned suit, ct_record *records);

#endif
