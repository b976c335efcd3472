/* Whole queries at the edges: barely enough cards, empty seats, and work that is hard to guess. */
#include <stdio.h>

#include "queries.h"
#include "spots.h"

TEST(random_queries_in_every_game_and_method) {
    for (ct_game game = 0; ct_game_name(game); game++) {
        ct_evaluator *evaluator;
        CHECK_EQ(ct_evaluator_open(game, NULL, &evaluator), CT_OK);
        unsigned answered = 0, rounds = check_full() ? 180 : 60;
        for (unsigned round = 0; round < rounds; round++) {
            uint8_t data[128];
            for (size_t i = 0; i < sizeof data; i++)
                data[i] = (uint8_t)check_random();
            const char *fault = queries_check(evaluator, data, sizeof data, &answered);
            if (fault)
                FAIL("%s, round %u: %s", ct_game_name(game), round, fault);
        }
        CHECK(answered >= rounds / 20);
        ct_evaluator_close(evaluator);
    }
}

TEST(a_random_hand_that_has_one_choice) {
    spot *asked = spot_of(CT_OMAHA, "KhKdKcQs random", "AsAhAdAcKs", "");
    for (uint8_t card = 0; card < 39; card++)
        asked->dead[asked->query.dead_count++] = card;
    /* Aces full of kings, against the Js Qc Qd Qh that are left. */
    CHECK(sample(asked, 100, 1).win[0] == 1);
    ct_equity_result exact = solve_exactly(asked);
    CHECK(exact.deals == 1 && exact.win[0] == 1);
}

static int stop_at_once(void *context, double done) {
    (void)context;
    (void)done;
    return 1;
}

TEST(a_walk_that_random_paths_underrate_is_sampled) {
    spot *asked = spot_of(CT_HOLDEM,
                          "AJ,AKo KJ,JTo,AQ AA,AJo,AKs KJo,QJo,AQo AJo,ATs TT,AQs,KT "
                          "KTs,AQo ATo,AJ KTo,KQs,QJ random",
                          "", "");
    asked->query.progress = stop_at_once;
    asked->query.threads = 3;
    CHECK_EQ(try_spot(asked), CT_ERR_CANCELLED);
    CHECK_EQ(asked->result.method, CT_EQUITY_SAMPLED);
}

TEST(a_heads_up_flop_by_combo_is_exact_whatever_the_weights) {
    char range[4000] = "random", players[8008];
    static const char RANKS[] = "23456789TJQKA";
    for (int high = 1, tier = 0; high < 13; high++)
        for (int low = 0; low < high; low += 6)
            sprintf(range + strlen(range), ",%c%c:1e-%d", RANKS[high], RANKS[low],
                    3 * (++tier % 7));
    snprintf(players, sizeof players, "%s %s,AA:0", range, range);
    static ct_combo_equity by_combo[CT_EQUITY_COMBOS];
    spot *asked = spot_of(CT_HOLDEM, players, "Ks7h2d", "");
    asked->query.by_combo[0] = by_combo;
    asked->query.progress = stop_at_once;
    try_spot(asked);
    CHECK_EQ(asked->result.method, CT_EQUITY_EXACT);
}

TEST(an_empty_seat_keeps_its_number) {
    spot *asked = spot_of(CT_HOLDEM, "AsAh KdKc AA", "2c7d9hJs", "");
    const ct_range *seats[] = {NULL, asked->ranges[0], NULL, asked->ranges[1], asked->ranges[0]};
    asked->query.players = seats;
    asked->query.player_count = 4;
    ct_equity_result result = solve(asked);
    CHECK(result.equity[0] == 0 && result.equity[2] == 0);
    CHECK_NEAR(result.equity[3], 2.0 / 44, 1e-15);
    asked->query.player_count = 5;
    CHECK_EQ(try_spot(asked), CT_ERR_IMPOSSIBLE);
    CHECK_CONTAINS(asked->error.message, "players 2 and 5");
    asked->query.player_count = 3;
    CHECK_EQ(try_spot(asked), CT_ERR_ARGUMENT);
}
