#include "tree.h"

#include <string.h>

#include "blackjack/rules/strategy.h"

/* ---- Chances ---- */

/* The scale of a holding with one more card, or with none for CT_VALUES. */
static double scale_with(const ct_odds *odds, const ct_blackjack_holding *holding, unsigned card) {
    return odds->scale[holding->cards[odds->pair] + (card == odds->pair)]
                      [holding->size + (card < CT_VALUES)];
}

/* The same, times the chance that the hole card then makes a natural. */
static double natural_with(const ct_tree *tree, const ct_blackjack_holding *holding,
                           unsigned card) {
    if (tree->table->up < CT_TEN_VALUE)
        return 0;
    const ct_odds *odds = &tree->odds;
    unsigned hole = CT_TEN_VALUE + CT_ACE_VALUE - tree->table->up;
    unsigned paired = holding->cards[odds->pair] + (card == odds->pair) + (hole == odds->pair);
    return ct_left(odds->shoe.cards[hole], holding->cards[hole] + (card == hole)) *
           odds->scale[paired][holding->size + (card < CT_VALUES) + 1];
}

double ct_node_chance(const ct_tree *tree, const ct_play_node *node) {
    return node->ways * scale_with(&tree->odds, ct_holding_at(tree, node), CT_VALUES);
}

double ct_node_natural(const ct_tree *tree, const ct_play_node *node) {
    return node->ways * natural_with(tree, ct_holding_at(tree, node), CT_VALUES);
}

/* ---- Growing ---- */

static ct_play_node *node_for(ct_tree *tree, unsigned holding, double ways) {
    if (!tree->node_of[holding]) {
        tree->nodes[tree->node_count] = (ct_play_node){.ways = ways, .holding = (uint16_t)holding};
        tree->node_of[holding] = (uint16_t)tree->node_count++;
    }
    return &tree->nodes[tree->node_of[holding]];
}

void ct_tree_start(ct_tree *tree, ct_exact_table *table, bool split) {
    tree->table = table;
    tree->split = split;
    tree->node_count = 1;
    tree->decision_count = 0;
    tree->nodes[0] = (ct_play_node){0};
    memset(tree->node_of, 0, sizeof tree->node_of);
}

void ct_tree_deal(ct_tree *tree, unsigned first, unsigned second) {
    const double *cards = tree->odds.shoe.cards;
    double ways = cards[first] * ct_left(cards[second], first == second);
    if (ways > 0) {
        ct_play_node *node =
            node_for(tree, ct_two_cards(tree->table->holdings, first, second), ways);
        node->deals++;
        node->decides = true;
    }
}

static void draw_each_card(ct_tree *tree, ct_play_node *node) {
    const ct_blackjack_holding *holding = ct_holding_at(tree, node);
    bool takes_all = ct_natural_takes_all(&tree->table->game->rules);
    double bust = 0;
    for (unsigned card = 0; card < CT_VALUES; card++) {
        double left = ct_left(tree->odds.shoe.cards[card], holding->cards[card]);
        if (holding->with[card] == CT_NO_HOLDING) {
            double spared = takes_all ? 0 : natural_with(tree, holding, card);
            bust += left * (spared - scale_with(&tree->odds, holding, card));
        } else if (left > 0) {
            ct_play_node *next = node_for(tree, holding->with[card], node->ways * left);
            next->decides |= (node->plays & CT_PLAY(CT_HIT)) != 0;
            next->plays |= node->plays & CT_PLAY(CT_DOUBLE) ? CT_PLAY(CT_STAND) : 0;
        }
    }
    node->bust = node->ways * bust;
}

static void value_stands(ct_tree *tree, ct_play_node *const *nodes, unsigned count) {
    const ct_blackjack_holding *hands[CT_DEALER_LANES];
    for (unsigned lane = 0; lane < CT_DEALER_LANES; lane++)
        hands[lane] = ct_holding_at(tree, nodes[lane < count ? lane : 0]);
    ct_lanes shortfall;
    ct_dealer_shortfall(&tree->table->dealer, &tree->odds, hands, shortfall);
    double natural_shortfall = ct_natural_takes_all(&tree->table->game->rules) ? 2 : 1;
    for (unsigned lane = 0; lane < count; lane++) {
        ct_play_node *node = nodes[lane];
        node->stand = ct_node_chance(tree, node) - node->ways * shortfall[lane] -
                      natural_shortfall * ct_node_natural(tree, node);
    }
}

void ct_tree_grow(ct_tree *tree, ct_plays_wanted *wanted, const void *context) {
    ct_play_node *standing[CT_DEALER_LANES];
    unsigned count = 0;
    for (unsigned holding = 1; holding < CT_HOLDINGS; holding++) {
        if (!tree->node_of[holding])
            continue;
        ct_play_node *node = &tree->nodes[tree->node_of[holding]];
        if (node->decides) {
            tree->decisions[tree->decision_count++] = tree->node_of[holding];
            node->plays |= wanted(tree, node, context);
        }
        if (node->plays & (CT_PLAY(CT_HIT) | CT_PLAY(CT_DOUBLE)))
            draw_each_card(tree, node);
        if (node->plays & CT_PLAY(CT_STAND))
            standing[count++] = node;
        if (count == CT_DEALER_LANES) {
            value_stands(tree, standing, count);
            count = 0;
        }
    }
    if (count)
        value_stands(tree, standing, count);
}

/* ---- Values ---- */

void ct_node_value_hit(const ct_tree *tree, ct_play_node *node) {
    if (!(node->plays & CT_PLAY(CT_HIT)))
        return;
    const uint16_t *with = ct_holding_at(tree, node)->with;
    double sum = node->bust;
    for (unsigned card = 0; card < CT_VALUES; card++)
        sum += tree->nodes[tree->node_of[with[card]]].value;
    node->hit = sum;
}

static double double_value(const ct_tree *tree, const ct_play_node *node) {
    const uint16_t *with = ct_holding_at(tree, node)->with;
    double sum = node->bust;
    for (unsigned card = 0; card < CT_VALUES; card++)
        sum += tree->nodes[tree->node_of[with[card]]].stand;
    return 2 * sum;
}

static double surrender_value(const ct_tree *tree, const ct_play_node *node) {
    const ct_blackjack_rules *rules = &tree->table->game->rules;
    double natural = ct_node_natural(tree, node);
    double loss = ct_node_chance(tree, node) / 2;
    if (!ct_surrenders_early(rules, tree->table->up))
        loss += natural / 2;
    return (ct_natural_takes_all(rules) ? 0 : natural) - loss;
}

double ct_node_value(const ct_tree *tree, const ct_play_node *node, ct_action action) {
    switch (action) {
    case CT_HIT:
        return node->hit;
    case CT_DOUBLE:
        return double_value(tree, node);
    case CT_SURRENDER:
        return surrender_value(tree, node);
    default:
        return node->stand;
    }
}

ct_action ct_node_best(const ct_tree *tree, const ct_play_node *node, ct_plays plays) {
    ct_action best = plays & CT_PLAY(CT_HIT) && node->hit > node->stand ? CT_HIT : CT_STAND;
    for (ct_action action = CT_DOUBLE; action <= CT_SURRENDER; action++)
        if (plays & CT_PLAY(action) &&
            ct_node_value(tree, node, action) > ct_node_value(tree, node, best))
            best = action;
    return best;
}

/* ---- Decisions, by the rules that the simulator follows ---- */

static ct_round round_at(const ct_tree *tree, const ct_play_node *node) {
    const ct_blackjack_holding *holding = ct_holding_at(tree, node);
    return (ct_round){.phase = CT_PLAY_DECISION,
                      .first = (uint8_t)(tree->split ? tree->odds.pair : holding->highest),
                      .up = (uint8_t)tree->table->up,
                      .splits = tree->split ? CT_MAX_SPLIT_HANDS - 1 : 0,
                      .cards = holding->size,
                      .pair = ct_is_pair(holding),
                      .hands[0].hand = holding->total};
}

ct_plays ct_node_allowed(const ct_tree *tree, const ct_play_node *node) {
    const ct_blackjack_rules *rules = &tree->table->game->rules;
    ct_round round = round_at(tree, node);
    return (ct_plays)(CT_PLAY(CT_STAND) | ct_may_draw(rules, &round) << CT_HIT |
                      ct_may_split(rules, &round) << CT_SPLIT |
                      ct_may_double(rules, &round) << CT_DOUBLE |
                      ct_may_surrender(rules, &round) << CT_SURRENDER);
}

ct_action ct_node_charted(const ct_tree *tree, const ct_play_node *node) {
    ct_round round = round_at(tree, node);
    return ct_decide(tree->table->game, &round, NULL);
}

void ct_tree_count_orders(ct_tree *tree) {
    for (unsigned i = 0; i < tree->node_count; i++)
        tree->nodes[i].orders = tree->nodes[i].deals;
    for (unsigned i = 0; i < tree->decision_count; i++) {
        ct_play_node *node = &tree->nodes[tree->decisions[i]];
        const ct_blackjack_holding *holding = ct_holding_at(tree, node);
        if (!tree->split && ct_is_natural(holding))
            node->orders = 0;
        if (node->choice == CT_HIT && node->orders > 0)
            for (unsigned card = 0; card < CT_VALUES; card++)
                tree->nodes[tree->node_of[holding->with[card]]].orders += node->orders;
    }
}
