/* Policy iteration, a column at a time. A hand meets each total at most once, and totals in a fixed
 * order. So a sweep from the last total to the first knows both how often each is met and what
 * follows it, and gives each row the cell that is best given all the others. */
#include "best.h"

#include <stdlib.h>
#include <string.h>

#include "column.h"

enum { MAX_SWEEPS = 20, MAX_TREES = 1 + 2 * CT_VALUES };

/* Each holding counts this much even if no play leads to it, so that unused cells make sense too.
 */
#define LEAST_ORDERS 1e-9

/* A row may hit only if a hit comes this close to a stand with some holding of its total. */
#define HIT_MARGIN 0.02

static const uint8_t TOTAL_CELLS[] = {CT_CELL_HIT,
                                      CT_CELL_STAND,
                                      CT_CELL_DOUBLE | CT_CELL_HIT,
                                      CT_CELL_DOUBLE | CT_CELL_STAND,
                                      CT_CELL_SURRENDER | CT_CELL_HIT,
                                      CT_CELL_SURRENDER | CT_CELL_STAND};
enum { TOTAL_CELL_COUNT = sizeof TOTAL_CELLS };

typedef struct optimizer {
    ct_column *column;
    ct_chart *chart;
    bool may_hit[CT_PAIR_ROWS];
    unsigned tree_count;
    ct_tree *trees[MAX_TREES]; /* the unsplit one first */
    bool played[MAX_TREES];
    unsigned unswept[MAX_TREES]; /* how many of each tree's decisions the sweep has yet to reach */
} optimizer;

static unsigned row_of(const ct_tree *tree, const ct_play_node *node) {
    return ct_total_row(ct_holding_at(tree, node)->total);
}

static ct_play_node *decision(ct_tree *tree, unsigned index) {
    return &tree->nodes[tree->decisions[index]];
}

static ct_action action_of(unsigned cell, ct_plays allowed) {
    if (cell & CT_CELL_SURRENDER && allowed & CT_PLAY(CT_SURRENDER))
        return CT_SURRENDER;
    if (cell & CT_CELL_DOUBLE && allowed & CT_PLAY(CT_DOUBLE))
        return CT_DOUBLE;
    return allowed & CT_PLAY(CT_HIT) ? (ct_action)(cell & CT_CELL_LAST_RESORT) : CT_STAND;
}

/* ---- The plays that are worth valuing ---- */

static ct_plays want_candidates(const ct_tree *tree, const ct_play_node *node,
                                const void *may_hit) {
    ct_plays plays = ct_node_allowed(tree, node);
    return ((const bool *)may_hit)[row_of(tree, node)] ? plays : plays & ~CT_PLAY(CT_HIT);
}

static void grow_trees(optimizer *state) {
    ct_column *column = state->column;
    ct_tree *unsplit = &column->unsplit;
    ct_column_grow_unsplit(column, ct_every_play, NULL);
    ct_tree_play_best(unsplit);
    for (unsigned i = 0; i < unsplit->decision_count; i++) {
        const ct_play_node *node = decision(unsplit, i);
        if (node->hit > node->stand - HIT_MARGIN * ct_node_chance(unsplit, node))
            state->may_hit[row_of(unsplit, node)] = true;
    }
    state->trees[state->tree_count++] = unsplit;
    for (unsigned pair = 0; pair < CT_VALUES; pair++)
        if (ct_column_pair(column, pair)) {
            ct_column_grow_split(column, pair, want_candidates, state->may_hit);
            state->trees[state->tree_count++] = &column->split[pair][0];
            state->trees[state->tree_count++] = &column->split[pair][1];
        }
}

/* ---- One sweep ---- */

static void add_to_cells(const ct_tree *tree, const ct_play_node *node, double weight,
                         double *values) {
    for (unsigned i = 0; i < TOTAL_CELL_COUNT; i++)
        values[i] += weight * ct_node_value(tree, node, action_of(TOTAL_CELLS[i], node->plays));
}

/* Values each cell for the last unswept row of a tree, and returns where that row starts. */
static unsigned value_row(optimizer *state, unsigned index, unsigned row, double *values) {
    ct_tree *tree = state->trees[index];
    ct_play_node hits_or_stands = {.plays = CT_PLAY(CT_HIT) | CT_PLAY(CT_STAND)};
    unsigned start = state->unswept[index];
    for (; start > 0 && row_of(tree, decision(tree, start - 1)) == row; start--) {
        ct_play_node *node = decision(tree, start - 1);
        ct_node_value_hit(tree, node);
        /* An unsplit pair has a cell of its own. */
        bool counts =
            state->played[index] && (tree->split || !ct_is_pair(ct_holding_at(tree, node)));
        double weight = (counts ? node->orders : 0) + (tree->split ? 0 : LEAST_ORDERS);
        if (node->deals) {
            add_to_cells(tree, node, weight, values);
        } else {
            hits_or_stands.hit += weight * node->hit;
            hits_or_stands.stand += weight * node->stand;
        }
    }
    add_to_cells(tree, &hits_or_stands, 1, values);
    return start;
}

static unsigned best_cell(const double *values, bool may_hit) {
    unsigned best = may_hit ? 0 : 1;
    for (unsigned i = 1; i < TOTAL_CELL_COUNT; i++)
        if (values[i] > values[best] &&
            (may_hit || (TOTAL_CELLS[i] & CT_CELL_LAST_RESORT) == CT_CELL_STAND))
            best = i;
    return TOTAL_CELLS[best];
}

static void sweep_row(optimizer *state, unsigned row) {
    double values[TOTAL_CELL_COUNT] = {0};
    unsigned starts[MAX_TREES];
    for (unsigned i = 0; i < state->tree_count; i++)
        starts[i] = value_row(state, i, row, values);
    unsigned cell = best_cell(values, state->may_hit[row]);
    state->chart->cells[row][state->column->table.up] = (uint8_t)cell;
    for (unsigned i = 0; i < state->tree_count; i++)
        while (state->unswept[i] > starts[i]) {
            ct_play_node *node = decision(state->trees[i], --state->unswept[i]);
            node->choice = (uint8_t)action_of(cell, node->plays);
            node->value = ct_node_value(state->trees[i], node, node->choice);
        }
}

/* A pair is played by its total unless something else is better. */
static void choose_pair_cell(optimizer *state, unsigned pair) {
    ct_column *column = state->column;
    ct_tree *tree = &column->unsplit;
    unsigned index = tree->node_of[ct_two_cards(column->table.holdings, pair, pair)];
    if (!index)
        return;
    ct_play_node *node = &tree->nodes[index];
    ct_action best = ct_node_best(tree, node, node->plays);
    double played_on =
        ct_node_value(tree, node, ct_node_best(tree, node, node->plays & ~CT_PLAY(CT_SURRENDER)));
    unsigned cell = CT_CELL_TOTAL;
    if (node->plays & CT_PLAY(CT_SPLIT) &&
        ct_column_play_value(column, node, CT_SPLIT) > played_on) {
        bool splits =
            ct_column_play_value(column, node, CT_SPLIT) > ct_node_value(tree, node, best);
        cell = splits ? CT_CELL_SPLIT : CT_CELL_SURRENDER | CT_CELL_SPLIT;
        node->choice = splits ? CT_SPLIT : CT_SURRENDER;
    } else if (ct_node_value(tree, node, best) > node->value) {
        cell = (node->hit > node->stand ? CT_CELL_HIT : CT_CELL_STAND) |
               (best == CT_DOUBLE ? CT_CELL_DOUBLE : 0) |
               (best == CT_SURRENDER ? CT_CELL_SURRENDER : 0);
        node->choice = (uint8_t)best;
    }
    state->chart->cells[CT_PAIR_ROWS + pair][column->table.up] = (uint8_t)cell;
}

static void sweep(optimizer *state) {
    for (unsigned i = 0; i < state->tree_count; i++) {
        ct_tree *tree = state->trees[i];
        state->played[i] =
            !tree->split || ct_column_pair(state->column, tree->odds.pair)->choice == CT_SPLIT;
        if (state->played[i])
            ct_tree_count_orders(tree);
        state->unswept[i] = tree->decision_count;
    }
    /* The unsplit tree has every holding that the others have. */
    ct_tree *unsplit = state->trees[0];
    while (state->unswept[0])
        sweep_row(state, row_of(unsplit, decision(unsplit, state->unswept[0] - 1)));
    for (unsigned pair = 0; pair < CT_VALUES; pair++)
        choose_pair_cell(state, pair);
}

static void optimize(ct_column *column, ct_chart *chart) {
    optimizer state = {.column = column, .chart = chart};
    grow_trees(&state);
    /* The first sweep starts from the best play for each holding, and splits nothing. */
    sweep(&state);
    for (unsigned sweeps = 1; sweeps < MAX_SWEEPS; sweeps++) {
        ct_chart before = *chart;
        sweep(&state);
        if (memcmp(&before, chart, sizeof before) == 0)
            break;
    }
}

bool ct_find_best_chart(ct_blackjack *game, const ct_composition *shoe) {
    ct_column *column = ct_column_create(game);
    if (!column)
        return false;
    /* Cells for hands that the shoe cannot deal stay as in basic strategy. */
    ct_basic_chart(&game->rules, &game->chart);
    for (unsigned up = 0; up < CT_VALUES; up++)
        if (ct_column_start(column, shoe, up))
            optimize(column, &game->chart);
    free(column);
    return true;
}
