#include "poker/equity/dealer.h"

#include <math.h>
#include <stdlib.h>

#include "poker/equity/walk.h"

enum {
    TRIAL_SUCCESSES = 24,
    TRIAL_DRAWS = 4096,
    TRIAL_DRAWS_IN_TURN = 1 << 16,
    SEAT_WORK = 4,
    MAX_BALANCING_ROUNDS = 1000
};

/* The share of draws in turn that ignore the weights, so that no combo that fits is starved. */
static const double EVEN_SHARE = 1.0 / 32;

static void build_aliases(const ct_seat *seat, ct_alias *aliases) {
    double total = 0, loads[CT_EQUITY_COMBOS];
    for (size_t i = 0; i < seat->count; i++)
        total += seat->combos[i].weight;
    /* Slots under their share stack up from the front, the others from the back. */
    uint16_t slots[CT_EQUITY_COMBOS];
    size_t light = 0, heavy = seat->count;
    for (size_t i = 0; i < seat->count; i++) {
        loads[i] = seat->combos[i].weight * (double)seat->count / total;
        slots[loads[i] < 1 ? light++ : --heavy] = (uint16_t)i;
        aliases[i] = (ct_alias){0, i};
    }
    while (light > 0 && heavy < seat->count) {
        size_t taker = slots[--light], giver = slots[heavy];
        aliases[taker] = (ct_alias){(uint64_t)(loads[taker] * 0x1p64), giver};
        loads[giver] = (loads[giver] - 1) + loads[taker];
        if (loads[giver] < 1)
            slots[light++] = slots[heavy++];
    }
}

/* The share of independent draws that fit, from a fixed seed so that the choice is repeatable. */
static double share_that_fit(const ct_dealer *dealer) {
    ct_random random = ct_random_stream(0, 0);
    const ct_combo *hands[CT_SEATS];
    unsigned draws = 0, successes = 0;
    for (; draws < TRIAL_DRAWS && successes < TRIAL_SUCCESSES; draws++)
        successes += ct_deal_independently(dealer, &random, hands);
    return (double)successes / draws;
}

/* Sets a seat's tilted weights, which sum to 1, and adds each card's chance of being drawn. */
static void tilt_seat(const ct_drawn_seat *drawn, const double *discounts, double *demand) {
    const ct_combo *combos = drawn->seat->combos;
    double total = 0;
    for (size_t i = 0; i < drawn->seat->count; i++)
        total += drawn->tilted[i] =
            combos[i].weight * discounts[combos[i].cards[0]] * discounts[combos[i].cards[1]];
    for (size_t i = 0; i < drawn->seat->count; i++) {
        drawn->tilted[i] /= total;
        demand[combos[i].cards[0]] += drawn->tilted[i];
        demand[combos[i].cards[1]] += drawn->tilted[i];
    }
}

/* Discounts the cards that are in demand until none is drawn much more than once a deal (Sinkhorn's
 * scaling). Early seats then leave later ones the cards that they need. */
static void tilt_weights(const ct_dealer *dealer) {
    double discounts[CT_CARDS];
    for (size_t card = 0; card < CT_CARDS; card++)
        discounts[card] = 1;
    double worst = INFINITY;
    for (unsigned round = 0; round < MAX_BALANCING_ROUNDS && worst > 1.01; round++) {
        double demand[CT_CARDS] = {0};
        for (unsigned i = 0; i < dealer->count; i++)
            tilt_seat(&dealer->seats[i], discounts, demand);
        worst = 0;
        for (size_t card = 0; card < CT_CARDS; card++) {
            worst = fmax(worst, demand[card]);
            discounts[card] = fmax(1e-150, fmin(1, discounts[card] / fmax(demand[card], 0.5)));
        }
    }
}

static double draw_fraction(ct_random *random) {
    return (double)(ct_random_next(random) >> 11) * 0x1p-53;
}

/* The first of `count` ascending sums that is above `point`, or the last. */
static size_t find_above(const double *sums, size_t count, double point) {
    size_t first = 0;
    for (; count > 1; count -= count / 2)
        first += sums[first + count / 2 - 1] <= point ? count / 2 : 0;
    return first;
}

/* Draws a combo that avoids `used`, and sets the chance that it had. NULL if there is none. */
static const ct_combo *draw_fitting(const ct_drawn_seat *drawn, uint64_t used, ct_random *random,
                                    double *chance) {
    const ct_seat *seat = drawn->seat;
    uint16_t fits[CT_EQUITY_COMBOS];
    size_t count = 0;
    for (size_t i = 0; i < seat->count; i++) {
        fits[count] = (uint16_t)i;
        count += !(seat->combos[i].mask & used);
    }
    if (count == 0)
        return NULL;
    double sums[CT_EQUITY_COMBOS], total = 0;
    for (size_t i = 0; i < count; i++)
        sums[i] = total += drawn->tilted[fits[i]];

    double even_share = total > 0 ? EVEN_SHARE : 1;
    bool evenly = draw_fraction(random) < even_share;
    size_t pick = fits[evenly ? ct_random_next(random) % count
                              : find_above(sums, count, draw_fraction(random) * total)];
    *chance = even_share / (double)count;
    if (total > 0)
        *chance += (1 - even_share) * (drawn->tilted[pick] / total);
    return &seat->combos[pick];
}

/* Negative at a dead end. */
static double draw_in_turn(const ct_dealer *dealer, ct_random *random, const ct_combo **hands) {
    uint64_t used = 0;
    double weight = CT_UNIT_WEIGHT;
    for (unsigned i = 0; i < dealer->count; i++) {
        double chance;
        hands[i] = draw_fitting(&dealer->seats[i], used, random, &chance);
        if (!hands[i])
            return -1;
        used |= hands[i]->mask;
        weight = weight * hands[i]->weight / chance;
    }
    return weight;
}

double ct_deal_in_turn(const ct_dealer *dealer, ct_random *random, const ct_combo **hands) {
    /* The cap keeps squares finite. */
    return fmin(fmax(draw_in_turn(dealer, random, hands), 0) / dealer->unit, 1e100);
}

static void prepare_turns(ct_dealer *dealer, double work_per_draw) {
    tilt_weights(dealer);
    ct_random random = ct_random_stream(0, 0);
    const ct_combo *hands[CT_SEATS];
    unsigned draws = 0, successes = 0;
    double heaviest = 0;
    for (; draws < TRIAL_DRAWS_IN_TURN && successes < 4 * TRIAL_SUCCESSES; draws++) {
        double weight = draw_in_turn(dealer, &random, hands);
        successes += weight >= 0;
        heaviest = fmax(heaviest, weight);
    }
    dealer->unit = !successes ? CT_UNIT_WEIGHT : heaviest >= CT_LEAST_WEIGHT ? heaviest : 0;
    dealer->work = work_per_draw * draws / (successes + 1);
}

ct_status ct_dealer_open(ct_dealer *dealer, const ct_spot *spot) {
    *dealer = (ct_dealer){.unit = 1};
    uint8_t players[CT_SEATS];
    ct_order_players(spot, players);
    size_t combos = 0;
    for (unsigned i = 0; i < spot->player_count; i++) {
        const ct_seat *seat = &spot->seats[players[i]];
        if (seat->count > 1 && !ct_seat_is_random(seat)) {
            dealer->seats[dealer->count++] = (ct_drawn_seat){.seat = seat, .player = players[i]};
            combos += seat->count;
        }
    }
    if (combos == 0)
        return CT_OK;
    ct_alias *aliases = dealer->storage = malloc(combos * (sizeof(ct_alias) + sizeof(double)));
    if (!aliases)
        return CT_ERR_MEMORY;
    double *tilted = (double *)(aliases + combos);
    for (ct_drawn_seat *drawn = dealer->seats; drawn < dealer->seats + dealer->count; drawn++) {
        if (drawn->seat->lightest < 1)
            build_aliases(drawn->seat, drawn->aliases = aliases);
        drawn->tilted = tilted;
        aliases += drawn->seat->count;
        tilted += drawn->seat->count;
    }

    /* A draw in turn reads every combo, and tells less than an independent one. */
    double fitting = share_that_fit(dealer), work_per_try = SEAT_WORK * dealer->count;
    double work_in_turn = 2.0 * (double)combos + 10 * work_per_try;
    dealer->in_turn = fitting * 2 * work_in_turn < work_per_try;
    if (dealer->in_turn)
        prepare_turns(dealer, work_in_turn);
    else
        dealer->work = work_per_try / fitting;
    return CT_OK;
}

void ct_dealer_close(ct_dealer *dealer) {
    free(dealer->storage);
}
