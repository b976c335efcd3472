/* The holdings that one hand passes through against one up card, and the value of each play there.
 *
 * A value here is a result times its chance, for one order of the holding's cards. So the value of
 * a hit is a plain sum over the next card, and values of different trees add up. The hole card is
 * thought to come last. Where a natural takes only the original bet, it counts as 0 here. */
#ifndef CT_BLACKJACK_TREE_H
#define CT_BLACKJACK_TREE_H

#include "blackjack/rules/round.h"
#include "dealer.h"

/* A set of plays has a bit for each ct_action. */
typedef uint8_t ct_plays;
#define CT_PLAY(action) ((ct_plays)(1U << (action)))

/* What all the trees against one up card share. */
typedef struct ct_exact_table {
    const ct_blackjack *game;
    unsigned up;
    ct_blackjack_holding holdings[CT_HOLDINGS];
    ct_dealer_odds dealer;
} ct_exact_table;

typedef struct ct_play_node {
    double ways;   /* to pick the cards, in one order */
    double orders; /* in which the chosen plays lead here: see ct_tree_count_orders */
    double stand, hit;
    double bust;  /* the part of a hit's value from cards that bust */
    double value; /* of the chosen play */
    uint16_t holding;
    uint8_t deals;  /* the orders in which the hand starts with these cards */
    bool decides;   /* a decision can fall here; otherwise only a double ends here */
    ct_plays plays; /* those that have a value */
    uint8_t choice;
} ct_play_node;

typedef struct ct_tree {
    ct_exact_table *table;
    bool split;
    ct_odds odds;
    unsigned node_count, decision_count;
    uint16_t node_of[CT_HOLDINGS];   /* 0 for none, and node 0 is worth nothing */
    uint16_t decisions[CT_HOLDINGS]; /* the nodes that decide, in the order of their holdings */
    ct_play_node nodes[CT_HOLDINGS];
} ct_tree;

static inline const ct_blackjack_holding *ct_holding_at(const ct_tree *tree,
                                                        const ct_play_node *node) {
    return &tree->table->holdings[node->holding];
}

/* Empties the tree. The caller then sets its odds, and deals the first two cards. */
void ct_tree_start(ct_tree *tree, ct_exact_table *table, bool split);
void ct_tree_deal(ct_tree *tree, unsigned first, unsigned second);

/* Follows the plays that `wanted` gives at each node, and values every stand and bust. */
typedef ct_plays ct_plays_wanted(const ct_tree *tree, const ct_play_node *node,
                                 const void *context);
void ct_tree_grow(ct_tree *tree, ct_plays_wanted *wanted, const void *context);

/* The chance of a node's cards, and of those and a dealer natural. */
double ct_node_chance(const ct_tree *tree, const ct_play_node *node);
double ct_node_natural(const ct_tree *tree, const ct_play_node *node);

/* Values a hit, once every later node has its value. */
void ct_node_value_hit(const ct_tree *tree, ct_play_node *node);

/* The value of any play but a split. */
double ct_node_value(const ct_tree *tree, const ct_play_node *node, ct_action action);

/* The most valuable of some plays, none of them a split. */
ct_action ct_node_best(const ct_tree *tree, const ct_play_node *node, ct_plays plays);

/* What the rules allow at a node, and what the game's chart does. A split hand cannot split here.
 */
ct_plays ct_node_allowed(const ct_tree *tree, const ct_play_node *node);
ct_action ct_node_charted(const ct_tree *tree, const ct_play_node *node);

/* Sets the `orders` of every node that decides, from the choices. */
void ct_tree_count_orders(ct_tree *tree);

#endif
