/* The sums that every method adds deals to. */
#ifndef CT_TALLY_H
#define CT_TALLY_H

#include "poker/equity/spot.h"

/* Weights of deals: of all that a hand was in, and of those that it won alone and shared.
 * `split` is what it took from the shared pots. */
typedef struct ct_score {
    double weight, win, tie, split;
} ct_score;

/* Sums of products over independent groups of sampled deals, which give the standard error. */
typedef struct ct_moments {
    double weight_weight, share_weight, share_share;
} ct_moments;

typedef struct ct_tally {
    double deals;
    ct_score players[CT_SEATS];
    ct_moments moments[CT_SEATS];
    ct_score combos[][CT_EQUITY_COMBOS]; /* by player, if the spot has `by_combo` */
} ct_tally;

static inline size_t ct_tally_size(const ct_spot *spot) {
    return sizeof(ct_tally) +
           (spot->by_combo ? spot->player_count * sizeof(ct_score[CT_EQUITY_COMBOS]) : 0);
}

static inline void ct_score_add(ct_score *sum, ct_score term, double factor) {
    sum->weight += factor * term.weight;
    sum->win += factor * term.win;
    sum->tie += factor * term.tie;
    sum->split += factor * term.split;
}

static inline ct_score ct_score_divide(ct_score sum, double count) {
    return (ct_score){sum.weight / count, sum.win / count, sum.tie / count, sum.split / count};
}

static inline void ct_tally_credit(ct_tally *tally, const ct_spot *spot, unsigned player,
                                   const ct_combo *hand, ct_score score, double factor) {
    ct_score_add(&tally->players[player], score, factor);
    if (spot->by_combo)
        ct_score_add(&tally->combos[player][ct_combo_number(hand)], score, factor);
}

void ct_tally_merge(ct_tally *total, const ct_tally *part, const ct_spot *spot);

/* Twins have equal equity, so an exact method may deal to them in one order only, and then call
 * this to share the sums out. */
void ct_tally_average_twins(ct_tally *tally, const ct_spot *spot);

/* Of a sampled player's equity. */
double ct_tally_standard_error(const ct_tally *tally, unsigned player);

/* Fills the result, whose method is set, and the query's arrays by combo. */
void ct_tally_report(const ct_tally *tally, const ct_spot *spot, ct_equity_result *result);

#endif
