/* Equity in every game, with stakes, against a brute force on the tests' own reference. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "deals.h"
#include "reference.h"
#include "spots.h"

enum { SEATS = 6, LARGEST_STAKE = 4, MOST_DEALS = 1500 };

typedef struct brute_force {
    ct_game game;
    const ct_equity_query *query;
    size_t hand_size, board_size;
    uint8_t cards[SEATS + 1][CT_MAX_KNOWN_CARDS]; /* the board comes after the last seat */
    double weight;
    ct_equity_result sums;
} brute_force;

/* Each seat's share of a half, where the least number wins and 0 cannot. False if nobody has it. */
static bool share_half(const uint16_t *ranks, const bool *in, double *shares) {
    unsigned best = UINT16_MAX, winners = 0;
    for (size_t seat = 0; seat < SEATS; seat++)
        if (in[seat] && ranks[seat] && ranks[seat] < best)
            best = ranks[seat];
    for (size_t seat = 0; seat < SEATS; seat++)
        winners += in[seat] && ranks[seat] == best;
    for (size_t seat = 0; seat < SEATS; seat++)
        shares[seat] = in[seat] && ranks[seat] == best ? 1.0 / winners : 0;
    return winners > 0;
}

typedef struct shares {
    double high[SEATS], low[SEATS], whole[SEATS];
    bool claimed;
} shares;

static shares share_pot(const brute_force *self, const uint16_t *ranks, const uint16_t *lows,
                        int least_stake) {
    bool in[SEATS] = {false};
    for (size_t seat = 0; seat < self->query->player_count; seat++)
        in[seat] = self->query->players[seat] && self->query->stakes[seat] >= least_stake;
    shares pot;
    pot.claimed = share_half(ranks, in, pot.high);
    bool has_low = share_half(lows, in, pot.low);
    for (size_t seat = 0; seat < SEATS; seat++)
        pot.whole[seat] = has_low ? (pot.high[seat] + pot.low[seat]) / 2 : pot.high[seat];
    return pot;
}

/* Stakes are whole chips, and the first, second ... chips of all the seats each make a pot. */
static void settle(brute_force *self, double weight) {
    const ct_equity_query *query = self->query;
    const uint8_t *board = self->cards[query->player_count];
    bool split = ct_game_shape_of(self->game)->pots > 1;
    uint16_t ranks[SEATS] = {0}, lows[SEATS] = {0};
    for (size_t seat = 0; seat < query->player_count; seat++) {
        if (!query->players[seat])
            continue;
        const uint8_t *hand = self->cards[seat];
        ranks[seat] =
            reference_rank_deal(self->game, board, self->board_size, hand, self->hand_size);
        if (split)
            lows[seat] = reference_low(self->game, board, self->board_size, hand, self->hand_size);
    }
    self->weight += weight;
    self->sums.deals++;
    shares pot = share_pot(self, ranks, lows, 0);
    for (size_t seat = 0; seat < query->player_count; seat++) {
        self->sums.equity[seat] += weight * pot.whole[seat];
        self->sums.win[seat] += weight * (pot.whole[seat] == 1);
        self->sums.tie[seat] += weight * (pot.whole[seat] > 0 && pot.whole[seat] < 1);
        self->sums.high_share[seat] += weight * pot.high[seat] * split;
        self->sums.low_share[seat] += weight * pot.low[seat];
    }
    for (int chip = 1; chip <= LARGEST_STAKE; chip++) {
        pot = share_pot(self, ranks, lows, chip);
        for (size_t payer = 0; payer < query->player_count; payer++)
            for (size_t seat = 0; query->stakes[payer] >= chip && seat < query->player_count;
                 seat++)
                self->sums.payout[seat] += weight * (pot.claimed ? pot.whole[seat] : seat == payer);
    }
}

static uint64_t set_of(const uint8_t *cards, size_t count) {
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++)
        set |= UINT64_C(1) << cards[i];
    return set;
}

static size_t cards_known(const brute_force *self, size_t seat) {
    if (seat == self->query->player_count)
        return self->query->board_count;
    const ct_range *range = self->query->players[seat];
    return range ? ct_range_cards_per_combo(range) : self->hand_size;
}

static void deal_rest(brute_force *self, size_t seat, size_t held, uint8_t from, uint64_t used,
                      double weight) {
    bool is_board = seat == self->query->player_count;
    if (held == (is_board ? self->board_size : self->hand_size)) {
        if (is_board)
            settle(self, weight);
        else
            deal_rest(self, seat + 1, cards_known(self, seat + 1), 0, used, weight);
        return;
    }
    for (uint8_t card = from; card < 52; card++) {
        self->cards[seat][held] = card;
        if (!(used >> card & 1))
            deal_rest(self, seat, held + 1, card + 1, used | UINT64_C(1) << card, weight);
    }
}

static void deal_combos(brute_force *self, size_t seat, uint64_t used, double weight) {
    if (seat == self->query->player_count) {
        deal_rest(self, 0, cards_known(self, 0), 0, used, weight);
        return;
    }
    const ct_range *range = self->query->players[seat];
    if (!range || ct_range_cards_per_combo(range) == 0)
        deal_combos(self, seat + 1, used, weight);
    for (size_t i = 0; range && i < ct_range_combo_count(range); i++) {
        double own = ct_range_combo(range, i, self->cards[seat]);
        uint64_t hand = set_of(self->cards[seat], ct_range_cards_per_combo(range));
        if (!(hand & used))
            deal_combos(self, seat + 1, used | hand, weight * own);
    }
}

typedef struct drawn_spot {
    uint8_t deck[52];
    size_t left; /* the cards at the end of the deck that nobody holds */
    size_t taken, to_come[SEATS + 1];
    double combos, stakes[SEATS];
    ct_range *ranges[SEATS];
    ct_equity_query query;
} drawn_spot;

static const uint8_t *take(drawn_spot *self, size_t count) {
    self->left -= count;
    self->taken += count;
    return self->deck + self->taken - count;
}

/* Three combos that overlap each other, and the cards of the next player or of the deck. */
static ct_range *draw_range(drawn_spot *self, ct_game game, size_t size) {
    const uint8_t *cards = take(self, size);
    char text[64] = "";
    for (size_t combo = 0, at = 0; combo < 3; combo++) {
        for (size_t i = 0; i < size; i++)
            at +=
                (size_t)snprintf(text + at, sizeof text - at, "%s", ct_card_name(cards[combo + i]));
        at += (size_t)snprintf(text + at, sizeof text - at, "%s",
                               combo == 1 ? "@25,"
                               : combo    ? ""
                                          : ",");
    }
    ct_range *range;
    CHECK_EQ(ct_range_parse(game, text, strlen(text), &range, NULL), CT_OK);
    self->combos *= 3;
    return range;
}

static double count_deals(const drawn_spot *self, size_t deck) {
    double deals = self->combos;
    for (size_t seat = 0; seat <= SEATS; seat++)
        for (size_t i = 0; i < self->to_come[seat]; i++)
            deals = deals * (double)deck-- / (double)(i + 1);
    return deals;
}

/* Dead cards leave as large a deck as the brute force has time for. False if none is small enough.
 */
static bool draw_spot(drawn_spot *self, brute_force *brute) {
    const ct_game_shape *shape = ct_game_shape_of(brute->game);
    *self = (drawn_spot){.combos = 1};
    self->left = skewed_deck(brute->game, self->deck);
    ct_equity_query *query = &self->query;
    *query = (ct_equity_query){.size = sizeof *query,
                               .players = (const ct_range *const *)self->ranges,
                               .stakes = self->stakes,
                               .threads = 1,
                               .seed = check_random()};
    query->stake_count = query->player_count = 2 + check_random_below(SEATS - 1);
    query->board_count =
        shape->community ? 2 + check_random_below(4) : shape->max_board && !check_random_below(5);
    query->board_count *= query->board_count != 2;
    query->board = take(self, query->board_count);
    brute->board_size = shape->community ? shape->max_board : query->board_count;
    brute->hand_size =
        shape->community
            ? shape->min_hole + check_random_below(1U + shape->max_hole - shape->min_hole)
            : shape->max_hand - query->board_count;
    size_t needed = self->to_come[SEATS] = brute->board_size - query->board_count;
    for (size_t seat = 0; seat < query->player_count; seat++) {
        self->stakes[seat] = check_random_below(LARGEST_STAKE + 1);
        unsigned kind = check_random_below(8);
        if (kind == 0 && seat > 0 && seat + 1 < query->player_count)
            continue;
        if (kind >= 6 && shape->community) {
            self->ranges[seat] = draw_range(self, brute->game, brute->hand_size);
            continue;
        }
        size_t unknown = kind == 1 && seat > 0 ? brute->hand_size
                         : shape->community    ? 0
                                               : check_random_below(4);
        size_t known = brute->hand_size - unknown;
        CHECK_EQ(ct_range_of_hand(brute->game, take(self, known), known, &self->ranges[seat], NULL),
                 CT_OK);
        needed += self->to_come[seat] = unknown;
    }
    size_t deck = self->left;
    while (deck > needed && count_deals(self, deck) > MOST_DEALS)
        deck--;
    take(self, deck);
    query->dead = self->deck + self->taken;
    query->dead_count = self->left;
    brute->query = query;
    return deck >= needed && count_deals(self, deck) <= MOST_DEALS;
}

static void check_result(const brute_force *brute, const ct_equity_result *result) {
    const ct_equity_result *sums = &brute->sums;
    bool exact = result->method == CT_EQUITY_EXACT;
    double chance_error = exact ? 1e-12 : 5 * 0.5 / sqrt(result->deals / 16), unpaid = 0;
    for (size_t seat = 0; seat < brute->query->player_count; seat++) {
        CHECK_NEAR(result->equity[seat], sums->equity[seat] / brute->weight,
                   1e-12 + 5 * result->standard_error[seat]);
        CHECK_NEAR(result->payout[seat], sums->payout[seat] / brute->weight,
                   1e-11 + 5 * result->payout_error[seat]);
        CHECK_NEAR(result->win[seat], sums->win[seat] / brute->weight, chance_error);
        CHECK_NEAR(result->tie[seat], sums->tie[seat] / brute->weight, chance_error);
        CHECK_NEAR(result->high_share[seat], sums->high_share[seat] / brute->weight, chance_error);
        CHECK_NEAR(result->low_share[seat], sums->low_share[seat] / brute->weight, chance_error);
        CHECK(!exact || result->standard_error[seat] + result->payout_error[seat] == 0);
        unpaid += brute->query->stakes[seat] - result->payout[seat];
    }
    CHECK_NEAR(unpaid, 0, 1e-11);
    CHECK(!exact || result->deals == sums->deals);
}

static void check_spot(brute_force *brute, ct_equity_query *query) {
    uint64_t absent = (UINT64_C(1) << ct_game_lowest_card(brute->game)) - 1;
    memcpy(brute->cards[query->player_count], query->board, query->board_count);
    deal_combos(brute, 0,
                absent | set_of(query->board, query->board_count) |
                    set_of(query->dead, query->dead_count),
                1);
    for (query->method = CT_EQUITY_EXACT; query->method <= CT_EQUITY_SAMPLED; query->method++) {
        query->samples = query->method == CT_EQUITY_SAMPLED ? 20011 : 0;
        ct_equity_result result = {.size = sizeof result};
        CHECK_EQ(ct_equity(shared_evaluator(brute->game), query, &result, NULL), CT_OK);
        check_result(brute, &result);
    }
}

TEST(every_game_matches_a_brute_force) {
    for (ct_game game = 0; ct_game_name(game); game++) {
        for (unsigned checked = 0; checked < (check_full() ? 60 : 20);) {
            drawn_spot drawn;
            brute_force brute = {.game = game};
            if (draw_spot(&drawn, &brute)) {
                check_spot(&brute, &drawn.query);
                checked++;
            }
            for (size_t seat = 0; seat < SEATS; seat++)
                ct_range_free(drawn.ranges[seat]);
        }
    }
}
