#include "queries.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { SEATS = CT_EQUITY_MAX_PLAYERS, MOST_POLLS = 2 };

typedef struct drawn_query {
    const uint8_t *data;
    size_t size;
    uint8_t deck[52];
    size_t left; /* the cards at the start of `deck` are not yet used */
    ct_range *ranges[SEATS];
    double stakes[SEATS];
    ct_equity_query query;
} drawn_query;

static unsigned choose_below(drawn_query *self, size_t limit) {
    if (self->size == 0)
        return 0;
    self->size--;
    return (unsigned)(*self->data++ % limit);
}

static const uint8_t *take_cards(drawn_query *self, size_t *count) {
    *count = *count < self->left ? *count : self->left;
    for (size_t i = 0; i < *count; i++) {
        uint8_t *chosen = &self->deck[choose_below(self, self->left)], card = *chosen;
        *chosen = self->deck[--self->left];
        self->deck[self->left] = card;
    }
    return self->deck + self->left;
}

/* A range that the game does not read leaves the seat empty. Gives the cards still to be dealt. */
static size_t draw_player(drawn_query *self, ct_game game, size_t width, ct_range **range) {
    static const char *const TEXTS[] = {"random",    "random", "-",          "AA",
                                        "AK,QQ:0.5", "TT+",    "Ax:1e-9,KK", "AKQJ,AAKK@5",
                                        "AsKsQs",    "KK:xxyy"};
    unsigned kind = choose_below(self, 2 * sizeof TEXTS / sizeof *TEXTS);
    if (kind % 2) {
        size_t unknown = ct_game_shape_of(game)->community ? 0 : choose_below(self, 4);
        size_t known = width - unknown;
        const uint8_t *cards = take_cards(self, &known);
        ct_range_of_hand(game, cards, known, range, NULL);
        return unknown;
    }
    ct_range_parse(game, TEXTS[kind / 2], strlen(TEXTS[kind / 2]), range, NULL);
    return *range ? width : 0;
}

/* Dead cards usually leave just enough to deal, or a card more or fewer. */
static void draw_query(drawn_query *self, ct_game game) {
    const ct_game_shape *shape = ct_game_shape_of(game);
    for (uint8_t card = ct_game_lowest_card(game); card < 52; card++)
        self->deck[self->left++] = card;
    ct_equity_query *query = &self->query;
    query->players = (const ct_range *const *)self->ranges;
    query->player_count = 2 + choose_below(self, 1 + choose_below(self, SEATS - 1));
    query->board_count = choose_below(self, 4) * (size_t)shape->community;
    query->board_count += query->board_count ? 2 : 0;
    if (!shape->community)
        query->board_count = choose_below(self, 4) == 3 ? shape->max_board : 0;
    query->board = take_cards(self, &query->board_count);
    size_t least = shape->community ? shape->min_hole : shape->max_hand - query->board_count;
    size_t most = shape->community ? shape->max_hole : least;
    size_t width = choose_below(self, 4) ? least : least + choose_below(self, 1 + most - least);
    size_t needed = shape->community ? shape->max_board - query->board_count : 0;
    for (size_t seat = 0; seat < query->player_count; seat++)
        needed += draw_player(self, game, width, &self->ranges[seat]);
    needed += choose_below(self, 2) ? choose_below(self, 3) : choose_below(self, 30);
    needed -= needed > 0 && choose_below(self, 8) == 7;
    query->dead_count = needed < self->left ? self->left - needed : 0;
    query->dead = take_cards(self, &query->dead_count);
    query->seed = choose_below(self, 256);
    query->stakes = self->stakes;
    query->stake_count = choose_below(self, 2) * query->player_count;
    for (size_t seat = 0; seat < query->stake_count; seat++)
        self->stakes[seat] = 0.1 * choose_below(self, 6);
}

static int stop_a_long_run(void *polls, double done) {
    (void)done;
    return ++*(int *)polls > MOST_POLLS;
}

static const char *check_figures(const ct_equity_query *query, const ct_equity_result *result) {
    double total = 0, unpaid = 0;
    for (size_t seat = 0; seat < query->player_count; seat++) {
        double equity = result->equity[seat], win = result->win[seat], tie = result->tie[seat];
        if (!(win >= 0 && tie >= 0 && win <= equity + 1e-12 && equity <= win + tie + 1e-12 &&
              win + tie <= 1 + 1e-12))
            return "equity lies between the chances to win and to win or tie";
        if (!query->players[seat] && win + tie + result->standard_error[seat] != 0)
            return "an empty seat gets nothing";
        total += equity;
        unpaid += (query->stake_count ? query->stakes[seat] : 0) - result->payout[seat];
    }
    if (!(fabs(unpaid) < 1e-9))
        return "the payouts add up to the stakes";
    return result->deals >= 1 && fabs(total - 1) < 1e-9 ? NULL : "the equities add up to 1";
}

static const char *check_methods(const ct_evaluator *evaluator, ct_equity_query query,
                                 unsigned *answered) {
    ct_equity_result results[CT_EQUITY_SAMPLED + 1];
    ct_status statuses[CT_EQUITY_SAMPLED + 1];
    for (ct_equity_method method = 0; method <= CT_EQUITY_SAMPLED; method++) {
        int polls = 0;
        query.method = method;
        query.samples = method == CT_EQUITY_SAMPLED ? 300 : 0;
        query.progress = stop_a_long_run;
        query.progress_context = &polls;
        results[method] = (ct_equity_result){.size = sizeof *results};
        ct_error error = {""};
        statuses[method] = ct_equity(evaluator, &query, &results[method], &error);
        if (statuses[method] != CT_OK && !error.message[0])
            return "a failure has a reason";
        const char *fault = statuses[method] ? NULL : check_figures(&query, &results[method]);
        if (fault)
            return fault;
        if ((statuses[method] == CT_ERR_IMPOSSIBLE) != (statuses[0] == CT_ERR_IMPOSSIBLE))
            return "the methods agree on whether there is a deal";
    }
    if (statuses[CT_EQUITY_EXACT] != CT_OK || statuses[CT_EQUITY_SAMPLED] != CT_OK)
        return NULL;
    ++*answered;
    const ct_equity_result *exact = &results[CT_EQUITY_EXACT],
                           *sampled = &results[CT_EQUITY_SAMPLED];
    for (size_t seat = 0; seat < query.player_count; seat++)
        if (fabs(exact->equity[seat] - sampled->equity[seat]) > 7 * sampled->standard_error[seat] ||
            fabs(exact->payout[seat] - sampled->payout[seat]) > 7 * sampled->payout_error[seat])
            return "a sample is near the exact answer";
    return NULL;
}

const char *queries_check(const ct_evaluator *evaluator, const uint8_t *data, size_t size,
                          unsigned *answered) {
    static ct_combo_equity by_combo[CT_EQUITY_COMBOS];
    static double errors[CT_EQUITY_COMBOS];
    drawn_query drawn = {
        .data = data, .size = size, .query = {.size = sizeof drawn.query, .threads = 1}};
    draw_query(&drawn, ct_evaluator_game(evaluator));
    if (choose_below(&drawn, 4) == 3) {
        drawn.query.by_combo[choose_below(&drawn, 2)] = by_combo;
        drawn.query.combo_errors[choose_below(&drawn, 2)] = errors;
    }
    const char *fault = check_methods(evaluator, drawn.query, answered);
    for (size_t seat = 0; seat < SEATS; seat++)
        ct_range_free(drawn.ranges[seat]);
    return fault;
}
