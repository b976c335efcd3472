/* The player's decisions: the chart, changed by index plays. */
#ifndef CT_BLACKJACK_STRATEGY_H
#define CT_BLACKJACK_STRATEGY_H

#include "count.h"
#include "round.h"

/* The true count that a decision consults. */
typedef struct ct_count_query {
    ct_fraction count;
    ct_tenths next_tenths; /* lowered to the nearest index above the count that was consulted */
} ct_count_query;

static inline bool ct_index_applies(ct_index_play play, ct_count_query *query) {
    bool reached = ct_reaches(query->count, play.tenths);
    if (!reached && play.tenths < query->next_tenths)
        query->next_tenths = play.tenths;
    return reached != play.below;
}

/* The chart's cell at a place that has index plays. */
unsigned ct_indexed_cell(const ct_blackjack *game, unsigned place, ct_count_query *query);

static inline unsigned ct_cell_at(const ct_blackjack *game, unsigned row, unsigned up,
                                  ct_count_query *query) {
    if (query && ct_has_index(&game->indices, row * CT_VALUES + up))
        return ct_indexed_cell(game, row * CT_VALUES + up, query);
    return game->chart.cells[row][up];
}

static inline unsigned ct_pair_cell(const ct_blackjack *game, const ct_round *round,
                                    ct_count_query *query) {
    unsigned cell = ct_cell_at(game, CT_PAIR_ROWS + round->first, round->up, query);
    unsigned last_resort = cell & CT_CELL_LAST_RESORT;
    if (last_resort < CT_CELL_SPLIT ||
        (last_resort == CT_CELL_SPLIT && ct_may_split(&game->rules, round)))
        return cell;
    unsigned row = ct_total_row(round->hands[round->current].hand);
    return (cell & ~CT_CELL_LAST_RESORT) | ct_cell_at(game, row, round->up, query);
}

/* With no query, the chart alone decides. */
CT_INLINE ct_action ct_decide(const ct_blackjack *game, const ct_round *round,
                              ct_count_query *query) {
    const ct_blackjack_rules *rules = &game->rules;
    if (round->phase == CT_INSURANCE_DECISION) {
        ct_index_play insurance = game->indices.plays[game->indices.first[CT_INSURANCE_PLACE]];
        return query && ct_index_applies(insurance, query) ? CT_INSURE : CT_DECLINE;
    }
    unsigned row = ct_total_row(round->hands[round->current].hand);
    unsigned cell =
        round->pair ? ct_pair_cell(game, round, query) : ct_cell_at(game, row, round->up, query);
    if (cell & CT_CELL_SURRENDER && ct_may_surrender(rules, round))
        return CT_SURRENDER;
    if (round->phase == CT_SURRENDER_DECISION)
        return CT_PLAY_ON;
    if (cell & CT_CELL_DOUBLE && ct_may_double(rules, round))
        return CT_DOUBLE;
    ct_action action = (ct_action)(cell & CT_CELL_LAST_RESORT);
    return action == CT_HIT && !ct_may_draw(rules, round) ? CT_STAND : action;
}

static inline ct_count_query ct_count_query_at(const ct_blackjack *game, const ct_round *round,
                                               ct_cards_seen dealt) {
    return (ct_count_query){ct_count_in_use(game, ct_without_hole(game, dealt, round->hole)), 0};
}

#endif
