/* The sums that every method adds deals to. */
#ifndef CT_EQUITY_TOTALS_H
#define CT_EQUITY_TOTALS_H

#include "poker/equity/spot.h"

/* Counts of shared pots are whole numbers in these parts, which divide among up to ten winners. */
enum { CT_POT = 2520 };
static const uint16_t CT_POT_SHARES[] = {0, 2520, 1260, 840, 630, 504, 420, 360, 315, 280, 252};

/* The best rank shown so far, and a bit for each player who has it. */
typedef struct ct_leaders {
    unsigned rank, players;
} ct_leaders;

#define CT_NO_LEADERS ((ct_leaders){CT_RANK_INVALID, 0})

/* It has no branch, because who leads cannot be predicted. */
CT_INLINE ct_leaders ct_leaders_add(ct_leaders so_far, unsigned player, unsigned rank) {
    unsigned best = rank < so_far.rank ? rank : so_far.rank;
    return (ct_leaders){best, (so_far.players & -(unsigned)(so_far.rank == best)) |
                                  (unsigned)(rank == best) << player};
}

/* For a few bits, this beats the library call that a baseline CPU needs. */
static inline unsigned ct_count_few_bits(unsigned bits) {
    unsigned count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* Weights of deals: of all that a hand was in, and of those that it won alone and shared.
 * `split` is what it took from the shared pots. */
typedef struct ct_score {
    double weight, win, tie, split;
} ct_score;

/* Sums of products over independent groups of sampled deals, which give the standard error. */
typedef struct ct_moments {
    double weight_weight, share_weight, share_share;
} ct_moments;

/* What a player took of each half of the pot that all are in, and of all their pots in parts of
 * ct_part_of_reach. Plain spots leave these at 0. */
typedef struct ct_takings {
    double high, low, paid;
    ct_moments paid_moments;
} ct_takings;

typedef struct ct_totals {
    double deals;
    ct_score players[CT_SEATS];
    ct_moments moments[CT_SEATS];
    ct_takings takings[CT_SEATS];
    ct_score combos[][CT_EQUITY_COMBOS]; /* by player, if the spot has `by_combo` */
} ct_totals;

typedef struct ct_card_totals {
    ct_score score;
    ct_moments moments;
} ct_card_totals;

static inline size_t ct_totals_before_cards(const ct_spot *spot) {
    size_t each_combo = spot->by_combo * sizeof(ct_score) + spot->combo_errors * sizeof(ct_moments);
    return sizeof(ct_totals) + (size_t)spot->player_count * CT_EQUITY_COMBOS * each_combo;
}

static inline size_t ct_totals_size(const ct_spot *spot) {
    size_t cards = spot->by_card ? spot->player_count * CT_CARDS : 0;
    return ct_totals_before_cards(spot) + cards * sizeof(ct_card_totals);
}

/* A player's sums by next card. They come last, if the spot has `by_card`. */
static inline ct_card_totals *ct_totals_by_card(const ct_totals *totals, const ct_spot *spot,
                                                unsigned player) {
    return (ct_card_totals *)((char *)totals + ct_totals_before_cards(spot)) +
           (size_t)player * CT_CARDS;
}

/* A player's moments by combo. They follow `combos`, if the spot has `combo_errors`. */
static inline ct_moments *ct_combo_moments(const ct_totals *totals, const ct_spot *spot,
                                           unsigned player) {
    return (ct_moments *)totals->combos[spot->player_count] + (size_t)player * CT_EQUITY_COMBOS;
}

/* Adds one group of deals, whose score is multiplied by `factor`. */
static inline void ct_moments_add(ct_moments *sums, ct_score score, double factor) {
    double weight = factor * score.weight, share = factor * (score.win + score.split);
    sums->weight_weight += weight * weight;
    sums->share_weight += share * weight;
    sums->share_share += share * share;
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

static inline void ct_totals_credit(ct_totals *totals, const ct_spot *spot, unsigned player,
                                    const ct_combo *hand, ct_score score, double factor) {
    ct_score_add(&totals->players[player], score, factor);
    if (spot->by_combo)
        ct_score_add(&totals->combos[player][ct_combo_number(hand)], score, factor);
}

void ct_totals_merge(ct_totals *total, const ct_totals *part, const ct_spot *spot);

/* Twins have equal equity, so an exact method may deal to them in one order only, and then call
 * this to share the sums out. */
void ct_totals_average_twins(ct_totals *totals, const ct_spot *spot);

/* The standard error of a player's sampled equity. */
double ct_totals_standard_error(const ct_totals *totals, unsigned player);

/* The same of their payout, as a part of all that they can win. */
double ct_totals_payout_error(const ct_totals *totals, const ct_spot *spot, unsigned player);

/* Fills the result, whose method is set, and the query's arrays by combo. */
void ct_totals_report(const ct_totals *totals, const ct_spot *spot, ct_equity_result *result);

#endif
