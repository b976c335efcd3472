/* Chooses how to draw the ranges. Its trials use a fixed seed, so the choice is repeatable. */
#include "poker/equity/sample/dealer.h"

#include <math.h>
#include <stdlib.h>

/* A trial of either way to draw ends at so many successes, or else at so many draws. */
enum { REJECTION_SUCCESSES = 32, REJECTION_DRAWS = 8192 };
enum { TURN_SUCCESSES = 100, TURN_DRAWS = 1 << 16, MAX_BALANCING_ROUNDS = 1000 };

/* The work to draw from a joint range by rejection; and in turn, for the joint range and for each
 * combo. */
enum { REJECTION_WORK = 5, TURN_WORK = 50, TURN_COMBO_WORK = 2 };

/* A joint range may always list this many holdings, and in a long run one for so much work. */
enum { LEAST_JOINT_HOLDINGS = 1500, WORK_PER_HOLDING = 400 };

/* ---- Drawing in turn, with importance weights, where rejection would almost always fail ---- */

/* The share of draws that ignore the weights, so that no combo that fits is starved. */
static const double EVEN_SHARE = 1.0 / 32;

/* Sets a player's tilted weights, which sum to 1, and adds each card's chance of being drawn. */
static void tilt_range(const ct_joint_range *joint, const double *discounts, double *tilted,
                       double *demand) {
    const uint8_t *cards = joint->cards;
    double total = 0;
    for (size_t i = 0; i < joint->count; i++)
        total += tilted[i] =
            joint->weights[i] * discounts[cards[2 * i]] * discounts[cards[2 * i + 1]];
    for (size_t i = 0; i < joint->count; i++) {
        tilted[i] /= total;
        demand[cards[2 * i]] += tilted[i];
        demand[cards[2 * i + 1]] += tilted[i];
    }
}

/* Discounts the cards that are in demand until none is drawn much more than once a deal (Sinkhorn's
 * scaling). Early players then leave later ones the cards that they need. */
static void tilt_weights(const ct_dealer *dealer) {
    double discounts[CT_CARDS];
    for (size_t card = 0; card < CT_CARDS; card++)
        discounts[card] = 1;
    double worst = INFINITY;
    for (unsigned round = 0; round < MAX_BALANCING_ROUNDS && worst > 1.01; round++) {
        double demand[CT_CARDS] = {0};
        for (unsigned i = 0; i < dealer->count; i++)
            tilt_range(&dealer->ranges[i], discounts, dealer->tilted[i], demand);
        worst = 0;
        for (size_t card = 0; card < CT_CARDS; card++) {
            worst = fmax(worst, demand[card]);
            discounts[card] = fmax(1e-250, fmin(1, discounts[card] / fmax(demand[card], 0.5)));
        }
    }
}

/* The first of `count` ascending sums that is above `point`, or the last. */
static size_t find_above(const double *sums, size_t count, double point) {
    size_t first = 0;
    for (; count > 1; count -= count / 2)
        first += sums[first + count / 2 - 1] <= point ? count / 2 : 0;
    return first;
}

/* Draws a combo that avoids `used`, and returns the chance that it had; 0 if there is none. */
static double draw_fitting(const ct_joint_range *joint, const double *tilted, uint64_t used,
                           ct_random *random, uint16_t *pick) {
    uint16_t fits[CT_EQUITY_COMBOS];
    size_t count = 0;
    for (size_t i = 0; i < joint->count; i++) {
        fits[count] = (uint16_t)i;
        count += !(joint->masks[i] & used);
    }
    *pick = 0;
    if (count == 0)
        return 0;
    double sums[CT_EQUITY_COMBOS], total = 0;
    for (size_t i = 0; i < count; i++)
        sums[i] = total += tilted[fits[i]];

    double even_share = total > 0 ? EVEN_SHARE : 1;
    bool evenly = ct_random_fraction(random) < even_share;
    *pick = fits[evenly ? ct_random_next(random) % count
                        : find_above(sums, count, ct_random_fraction(random) * total)];
    return even_share / (double)count +
           (total > 0 ? (1 - even_share) * (tilted[*pick] / total) : 0);
}

/* The deal's weight over its chance; negative at a dead end. */
static double draw_in_turn(const ct_dealer *dealer, ct_random *random, ct_picks *picks) {
    double weight = CT_UNIT_WEIGHT;
    picks->used = 0;
    for (unsigned i = 0; i < dealer->count; i++) {
        const ct_joint_range *joint = &dealer->ranges[i];
        uint16_t *pick = &picks->holdings[i];
        double chance = draw_fitting(joint, dealer->tilted[i], picks->used, random, pick);
        if (chance == 0)
            return -1;
        picks->used |= joint->masks[*pick];
        weight = weight / chance * (joint->weights[*pick] / CT_UNIT_WEIGHT);
    }
    return weight;
}

double ct_draw_in_turn(const ct_dealer *dealer, ct_random *random, ct_picks *picks) {
    /* The cap keeps squares finite. */
    return fmin(fmax(draw_in_turn(dealer, random, picks), 0) / dealer->unit, 1e100);
}

/* Sets `tilted`, `unit` and `work`, which comes in as the work of one try. */
static ct_status prepare_turns(ct_dealer *dealer) {
    dealer->tilted = malloc(dealer->count * sizeof *dealer->tilted);
    if (!dealer->tilted)
        return CT_ERR_MEMORY;
    tilt_weights(dealer);
    ct_random random = ct_random_stream(0, 0);
    ct_picks picks;
    unsigned draws = 0, successes = 0;
    double heaviest = 0;
    for (; draws < TURN_DRAWS && successes < TURN_SUCCESSES; draws++) {
        double weight = draw_in_turn(dealer, &random, &picks);
        successes += weight >= 0;
        heaviest = fmax(heaviest, weight);
    }
    dealer->unit = !successes ? CT_UNIT_WEIGHT : heaviest >= CT_LEAST_WEIGHT ? heaviest : 0;
    dealer->work *= (double)draws / (successes + 1);
    return CT_OK;
}

/* ---- Choosing the way to draw ---- */

static void free_ranges(ct_dealer *dealer) {
    while (dealer->count > 0)
        free(dealer->ranges[--dealer->count].masks);
}

/* Narrowest first, each player joins the last joint range if its list stays within `limit`. */
static ct_status join_ranges(ct_dealer *dealer, const ct_spot *spot, size_t limit) {
    free_ranges(dealer);
    uint8_t players[CT_SEATS];
    ct_order_players(spot->seats, spot->player_count, players);
    for (unsigned i = 0; i < spot->player_count; i++) {
        const ct_equity_seat *seat = &spot->seats[players[i]];
        if (seat->count == 1 || ct_seat_is_random(seat))
            continue;
        ct_joint_range base = {0};
        if (dealer->count > 0 && dealer->ranges[dealer->count - 1].count * seat->count <= limit)
            base = dealer->ranges[--dealer->count];
        ct_status status =
            ct_joint_extend(&base, spot, players[i], &dealer->ranges[dealer->count++]);
        free(base.masks);
        if (status != CT_OK)
            return status;
    }
    return CT_OK;
}

static void try_rejection(ct_dealer *dealer) {
    for (unsigned i = 0; i < dealer->count; i++)
        if (!ct_joint_make_aliases(&dealer->ranges[i]))
            dealer->unit = 0;
    ct_random random = ct_random_stream(0, 0);
    ct_picks picks[REJECTION_SUCCESSES];
    size_t draws = 0, successes = 0;
    for (; draws < REJECTION_DRAWS && successes < REJECTION_SUCCESSES; draws += REJECTION_SUCCESSES)
        successes += ct_draw_by_rejection(dealer->ranges, dealer->count, &random, picks,
                                          REJECTION_SUCCESSES);
    dealer->fitting = (double)successes / (double)draws;
    dealer->work = successes ? REJECTION_WORK * dealer->count / dealer->fitting : INFINITY;
}

ct_status ct_dealer_open(ct_dealer *dealer, const ct_spot *spot, double deals) {
    *dealer =
        (ct_dealer){.unit = 1, .pooled = ct_pooled_players_of(spot->seats, spot->player_count)};
    if (dealer->pooled.count > 0)
        return CT_OK;
    ct_status status = join_ranges(dealer, spot, 0);
    if (status != CT_OK)
        return status;
    try_rejection(dealer);
    if (dealer->count < 2)
        return CT_OK;
    double work_in_turn = 0;
    for (unsigned i = 0; i < dealer->count; i++)
        work_in_turn += TURN_WORK + TURN_COMBO_WORK * (double)dealer->ranges[i].count;

    /* The players of a joint range never clash, but a list is worth only a small part of the run's
     * work. */
    double limit = fmin(fmax(deals * dealer->work / WORK_PER_HOLDING, LEAST_JOINT_HOLDINGS),
                        CT_MAX_JOINT_HOLDINGS);
    status = join_ranges(dealer, spot, (size_t)limit);
    if (status != CT_OK)
        return status;
    try_rejection(dealer);

    /* A weighted draw tells less than an even one, so it must be twice as cheap. */
    dealer->in_turn = dealer->unit > 0 && dealer->work > 2 * work_in_turn;
    if (!dealer->in_turn)
        return CT_OK;
    dealer->work = work_in_turn;
    status = join_ranges(dealer, spot, 0);
    return status == CT_OK ? prepare_turns(dealer) : status;
}

void ct_dealer_close(ct_dealer *dealer) {
    free_ranges(dealer);
    free(dealer->tilted);
}
