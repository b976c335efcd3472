/* Rules and a way of playing, as one flat value that can be copied. */
#ifndef CT_BLACKJACK_GAME_H
#define CT_BLACKJACK_GAME_H

#include "error.h"
#include "hand.h"

/* For a failure whose status says it all. */
#define CT_FAIL_PLAINLY(error, status) CT_FAIL(error, status, "%s", ct_status_message(status))

/* A chart's rows: hard 4 to 21, soft 12 to 21, then pairs by value. */
enum { CT_HARD_ROWS = 0, CT_SOFT_ROWS = 18, CT_PAIR_ROWS = 28, CT_CHART_ROWS = 38 };

/* A chart's cell: a last resort, and what to try first where the rules allow it. */
enum {
    CT_CELL_HIT,
    CT_CELL_STAND,
    CT_CELL_SPLIT,
    CT_CELL_TOTAL, /* a pair that is played by its total */
    CT_CELL_LAST_RESORT = 3,
    CT_CELL_DOUBLE = 4,
    CT_CELL_SURRENDER = 8
};

typedef struct ct_chart {
    uint8_t cells[CT_CHART_ROWS][CT_VALUES];
} ct_chart;

/* A play that depends on the true count. */
typedef struct ct_index_play {
    uint16_t place; /* row * CT_VALUES + up card */
    int16_t tenths;
    bool below;   /* it applies below `tenths`, not from there up */
    uint8_t cell; /* CT_CELL_DOUBLE or CT_CELL_SURRENDER alone keeps the chart's last resort */
} ct_index_play;

enum { CT_MAX_INDICES = 2000, CT_INSURANCE_PLACE = CT_CHART_ROWS * CT_VALUES };

/* Sorted by place, and within a place so that the more extreme index comes later. */
typedef struct ct_indices {
    uint16_t count;
    uint16_t first[CT_INSURANCE_PLACE + 2]; /* a place's plays end where the next one's start */
    ct_index_play plays[CT_MAX_INDICES];
} ct_indices;

typedef struct ct_tags {
    int16_t halves[CT_VALUES];
    int16_t deck_sum; /* 0 in a balanced count */
} ct_tags;

/* Rounds are tallied by bucket: the true count, moved up to start at 0. */
enum { CT_ZERO_BUCKET = CT_BLACKJACK_MAX_TRUE_COUNT, CT_COUNT_BUCKETS = 2 * CT_ZERO_BUCKET + 1 };
enum { CT_MAX_BET = 100000 };

typedef struct ct_ramp {
    int32_t chips[CT_COUNT_BUCKETS];
    int32_t chips_per_unit; /* 1, or 100 if some bet has decimals */
} ct_ramp;

struct ct_blackjack {
    ct_blackjack_rules rules;
    int shoe_cards;
    int cut; /* no round starts once this many cards are dealt */
    /* Every result is a whole number of ticks, so tallies are exact. */
    int ticks_per_bet;
    int natural_ticks;
    bool counting;
    bool ramped;
    ct_chart chart;
    ct_tags tags;
    ct_ramp ramp;
    ct_indices indices;
};

static inline unsigned ct_total_row(ct_hand_total hand) {
    return hand.soft ? CT_SOFT_ROWS + hand.total - 12 : CT_HARD_ROWS + hand.total - 4;
}

static inline bool ct_has_index(const ct_indices *indices, unsigned place) {
    return indices->first[place] != indices->first[place + 1];
}

/* Ticks times chips in one unit of money. */
static inline double ct_money_scale(const ct_blackjack *game) {
    return (double)game->ticks_per_bet * game->ramp.chips_per_unit;
}

ct_status ct_blackjack_init(ct_blackjack *game, const ct_blackjack_rules *rules, ct_error *error);

/* What makes two games differ, such as "decks" or "strategy", or NULL. */
const char *ct_blackjack_difference(const ct_blackjack *one, const ct_blackjack *other);

/* The rules that are flags, for code that treats them all alike. */
enum { CT_RULE_FLAG_COUNT = 6 };
extern const struct ct_rule_flag {
    const char *name;
    size_t offset;
} ct_rule_flags[CT_RULE_FLAG_COUNT];

static inline bool ct_rule_is_on(const ct_blackjack_rules *rules, size_t flag) {
    return *(const int *)((const char *)rules + ct_rule_flags[flag].offset);
}

static inline void ct_rule_turn(ct_blackjack_rules *rules, size_t flag, bool on) {
    *(int *)((char *)rules + ct_rule_flags[flag].offset) = on;
}

void ct_basic_chart(const ct_blackjack_rules *rules, ct_chart *chart);
void ct_hi_lo_indices(const ct_blackjack_rules *rules, ct_indices *indices);

/* Puts a play in its sorted place. There must be room. */
void ct_indices_add(ct_indices *indices, ct_index_play play);

#endif
