/* Every exact method, and the sampler, against dealing out each deal of random spots. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "kernels.h"
#include "poker/equity/exact/flush_shifts.h"
#include "poker/equity/exact/plan.h"
#include "reference.h"
#include "spots.h"

enum { PLAYERS = CT_EQUITY_MAX_PLAYERS, COMBOS = CT_EQUITY_COMBOS };

typedef struct sums {
    long double weight, share, win, tie;
} sums;

typedef struct brute_force {
    const spot *asked;
    ct_game game;
    size_t width;
    uint8_t holes[PLAYERS][CT_MAX_HOLE_CARDS], board[5];
    double deals;
    sums players[PLAYERS], combos[PLAYERS][COMBOS];
} brute_force;

static brute_force truth;

static uint64_t set_of(const uint8_t *cards, size_t count) {
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++)
        set |= UINT64_C(1) << cards[i];
    return set;
}

static void add_deal(sums *total, long double weight, bool best, int winners) {
    total->weight += weight;
    total->share += best ? weight / winners : 0;
    total->win += best && winners == 1 ? weight : 0;
    total->tie += best && winners > 1 ? weight : 0;
}

/* Ranks come from the plain public call, which other tests hold equal to the reference. */
static void show_down(long double weight) {
    size_t count = truth.asked->query.player_count;
    uint16_t ranks[PLAYERS], best = CT_RANK_INVALID;
    for (size_t i = 0; i < count; i++) {
        CHECK_EQ(ct_rank_holes(truth.asked->evaluator, truth.board, 5, truth.holes[i], truth.width,
                               1, &ranks[i]),
                 CT_OK);
        best = ranks[i] < best ? ranks[i] : best;
    }
    int winners = 0;
    for (size_t i = 0; i < count; i++)
        winners += ranks[i] == best;
    truth.deals++;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *hole = truth.holes[i];
        add_deal(&truth.players[i], weight, ranks[i] == best, winners);
        if (truth.width == 2)
            add_deal(&truth.combos[i][hole[0] * (hole[0] - 1) / 2 + hole[1]], weight,
                     ranks[i] == best, winners);
    }
}

static void deal_hands(size_t player, uint64_t used, long double weight);

/* Fills `cards` in every way, and goes on to the next player or, after the board, the showdown. */
static void deal_any(uint8_t *cards, size_t count, unsigned from, size_t player, uint64_t used,
                     long double weight) {
    if (count == 0 && player == truth.asked->query.player_count)
        show_down(weight);
    else if (count == 0)
        deal_hands(player + 1, used, weight);
    for (unsigned card = from; count && card < 52; card++) {
        *cards = (uint8_t)card;
        if (!(used >> card & 1))
            deal_any(cards + 1, count - 1, card + 1, player, used | UINT64_C(1) << card, weight);
    }
}

static void deal_hands(size_t player, uint64_t used, long double weight) {
    const ct_equity_query *query = &truth.asked->query;
    unsigned lowest = ct_game_lowest_card(truth.game);
    if (player == query->player_count) {
        deal_any(truth.board + query->board_count, 5 - query->board_count, lowest, player, used,
                 weight);
        return;
    }
    const ct_range *range = query->players[player];
    if (ct_range_cards_per_combo(range) == 0)
        deal_any(truth.holes[player], truth.width, lowest, player, used, weight);
    for (size_t i = 0; i < ct_range_combo_count(range); i++) {
        double own = ct_range_combo(range, i, truth.holes[player]);
        uint64_t hand = set_of(truth.holes[player], truth.width);
        if (!(hand & used))
            deal_hands(player + 1, used | hand, weight * own);
    }
}

static void find_truth(const spot *asked, size_t width) {
    memset(&truth, 0, sizeof truth);
    truth.asked = asked;
    truth.game = ct_evaluator_game(asked->evaluator);
    truth.width = width;
    memcpy(truth.board, asked->board, 5);
    deal_hands(0,
               set_of(asked->board, asked->query.board_count) |
                   set_of(asked->dead, asked->query.dead_count),
               1);
}

/* ---- Holding the methods to it ---- */

static char description[20000];
static ct_combo_equity by_combo[PLAYERS][COMBOS];

static void expect(const char *method, const char *what, double actual, long double part,
                   long double whole) {
    double expected = whole > 0 ? (double)(part / whole) : 0;
    if (!(fabs(actual - expected) <= 1e-10) || (part == 0 && actual != 0))
        FAIL("%s: %s is %.15g, expected %.15g, in %s", method, what, actual, expected, description);
}

static void check_result(const char *method, const spot *asked) {
    const ct_equity_result *result = &asked->result;
    expect(method, "deals", result->deals, truth.deals, 1);
    for (size_t i = 0; i < asked->query.player_count; i++) {
        sums player = truth.players[i];
        expect(method, "equity", result->equity[i], player.share, player.weight);
        expect(method, "win", result->win[i], player.win, player.weight);
        expect(method, "tie", result->tie[i], player.tie, player.weight);
        for (size_t combo = 0; asked->query.by_combo[i] && combo < COMBOS; combo++) {
            sums own = truth.combos[i][combo];
            ct_combo_equity found = by_combo[i][combo];
            expect(method, "a combo's frequency", found.frequency, own.weight, player.weight);
            expect(method, "a combo's equity", found.equity, own.share, own.weight);
            expect(method, "a combo's win", found.win, own.win, own.weight);
            expect(method, "a combo's tie", found.tie, own.tie, own.weight);
        }
    }
}

static ct_plan by_matchups(const ct_spot *checked) {
    return ct_plan_hands_first(checked, ct_symmetry_of(checked, checked->player_count));
}

static ct_plan by_sweep(const ct_spot *checked) {
    return ct_plan_board_first(checked, ct_symmetry_of(checked, checked->player_count));
}

static ct_plan by_ranks(const ct_spot *checked) {
    return ct_plan_ranks_first(checked, ct_symmetry_of(checked, checked->player_count));
}

static void check_method(const char *method, ct_planner *planner, spot *asked) {
    if (ct_equity_by(planner, asked->evaluator, &asked->query, &asked->result, &asked->error))
        FAIL("%s: %s, in %s", method, asked->error.message, description);
    check_result(method, asked);
}

/* By combo each player has a pass of their own, and otherwise one pass serves both. */
static void check_grid(const spot *asked) {
    spot again = *asked;
    for (ct_evaluator *const *kernel = every_kernel(truth.game); *kernel; kernel++) {
        again.evaluator = *kernel;
        check_method("grid", ct_plan_grid, &again);
    }
    again.query.by_combo[0] = again.query.by_combo[1] = NULL;
    check_method("grid in one pass", ct_plan_grid, &again);
}

static void check_sampler(spot *asked) {
    ct_equity_result result = sample(asked, 9001, check_random());
    CHECK_EQ(result.deals, 9001);
    for (size_t i = 0; i < asked->query.player_count; i++) {
        double equity = (double)(truth.players[i].share / truth.players[i].weight);
        if (!(fabs(result.equity[i] - equity) <= 7 * result.standard_error[i]))
            FAIL("sampled %g with error %g, expected %g, in %s", result.equity[i],
                 result.standard_error[i], equity, description);
        for (size_t combo = 0; asked->query.by_combo[i] && combo < COMBOS; combo++)
            CHECK(truth.combos[i][combo].weight > 0 || by_combo[i][combo].frequency == 0);
    }
}

/* False if the spot has no deal. */
static bool check_spot(ct_game game, const char *players, const char *board, const char *dead,
                       size_t width) {
    snprintf(description, sizeof description, "%s '%s' board '%s' dead '%s'", ct_game_name(game),
             players, board, dead);
    spot *asked = spot_of(game, players, board, dead);
    find_truth(asked, width);
    if (truth.deals == 0) {
        if (try_spot(asked) != CT_ERR_IMPOSSIBLE)
            FAIL("not refused: %s", description);
        return false;
    }
    solve_exactly(asked);
    check_result("chosen", asked);
    for (size_t i = 0; width == 2 && i < asked->query.player_count; i++)
        asked->query.by_combo[i] = by_combo[i];
    check_method("matchups", by_matchups, asked);
    if (width == 2)
        check_method("sweep", by_sweep, asked);
    size_t board_count = asked->query.board_count, player_count = asked->query.player_count;
    if (width == 2 && board_count == 0 && player_count <= CT_MAX_SHIFT_PLAYERS)
        check_method("ranks first", by_ranks, asked);
    if (width == 2 && (board_count == 3 || board_count == 4) && player_count == 2)
        check_grid(asked);
    check_sampler(asked);
    return true;
}

/* ---- Random spots ---- */

typedef struct text {
    char letters[6000];
    size_t length;
} text;

#define APPEND(to, ...)                                             \
    ((to)->length += (size_t)snprintf((to)->letters + (to)->length, \
                                      sizeof(to)->letters - (to)->length, __VA_ARGS__))

static void append_cards(text *to, const uint8_t *cards, size_t count) {
    for (size_t i = 0; i < count; i++)
        APPEND(to, "%s", ct_card_name(cards[i]));
}

static void append_weight(text *to, unsigned style) {
    if (style == 1)
        APPEND(to, ":0.%03u", 1 + check_random_below(999));
    if (style == 2 && check_random_below(2))
        APPEND(to, ":%ue-%u", 1 + check_random_below(9), 1 + check_random_below(24));
}

/* A whole deck in random order, often with one or two suits drawn to the front. */
static size_t shuffle_deck(ct_game game, uint8_t *deck) {
    size_t size = 52U - ct_game_lowest_card(game);
    reference_deal(game, deck, size);
    unsigned suits = check_random_below(3);
    for (size_t i = 0, front = 0; i < size; i++) {
        if (deck[i] % 4 < suits && check_random_below(3)) {
            uint8_t card = deck[i];
            deck[i] = deck[front];
            deck[front++] = card;
        }
    }
    return size;
}

static double ways_to_choose(size_t from, size_t count) {
    return count ? ways_to_choose(from - 1, count - 1) * (double)from / (double)count : 1;
}

/* Up to `size` combos, from the `pool` first cards, so that ranges overlap. */
static void append_combos(text *to, const uint8_t *cards, size_t pool, size_t size,
                          unsigned style) {
    for (size_t i = 0; i < size; i++) {
        size_t first = check_random_below((uint32_t)pool);
        size_t second = (first + 1 + check_random_below((uint32_t)pool - 1)) % pool;
        APPEND(to, "%s%s%s", i ? "," : "", ct_card_name(cards[first]), ct_card_name(cards[second]));
        append_weight(to, style);
    }
}

static bool check_random_spot(ct_game game, size_t player_count, size_t board_count,
                              double budget) {
    uint8_t deck[52];
    size_t size = shuffle_deck(game, deck),
           width = game == CT_OMAHA ? 4 + check_random_below(3) : 2;
    while (width * player_count + 5 > size)
        width--;
    /* Dead cards keep the runouts few. */
    size_t missing = 5 - board_count, spare = size - board_count - width * player_count;
    size_t dead_count =
        check_random_below(2) ? 0 : check_random_below((uint32_t)(spare - missing + 1));
    while (ways_to_choose(spare - dead_count, missing) > budget / 4)
        dead_count++;
    budget /= ways_to_choose(spare - dead_count, missing);
    size_t live = size - board_count - dead_count;

    text players = {0}, board = {0}, dead = {0};
    append_cards(&board, deck, board_count);
    append_cards(&dead, deck + size - dead_count, dead_count);
    const uint8_t *cards = deck + board_count;
    unsigned style = check_random_below(3);
    size_t pool = 2 * player_count + check_random_below((uint32_t)(live - 2 * player_count + 1));
    for (size_t player = 0, last = 0, last_size = 1e9; player < player_count; player++) {
        text own = {0};
        double room = pow(budget, 1.0 / (double)(player_count - player));
        size_t count = 1 + check_random_below((uint32_t)fmin(1.5 * room, 120));
        if (player > 0 && ways_to_choose(live, width) < budget && check_random_below(4) == 0) {
            APPEND(&own, "random");
            count = (size_t)ways_to_choose(live, width);
        } else if (game == CT_OMAHA || count == 1) {
            append_cards(&own, cards + width * player, width);
            count = 1;
        } else if ((double)last_size < budget && last_size > 1 && check_random_below(4) == 0) {
            APPEND(&own, "%.*s", (int)(players.length - last - 1), players.letters + last);
            count = last_size;
        } else { /* mostly with one combo that clashes with no other player's such combo */
            append_combos(&own, cards, pool, count - 1, style);
            APPEND(&own, ",");
            append_combos(&own, cards + 2 * player, check_random_below(8) ? 2 : 3, 1, style);
        }
        last = players.length;
        last_size = count;
        APPEND(&players, "%s ", own.letters);
        budget = fmax(1, budget / (double)count);
    }
    return check_spot(game, players.letters, board.letters, dead.letters, width);
}

static void check_random_spots(ct_game game) {
    static const size_t BOARDS[] = {0, 3, 4, 5};
    size_t rounds = check_full() ? 10 : 2, possible = 0, tried = 0;
    for (size_t round = 0; round < rounds; round++) {
        for (size_t players = 2; players <= PLAYERS; players++) {
            for (size_t repeat = 0; repeat < (players < 4 ? 12 : 4); repeat++, tried++)
                possible += check_random_spot(game, players, BOARDS[repeat % 4],
                                              (check_full() ? 100000 : 30000) / (double)players);
        }
    }
    CHECK(possible > tried * 3 / 4);
}

TEST(random_holdem_spots) {
    check_random_spots(CT_HOLDEM);
}

TEST(random_omaha_spots) {
    check_random_spots(CT_OMAHA);
}

TEST(random_short_deck_spots) {
    check_random_spots(CT_SHORTDECK);
    check_random_spots(CT_SHORTDECK_TRIPS);
}

/* Whole classes and whole dead ranks leave the suits alike, which random cards seldom do. */
TEST(spots_with_suits_alike) {
    static const char *const LOW = "2c2d2h2s3c3d3h3s4c4d4h4s5c5d5h5s6c6d6h6s7c7d7h7s8c8d8h8s";
    static const char *const BOARDS[] = {"KsKhKd", "AsQs9s", "KsJh9h", "TcTd9c9d", "AsKsQsJs9s"};
    for (size_t i = 0; i < sizeof BOARDS / sizeof *BOARDS; i++) {
        CHECK(check_spot(CT_HOLDEM, "AA:0.3,AKs,QJo:0.7,JTs random", BOARDS[i], LOW, 2));
        CHECK(check_spot(CT_HOLDEM, "QQ,AJs:0.5 QQ,AJs:0.5 JJ,KQs,ATo:1e-7", BOARDS[i], LOW, 2));
    }
    CHECK(check_spot(CT_HOLDEM, "AKs,QQ:0.5 KQs", "", LOW, 2));
    CHECK(check_spot(CT_SHORTDECK, "AA AA KQs", "", "6c6d6h6s7c7d7h7s8c8d8h8s9c9d9h9s", 2));
}

/* With the whole deck to come, straight flushes upset the best flush draws. */
TEST(preflop_spots_with_every_board) {
    CHECK(check_spot(CT_HOLDEM, "AhKh 5h4h Qh6s", "", "", 2));
    CHECK(check_spot(CT_SHORTDECK, "KhQh 7h6d AhAd", "", "", 2));
}

/* The heavy combos clash, so that only the light ones make deals. */
TEST(spots_decided_by_tiny_weights) {
    static const char *const WEIGHTS[] = {"0.001", "0.0009765625", "1e-9", "1e-18", "1e-200"};
    for (size_t i = 0; i < sizeof WEIGHTS / sizeof *WEIGHTS; i++) {
        text players = {0};
        APPEND(&players, "AsKs:0.7,QhJh:%s AsQh:0.9,KsTs:%s", WEIGHTS[i], WEIGHTS[i]);
        CHECK(check_spot(CT_HOLDEM, players.letters, "9h8h2s", "", 2));
        players.length = 0;
        APPEND(&players, "AA,72s:%s AA,83s:%s AA,94s:1e-30", WEIGHTS[i], WEIGHTS[i]);
        CHECK(check_spot(CT_HOLDEM, players.letters, "Th6h5s", "", 2));
    }
}

/* The table is held to the method that the tests above hold to brute force. */
TEST(preflop_table_equals_counting) {
    static ct_combo_equity counted[2][COMBOS];
    for (size_t round = 0; round < (check_full() ? 400 : 20); round++) {
        uint8_t deck[52];
        shuffle_deck(CT_HOLDEM, deck);
        text players = {0};
        for (size_t player = 0; player < 2; player++) {
            append_combos(&players, deck, 20, 5, (unsigned)round % 3);
            APPEND(&players, " ");
        }
        spot *asked = spot_of(CT_HOLDEM, players.letters, "", "");
        ct_equity_result results[2] = {asked->result, asked->result};
        for (size_t way = 0; way < 2; way++) {
            for (size_t player = 0; player < 2; player++)
                asked->query.by_combo[player] = way ? counted[player] : by_combo[player];
            CHECK_EQ(ct_equity_by(way ? by_matchups : ct_plan_preflop, asked->evaluator,
                                  &asked->query, &results[way], NULL),
                     CT_OK);
        }
        CHECK(results[0].deals == results[1].deals);
        for (size_t player = 0; player < 2; player++) {
            CHECK_NEAR(results[0].win[player], results[1].win[player], 1e-13);
            CHECK_NEAR(results[0].tie[player], results[1].tie[player], 1e-13);
            for (size_t combo = 0; combo < COMBOS; combo++) {
                CHECK_NEAR(by_combo[player][combo].equity, counted[player][combo].equity, 1e-13);
                CHECK_NEAR(by_combo[player][combo].frequency, counted[player][combo].frequency,
                           1e-13);
            }
        }
    }
}
