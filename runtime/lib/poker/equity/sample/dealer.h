/* Draws a hand from every range, with no card shared. Known hands need no draw, and random hands
 * come from the deck afterwards, so neither is the dealer's concern. */
#ifndef CT_EQUITY_DEALER_H
#define CT_EQUITY_DEALER_H

#include "poker/equity/pooled_seats.h"
#include "poker/equity/sample/joint.h"

typedef struct ct_dealer {
    unsigned count;
    ct_joint_range ranges[CT_SEATS];
    ct_pooled_players pooled; /* in Omaha, these are the ranges; see pooled.h */
    double fitting;           /* the share of independent draws that have no clash */
    double work;              /* an estimate, for each draw that succeeds */

    /* When independent draws almost never fit, the players draw one by one. */
    bool in_turn;
    double (*tilted)[CT_EQUITY_COMBOS]; /* the weights that they then draw by */
    double unit;                        /* a typical weight of such a draw; 0 if all underflow */
} ct_dealer;

/* Prepares for a run of about this many deals. Close it whatever the status. */
ct_status ct_dealer_open(ct_dealer *dealer, const ct_spot *spot, double deals);
void ct_dealer_close(ct_dealer *dealer);

/* Draws each player from the combos that still fit. That favours some deals, so it returns the
 * weight that makes up for it, in the dealer's units; 0 at a dead end. */
double ct_draw_in_turn(const ct_dealer *dealer, ct_random *random, ct_picks *picks);

#endif
