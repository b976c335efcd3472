/* An index is the count from which a play's gains, weighed by how often each count comes and by
 * what is bet there, add up to the most. */
#include "indices.h"

#include <math.h>
#include <stdlib.h>

#include "blackjack/rules/count.h"
#include "gains.h"

enum { MAX_INDEX = 100, COUNTS = 2 * MAX_INDEX + 1 };

/* The cards that a seat or the dealer takes in an average round. */
#define CARDS_PER_HAND 2.7

/* Plays that gain less than this share of the average bet are left out. */
#define LEAST_GAIN 1e-6

static const uint8_t CELL_OF[CT_DEPARTURES] = {[CT_TO_STAND] = CT_CELL_STAND,
                                               [CT_TO_DOUBLE] = CT_CELL_DOUBLE,
                                               [CT_TO_SPLIT] = CT_CELL_SPLIT,
                                               [CT_TO_SURRENDER] = CT_CELL_SURRENDER};

typedef struct finder {
    const ct_blackjack *game;
    ct_gains gains;
    /* At a decision, the chance of each count that the player keeps, given the true one. */
    double kept[COUNTS][CT_GAIN_POINTS];
    double average_bet;
} finder;

/* ---- How often each count comes ---- */

/* The running count moves by multiples of this many halves. */
static int count_stride(const ct_tags *tags) {
    int stride = 0;
    for (unsigned value = 0; value < CT_VALUES; value++)
        for (int other = abs(tags->halves[value] - tags->halves[0]); other;) {
            int rest = stride % other;
            stride = other;
            other = rest;
        }
    return stride;
}

static double true_count_of(const finder *state, ct_cards_seen seen) {
    return (seen.halves / 2.0 - state->gains.tag_mean * seen.cards) * CT_DECK_CARDS /
           (state->game->shoe_cards - seen.cards);
}

static double rounded_down(ct_fraction count) {
    return floor((double)count.numerator / count.denominator);
}

static void add_bet(finder *state, ct_cards_seen seen, double chance) {
    const ct_blackjack *game = state->game;
    ct_fraction kept = ct_count_in_use(game, seen);
    if (game->rules.leave_below.given && rounded_down(kept) < game->rules.leave_below.count)
        return;
    double stake = chance * game->rules.hands *
                   game->ramp.chips[ct_bucket_of(game, ct_tenths_in(kept))] /
                   game->ramp.chips_per_unit;
    ct_spread(&state->gains, true_count_of(state, seen), stake, state->gains.stakes);
    state->average_bet += stake;
}

static void add_decision(finder *state, ct_cards_seen seen, double chance) {
    double count = rounded_down(ct_count_in_use(state->game, seen));
    int row = MAX_INDEX + (int)fmin(fmax(count, -MAX_INDEX), MAX_INDEX);
    ct_spread(&state->gains, true_count_of(state, seen), chance, state->kept[row]);
}

/* The running count after so many cards is close to normal. */
static void add_depth(finder *state, int cards, double share,
                      void (*add)(finder *state, ct_cards_seen seen, double chance)) {
    const ct_blackjack *game = state->game;
    if (cards == 0) {
        add(state, (ct_cards_seen){0}, share);
        return;
    }
    double mean = 2 * state->gains.tag_mean * cards;
    double variance =
        4 * state->gains.tag_variance * cards * (game->shoe_cards - cards) / (game->shoe_cards - 1);
    int stride = count_stride(&game->tags), reach = (int)(6 * sqrt(variance) / stride) + 1;
    int possible = cards * game->tags.halves[0];
    int middle = possible + stride * (int)round((mean - possible) / stride);
    for (int halves = middle - reach * stride; halves <= middle + reach * stride;
         halves += stride) {
        double density = exp(-(halves - mean) * (halves - mean) / (2 * variance)) /
                         sqrt(2 * acos(-1) * variance);
        add(state, (ct_cards_seen){halves, cards}, share * stride * density);
    }
}

/* One round starts off the top, and the others start evenly from half a round later. */
static void weigh_counts(finder *state) {
    const ct_blackjack *game = state->game;
    int round_cards = (int)round(CARDS_PER_HAND * (game->rules.seats + 1));
    int before_decision = round_cards - 2, first = (round_cards + 1) / 2, end = game->cut;
    if (game->rules.rounds_per_shoe)
        end = first + ((int)game->rules.rounds_per_shoe - 1) * round_cards;
    if (end > game->shoe_cards - round_cards)
        end = game->shoe_cards - round_cards;
    double weight = round_cards + (end > first ? end - first : 0);
    for (int depth = 0; depth == 0 || depth < end; depth = depth ? depth + 1 : first) {
        double share = (depth ? 1 : round_cards) / weight;
        add_depth(state, depth, share, add_bet);
        add_depth(state, depth + before_decision, share, add_decision);
    }
    for (unsigned point = 0; point < CT_GAIN_POINTS; point++) {
        double chance = 0;
        for (unsigned count = 0; count < COUNTS; count++)
            chance += state->kept[count][point];
        for (unsigned count = 0; count < COUNTS && chance > 0; count++)
            state->kept[count][point] /= chance;
    }
}

/* ---- Borders ---- */

static bool chart_has(const ct_blackjack *game, unsigned place, unsigned play) {
    if (place == CT_INSURANCE_PLACE)
        return false;
    unsigned cell = game->chart.cells[place / CT_VALUES][place % CT_VALUES];
    return play > CT_CELL_LAST_RESORT ? cell & play : (cell & CT_CELL_LAST_RESORT) == play;
}

static ct_found_play best_border(const finder *state, unsigned place, ct_departure departure) {
    const double *curve = state->gains.at[place][departure];
    double by_count[COUNTS] = {0}, always = 0;
    for (unsigned count = 0; count < COUNTS; count++) {
        for (unsigned point = 0; point < CT_GAIN_POINTS; point++)
            by_count[count] += state->kept[count][point] * curve[point];
        always += by_count[count];
    }
    uint8_t cell = place == CT_INSURANCE_PLACE ? 0 : CELL_OF[departure];
    double charted = chart_has(state->game, place, cell) ? always : 0, below = 0;
    ct_found_play best = {.play = {.place = (uint16_t)place, .cell = cell}};
    for (int index = -MAX_INDEX; index <= MAX_INDEX; below += by_count[MAX_INDEX + index++]) {
        double gain = fmax(below, always - below) - charted;
        if (gain > best.gain) {
            best.gain = gain;
            best.play.tenths = (ct_tenths)(10 * index);
            best.play.below = below > always - below;
        }
    }
    return best;
}

/* An index to stand replaces a double, so it can only be the less extreme of the two. */
static void reconcile(const finder *state, unsigned place, ct_found_play *plays) {
    ct_found_play *stand = &plays[CT_TO_STAND], *twice = &plays[CT_TO_DOUBLE];
    bool fit = !stand->play.below && !twice->play.below && stand->play.tenths < twice->play.tenths;
    if (twice->gain > 0 && stand->gain > 0 && !fit)
        (twice->gain > stand->gain ? stand : twice)->gain = 0;
    if (twice->gain == 0 && chart_has(state->game, place, CT_CELL_DOUBLE))
        stand->gain = 0;
    /* A pair with a play of its own follows one index only. */
    ct_found_play *other = twice->gain > stand->gain ? twice : stand;
    if (plays[CT_TO_SPLIT].gain > other->gain)
        stand->gain = twice->gain = 0;
    else if (other->gain > 0)
        plays[CT_TO_SPLIT].gain = 0;
}

static void add_place(const finder *state, unsigned place, ct_found_plays *found) {
    ct_found_play plays[CT_DEPARTURES];
    for (ct_departure departure = 0; departure < CT_DEPARTURES; departure++) {
        plays[departure] = best_border(state, place, departure);
        if (plays[departure].gain < LEAST_GAIN * state->average_bet)
            plays[departure].gain = 0;
    }
    reconcile(state, place, plays);
    for (ct_departure departure = 0; departure < CT_DEPARTURES; departure++) {
        if (plays[departure].gain == 0)
            continue;
        unsigned at = found->count++;
        for (; at > 0 && found->plays[at - 1].gain < plays[departure].gain; at--)
            found->plays[at] = found->plays[at - 1];
        found->plays[at] = plays[departure];
    }
}

ct_status ct_find_index_plays(const ct_blackjack *game, ct_found_plays *found, ct_error *error) {
    if (!count_stride(&game->tags))
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "a count whose tags are all equal has no indices");
    finder *state = calloc(1, sizeof *state);
    if (state) {
        state->game = game;
        ct_start_gains(&game->tags, &state->gains);
        weigh_counts(state);
    }
    if (!state || !ct_measure_gains(game, &state->gains)) {
        free(state);
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    }
    found->count = 0;
    for (unsigned place = 0; place <= CT_INSURANCE_PLACE; place++)
        add_place(state, place, found);
    free(state);
    if (!found->count)
        return CT_FAIL(error, CT_ERR_IMPOSSIBLE, "no index play gains anything in this game");
    return CT_OK;
}
