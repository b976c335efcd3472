/* Visits every way to give some of the players hands that share no card. */
#ifndef CT_EQUITY_WALK_H
#define CT_EQUITY_WALK_H

#include "poker/equity/jobs.h"

typedef struct ct_walk {
    const ct_spot *spot;
    unsigned count;
    uint8_t players[CT_SEATS]; /* narrowest first, twins side by side */
    /* Twins take their hands in ascending order only, so a visit stands for this many ways. */
    double orderings;
    /* Estimates: the hands tried for each of those players, the visits, and the walk's own work. */
    double tries[CT_SEATS];
    double visits, work;
    /* How many times too low the estimates could be. They come from a few random paths, which can
     * miss where all the work is. */
    double doubt;
} ct_walk;

static inline bool ct_walk_follows_twin(const ct_walk *walk, unsigned depth) {
    const ct_equity_seat *seats = walk->spot->seats;
    return depth > 0 && seats[walk->players[depth]].twin == seats[walk->players[depth - 1]].twin;
}

/* The ways for a spot's two players to hold two cards each. */
double ct_count_matchups(const ct_spot *spot);

typedef struct ct_holding {
    const ct_combo *hands[CT_SEATS]; /* by player */
    uint64_t used;                   /* the blocked cards and these hands */
    double weight;                   /* the hands' weights, the orderings and CT_UNIT_WEIGHT */
} ct_holding;

/* One of `count` shares of a walk, for one job. */
typedef struct ct_slice {
    uint64_t index, count;
} ct_slice;

typedef void ct_visit(void *context, const ct_holding *holding);

/* Plans a walk of all but the `left_out` widest ranges, whose players follow in `players`. */
void ct_walk_plan(ct_walk *walk, const ct_spot *spot, unsigned left_out);

/* Replaces the estimates by walking and counting. Once the walk and its visits are sure to cost
 * more than `budget` it stops, with `work` above the budget. */
void ct_walk_count(ct_walk *walk, double budget);

/* Skips hands with a blocked card. Stops early if the worker abandons its job. */
void ct_walk_run(const ct_walk *walk, ct_slice slice, uint64_t blocked, ct_worker *worker,
                 ct_visit *visit, void *context);

#endif
