/* Omaha ranges, exact and sampled, against dealing out every deal with the reference's ranks. */
#include <math.h>
#include <stdio.h>

#include "poker/equity/query.h"
#include "poker/equity/sample/pooled.h"
#include "reference.h"
#include "spots.h"

typedef struct dealing {
    const spot *asked;
    uint8_t board[5];
    /* Each player's combos that miss the board and the dead cards. */
    struct {
        uint8_t cards[CT_MAX_HOLE_CARDS];
        uint16_t rank;
        uint64_t set;
        double weight;
    } hands[4][4000];
    size_t counts[4];
    double deals, weight, shares[4];
} dealing;

static uint64_t set_of(const uint8_t *cards, size_t count) {
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++)
        set |= UINT64_C(1) << cards[i];
    return set;
}

static void deal_players(dealing *self, size_t player, uint64_t used, double weight,
                         uint16_t *ranks) {
    size_t players = self->asked->query.player_count;
    if (player < players) {
        for (size_t i = 0; i < self->counts[player]; i++) {
            ranks[player] = self->hands[player][i].rank;
            if (!(self->hands[player][i].set & used))
                deal_players(self, player + 1, used | self->hands[player][i].set,
                             weight * self->hands[player][i].weight, ranks);
        }
        return;
    }
    uint16_t best = CT_RANK_INVALID, winners = 0;
    for (size_t i = 0; i < players; i++)
        best = ranks[i] < best ? ranks[i] : best;
    for (size_t i = 0; i < players; i++)
        winners += ranks[i] == best;
    for (size_t i = 0; i < players; i++)
        self->shares[i] += ranks[i] == best ? weight / winners : 0;
    self->deals++;
    self->weight += weight;
}

static void deal_board(dealing *self, size_t dealt, uint64_t used) {
    /* Two cards to come are dealt in ascending order, so that each runout comes once. */
    uint8_t first = dealt > self->asked->query.board_count ? self->board[dealt - 1] : 0;
    for (uint8_t card = first; dealt < 5 && card < 52; card++) {
        self->board[dealt] = card;
        if (!(used >> card & 1))
            deal_board(self, dealt + 1, used | UINT64_C(1) << card);
    }
    if (dealt < 5)
        return;
    for (size_t player = 0; player < self->asked->query.player_count; player++)
        for (size_t i = 0; i < self->counts[player]; i++)
            if (!(self->hands[player][i].set & used))
                self->hands[player][i].rank =
                    reference_rank_deal(CT_OMAHA, self->board, 5, self->hands[player][i].cards, 4);
    deal_players(self, 0, used, 1, (uint16_t[4]){0});
}

static const dealing *deal_out(const spot *asked) {
    static dealing self;
    self = (dealing){.asked = asked};
    memcpy(self.board, asked->board, 5);
    uint64_t used = set_of(asked->board, asked->query.board_count) |
                    set_of(asked->dead, asked->query.dead_count);
    for (size_t player = 0; player < asked->query.player_count; player++) {
        for (size_t i = 0; i < ct_range_combo_count(asked->ranges[player]); i++) {
            size_t at = self.counts[player];
            CHECK(at < 4000);
            self.hands[player][at].weight =
                ct_range_combo(asked->ranges[player], i, self.hands[player][at].cards);
            self.hands[player][at].set = set_of(self.hands[player][at].cards, 4);
            self.counts[player] += !(self.hands[player][at].set & used);
        }
    }
    deal_board(&self, asked->query.board_count, used);
    return &self;
}

TEST(random_spots_on_a_short_stub) {
    static const char *const RANGES[] = {"AA",          "AK:xx,QQ@30", "KQJ",    "RROO",       "As",
                                         "AAKK,JT98@1", "KsKhQsQh",    "AsAhKs", "A:$ds@50,TT"};
    unsigned dealt = 0;
    for (unsigned round = 0; round < (check_full() ? 100 : 40); round++) {
        char players[200] = "";
        for (unsigned count = 2 + check_random_below(2); count > 0; count--)
            sprintf(players + strlen(players), "%s ", RANGES[check_random_below(9)]);
        spot *asked = spot_of(CT_OMAHA, players, "", "");
        uint8_t deck[52];
        reference_deal(CT_OMAHA, deck, 52);
        size_t board = 3 + check_random_below(3),
               spare = asked->query.player_count == 2 && board > 3 ? 7 : 3;
        for (size_t i = 0; i < 52; i++) {
            if (deck[i] < 48 && asked->query.board_count < board)
                asked->board[asked->query.board_count++] = deck[i];
            else if (deck[i] < 40 && spare > 0)
                spare--;
            else if (deck[i] < 40)
                asked->dead[asked->query.dead_count++] = deck[i];
        }
        const dealing *truth = deal_out(asked);
        if (truth->deals == 0) {
            CHECK_EQ(try_spot(asked), CT_ERR_IMPOSSIBLE);
            continue;
        }
        dealt++;
        ct_equity_result exact = solve_exactly(asked), sampled = sample(asked, 5000, round);
        CHECK_EQ(exact.deals, truth->deals);
        for (size_t i = 0; i < asked->query.player_count; i++) {
            CHECK_NEAR(exact.equity[i], truth->shares[i] / truth->weight, 1e-10);
            CHECK_NEAR(sampled.equity[i], exact.equity[i], 5 * sampled.standard_error[i]);
        }
    }
    CHECK(dealt >= 10);
}

static bool draws_in_turn(const spot *asked) {
    ct_spot checked;
    ct_dealer dealer;
    CHECK_EQ(ct_spot_open(&checked, asked->evaluator, &asked->query, NULL), CT_OK);
    CHECK_EQ(ct_dealer_open(&dealer, &checked, 1000), CT_OK);
    ct_pooled_choose_way(&dealer);
    ct_dealer_close(&dealer);
    ct_spot_close(&checked);
    return dealer.in_turn;
}

TEST(crowded_ranges_are_drawn_in_turn_without_bias) {
    spot *asked =
        spot_of(CT_OMAHA, "AKQJ@20,AsKQJ AKQJ AKQJ@50,AKsQsJ AKQJ,AKQT@1", "9s8s2s3d7d", "");
    CHECK(draws_in_turn(asked));
    ct_equity_result exact = solve_exactly(asked), sampled = sample(asked, 8000, 1);
    for (size_t i = 0; i < 4; i++)
        CHECK_NEAR(sampled.equity[i], exact.equity[i], 4 * sampled.standard_error[i]);
}

TEST(five_and_six_cards_agree_between_methods) {
    static const char *const KNOWN[] = {"KsKhQdJdTc", "KsKhQdJdTc9c"};
    for (size_t i = 0; i < 2; i++) {
        spot *asked = spot_of(CT_OMAHA, KNOWN[i], "2c7d9hJs3s", "");
        const ct_range_options options = {.size = sizeof options, .hole_cards = 5 + i};
        static const char TEXT[] = "AA8:xxyy,T876@25";
        CHECK_EQ(ct_range_parse_with(CT_OMAHA, TEXT, strlen(TEXT), &options,
                                     &asked->ranges[asked->query.player_count++], NULL),
                 CT_OK);
        uint64_t known = set_of(asked->board, 5);
        uint8_t own[CT_MAX_HOLE_CARDS], cards[CT_MAX_HOLE_CARDS];
        ct_range_combo(asked->ranges[0], 0, own);
        uint16_t rank = reference_rank_deal(CT_OMAHA, asked->board, 5, own, 5 + i), other;
        double share = 0, total = 0;
        for (size_t at = 0; at < ct_range_combo_count(asked->ranges[1]); at++) {
            double weight = ct_range_combo(asked->ranges[1], at, cards);
            if (set_of(cards, 5 + i) & (known | set_of(own, 5 + i)))
                continue;
            ct_rank_holes(asked->evaluator, asked->board, 5, cards, 5 + i, 1, &other);
            share += weight * ((rank < other) + (rank <= other)) / 2;
            total += weight;
        }
        CHECK_NEAR(solve_exactly(asked).equity[0], share / total, 1e-10);
        ct_equity_result sampled = sample(asked, 20000, i);
        CHECK_NEAR(sampled.equity[0], share / total, 4 * sampled.standard_error[0]);
    }
}

/* A range's equity is the weighted mean of its combos', each of which is a known hand. */
TEST(hi_lo_is_the_mean_over_combos) {
    static const char HERO[] = "Ah2h3cKd", BOARD[] = "4s7h8dKs";
    ct_range *range;
    static const char TEXT[] = "A23:xxyy:5,KK56@25";
    CHECK_EQ(ct_range_parse(CT_OMAHA8, TEXT, strlen(TEXT), &range, NULL), CT_OK);
    double share = 0, total = 0;
    char players[64];
    for (size_t i = 0; i < ct_range_combo_count(range); i++) {
        uint8_t cards[CT_MAX_HOLE_CARDS];
        double weight = ct_range_combo(range, i, cards);
        sprintf(players, "%s %s%s%s%s", HERO, ct_card_name(cards[0]), ct_card_name(cards[1]),
                ct_card_name(cards[2]), ct_card_name(cards[3]));
        spot *one = spot_of(CT_OMAHA8, players, BOARD, "");
        if (try_spot(one) != CT_OK)
            continue;
        share += weight * one->result.equity[0];
        total += weight;
    }
    ct_range_free(range);
    sprintf(players, "%s %s", HERO, TEXT);
    spot *asked = spot_of(CT_OMAHA8, players, BOARD, "");
    CHECK_NEAR(solve_exactly(asked).equity[0], share / total, 1e-10);
    ct_equity_result sampled = sample(asked, 20000, 1);
    CHECK_NEAR(sampled.equity[0], share / total, 4 * sampled.standard_error[0]);
}

TEST(a_spot_with_no_deal_says_why) {
    static const char *const CASES[][2] = {{"AA AA AA", "6 cards of rank A"},
                                           {"As AsK", "As is repeated"},
                                           {"AsAhAdKs AA", "player 2's range is empty"},
                                           {"AA@0 KK", "player 1 has an empty"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        spot *asked = spot_of(CT_OMAHA, CASES[i][0], "", "");
        CHECK_EQ(try_spot(asked), CT_ERR_IMPOSSIBLE);
        CHECK_CONTAINS(asked->error.message, CASES[i][1]);
    }
}
