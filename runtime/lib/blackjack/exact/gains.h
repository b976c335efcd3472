/* What each departure from the chart gains, by the true count at the moment of the decision. */
#ifndef CT_BLACKJACK_GAINS_H
#define CT_BLACKJACK_GAINS_H

#include "blackjack/rules/game.h"

/* Gains are known at evenly spaced true counts, of which the middle one is 0. */
enum { CT_GAIN_STEPS = 16, CT_GAIN_POINTS = 2 * CT_GAIN_STEPS + 1 };

/* Each is weighed against the best of the other plays. Insurance is its place's only one. */
typedef enum ct_departure {
    CT_TO_STAND,
    CT_TO_DOUBLE,
    CT_TO_SPLIT,
    CT_TO_SURRENDER,
    CT_DEPARTURES,
    CT_TO_INSURE = 0
} ct_departure;

typedef struct ct_gains {
    double step;         /* in true count */
    double tag_mean;     /* of one card of the shoe, */
    double tag_variance; /* in whole points */
    /* What always making the play adds to a round's value, over never making it. */
    double at[CT_INSURANCE_PLACE + 1][CT_DEPARTURES][CT_GAIN_POINTS];
} ct_gains;

/* Adds an amount at any true count to the two nearest points, or beyond them to the last one. */
void ct_spread(const ct_gains *gains, double true_count, double amount,
               double points[CT_GAIN_POINTS]);

/* `gains` starts as zeros, and the game's tags must not all be equal. False without memory. */
bool ct_measure_gains(const ct_blackjack *game, ct_gains *gains);

#endif
