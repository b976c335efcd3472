/* Chooses how to draw the ranges. Its trials use a fixed seed, so the choice is repeatable. */
#include "poker/equity/dealer.h"

#include <math.h>
#include <stdlib.h>

#include "poker/equity/walk.h"

enum { TRIAL_SUCCESSES = 32, TRIAL_DRAWS = 8192, PARTY_WORK = 5, LEAST_PARTY_HOLDINGS = 1500 };

static void disband(ct_dealer *dealer) {
    while (dealer->count > 0)
        free(dealer->parties[--dealer->count].masks);
}

/* Narrowest first, each player joins the last party if its list stays within `limit`. */
static ct_status form_parties(ct_dealer *dealer, const ct_spot *spot, size_t limit) {
    disband(dealer);
    uint8_t players[CT_SEATS];
    ct_order_players(spot, players);
    for (unsigned i = 0; i < spot->player_count; i++) {
        const ct_seat *seat = &spot->seats[players[i]];
        if (seat->count == 1 || ct_seat_is_random(seat))
            continue;
        ct_party base = {0};
        if (dealer->count > 0 && dealer->parties[dealer->count - 1].count * seat->count <= limit)
            base = dealer->parties[--dealer->count];
        ct_status status =
            ct_party_extend(&base, spot, players[i], &dealer->parties[dealer->count++]);
        free(base.masks);
        if (status != CT_OK)
            return status;
    }
    return CT_OK;
}

static void try_independent_draws(ct_dealer *dealer) {
    for (unsigned i = 0; i < dealer->count; i++)
        if (!ct_party_make_aliases(&dealer->parties[i]))
            dealer->unit = 0;
    ct_random random = ct_random_stream(0, 0);
    ct_picks picks[TRIAL_SUCCESSES];
    size_t draws = 0, successes = 0;
    for (; draws < TRIAL_DRAWS && successes < TRIAL_SUCCESSES; draws += TRIAL_SUCCESSES)
        successes += ct_deal_independently(dealer, &random, picks, TRIAL_SUCCESSES);
    dealer->fitting = (double)successes / (double)draws;
    dealer->work = successes ? PARTY_WORK * dealer->count / dealer->fitting : INFINITY;
}

ct_status ct_dealer_open(ct_dealer *dealer, const ct_spot *spot, double deals) {
    *dealer = (ct_dealer){.unit = 1};
    ct_status status = form_parties(dealer, spot, 0);
    if (status != CT_OK)
        return status;
    try_independent_draws(dealer);
    if (dealer->count < 2)
        return CT_OK;
    double work_in_turn = 0;
    for (unsigned i = 0; i < dealer->count; i++)
        work_in_turn += 50 + 2 * (double)dealer->parties[i].count;

    /* A party's members never clash, but a list is worth only a small part of the run's work. */
    double limit =
        fmin(fmax(deals * dealer->work / 400, LEAST_PARTY_HOLDINGS), CT_MAX_PARTY_HOLDINGS);
    status = form_parties(dealer, spot, (size_t)limit);
    if (status != CT_OK)
        return status;
    try_independent_draws(dealer);

    /* A draw in turn tells less than an independent one. */
    dealer->in_turn = dealer->unit > 0 && dealer->work > 2 * work_in_turn;
    if (!dealer->in_turn)
        return CT_OK;
    dealer->work = work_in_turn;
    status = form_parties(dealer, spot, 0);
    return status == CT_OK ? ct_dealer_prepare_turns(dealer) : status;
}

void ct_dealer_close(ct_dealer *dealer) {
    disband(dealer);
    free(dealer->tilted);
}
