/* A batch of shoes, shuffled and played side by side, one in each lane. */
#ifndef CT_BLACKJACK_SHOES_H
#define CT_BLACKJACK_SHOES_H

#include "base/cpu.h"
#include "base/random.h"
#include "blackjack/rules/game.h"

/* A lane set fills one word. Both numbers decide which cards a seed deals, so they cannot change.
 */
enum { CT_SHOE_LANES = 64, CT_GENERATORS = 8 };

/* One bit for each lane. */
typedef uint64_t ct_lane_set;

typedef struct ct_shoes ct_shoes;

/* The lanes in which the state machine cannot go on by itself. */
typedef struct ct_step_result {
    ct_lane_set asking, replaying;
} ct_step_result;

/* States below this end a round: see machine.h. */
enum { CT_OUTCOMES = 16 };

typedef struct ct_outcome_counts {
    uint16_t rounds[CT_OUTCOMES][CT_SHOE_LANES];
} ct_outcome_counts;

/* A round is played before its cards are known to be drawn, so it may read this far past the shoe:
 * the deal, then seven hands and the dealer's of at most 22 cards each. */
enum { CT_SPARE_ROWS = 200 };

/* What is vector code. Every kernel gives the same results. */
typedef struct ct_shoe_kernel {
    /* Draws further cards into every shoe, until each has `depth`. */
    void (*shuffle)(ct_shoes *shoes, int depth);
    /* Moves a row of states on by the cards at `position`, into the row after it. Where a card is
     * the first of a round, its position is noted in `starts`. */
    ct_step_result (*step)(const uint16_t *moves, const uint16_t *cards, int position,
                           uint16_t *states, uint16_t *starts);
    /* For each row of states, gives the lanes that have just ended a round. */
    void (*find_outcomes)(const uint16_t *states, int rows, ct_lane_set *finished);
    /* Adds up each lane's outcomes below `outcome_count`, over at most 255 rows of states. */
    void (*count_outcomes)(const uint16_t *states, int rows, int outcome_count,
                           ct_outcome_counts *counts);
    /* Copies the row after `states` back to it, but a lane whose round is over becomes done, and
     * its outcome goes to `outcomes`. Gives those lanes. */
    ct_lane_set (*stop_finished)(uint16_t *states, uint16_t *outcomes);
} ct_shoe_kernel;

extern const ct_shoe_kernel ct_shoes_portable, ct_shoes_avx2;

/* Only the cards that are needed get drawn. They depend on the seed and the batch alone. */
struct ct_shoes {
    _Alignas(64) uint64_t random[4][CT_GENERATORS]; /* a ct_random in each column */
    uint16_t at_most[CT_VALUES - 1][CT_SHOE_LANES]; /* undrawn cards of this value or lower */
    uint16_t cards[CT_MAX_SHOE_CARDS + CT_SPARE_ROWS][CT_SHOE_LANES];
    ct_halves running[CT_MAX_SHOE_CARDS + 1][CT_SHOE_LANES]; /* before the card; 0 without tags */
    uint16_t excess[CT_MAX_SHOE_CARDS + 1];                  /* 65536 modulo the index */
    const ct_shoe_kernel *kernel;
    const ct_tags *tags; /* NULL: keep no count */
    uint64_t seed, batch;
    int size, drawn, burn;
};

/* Once, then ct_shoes_start for each batch. */
void ct_shoes_prepare(ct_shoes *shoes, const ct_shoe_kernel *kernel, unsigned decks,
                      const ct_tags *tags, uint64_t seed);
void ct_shoes_start(ct_shoes *shoes, uint64_t batch);

/* Leaves the first cards of every shoe out of the count. */
void ct_shoes_burn(ct_shoes *shoes, int cards);

/* Makes sure that the card at this position, which is inside the shoe, has been drawn. */
static inline void ct_shoes_reach(ct_shoes *shoes, int position) {
    if (position >= shoes->drawn)
        shoes->kernel->shuffle(shoes, position + 1);
}

/* The discards, for a lane whose shoe runs out in mid-round. If they run out too, a new deck
 * takes their place. */
typedef struct ct_discards {
    ct_random random;
    unsigned counts[CT_VALUES];
    unsigned size;
} ct_discards;

/* The pile of a lane's first `count` cards. */
ct_discards ct_discards_of(const ct_shoes *shoes, unsigned lane, int count);
unsigned ct_discards_draw(ct_discards *pile);

static inline unsigned ct_take_lane(ct_lane_set *lanes) {
    unsigned lane = (unsigned)__builtin_ctzll(*lanes);
    *lanes &= *lanes - 1;
    return lane;
}

#endif
