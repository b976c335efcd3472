/* Whole-number sums, which add exactly and in any order. */
#ifndef CT_BLACKJACK_TALLY_H
#define CT_BLACKJACK_TALLY_H

#include "blackjack/rules/game.h"

/* With these limits and that on bets, no sum can overflow. */
#define CT_MAX_ROUNDS UINT64_C(1000000000000000)
enum { CT_MAX_ROUND_TICKS = 2000, CT_FEWEST_ROUND_CARDS = 3 };

__extension__ typedef __int128 ct_wide;

/* Sums over shoes, which unlike rounds are independent. A net is in ticks times chips. */
typedef struct ct_shoe_sums {
    ct_wide shoes;
    ct_wide rounds, rounds_squared;
    ct_wide net, net_squared;
    ct_wide rounds_by_net;
} ct_shoe_sums;

/* Sums over the rounds at one level, in ticks: as if the bet were 1. */
typedef struct ct_level_sums {
    ct_wide wins, pushes, losses;
    ct_wide net, net_squared;
} ct_level_sums;

typedef struct ct_tally {
    ct_shoe_sums total;
    ct_level_sums levels[CT_LEVELS];
} ct_tally;

static inline void ct_tally_rounds(ct_level_sums *level, int64_t ticks, int64_t count) {
    level->wins += (ticks > 0) * count;
    level->pushes += (ticks == 0) * count;
    level->losses += (ticks < 0) * count;
    level->net += ticks * count;
    level->net_squared += ticks * ticks * count;
}

static inline ct_wide ct_level_rounds(const ct_level_sums *level) {
    return level->wins + level->pushes + level->losses;
}

void ct_shoe_sums_add(ct_shoe_sums *sum, const ct_shoe_sums *more);
void ct_tally_add(ct_tally *sum, const ct_tally *more);

/* Of the net per round. It takes at least two shoes. */
double ct_standard_error(const ct_shoe_sums *sums);

#endif
