/* The seats whose ranges are in Omaha's notation. */
#ifndef CT_EQUITY_POOLED_SEATS_H
#define CT_EQUITY_POOLED_SEATS_H

#include "poker/equity/seat.h"

/* Gives the seat a pool of the set's hands that the free cards allow, which may be none. A seat
 * that can hold any of `every_hand` equally gets no pool. Combos are listed too if there is one
 * hand, or no more than `most_listed`. Close the seat whatever the status. */
ct_status ct_pooled_seat_open(ct_equity_seat *seat, const ct_hand_set *set, uint64_t free_cards,
                              size_t every_hand, size_t most_listed);
void ct_pooled_seat_close(ct_equity_seat *seat);

/* The players with a pool of more than one hand, narrowest first. */
typedef struct ct_pooled_players {
    unsigned count;
    uint8_t players[CT_SEATS];
    const ct_pool *pools[CT_SEATS];
} ct_pooled_players;

ct_pooled_players ct_pooled_players_of(const ct_equity_seat *seats, unsigned count);

/* Each draws from the hands that still fit. That favours some deals, so it returns the weight that
 * makes up for it; 0 at a dead end. */
double ct_pooled_draw_in_turn(const ct_pooled_players *all, ct_random *random,
                              ct_pooled_hand *hands, size_t *tries);

/* CT_OK if a deal is found. */
ct_status ct_pooled_check_feasible(const ct_equity_seat *seats, unsigned count, ct_error *error);

#endif
