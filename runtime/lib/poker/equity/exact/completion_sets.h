/* Some of the ways to complete one player's hand, sorted by rank and held as sets of bits, so that
 * they are compared with another hand 64 at a time. */
#ifndef CT_EQUITY_COMPLETION_SETS_H
#define CT_EQUITY_COMPLETION_SETS_H

#include "poker/equity/totals.h"

enum { CT_CHUNK_COMPLETIONS = 8192, CT_MOST_RANKS = 7462 };

/* The spare word lets a count end just past the last completion. */
typedef struct ct_completion_set {
    uint64_t words[CT_CHUNK_COMPLETIONS / 64 + 1];
} ct_completion_set;

/* How many completions beat, tie with and lose to a rank; and of those, how many beat, tie with and
 * lose to a low. */
enum { CT_BEATS, CT_TIES, CT_LOSES, CT_COMPARISONS };
typedef struct ct_standings {
    uint32_t counts[CT_COMPARISONS][CT_COMPARISONS];
} ct_standings;

typedef struct ct_completion_sets ct_completion_sets;

/* Compares the completions that are in neither set. `rank` may be one past the worst. `low` is as
 * from ct_low_place, at most CT_LOW_COUNT; where the pot is not split, every completion loses it.
 */
typedef void ct_compare_completions(const ct_completion_sets *sets,
                                    const ct_completion_set *blocked,
                                    const ct_completion_set *also_blocked, unsigned rank,
                                    unsigned low, ct_standings *standings);

struct ct_completion_sets {
    size_t count, word_count;
    ct_compare_completions *compare;
    uint16_t better_than[CT_MOST_RANKS + 3]; /* by rank: how many come before it */
    ct_completion_set with_card[CT_CARDS];
    ct_completion_set with_better_low[CT_LOW_COUNT + 2]; /* by place */

    /* These are used only while the sets are made. */
    uint8_t drawn[CT_CHUNK_COMPLETIONS * CT_MAX_KNOWN_CARDS];
    uint16_t ranks[CT_CHUNK_COMPLETIONS], lows[CT_CHUNK_COMPLETIONS];
};

/* Takes the player's completions from number `chunk` * CT_CHUNK_COMPLETIONS on. `with_card` is
 * filled only if `may_be_blocked`. */
void ct_completion_sets_make(ct_completion_sets *sets, const ct_spot *spot, unsigned player,
                             uint64_t chunk, bool may_be_blocked);

/* Writes the board and then the player's known cards, and returns how many those are. */
size_t ct_cards_so_far(const ct_spot *spot, unsigned player, uint8_t *cards);

#endif
