/* Draws a hand from every range, with no card shared. */
#ifndef CT_DEALER_H
#define CT_DEALER_H

#include "poker/equity/spot.h"
#include "random.h"

/* Walker's alias method: pick a slot evenly, then its own combo or its alias. */
typedef struct ct_alias {
    uint64_t threshold;
    size_t alias;
} ct_alias;

typedef struct ct_drawn_seat {
    const ct_seat *seat;
    unsigned player;
    ct_alias *aliases; /* NULL when all weights are equal */
    double *tilted;    /* the weights to draw by in turn */
} ct_drawn_seat;

typedef struct ct_dealer {
    /* Known hands need no draw, and random hands come from the deck afterwards. */
    unsigned count;
    ct_drawn_seat seats[CT_SEATS];
    /* Set when hands drawn independently almost never fit. */
    bool in_turn;
    double unit; /* a typical weight of a draw in turn; 0 if all underflow */
    double work; /* an estimate, for each draw that succeeds */
    void *storage;
} ct_dealer;

/* Close it whatever the status. */
ct_status ct_dealer_open(ct_dealer *dealer, const ct_spot *spot);
void ct_dealer_close(ct_dealer *dealer);

/* A number below `limit` from the top of `word`, which keeps what is left for the next. */
CT_INLINE size_t ct_take_below(uint64_t *word, size_t limit) {
    __uint128_t product = (__uint128_t)*word * limit;
    *word = (uint64_t)product;
    return (size_t)(product >> 64);
}

/* Draws each of the dealer's seats by its own weights. False if two hands clash; trying all again
 * leaves each deal with a chance in proportion to its weight. */
CT_INLINE bool ct_deal_independently(const ct_dealer *dealer, ct_random *random,
                                     const ct_combo **hands) {
    uint64_t used = 0, clashes = 0;
    for (unsigned i = 0; i < dealer->count; i++) {
        const ct_drawn_seat *drawn = &dealer->seats[i];
        uint64_t word = ct_random_next(random);
        size_t slot = ct_take_below(&word, drawn->seat->count);
        if (drawn->aliases) {
            ct_alias entry = drawn->aliases[slot];
            slot ^= (slot ^ entry.alias) & -(size_t)(word >= entry.threshold);
        }
        hands[i] = &drawn->seat->combos[slot];
        clashes |= used & hands[i]->mask;
        used |= hands[i]->mask;
    }
    return !clashes;
}

/* Draws each seat from the combos that still fit. That favours some deals, so it returns the weight
 * that makes up for it, in the dealer's units; 0 at a dead end. */
double ct_deal_in_turn(const ct_dealer *dealer, ct_random *random, const ct_combo **hands);

#endif
