/* The pots of a spot. A set of players has bit p for player p; empty seats are no players. */
#ifndef CT_EQUITY_STAKES_H
#define CT_EQUITY_STAKES_H

#include "poker/equity/seat.h"

typedef struct ct_spot_pots {
    /* Pot 0 is the one that every player is in, whose shares are the equities. It may hold nothing.
     * The others are side pots, each for some of the players of the one before. */
    unsigned count;
    uint16_t players[1 + CT_SEATS];
    double amounts[1 + CT_SEATS];
    double reach[CT_SEATS];     /* by player: the sum of the pots that they are in */
    uint8_t last_pot[CT_SEATS]; /* by player: they are in every pot up to this one */
    double returned[CT_SEATS];  /* by place in the query */
} ct_spot_pots;

/* Makes the pots of the query's stakes. */
ct_status ct_spot_pots_open(ct_spot_pots *pots, const ct_equity_query *query,
                            const ct_equity_seat *seats, unsigned player_count, ct_error *error);

/* What part of all that a player can win is in this pot. Sums of payouts are kept in these parts,
 * from 0 to 1 as an equity is, so that they share its standard error and cannot overflow. */
static inline double ct_part_of_reach(const ct_spot_pots *pots, unsigned pot, unsigned player) {
    return pots->reach[player] > 0 ? pots->amounts[pot] / pots->reach[player] : 0;
}

#endif
