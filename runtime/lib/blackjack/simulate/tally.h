/* Whole-number sums, which add exactly and in any order. */
#ifndef CT_BLACKJACK_TALLY_H
#define CT_BLACKJACK_TALLY_H

#include "blackjack/rules/game.h"

/* With these limits and that on bets, no sum can overflow. */
#define CT_MAX_ROUNDS UINT64_C(1000000000000000)
enum { CT_MAX_SEAT_TICKS = 1700, CT_FEWEST_ROUND_CARDS = 3 };

__extension__ typedef __int128 ct_wide;

/* Sums over shoes, which unlike rounds are independent. A net is in ticks times chips. */
typedef struct ct_shoe_sums {
    ct_wide shoes;
    ct_wide rounds, rounds_squared;
    ct_wide net, net_squared;
    ct_wide rounds_by_net;
} ct_shoe_sums;

/* Sums over the rounds at one bucket, in ticks: as if the bet were 1. */
typedef struct ct_bucket_sums {
    ct_wide wins, pushes, losses;
    ct_wide net, net_squared;
} ct_bucket_sums;

/* Each of these calls SUM(member) on every sum of one struct. */
#define CT_EACH_SHOE_SUM(SUM) \
    SUM(shoes) SUM(rounds) SUM(rounds_squared) SUM(net) SUM(net_squared) SUM(rounds_by_net)
#define CT_EACH_BUCKET_SUM(SUM) SUM(wins) SUM(pushes) SUM(losses) SUM(net) SUM(net_squared)

typedef struct ct_blackjack_tally {
    ct_shoe_sums total;
    ct_bucket_sums buckets[CT_COUNT_BUCKETS];
    bool repriced; /* the shoes' nets are unknown, so total.net_squared and rounds_by_net are 0 */
} ct_blackjack_tally;

static inline void ct_bucket_add(ct_bucket_sums *bucket, int64_t ticks, int64_t count) {
    bucket->wins += (ticks > 0) * count;
    bucket->pushes += (ticks == 0) * count;
    bucket->losses += (ticks < 0) * count;
    bucket->net += ticks * count;
    bucket->net_squared += ticks * ticks * count;
}

static inline ct_wide ct_bucket_rounds(const ct_bucket_sums *bucket) {
    return bucket->wins + bucket->pushes + bucket->losses;
}

void ct_shoe_sums_add(ct_shoe_sums *sum, const ct_shoe_sums *more);
void ct_blackjack_tally_add(ct_blackjack_tally *sum, const ct_blackjack_tally *more);

/* Makes the total that of other bets on the same rounds. */
void ct_blackjack_tally_reprice(ct_blackjack_tally *tally, const ct_ramp *ramp);

/* Of the net per round. It takes at least two shoes. */
double ct_shoe_sums_error(const ct_shoe_sums *sums);

#endif
