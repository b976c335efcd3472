/* The grid and ranks first, on spots with too many deals for brute force. They are held to hands
 * first, which test_brute_force.c holds to it. */
#include <math.h>
#include <stdlib.h>

#include "kernels.h"
#include "poker/equity/exact/flush_shifts.h"
#include "poker/equity/exact/plan.h"
#include "reference.h"
#include "spots.h"

enum { PLAYERS = CT_MAX_SHIFT_PLAYERS };

static const ct_game GAMES[] = {CT_HOLDEM, CT_SHORTDECK, CT_HOLDEM, CT_SHORTDECK_TRIPS};

typedef struct answer {
    ct_equity_result result;
    ct_combo_equity by_combo[PLAYERS][CT_COMBOS];
} answer;

static ct_plan by_matchups(const ct_spot *checked) {
    return ct_plan_hands_first(checked, ct_symmetry_of(checked, checked->player_count));
}

static ct_plan by_ranks(const ct_spot *checked) {
    return ct_plan_ranks_first(checked, ct_symmetry_of(checked, checked->player_count));
}

static ct_status find_answer(ct_planner *planner, spot *asked, bool by_combo, answer *found) {
    memset(found, 0, sizeof *found);
    found->result.size = sizeof found->result;
    asked->query.method = CT_EQUITY_EXACT;
    for (size_t player = 0; player < asked->query.player_count; player++)
        asked->query.by_combo[player] = by_combo ? found->by_combo[player] : NULL;
    return ct_equity_by(planner, asked->evaluator, &asked->query, &found->result, NULL);
}

/* The margin is relative, so the lightest combo must be as accurate as the heaviest. */
#define CHECK_DIGITS(actual, expected) CHECK_NEAR(actual, expected, 1e-11 * (expected))

static void check_same(ct_planner *planner, spot *asked, bool by_combo, const answer *expected) {
    static answer found;
    CHECK_EQ(find_answer(planner, asked, by_combo, &found), CT_OK);
    CHECK_NEAR(found.result.deals, expected->result.deals, 0);
    for (size_t player = 0; player < asked->query.player_count; player++) {
        CHECK_DIGITS(found.result.equity[player], expected->result.equity[player]);
        CHECK_DIGITS(found.result.win[player], expected->result.win[player]);
        CHECK_DIGITS(found.result.tie[player], expected->result.tie[player]);
        CHECK_DIGITS(found.result.payout[player], expected->result.payout[player]);
        for (size_t combo = 0; by_combo && combo < CT_COMBOS; combo++) {
            ct_combo_equity actual = found.by_combo[player][combo];
            CHECK_DIGITS(actual.frequency, expected->by_combo[player][combo].frequency);
            CHECK_DIGITS(actual.equity, expected->by_combo[player][combo].equity);
            CHECK_DIGITS(actual.win, expected->by_combo[player][combo].win);
            CHECK_DIGITS(actual.tie, expected->by_combo[player][combo].tie);
        }
    }
}

/* False if the spot has no deal. */
static bool check_method(ct_planner *planner, spot *asked) {
    static const double STAKES[PLAYERS] = {30, 30, 30, 30, 30};
    static answer expected;
    asked->query.stakes = STAKES;
    asked->query.stake_count = asked->query.player_count;
    ct_status status = find_answer(by_matchups, asked, true, &expected);
    if (status == CT_ERR_IMPOSSIBLE)
        return false;
    CHECK_EQ(status, CT_OK);
    check_same(planner, asked, false, &expected);
    ct_evaluator *const *kernel = every_kernel(ct_evaluator_game(asked->evaluator));
    do {
        asked->evaluator = *kernel;
        asked->query.threads++;
        check_same(planner, asked, true, &expected);
    } while (*++kernel && planner == ct_plan_grid);
    return true;
}

/* Up to `count` combos of these cards, with weights over twenty powers of ten. */
static void add_range(spot *asked, const uint8_t *cards, size_t card_count, size_t count) {
    double weights[CT_COMBOS] = {0};
    while (count > 0) {
        size_t high = cards[check_random_below((uint32_t)card_count)];
        size_t low = cards[check_random_below((uint32_t)card_count)];
        if (high <= low)
            continue;
        weights[high * (high - 1) / 2 + low] = pow(10, check_random_below(2000) / -100.0);
        count--;
    }
    CHECK_EQ(ct_range_of_weights(ct_evaluator_game(asked->evaluator), weights,
                                 &asked->ranges[asked->query.player_count++], NULL),
             CT_OK);
}

/* Deals the cards that are out, and returns how many are left at the front of the deck. Boards of
 * few suits and close ranks bring the flushes and straight flushes. */
static size_t deal_board(spot *asked, size_t board_count, uint8_t *deck) {
    ct_game game = ct_evaluator_game(asked->evaluator);
    size_t left = 52U - ct_game_lowest_card(game);
    reference_deal(game, deck, left);
    unsigned suits = 1 + check_random_below(4), first = deck[0];
    unsigned ranks = check_random_below(2) ? 5 : 13;
    while (asked->query.board_count < board_count) {
        size_t at = check_random_below((uint32_t)left);
        if ((deck[at] - first) % 4 >= suits || (unsigned)abs(deck[at] / 4 - (int)first / 4) > ranks)
            continue;
        asked->board[asked->query.board_count++] = deck[at];
        deck[at] = deck[--left];
    }
    for (size_t dead = check_random_below(4); dead > 0; dead--)
        asked->dead[asked->query.dead_count++] = deck[--left];
    return left;
}

TEST(grid_of_random_ranges) {
    for (size_t round = 0; round < (check_full() ? 400 : 32); round++) {
        uint8_t deck[52];
        spot *asked = spot_of(GAMES[round % 4], "", "", "");
        size_t left = deal_board(asked, 3 + round / 4 % 2, deck);
        size_t count = 5 + check_random_below(300);
        add_range(asked, deck, left, count);
        add_range(asked, deck, left, 20000 / count);
        CHECK(check_method(ct_plan_grid, asked));
    }
}

/* Cards of a few ranks, so that hands share ranks and suits. */
static size_t keep_few_ranks(uint8_t *deck, size_t left, size_t rank_count) {
    unsigned ranks = 0;
    for (size_t i = 0; (size_t)__builtin_popcount(ranks) < rank_count; i++)
        ranks |= 1U << deck[i] / 4;
    size_t kept = 0;
    for (size_t i = 0; i < left; i++)
        if (ranks >> deck[i] / 4 & 1)
            deck[kept++] = deck[i];
    return kept;
}

TEST(ranks_first_of_random_ranges) {
    static const size_t COMBOS[PLAYERS + 1] = {0, 0, 12, 6, 4, 4};
    size_t rounds = check_full() ? 400 : 32, possible = 0;
    for (size_t round = 0; round < rounds; round++) {
        uint8_t deck[52];
        spot *asked = spot_of(GAMES[round % 4], "", "", "");
        size_t player_count = 2 + round / 4 % (PLAYERS - 1), left = deal_board(asked, 0, deck);
        left = keep_few_ranks(deck, left, player_count + check_random_below(5));
        while (asked->query.player_count < player_count)
            add_range(asked, deck, left, COMBOS[player_count]);
        possible += check_method(by_ranks, asked);
    }
    CHECK(possible > rounds / 2);
}

TEST(twins_and_whole_classes) {
    CHECK(check_method(by_ranks, spot_of(CT_HOLDEM, "AKs,54s,55 AKs,54s,55 A5s", "", "")));
    CHECK(check_method(by_ranks, spot_of(CT_HOLDEM, "AA,32 AA,32", "", "4h4s")));
    CHECK(check_method(by_ranks, spot_of(CT_SHORTDECK, "A6s,98s A6s,98s A6s,98s 77", "", "")));
    CHECK(check_method(ct_plan_grid, spot_of(CT_HOLDEM, MEDIUM " " MEDIUM, "5h4h3h", "")));
    CHECK(check_method(ct_plan_grid, spot_of(CT_HOLDEM, TIGHT " random", "8c8d8h8s", "")));
}
