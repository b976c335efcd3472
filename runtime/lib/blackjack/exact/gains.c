/* The average shoe at a true count has each value's share tilted in proportion to its tag. Such
 * shoes are solved exactly. They keep the full size, since a play's value in a shoe is the average
 * of its values in the shoe's parts. */
#include "gains.h"

#include <math.h>
#include <stdlib.h>

#include "column.h"

/* At the last point, the value with the most extreme tag has changed by this share. */
#define WIDEST_TILT 0.64

void ct_spread(const ct_gains *gains, double true_count, double amount,
               double points[CT_GAIN_POINTS]) {
    double position = fmin(fmax(true_count / gains->step + CT_GAIN_STEPS, 0), CT_GAIN_POINTS - 1);
    unsigned below = position < CT_GAIN_POINTS - 1 ? (unsigned)position : CT_GAIN_POINTS - 2;
    points[below] += amount * (below + 1 - position);
    points[below + 1] += amount * (position - below);
}

typedef struct survey {
    ct_gains *gains;
    ct_column *column;
    double tags[CT_VALUES]; /* less their mean */
    double true_count;      /* before the round */
    double stake;           /* at that count */
} survey;

void ct_start_gains(const ct_tags *tags, ct_gains *gains) {
    double widest = 0;
    gains->tag_mean = tags->deck_sum / 2.0 / CT_DECK_CARDS;
    for (unsigned value = 0; value < CT_VALUES; value++) {
        double tag = tags->halves[value] / 2.0 - gains->tag_mean;
        gains->tag_variance += tag * tag * ct_cards_per_deck(value) / CT_DECK_CARDS;
        widest = fmax(widest, fabs(tag));
    }
    gains->step = CT_DECK_CARDS * gains->tag_variance * WIDEST_TILT / widest / CT_GAIN_STEPS;
}

static ct_composition average_shoe(const survey *state) {
    ct_composition shoe = ct_full_shoe(state->column->table.game->rules.decks);
    double tilt = state->true_count / CT_DECK_CARDS / state->gains->tag_variance;
    for (unsigned value = 0; value < CT_VALUES; value++)
        shoe.cards[value] *= 1 - tilt * state->tags[value];
    return shoe;
}

/* The player has counted the hand and the up card too. */
static double count_at(const survey *state, const ct_blackjack_holding *holding) {
    const ct_exact_table *table = &state->column->table;
    double size = table->game->shoe_cards;
    double running = state->true_count * size / CT_DECK_CARDS + state->tags[table->up];
    for (unsigned value = 0; value < CT_VALUES; value++)
        running += holding->cards[value] * state->tags[value];
    return running * CT_DECK_CARDS / (size - holding->size - 1);
}

static void add_gain(const survey *state, const ct_play_node *node, unsigned place,
                     ct_departure departure, double gain) {
    double count = count_at(state, ct_holding_at(&state->column->unsplit, node));
    ct_spread(state->gains, count, state->stake * state->column->up_chance * gain,
              state->gains->at[place][departure]);
}

static void add_departures(const survey *state, const ct_play_node *node) {
    const ct_column *column = state->column;
    const ct_tree *tree = &column->unsplit;
    const ct_blackjack_holding *holding = ct_holding_at(tree, node);
    unsigned up = column->table.up, pair_row = CT_PAIR_ROWS + holding->highest;
    unsigned pair_cell =
        ct_is_pair(holding) ? column->table.game->chart.cells[pair_row][up] : CT_CELL_TOTAL;
    unsigned resort = pair_cell & CT_CELL_LAST_RESORT;
    bool may_split = node->plays & CT_PLAY(CT_SPLIT), splits = resort == CT_CELL_SPLIT && may_split;
    unsigned row = resort < CT_CELL_SPLIT || splits ? pair_row : ct_total_row(holding->total);
    unsigned place = row * CT_VALUES + up;
    double unsplit =
        ct_node_value(tree, node, ct_node_best(tree, node, node->plays & ~CT_PLAY(CT_SURRENDER)));
    double split = may_split ? ct_column_play_value(column, node, CT_SPLIT) : 0;

    if (node->plays & CT_PLAY(CT_SURRENDER))
        add_gain(state, node, place, CT_TO_SURRENDER,
                 node->orders *
                     (ct_node_value(tree, node, CT_SURRENDER) - (splits ? split : unsplit)));
    if (node->choice == CT_SURRENDER)
        return;
    if (may_split)
        add_gain(state, node, pair_row * CT_VALUES + up, CT_TO_SPLIT,
                 node->orders * (split - unsplit));
    if (splits)
        return;
    if (node->plays & CT_PLAY(CT_DOUBLE))
        add_gain(state, node, place, CT_TO_DOUBLE,
                 node->orders *
                     (ct_node_value(tree, node, CT_DOUBLE) - fmax(node->hit, node->stand)));
    add_gain(state, node, place, CT_TO_STAND, node->orders * (node->stand - node->hit));
}

/* Hands are met as the chart leads to them, and are played on as well as can be, which a player
 * with indices comes close to. */
static void survey_column(const survey *state) {
    ct_tree *tree = &state->column->unsplit;
    ct_column_solve(state->column, CT_BY_COMPOSITION);
    for (ct_play_node *node = tree->nodes + 1; node < tree->nodes + tree->node_count; node++)
        node->choice = (uint8_t)ct_node_charted(tree, node);
    ct_tree_count_orders(tree);
    for (const ct_play_node *node = tree->nodes + 1; node < tree->nodes + tree->node_count;
         node++) {
        if (node->orders > 0)
            add_departures(state, node);
        if (node->deals && tree->table->up == CT_ACE_VALUE)
            add_gain(state, node, CT_INSURANCE_PLACE, CT_TO_INSURE,
                     node->deals *
                         (1.5 * ct_node_natural(tree, node) - ct_node_chance(tree, node) / 2));
    }
}

bool ct_measure_gains(const ct_blackjack *game, ct_gains *gains) {
    survey state = {.gains = gains, .column = ct_column_create(game)};
    if (!state.column)
        return false;
    for (unsigned value = 0; value < CT_VALUES; value++)
        state.tags[value] = game->tags.halves[value] / 2.0 - gains->tag_mean;
    for (unsigned up = 0; up < CT_VALUES; up++)
        for (int point = -CT_GAIN_STEPS; point <= CT_GAIN_STEPS; point++) {
            state.true_count = point * gains->step;
            state.stake = gains->stakes[CT_GAIN_STEPS + point];
            ct_composition shoe = average_shoe(&state);
            if (state.stake > 0 && ct_column_start(state.column, &shoe, up))
                survey_column(&state);
        }
    free(state.column);
    return true;
}
