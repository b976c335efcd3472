/* Drawing in turn, with importance weights, for ranges so crowded that rejection would crawl. */
#include <math.h>
#include <stdlib.h>

#include "poker/equity/dealer.h"

enum { TRIAL_SUCCESSES = 100, TRIAL_DRAWS = 1 << 16, MAX_BALANCING_ROUNDS = 1000 };

/* The share of draws that ignore the weights, so that no combo that fits is starved. */
static const double EVEN_SHARE = 1.0 / 32;

/* Sets a player's tilted weights, which sum to 1, and adds each card's chance of being drawn. */
static void tilt_range(const ct_party *party, const double *discounts, double *tilted,
                       double *demand) {
    const uint8_t *cards = party->cards;
    double total = 0;
    for (size_t i = 0; i < party->count; i++)
        total += tilted[i] =
            party->weights[i] * discounts[cards[2 * i]] * discounts[cards[2 * i + 1]];
    for (size_t i = 0; i < party->count; i++) {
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
            tilt_range(&dealer->parties[i], discounts, dealer->tilted[i], demand);
        worst = 0;
        for (size_t card = 0; card < CT_CARDS; card++) {
            worst = fmax(worst, demand[card]);
            discounts[card] = fmax(1e-250, fmin(1, discounts[card] / fmax(demand[card], 0.5)));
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

/* Draws a combo that avoids `used`, and returns the chance that it had; 0 if there is none. */
static double draw_fitting(const ct_party *party, const double *tilted, uint64_t used,
                           ct_random *random, uint16_t *pick) {
    uint16_t fits[CT_EQUITY_COMBOS];
    size_t count = 0;
    for (size_t i = 0; i < party->count; i++) {
        fits[count] = (uint16_t)i;
        count += !(party->masks[i] & used);
    }
    *pick = 0;
    if (count == 0)
        return 0;
    double sums[CT_EQUITY_COMBOS], total = 0;
    for (size_t i = 0; i < count; i++)
        sums[i] = total += tilted[fits[i]];

    double even_share = total > 0 ? EVEN_SHARE : 1;
    bool evenly = draw_fraction(random) < even_share;
    *pick = fits[evenly ? ct_random_next(random) % count
                        : find_above(sums, count, draw_fraction(random) * total)];
    return even_share / (double)count +
           (total > 0 ? (1 - even_share) * (tilted[*pick] / total) : 0);
}

/* The deal's weight over its chance; negative at a dead end. */
static double draw_in_turn(const ct_dealer *dealer, ct_random *random, ct_picks *picks) {
    double weight = CT_UNIT_WEIGHT;
    picks->used = 0;
    for (unsigned i = 0; i < dealer->count; i++) {
        const ct_party *party = &dealer->parties[i];
        uint16_t *pick = &picks->holdings[i];
        double chance = draw_fitting(party, dealer->tilted[i], picks->used, random, pick);
        if (chance == 0)
            return -1;
        picks->used |= party->masks[*pick];
        weight = weight / chance * (party->weights[*pick] / CT_UNIT_WEIGHT);
    }
    return weight;
}

double ct_deal_in_turn(const ct_dealer *dealer, ct_random *random, ct_picks *picks) {
    /* The cap keeps squares finite. */
    return fmin(fmax(draw_in_turn(dealer, random, picks), 0) / dealer->unit, 1e100);
}

ct_status ct_dealer_prepare_turns(ct_dealer *dealer) {
    dealer->tilted = malloc(dealer->count * sizeof *dealer->tilted);
    if (!dealer->tilted)
        return CT_ERR_MEMORY;
    tilt_weights(dealer);
    ct_random random = ct_random_stream(0, 0);
    ct_picks picks;
    unsigned draws = 0, successes = 0;
    double heaviest = 0;
    for (; draws < TRIAL_DRAWS && successes < TRIAL_SUCCESSES; draws++) {
        double weight = draw_in_turn(dealer, &random, &picks);
        successes += weight >= 0;
        heaviest = fmax(heaviest, weight);
    }
    dealer->unit = !successes ? CT_UNIT_WEIGHT : heaviest >= CT_LEAST_WEIGHT ? heaviest : 0;
    dealer->work *= (double)draws / (successes + 1);
    return CT_OK;
}
