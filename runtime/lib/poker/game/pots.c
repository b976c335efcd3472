#include "poker/game/pots.h"

#include <math.h>
#include <string.h>

#include "error.h"

#define MAX_STAKE 1e300

/* Counting from 0 in 16 bits puts CT_NO_LOW after every rank. */
uint32_t ct_best_seats(const uint16_t *ranks, uint32_t seats) {
    unsigned best = UINT16_MAX - 1;
    uint32_t winners = 0;
    for (; seats; seats &= seats - 1) {
        unsigned place = (uint16_t)(ranks[__builtin_ctz(seats)] - 1);
        winners = (place < best ? 0 : winners) | (place <= best ? seats & -seats : 0);
        best = place < best ? place : best;
    }
    return winners;
}

ct_pot_winners ct_pot_winners_of(const uint16_t *ranks, const uint16_t *lows, uint32_t seats) {
    return (ct_pot_winners){ct_best_seats(ranks, seats), lows ? ct_best_seats(lows, seats) : 0};
}

static void divide(uint32_t winners, double amount, double *payouts) {
    for (uint32_t left = winners; left; left &= left - 1)
        payouts[__builtin_ctz(left)] += amount / __builtin_popcount(winners);
}

void ct_pot_share(ct_pot_winners winners, double amount, double *payouts) {
    divide(winners.high, winners.low ? amount / 2 : amount, payouts);
    divide(winners.low, amount / 2, payouts);
}

/* The most that any of the seats put in, or 0. */
static double largest_stake(const double *stakes, uint32_t seats) {
    double largest = 0;
    for (; seats; seats &= seats - 1)
        largest = fmax(largest, stakes[__builtin_ctz(seats)]);
    return largest;
}

/* Makes the pot of every seat's chips above `taken`, up to the smallest live stake above that,
 * which it returns; or INFINITY if there is none. */
static double add_pot(const double *called, uint32_t live, double taken, ct_pots *pots) {
    double level = INFINITY, amount = 0;
    uint32_t seats = 0;
    for (size_t seat = 0; seat < pots->seat_count; seat++) {
        if (live >> seat & 1 && called[seat] > taken) {
            level = fmin(level, called[seat]);
            seats |= UINT32_C(1) << seat;
        }
    }
    for (size_t seat = 0; seat < pots->seat_count; seat++)
        amount += fmax(0, fmin(called[seat], level) - taken);
    if (seats) {
        pots->pots[pots->count].amount = amount;
        pots->pots[pots->count++].seats = seats;
    }
    return level;
}

ct_status ct_pots_of_stakes(const double *given, size_t seat_count, uint32_t live, ct_pots *pots,
                            ct_error *error) {
    double stakes[CT_SHOWDOWN_MAX_PLAYERS] = {0};
    for (size_t seat = 0; seat < seat_count; seat++) {
        if (isnan(given[seat]) && live >> seat & 1)
            return CT_FAIL(error, CT_ERR_ARGUMENT, "player %zu is still in and has no stake",
                           seat + 1);
        stakes[seat] = isnan(given[seat]) ? 0 : given[seat];
        if (stakes[seat] < 0 || stakes[seat] > MAX_STAKE)
            return CT_FAIL(error, CT_ERR_ARGUMENT,
                           "player %zu's stake is %g; it must be a number from 0 to %g", seat + 1,
                           stakes[seat], MAX_STAKE);
    }
    pots->seat_count = seat_count;
    pots->count = 0;
    uint32_t everyone = (UINT32_C(1) << seat_count) - 1;
    double reach = largest_stake(stakes, live & everyone), called[CT_SHOWDOWN_MAX_PLAYERS];
    for (size_t seat = 0; seat < seat_count; seat++) {
        double matched = largest_stake(stakes, everyone & ~(UINT32_C(1) << seat));
        called[seat] = fmin(stakes[seat], fmin(matched, reach));
        pots->returned[seat] = fabs(stakes[seat] - called[seat]);
    }
    for (double taken = 0; isfinite(taken);)
        taken = add_pot(called, live, taken, pots);
    return CT_OK;
}

/* A seat's payout includes what is returned to it. */
static void pay_pots(const ct_pots *pots, const uint16_t *ranks, const uint16_t *lows,
                     double *payouts) {
    for (size_t seat = 0; seat < pots->seat_count; seat++)
        payouts[seat] = pots->returned[seat];
    for (size_t i = 0; i < pots->count; i++)
        ct_pot_share(ct_pot_winners_of(ranks, lows, pots->pots[i].seats), pots->pots[i].amount,
                     payouts);
}

ct_status ct_payouts(const uint16_t *ranks, const uint16_t *lows, const double *stakes,
                     size_t seat_count, double *payouts, ct_error *error) {
    if (seat_count > CT_SHOWDOWN_MAX_PLAYERS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "there are more than %d seats",
                       CT_SHOWDOWN_MAX_PLAYERS);
    uint32_t live = 0;
    for (size_t seat = 0; seat < seat_count; seat++)
        live |= (uint32_t)(ranks[seat] != CT_RANK_INVALID) << seat;
    if (!live)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "no seat has a hand");
    if (!stakes) {
        memset(payouts, 0, seat_count * sizeof *payouts);
        ct_pot_share(ct_pot_winners_of(ranks, lows, live), 1, payouts);
        return CT_OK;
    }
    ct_pots pots;
    ct_status status = ct_pots_of_stakes(stakes, seat_count, live, &pots, error);
    if (status == CT_OK)
        pay_pots(&pots, ranks, lows, payouts);
    return status;
}
