/* The public calls of the analyser. */
#include <math.h>
#include <stdlib.h>

#include "base/span.h"
#include "best.h"
#include "blackjack/rules/deck.h"
#include "exhaustion.h"
#include "sized.h"

/* Plays whose values differ by less than this are tied. */
#define ROUNDING 1e-13

static const char TOO_SMALL[] = "the shoe is too small: a round could use up its cards";

/* ---- What is asked ---- */

static ct_status read_shoe(const ct_blackjack *game, const unsigned *given, ct_composition *shoe,
                           ct_error *error) {
    for (unsigned value = 0; value < CT_VALUES; value++) {
        shoe->cards[value] = given ? given[value] : 0;
        if (shoe->cards[value] > CT_BLACKJACK_MAX_SHOE_COUNT)
            return CT_FAIL(error, CT_ERR_ARGUMENT, "a shoe has at most %d cards of one value",
                           CT_BLACKJACK_MAX_SHOE_COUNT);
    }
    if (ct_composition_size(shoe) == 0)
        *shoe = ct_full_shoe(game->rules.decks);
    return ct_composition_size(shoe) < 4 ? CT_FAIL(error, CT_ERR_IMPOSSIBLE, TOO_SMALL) : CT_OK;
}

typedef struct analysis {
    ct_blackjack_query query;
    ct_composition shoe;
    ct_column *column;
} analysis;

/* On success, the caller frees the column. */
static ct_status start(analysis *job, const ct_blackjack *game, const ct_blackjack_query *query,
                       ct_error *error) {
    *job = (analysis){0};
    if (query && !ct_sized_read(&job->query, sizeof job->query, query))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the query has no size, or unknown members");
    if (game->ramped || game->indices.count)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED,
                       "exact values are for a flat bet without index plays: leave out the %s",
                       game->ramped ? "ramp" : "indices");
    ct_status status = read_shoe(game, job->query.shoe, &job->shoe, error);
    if (status != CT_OK)
        return status;
    job->column = ct_column_create(game);
    return job->column ? CT_OK : CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
}

ct_status ct_blackjack_set_best(ct_blackjack *game, const unsigned *shoe, ct_error *error) {
    ct_composition cards;
    ct_status status = read_shoe(game, shoe, &cards, error);
    if (status != CT_OK)
        return status;
    if (!ct_find_best_chart(game, &cards))
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    game->chart_source = CT_CHART_BEST;
    return CT_OK;
}

/* ---- A round ---- */

/* Adds one up card's share of a round's value. False if the shoe may run out. */
static bool add_column(const analysis *job, const ct_composition *shoe, unsigned up, double *ev) {
    if (!ct_column_start(job->column, shoe, up))
        return true;
    ct_column_solve(job->column, job->query.by_composition ? CT_BY_COMPOSITION : CT_BY_CHART);
    *ev += job->column->table.game->rules.hands * ct_column_value(job->column);
    return !ct_column_may_exhaust(job->column);
}

static bool value_round(const analysis *job, ct_blackjack_value *value) {
    for (unsigned card = 0; card < CT_VALUES; card++)
        value->removal[card] = job->query.removal && job->shoe.cards[card] > 0 ? 0 : NAN;
    for (unsigned up = 0; up < CT_VALUES; up++) {
        if (!add_column(job, &job->shoe, up, &value->ev))
            return false;
        for (unsigned card = 0; card < CT_VALUES; card++) {
            ct_composition smaller = job->shoe;
            smaller.cards[card]--;
            if (!isnan(value->removal[card]) &&
                !add_column(job, &smaller, up, &value->removal[card]))
                return false;
        }
    }
    for (unsigned card = 0; card < CT_VALUES; card++)
        value->removal[card] -= value->ev;
    return true;
}

/* Pearson's correlation of tags and effects, over the cards of the shoe. */
static double correlation(const ct_composition *shoe, const ct_tags *tags, const double *effects) {
    double size = ct_composition_size(shoe), mean_tag = 0, mean_effect = 0;
    for (unsigned card = 0; card < CT_VALUES; card++)
        if (shoe->cards[card] > 0) {
            mean_tag += shoe->cards[card] * tags->halves[card];
            mean_effect += shoe->cards[card] * effects[card];
        }
    double both = 0, tag_squares = 0, effect_squares = 0;
    for (unsigned card = 0; card < CT_VALUES; card++)
        if (shoe->cards[card] > 0) {
            double tag = tags->halves[card] - mean_tag / size;
            double effect = effects[card] - mean_effect / size;
            both += shoe->cards[card] * tag * effect;
            tag_squares += shoe->cards[card] * tag * tag;
            effect_squares += shoe->cards[card] * effect * effect;
        }
    return tag_squares * effect_squares > 0 ? both / sqrt(tag_squares * effect_squares) : NAN;
}

ct_status ct_blackjack_exact(const ct_blackjack *game, const ct_blackjack_query *query,
                             ct_blackjack_value *value, ct_error *error) {
    analysis job;
    ct_status status = start(&job, game, query, error);
    if (status != CT_OK)
        return status;
    ct_blackjack_value ours = {.size = sizeof ours};
    bool lasts = value_round(&job, &ours);
    free(job.column);
    if (!lasts)
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE, TOO_SMALL);
    ct_tags tags = game->counting ? game->tags : (ct_tags){CT_HI_LO_HALVES, 0};
    ours.betting_correlation = correlation(&job.shoe, &tags, ours.removal);
    if (!ct_sized_write(value, &ours, sizeof ours))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the value has no size");
    return CT_OK;
}

/* ---- One hand ---- */

static const char *const PLAY_NAMES[] = {[CT_HIT] = "hit",
                                         [CT_STAND] = "stand",
                                         [CT_SPLIT] = "split",
                                         [CT_DOUBLE] = "double",
                                         [CT_SURRENDER] = "surrender"};

static ct_status find_node(const analysis *job, const ct_known_deck *hand, unsigned up,
                           const ct_play_node **node, ct_error *error) {
    ct_column *column = job->column;
    ct_composition left = job->shoe;
    unsigned holding = CT_NO_HOLDING;
    for (unsigned i = 0; i <= hand->count; i++) {
        unsigned card = i < hand->count ? hand->values[i] : up;
        if (--left.cards[card] < 0)
            return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "the shoe has too few cards of value %c",
                           CT_VALUE_LETTERS[card]);
        if (i < hand->count &&
            (holding = column->table.holdings[holding].with[card]) == CT_NO_HOLDING)
            return CT_FAIL(error, CT_ERR_ARGUMENT, "the hand is over 21");
    }
    ct_column_start(column, &job->shoe, up);
    ct_column_solve(column, job->query.by_composition ? CT_BY_COMPOSITION : CT_BY_CHART_EVERY_PLAY);
    *node = &column->unsplit.nodes[column->unsplit.node_of[holding]];
    return CT_OK;
}

/* Whether the player knows, when deciding, that the dealer has no natural. */
static bool follows_peek(const ct_column *column, const ct_play_node *node) {
    const ct_blackjack_rules *rules = &column->table.game->rules;
    return !rules->no_hole_card && !(node->deals && ct_surrenders_early(rules, column->table.up));
}

static ct_status value_plays(const ct_column *column, const ct_play_node *node,
                             ct_blackjack_plays *plays, ct_error *error) {
    const ct_tree *tree = &column->unsplit;
    const ct_blackjack_holding *holding = ct_holding_at(tree, node);
    bool natural = ct_is_natural(holding), peeked = follows_peek(column, node);
    double chance = ct_node_chance(tree, node), dealer_natural = ct_node_natural(tree, node);
    double ruled_out = peeked ? dealer_natural : 0;
    if (chance > 0 && chance - ruled_out < 1e-9 * chance)
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "the dealer is sure to have a natural");

    double *values[] = {[CT_HIT] = &plays->hit,
                        [CT_STAND] = &plays->stand,
                        [CT_SPLIT] = &plays->split,
                        [CT_DOUBLE] = &plays->double_down,
                        [CT_SURRENDER] = &plays->surrender};
    ct_plays allowed = natural ? CT_PLAY(CT_STAND) : node->plays;
    for (ct_action action = CT_HIT; action <= CT_SURRENDER; action++) {
        *values[action] = NAN;
        if (!(allowed & CT_PLAY(action)))
            continue;
        if (ct_play_may_exhaust(column, node, action))
            return CT_FAIL(error, CT_ERR_IMPOSSIBLE, TOO_SMALL);
        double value = ct_column_whole_value(column, node, action) + (natural ? 0 : ruled_out);
        *values[action] = value / (chance - ruled_out);
    }
    if (allowed & CT_PLAY(CT_SURRENDER) && (peeked || dealer_natural == 0))
        plays->surrender = -0.5; /* This is the same, without the rounding. */
    ct_action best = CT_STAND;
    for (ct_action action = CT_HIT; action <= CT_SURRENDER; action++)
        best = *values[action] > *values[best] + ROUNDING ? action : best;
    plays->best = PLAY_NAMES[best];
    plays->play = PLAY_NAMES[natural ? CT_STAND : node->choice];
    bool insurable = node->deals && column->table.up == CT_ACE_VALUE;
    plays->insurance = insurable ? 1.5 * dealer_natural / chance - 0.5 : NAN;
    return CT_OK;
}

static ct_status read_hand(const char *hand, size_t hand_length, const char *up, size_t up_length,
                           ct_known_deck cards[2], ct_error *error) {
    ct_status status = ct_known_deck_read(hand, hand_length, &cards[0], error);
    if (status == CT_ERR_SYNTAX && hand_length == 2 && hand[0] == '1' && ct_is_digit(hand[1]))
        return CT_FAIL(error, status, "'%.2s' is a total: give the hand's cards, such as T6", hand);
    if (status == CT_OK)
        status = ct_known_deck_read(up, up_length, &cards[1], error);
    if (status == CT_OK && cards[0].count < 2)
        return CT_FAIL(error, CT_ERR_SYNTAX, "a hand is two or more cards, such as T6 or A23");
    if (status == CT_OK && cards[1].count != 1)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the up card is one card, such as 6, T or A");
    return status;
}

ct_status ct_blackjack_hand(const ct_blackjack *game, const ct_blackjack_query *query,
                            const char *hand, size_t hand_length, const char *up, size_t up_length,
                            ct_blackjack_plays *plays, ct_error *error) {
    ct_known_deck cards[2];
    analysis job;
    ct_status status = read_hand(hand, hand_length, up, up_length, cards, error);
    if (status != CT_OK || (status = start(&job, game, query, error)) != CT_OK)
        return status;
    const ct_play_node *node = NULL;
    ct_blackjack_plays ours = {.size = sizeof ours};
    status = find_node(&job, &cards[0], cards[1].values[0], &node, error);
    if (status == CT_OK)
        status = value_plays(job.column, node, &ours, error);
    free(job.column);
    if (status == CT_OK && !ct_sized_write(plays, &ours, sizeof ours))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the plays have no size");
    return status;
}
