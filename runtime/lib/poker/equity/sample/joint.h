/* Draws by rejection: each range draws by its own weights, and any clash spoils the whole draw. */
#ifndef CT_EQUITY_JOINT_H
#define CT_EQUITY_JOINT_H

#include "base/random.h"
#include "poker/equity/spot.h"

enum { CT_MAX_JOINT_HOLDINGS = 1 << 15 };

/* Walker's alias method: pick a slot evenly, and then either it or its alias. */
typedef struct ct_alias {
    uint64_t threshold;
    size_t alias;
} ct_alias;

/* One or more players who are drawn together, from a list of every way that they can hold hands. */
typedef struct ct_joint_range {
    unsigned size;
    uint8_t players[CT_SEATS];
    size_t count;
    uint64_t *masks; /* the start of the one block that holds all the arrays */
    double *weights;
    ct_alias *aliases; /* NULL when all weights are equal */
    uint8_t *cards;    /* 2 * size for each holding */
} ct_joint_range;

/* A holding for each joint range. */
typedef struct ct_picks {
    uint64_t used;
    uint16_t holdings[CT_SEATS];
} ct_picks;

/* Lists the holdings of `base`, which may be empty, with one more player. */
ct_status ct_joint_extend(const ct_joint_range *base, const ct_spot *spot, unsigned player,
                          ct_joint_range *joint);

/* Readies a joint range for independent draws. False if all its weights have underflowed. */
bool ct_joint_make_aliases(ct_joint_range *joint);

/* Draws an even number of holdings by their weights. */
void ct_joint_draw(const ct_joint_range *range, ct_random *random, uint16_t *holdings,
                   size_t count);

/* Makes `tries` draws of every joint range by its own weights, and returns how many had no clash.
 * Those come first in `picks`, each with a chance in proportion to its weight. */
size_t ct_draw_by_rejection(const ct_joint_range *ranges, size_t count, ct_random *random,
                            ct_picks *picks, size_t tries);

#endif
