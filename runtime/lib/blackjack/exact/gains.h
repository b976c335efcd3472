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
    double step;                   /* in true count */
    double tag_mean;               /* of one card of the shoe, */
    double tag_variance;           /* in whole points */
    double stakes[CT_GAIN_POINTS]; /* the bet times its chance, by the true count before a round */
    /* What making the play at each count adds to a round's value, over not making it there. */
    double at[CT_INSURANCE_PLACE + 1][CT_DEPARTURES][CT_GAIN_POINTS];
} ct_gains;

/* Adds an amount at any true count to the two nearest points, or beyond them to the last one. */
void ct_spread(const ct_gains *gains, double true_count, double amount,
               double points[CT_GAIN_POINTS]);

/* Sets the scale of counts in zeroed gains. The tags must not all be equal. */
void ct_start_gains(const ct_tags *tags, ct_gains *gains);

/* Fills the rest, once the caller has set the stakes. False without memory. */
bool ct_measure_gains(const ct_blackjack *game, ct_gains *gains);

#endif
