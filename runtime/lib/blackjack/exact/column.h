/* Every hand against one up card, split or not: one column of a chart. */
#ifndef CT_BLACKJACK_COLUMN_H
#define CT_BLACKJACK_COLUMN_H

#include "tree.h"

typedef struct ct_column {
    ct_exact_table table;
    ct_composition shoe; /* without the up card */
    double up_chance;
    ct_tree unsplit;
    ct_tree split[CT_VALUES][2]; /* by the pair, and whether the second card makes it again */
} ct_column;

typedef enum ct_method {
    CT_BY_CHART,
    CT_BY_CHART_EVERY_PLAY, /* also values the plays that the chart does not make */
    CT_BY_COMPOSITION
} ct_method;

/* One column serves each up card and shoe in turn. Release it with free(). NULL without memory. */
ct_column *ct_column_create(const ct_blackjack *game);

/* Takes the up card from the shoe. False if there is none. */
bool ct_column_start(ct_column *column, const ct_composition *shoe, unsigned up);

/* Chooses and values the play at every node. */
void ct_column_solve(ct_column *column, ct_method method);

/* The steps of that, for other ways to choose. */
void ct_column_grow_unsplit(ct_column *column, ct_plays_wanted *wanted, const void *context);
void ct_column_grow_split(ct_column *column, unsigned pair, ct_plays_wanted *wanted,
                          const void *context);
void ct_tree_play_best(ct_tree *tree);
ct_plays ct_every_play(const ct_tree *tree, const ct_play_node *node, const void *unused);

/* The unsplit node of a pair that the shoe has and the rules let split, or NULL. */
ct_play_node *ct_column_pair(ct_column *column, unsigned pair);
unsigned ct_column_max_hands(const ct_column *column, unsigned pair);

/* The value of any play at an unsplit node, on the scale of the tree. */
double ct_column_play_value(const ct_column *column, const ct_play_node *node, ct_action action);

/* The same with the original bet's loss to a dealer natural, and the pay for the player's. */
double ct_column_whole_value(const ct_column *column, const ct_play_node *node, ct_action action);

/* What rounds with this up card add to the expected value. */
double ct_column_value(const ct_column *column);

#endif
