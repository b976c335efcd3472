/* Who is paid what: the halves of one pot, and the main and side pots that stakes make.
 * A set of seats has bit p for seat p, counted from 0. */
#ifndef CT_POTS_H
#define CT_POTS_H

#include <cardtable.h>

typedef struct ct_pot_winners {
    uint32_t high;
    uint32_t low; /* empty if there is no low, and then the high hands take the whole pot */
} ct_pot_winners;

/* Those of `seats` that have the best rank or low. None has it with CT_NO_LOW. */
uint32_t ct_best_seats(const uint16_t *ranks, uint32_t seats);

/* The best hands among `seats`. `lows` is NULL where the pot is not split. */
ct_pot_winners ct_pot_winners_of(const uint16_t *ranks, const uint16_t *lows, uint32_t seats);

/* Adds to each winner's entry of `payouts` their part of `amount`. */
void ct_pot_share(ct_pot_winners winners, double amount, double *payouts);

typedef struct ct_pots {
    size_t seat_count, count;
    /* The main pot comes first. Each pot's seats are some of those of the pot before. */
    struct {
        double amount;
        uint32_t seats;
    } pots[CT_SHOWDOWN_MAX_PLAYERS];
    /* What a seat put in beyond the reach of every other seat that is still in. */
    double returned[CT_SHOWDOWN_MAX_PLAYERS];
} ct_pots;

/* `live` is the set of seats that have not folded. CT_ERR_ARGUMENT for a stake that is negative,
 * too large to add up, or NaN for a live seat. For a seat that folded, NaN is 0. */
ct_status ct_pots_of_stakes(const double *stakes, size_t seat_count, uint32_t live, ct_pots *pots,
                            ct_error *error);

#endif
