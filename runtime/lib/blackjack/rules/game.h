/* Rules and a way of playing, as one flat value that can be copied. */
#ifndef CT_BLACKJACK_GAME_H
#define CT_BLACKJACK_GAME_H

#include "chart.h"
#include "error.h"

/* Tags and running counts are in half points, because some systems count halves. */
typedef int16_t ct_halves;
/* A tick is the share of a bet that makes every result whole, so that tallies are exact. */
typedef int ct_ticks;
/* A chip is the share of a unit of money that makes every bet of the ramp whole. */
typedef int32_t ct_chips;

typedef struct ct_tags {
    ct_halves halves[CT_VALUES];
    ct_halves deck_sum; /* 0 in a balanced count */
} ct_tags;

#define CT_HI_LO_HALVES \
    { 2, 2, 2, 2, 2, 0, 0, 0, -2, -2 }

/* Rounds are tallied by bucket: the count, moved up to start at 0. */
enum { CT_ZERO_BUCKET = CT_BLACKJACK_MAX_RUNNING_COUNT, CT_COUNT_BUCKETS = 2 * CT_ZERO_BUCKET + 1 };
enum { CT_MAX_BET = 100000 };

typedef struct ct_ramp {
    ct_chips chips[CT_COUNT_BUCKETS];
    ct_chips chips_per_unit; /* 1, or 100 if some bet has decimals */
} ct_ramp;

typedef enum ct_chart_source { CT_CHART_DEFAULT, CT_CHART_GIVEN, CT_CHART_BEST } ct_chart_source;

struct ct_blackjack {
    ct_blackjack_rules rules;
    int shoe_cards;
    int cut; /* no round starts once this many cards are dealt */
    ct_ticks ticks_per_bet, natural_ticks;
    int step_cards; /* unseen cards are estimated to a multiple of this; 0 is exactly */
    bool counting;
    bool ramped;
    ct_chart_source chart_source;
    bool count_by_stated;
    ct_chart chart;
    ct_error chart_note; /* on a row that a given chart's text has to spare; "" for none */
    ct_tags tags;
    ct_ramp ramp;
    ct_indices indices;
};

/* Counts further from 0 than this bet and are tallied as this. */
static inline int ct_count_limit(const ct_blackjack *game) {
    return game->rules.count_by == CT_COUNT_BY_RUNNING ? CT_BLACKJACK_MAX_RUNNING_COUNT
                                                       : CT_BLACKJACK_MAX_TRUE_COUNT;
}

/* The running count of a fresh shoe. */
static inline int ct_start_halves(const ct_blackjack *game) {
    const ct_blackjack_rules *rules = &game->rules;
    return rules->start_count.given ? 2 * rules->start_count.count
                                    : game->tags.deck_sum * (1 - (int)rules->decks);
}

/* Ticks times chips in one unit of money. */
static inline double ct_money_scale(const ct_blackjack *game) {
    return (double)game->ticks_per_bet * game->ramp.chips_per_unit;
}

ct_status ct_blackjack_init(ct_blackjack *game, const ct_blackjack_rules *rules, ct_error *error);

/* What makes two games differ, such as "decks" or "strategy", or NULL. */
const char *ct_blackjack_difference(const ct_blackjack *one, const ct_blackjack *other);

#endif
