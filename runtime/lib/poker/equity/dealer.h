/* Draws a hand from every range, with no card shared. Known hands need no draw, and random hands
 * come from the deck afterwards, so neither is the dealer's concern. */
#ifndef CT_DEALER_H
#define CT_DEALER_H

#include "base/random.h"
#include "poker/equity/spot.h"

enum { CT_MAX_PARTY_HOLDINGS = 1 << 15 };

/* Walker's alias method: pick a slot evenly, and then either it or its alias. */
typedef struct ct_alias {
    uint64_t threshold;
    size_t alias;
} ct_alias;

/* One or more players who are drawn together, from a list of every way that they can hold hands. */
typedef struct ct_party {
    unsigned size;
    uint8_t players[CT_SEATS];
    size_t count;
    uint64_t *masks; /* the start of the one block that holds all the arrays */
    double *weights;
    ct_alias *aliases; /* NULL when all weights are equal */
    uint8_t *cards;    /* 2 * size for each holding */
} ct_party;

typedef struct ct_dealer {
    unsigned count;
    ct_party parties[CT_SEATS];
    double fitting; /* the share of independent draws that have no clash */
    double work;    /* an estimate, for each draw that succeeds */

    /* When independent draws almost never fit, each party is one player and they draw in turn. */
    bool in_turn;
    double (*tilted)[CT_EQUITY_COMBOS]; /* the weights that they then draw by */
    double unit;                        /* a typical weight of such a draw; 0 if all underflow */
} ct_dealer;

/* A holding for each party. */
typedef struct ct_picks {
    uint64_t used;
    uint16_t holdings[CT_SEATS];
} ct_picks;

/* Prepares for a run of about this many deals. Close it whatever the status. */
ct_status ct_dealer_open(ct_dealer *dealer, const ct_spot *spot, double deals);
void ct_dealer_close(ct_dealer *dealer);

/* Lists the holdings of `base`, which may be empty, with one more player. */
ct_status ct_party_extend(const ct_party *base, const ct_spot *spot, unsigned player,
                          ct_party *party);

/* Readies a party for independent draws. False if all its weights have underflowed. */
bool ct_party_make_aliases(ct_party *party);

/* Makes `tries` draws of every party by its own weights, and returns how many had no clash. Those
 * come first in `picks`, each with a chance in proportion to its weight. */
size_t ct_deal_independently(const ct_dealer *dealer, ct_random *random, ct_picks *picks,
                             size_t tries);

/* Sets `tilted`, `unit` and `work`, which comes in as the work of one try. */
ct_status ct_dealer_prepare_turns(ct_dealer *dealer);

/* Draws each player from the combos that still fit. That favours some deals, so it returns the
 * weight that makes up for it, in the dealer's units; 0 at a dead end. */
double ct_deal_in_turn(const ct_dealer *dealer, ct_random *random, ct_picks *picks);

#endif
