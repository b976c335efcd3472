#include "column.h"

#include <stdlib.h>

ct_column *ct_column_create(const ct_blackjack *game) {
    ct_column *column = malloc(sizeof *column);
    if (column) {
        column->table.game = game;
        column->table.up = CT_VALUES;
        ct_list_holdings(column->table.holdings);
    }
    return column;
}

bool ct_column_start(ct_column *column, const ct_composition *shoe, unsigned up) {
    if (shoe->cards[up] <= 0)
        return false;
    ct_exact_table *table = &column->table;
    if (table->up != up)
        ct_dealer_start(&table->dealer, table->holdings, up, table->game->rules.h17);
    table->up = up;
    column->up_chance = shoe->cards[up] / ct_composition_size(shoe);
    column->shoe = *shoe;
    column->shoe.cards[up] = ct_left(shoe->cards[up], 1);
    return true;
}

/* ---- Growing the trees ---- */

ct_play_node *ct_column_pair(ct_column *column, unsigned pair) {
    ct_tree *tree = &column->unsplit;
    unsigned node = tree->node_of[ct_two_cards(column->table.holdings, pair, pair)];
    return node && column->table.game->rules.max_hands > 1 ? &tree->nodes[node] : NULL;
}

unsigned ct_column_max_hands(const ct_column *column, unsigned pair) {
    ct_round again = {.first = (uint8_t)pair, .pair = true, .splits = 1};
    const ct_blackjack_rules *rules = &column->table.game->rules;
    return ct_may_split(rules, &again) ? rules->max_hands : 2;
}

void ct_column_grow_unsplit(ct_column *column, ct_plays_wanted *wanted, const void *context) {
    ct_tree *tree = &column->unsplit;
    ct_tree_start(tree, &column->table, false);
    ct_unsplit_odds(&tree->odds, &column->shoe);
    for (unsigned first = 0; first < CT_VALUES; first++)
        for (unsigned second = 0; second < CT_VALUES; second++)
            ct_tree_deal(tree, first, second);
    ct_tree_grow(tree, wanted, context);
}

void ct_column_grow_split(ct_column *column, unsigned pair, ct_plays_wanted *wanted,
                          const void *context) {
    for (unsigned again = 0; again < 2; again++) {
        ct_tree *tree = &column->split[pair][again];
        ct_tree_start(tree, &column->table, true);
        ct_split_odds(&tree->odds, &column->shoe, pair, ct_column_max_hands(column, pair), again);
        for (unsigned second = 0; second < CT_VALUES; second++)
            if ((second == pair) == again)
                ct_tree_deal(tree, pair, second);
        ct_tree_grow(tree, wanted, context);
    }
}

/* ---- Values ---- */

static double split_value(const ct_column *column, unsigned pair) {
    double value = 0;
    for (unsigned second = 0; second < CT_VALUES; second++) {
        const ct_tree *tree = &column->split[pair][second == pair];
        value +=
            tree->nodes[tree->node_of[ct_two_cards(column->table.holdings, pair, second)]].value;
    }
    return value;
}

double ct_column_play_value(const ct_column *column, const ct_play_node *node, ct_action action) {
    if (action == CT_SPLIT)
        return split_value(column, ct_holding_at(&column->unsplit, node)->highest);
    return ct_node_value(&column->unsplit, node, action);
}

double ct_column_whole_value(const ct_column *column, const ct_play_node *node, ct_action action) {
    const ct_tree *tree = &column->unsplit;
    const ct_blackjack_rules *rules = &column->table.game->rules;
    double natural = ct_node_natural(tree, node);
    if (ct_is_natural(ct_holding_at(tree, node)))
        return (ct_node_chance(tree, node) - natural) * rules->payout_win / rules->payout_stake;
    return ct_column_play_value(column, node, action) - (ct_natural_takes_all(rules) ? 0 : natural);
}

double ct_column_value(const ct_column *column) {
    const ct_tree *tree = &column->unsplit;
    double value = 0;
    for (const ct_play_node *node = tree->nodes; node < tree->nodes + tree->node_count; node++)
        if (node->deals)
            value += node->deals * ct_column_whole_value(column, node, node->choice);
    return column->up_chance * value;
}

/* ---- Ways to choose ---- */

typedef ct_action chooser(const ct_tree *tree, const ct_play_node *node, const void *context);

/* A split has no value within its tree, but nothing leads to a pair, so none is missed. */
static inline void play(ct_tree *tree, chooser *choose, const void *context) {
    for (unsigned i = tree->decision_count; i-- > 0;) {
        ct_play_node *node = &tree->nodes[tree->decisions[i]];
        ct_node_value_hit(tree, node);
        node->choice = (uint8_t)choose(tree, node, context);
        node->value = ct_node_value(tree, node, node->choice);
    }
}

ct_plays ct_every_play(const ct_tree *tree, const ct_play_node *node, const void *unused) {
    (void)unused;
    return ct_node_allowed(tree, node);
}

static ct_action choose_charted(const ct_tree *tree, const ct_play_node *node, const void *unused) {
    (void)unused;
    return ct_node_charted(tree, node);
}

static ct_plays want_charted(const ct_tree *tree, const ct_play_node *node, const void *unused) {
    return CT_PLAY(choose_charted(tree, node, unused));
}

static ct_action choose_best(const ct_tree *tree, const ct_play_node *node, const void *unused) {
    (void)unused;
    return ct_node_best(tree, node, node->plays);
}

void ct_tree_play_best(ct_tree *tree) {
    play(tree, choose_best, NULL);
}

/* What is best with the same cards in the unsplit tree, of the plays that a split hand has. An ace
 * and a ten stand there, as a natural. */
static ct_action choose_as_unsplit(const ct_tree *tree, const ct_play_node *node,
                                   const void *context) {
    const ct_tree *unsplit = context;
    const ct_play_node *same = &unsplit->nodes[unsplit->node_of[node->holding]];
    if (ct_is_natural(ct_holding_at(tree, node)))
        return CT_STAND;
    return node->deals ? ct_node_best(unsplit, same, ct_node_allowed(tree, node)) : same->choice;
}

static ct_plays want_as_unsplit(const ct_tree *tree, const ct_play_node *node,
                                const void *unsplit) {
    return CT_PLAY(choose_as_unsplit(tree, node, unsplit));
}

static void solve_by_composition(ct_column *column) {
    ct_tree *unsplit = &column->unsplit;
    ct_column_grow_unsplit(column, ct_every_play, NULL);
    ct_tree_play_best(unsplit);
    for (unsigned pair = 0; pair < CT_VALUES; pair++) {
        ct_play_node *node = ct_column_pair(column, pair);
        if (!node)
            continue;
        ct_column_grow_split(column, pair, want_as_unsplit, unsplit);
        for (unsigned again = 0; again < 2; again++)
            play(&column->split[pair][again], choose_as_unsplit, unsplit);
        if (split_value(column, pair) > node->value)
            node->choice = CT_SPLIT;
    }
}

static void solve_by_chart(ct_column *column, bool every_play) {
    ct_column_grow_unsplit(column, every_play ? ct_every_play : want_charted, NULL);
    play(&column->unsplit, choose_charted, NULL);
    for (unsigned pair = 0; pair < CT_VALUES; pair++) {
        const ct_play_node *node = ct_column_pair(column, pair);
        if (!node || !(node->plays & CT_PLAY(CT_SPLIT)))
            continue;
        ct_column_grow_split(column, pair, want_charted, NULL);
        for (unsigned again = 0; again < 2; again++)
            play(&column->split[pair][again], choose_charted, NULL);
    }
}

void ct_column_solve(ct_column *column, ct_method method) {
    if (method == CT_BY_COMPOSITION)
        solve_by_composition(column);
    else
        solve_by_chart(column, method == CT_BY_CHART_EVERY_PLAY);
}
