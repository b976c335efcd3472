/* A search for an order of the cards in which a round runs out. Counting pips ends it at once in
 * any shoe of half a deck or more. */
#include "exhaustion.h"

/* The highest hard totals: of a hand that hits 21, and of a dealer who must still draw. */
enum { HIGHEST_BUST = 31, DEALER_DRAWS_ON = 16, MAX_STEPS = 300000 };

typedef struct search {
    const ct_column *column;
    double left[CT_VALUES];
    double pips;           /* of those cards */
    unsigned highest_bust; /* under the chosen plays */
    unsigned pair, max_hands;
    unsigned steps;
} search;

typedef struct hands {
    unsigned count, finished;
    bool contested;
} hands;

static void take(search *state, unsigned card, double count) {
    state->left[card] -= count;
    state->pips -= count * ct_pips(card);
}

static bool dealer_runs_out(const search *state, bool contested) {
    const ct_exact_table *table = &state->column->table;
    if (!contested || state->pips > DEALER_DRAWS_ON)
        return state->pips == 0;
    ct_hand_total total = ct_total_of(table->up);
    for (unsigned card = 0; card < CT_VALUES; card++)
        for (unsigned i = 0; i < (unsigned)state->left[card]; i++)
            total = ct_total_add(total, card);
    return ct_dealer_draws(total, table->game->rules.h17);
}

static bool runs_out(search *state, const ct_tree *tree, unsigned holding, ct_action action,
                     hands so_far);

static bool runs_out_after_hand(search *state, hands so_far, bool busted) {
    so_far.contested |= !busted;
    if (++so_far.finished == so_far.count)
        return dealer_runs_out(state, so_far.contested);
    return runs_out(state, NULL, state->column->table.holdings->with[state->pair], CT_HIT, so_far);
}

/* A split hand has no tree until its second card. */
static bool runs_out_after_card(search *state, const ct_tree *tree, unsigned holding,
                                ct_action action, hands so_far, unsigned card) {
    if (!tree && card == state->pair && so_far.count < state->max_hands) {
        so_far.count++;
        return runs_out(state, NULL, holding, CT_HIT, so_far);
    }
    unsigned next = state->column->table.holdings[holding].with[card];
    if (next == CT_NO_HOLDING || action == CT_DOUBLE)
        return runs_out_after_hand(state, so_far, next == CT_NO_HOLDING);
    tree = tree ? tree : &state->column->split[state->pair][card == state->pair];
    return runs_out(state, tree, next, tree->nodes[tree->node_of[next]].choice, so_far);
}

static bool runs_out(search *state, const ct_tree *tree, unsigned holding, ct_action action,
                     hands so_far) {
    if (action != CT_HIT && action != CT_DOUBLE)
        return runs_out_after_hand(state, so_far, action == CT_SURRENDER);
    unsigned held = ct_hard_total(state->column->table.holdings[holding].total);
    unsigned most_needed = (state->max_hands - so_far.finished) * state->highest_bust - held;
    if (state->pips > most_needed + DEALER_DRAWS_ON)
        return false;
    bool found = state->pips == 0 || ++state->steps > MAX_STEPS;
    for (unsigned card = CT_VALUES; card-- > 0 && !found;) {
        if (state->left[card] < 1)
            continue;
        take(state, card, 1);
        found = runs_out_after_card(state, tree, holding, action, so_far, card);
        take(state, card, -1);
    }
    return found;
}

static unsigned highest_split_bust(const ct_tree trees[2]) {
    unsigned highest = 10;
    for (const ct_tree *tree = trees; tree < trees + 2; tree++)
        for (unsigned i = 0; i < tree->decision_count; i++) {
            const ct_play_node *node = &tree->nodes[tree->decisions[i]];
            unsigned total = ct_hard_total(ct_holding_at(tree, node)->total);
            highest = node->choice != CT_STAND && total > highest ? total : highest;
        }
    return highest + 10;
}

bool ct_play_may_exhaust(const ct_column *column, const ct_play_node *node, ct_action action) {
    const ct_blackjack_holding *holding = ct_holding_at(&column->unsplit, node);
    search state = {.column = column, .highest_bust = HIGHEST_BUST, .max_hands = 1};
    for (unsigned card = 0; card < CT_VALUES; card++)
        take(&state, card, holding->cards[card] - column->shoe.cards[card]);
    if (ct_is_natural(holding))
        return dealer_runs_out(&state, false);
    if (action != CT_SPLIT)
        return runs_out(&state, &column->unsplit, node->holding, action, (hands){.count = 1});
    state.pair = holding->highest;
    state.max_hands = ct_column_max_hands(column, state.pair);
    if (state.max_hands > column->shoe.cards[state.pair])
        state.max_hands = (unsigned)column->shoe.cards[state.pair];
    if (state.pips <= state.max_hands * HIGHEST_BUST + DEALER_DRAWS_ON)
        state.highest_bust = highest_split_bust(column->split[state.pair]);
    return runs_out(&state, NULL, column->table.holdings->with[state.pair], CT_HIT,
                    (hands){.count = 2});
}

bool ct_column_may_exhaust(const ct_column *column) {
    const ct_tree *tree = &column->unsplit;
    for (const ct_play_node *node = tree->nodes; node < tree->nodes + tree->node_count; node++)
        if (node->deals && ct_play_may_exhaust(column, node, node->choice))
            return true;
    return tree->node_count == 1;
}
