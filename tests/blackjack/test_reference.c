/* The library against the plain simulator, on the same cards, under random rules and play. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "blackjack/simulate/result.h"
#include "blackjack/simulate/table.h"
#include "games.h"
#include "plain_blackjack.h"

static const char LETTERS[] = "23456789TA";

static bool one_in(uint32_t chances) {
    return check_random_below(chances) == 0;
}

static ct_blackjack_rules random_rules(void) {
    static const unsigned PAYOUTS[][2] = {{3, 2}, {6, 5}, {1, 1}, {2, 1}, {7, 5}, {100, 99}};
    static const double PENETRATIONS[] = {0, 0.05, 0.5, 0.75, 0.9, 0.99, 1, 1};
    ct_blackjack_rules rules = default_rules();
    rules.decks = one_in(2) ? 1 : 1 + check_random_below(8);
    rules.max_hands = 1 + check_random_below(4);
    rules.double_on = (ct_blackjack_double)check_random_below(3);
    rules.h17 = one_in(2);
    rules.no_das = one_in(2);
    rules.no_hole_card = one_in(3);
    rules.surrender = one_in(2);
    rules.early_surrender = one_in(2) ? 0 : 1 + check_random_below(2);
    rules.original_bets_only = one_in(2);
    rules.resplit_aces = one_in(2);
    rules.hit_split_aces = one_in(2);
    const unsigned *payout = PAYOUTS[check_random_below(6)];
    rules.payout_win = payout[0];
    rules.payout_stake = payout[1];
    rules.penetration = PENETRATIONS[check_random_below(8)];
    return rules;
}

static void add_random_table(ct_blackjack_rules *rules) {
    rules->seats = one_in(2) ? 1 : 1 + check_random_below(7);
    rules->hands = 1 + check_random_below(rules->seats < 3 ? rules->seats : 3);
    rules->rounds_per_shoe = one_in(5) ? 1 + check_random_below(12) : 0;
    rules->burn = one_in(2) ? check_random_below(11) : 0;
}

static void add_random_counting(ct_blackjack_rules *rules, bool may_leave) {
    static const double STEPS[] = {0, 0, 0.25, 0.5, 1};
    rules->count_by = (ct_blackjack_count_by)check_random_below(3);
    rules->rounding = (ct_blackjack_rounding)check_random_below(3);
    if (rules->count_by == CT_COUNT_BY_RUNNING)
        rules->start_count =
            (ct_blackjack_optional_count){one_in(2), (int)check_random_below(21) - 10};
    else
        rules->deck_step = STEPS[check_random_below(5)];
    rules->leave_below =
        (ct_blackjack_optional_count){may_leave && one_in(4), 1 - (int)check_random_below(6)};
}

static char *write_row_name(char *out, unsigned row) {
    return out + (row < 18   ? sprintf(out, "h%u", row + 4)
                  : row < 28 ? sprintf(out, "s%u", row - 6)
                             : sprintf(out, "p%c", LETTERS[row - 28]));
}

static void write_random_chart(char *out) {
    static const char *const CELLS[] = {"H", "H", "H",  "S", "S", "Dh", "Ds", "Rh", "Rs",
                                        "N", "N", "Rp", "P", "P", "P",  "P",  "P",  "P"};
    out += sprintf(out, "hand,2,3,4,5,6,7,8,9,T,A\n");
    for (unsigned row = 0; row < 38; row++) {
        out = write_row_name(out, row);
        for (int up = 0; up < 10; up++)
            out += sprintf(out, ",%s", CELLS[check_random_below(row < 28 ? 9 : 18)]);
        out += sprintf(out, "\n");
    }
}

/* The plain simulator takes rows in order, so a place's more extreme index comes later. */
static void write_random_indices(char *out) {
    out += sprintf(out, "hand,dealer,index,play\ninsurance,A,>=%.1f,I\n",
                   check_random_below(40) / 10.0 - 1);
    for (unsigned place = check_random_below(19); place < 380; place += 19) {
        double index = check_random_below(60) / 10.0 - 4;
        for (unsigned play = 0, plays = 1 + check_random_below(3); play < plays; play++) {
            out = write_row_name(out, place / 10);
            out += sprintf(out, ",%c,%s%.1f,%c\n", LETTERS[place % 10],
                           play == 0 && one_in(2) ? "<" : ">=", index,
                           "HSDRPN"[check_random_below(place < 280 ? 4 : 6)]);
            index += 1 + check_random_below(20) / 10.0;
        }
    }
}

static void add_random_betting(ct_blackjack *game, plain_game *plain) {
    char text[TEXT_BYTES], *out = text;
    plain->counting = true;
    int widest = one_in(4) ? 20 : 4;
    for (int card = 2; card <= PLAIN_ACE; card++) {
        plain->half_tags[card] = (int)check_random_below(2 * widest + 1) - widest;
        out += sprintf(out, "%g ", plain->half_tags[card] / 2.0);
    }
    set(game, CT_BLACKJACK_COUNT, text);
    out = text;
    bool decimals = one_in(2);
    int limit = plain->rules.count_by == CT_COUNT_BY_RUNNING ? PLAIN_MAX_COUNT : 30;
    for (int level = PLAIN_MAX_COUNT - limit; level <= PLAIN_MAX_COUNT + limit; level++) {
        plain->bets[level] = one_in(4) ? 0 : check_random_below(2000) / (decimals ? 100.0 : 1);
        out += sprintf(out, "%d:%g,", level - PLAIN_MAX_COUNT, plain->bets[level]);
    }
    set(game, CT_BLACKJACK_RAMP, text);
}

static ct_blackjack *random_game(plain_game *plain, bool real_table) {
    ct_blackjack_rules rules = random_rules();
    bool counting = !one_in(4);
    if (real_table)
        add_random_table(&rules);
    if (counting)
        add_random_counting(&rules, real_table);
    ct_blackjack *game = open_game(rules);
    char text[TEXT_BYTES], basic[TEXT_BYTES];
    ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, basic, sizeof basic);
    if (one_in(2))
        write_random_chart(text);
    else
        ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, text, sizeof text);
    set(game, CT_BLACKJACK_STRATEGY, text);
    plain_start(plain, &rules, text, basic);
    if (!counting)
        return game;
    add_random_betting(game, plain);
    if (one_in(4))
        return game;
    set(game, CT_BLACKJACK_INDICES, "hi-lo");
    ct_blackjack_get(game, CT_BLACKJACK_INDICES, text, sizeof text);
    if (one_in(2))
        write_random_indices(text);
    set(game, CT_BLACKJACK_INDICES, text);
    plain_read_indices(plain, text);
    return game;
}

/* Hands the library's shoes to the plain simulator, in the order of a run. */
typedef struct supply {
    ct_shoes shoes;
    uint64_t used;
    int burn;
    unsigned lane;
    ct_discards discards;
} supply;

/* Whatever order the library gives must hold just the cards that the plain simulator offers. */
static void take_library_order(void *context, int *cards, int count, plain_pile pile) {
    supply *from = context;
    bool whole = pile == PLAIN_WHOLE_SHOE;
    if (whole) {
        from->lane = from->used % CT_SHOE_LANES;
        if (from->lane == 0) {
            ct_shoes_start(&from->shoes, from->used / CT_SHOE_LANES);
            ct_shoes_burn(&from->shoes, from->burn);
        }
        ct_shoes_reach(&from->shoes, count - 1);
        from->used++;
    }
    if (pile == PLAIN_DISCARDS)
        from->discards = ct_discards_of(&from->shoes, from->lane, count);
    int surplus[PLAIN_ACE + 1] = {0};
    for (int i = 0; i < count; i++) {
        surplus[cards[i]]++;
        cards[i] =
            2 + (int)(whole ? from->shoes.cards[i][from->lane] : ct_discards_draw(&from->discards));
        surplus[cards[i]]--;
    }
    for (int card = 2; card <= PLAIN_ACE; card++)
        CHECK_EQ(surplus[card], 0);
}

typedef struct expectation {
    ct_bucket_sums levels[CT_COUNT_BUCKETS];
    double net, net_squared, wagered;
    double shoes, shoe_net_squared, shoe_rounds_squared, shoe_products;
    double open_net, open_rounds; /* of the shoe in play */
} expectation;

static void close_shoe(expectation *sums) {
    sums->shoes += sums->open_rounds > 0;
    sums->shoe_net_squared += sums->open_net * sums->open_net;
    sums->shoe_rounds_squared += sums->open_rounds * sums->open_rounds;
    sums->shoe_products += sums->open_rounds * sums->open_net;
    sums->open_net = sums->open_rounds = 0;
}

static void expect_round(expectation *sums, plain_round round, long ticks) {
    if (round.fresh_shoe)
        close_shoe(sums);
    ct_bucket_sums *level = &sums->levels[PLAIN_MAX_COUNT + round.count];
    ++*(ticks > 0 ? &level->wins : ticks < 0 ? &level->losses : &level->pushes);
    level->net += ticks;
    level->net_squared += ticks * ticks;
    double money = round.bet * round.net;
    sums->net += money;
    sums->net_squared += money * money;
    sums->wagered += round.bet;
    sums->open_net += money;
    sums->open_rounds++;
}

/* Plays the run plainly, and holds each round equal to the library's on its own. */
static void play_plainly(const ct_blackjack *game, const plain_game *plain, ct_blackjack_run run,
                         expectation *sums) {
    static supply from;
    from.used = 0;
    from.burn = (int)plain->rules.burn;
    ct_table *table = ct_table_build(game);
    ct_shoes_prepare(&from.shoes, &ct_shoes_portable, plain->rules.decks,
                     plain->counting ? &game->tags : NULL, run.seed);
    plain_shoe shoe = {.shuffle = take_library_order, .context = &from};
    for (uint64_t i = 0; i < run.rounds; i++) {
        plain_round round = plain_play(plain, &shoe);
        ct_played both[] = {
            ct_play_round(game, &table->others_game, &from.shoes, from.lane, shoe.round_start),
            ct_table_play(table, &from.shoes, from.lane, shoe.round_start)};
        for (size_t way = 0; way < 2; way++) {
            CHECK_NEAR((double)both[way].ticks / game->ticks_per_bet, round.net, 1e-12);
            CHECK_EQ(both[way].end, shoe.round_start + shoe.round_cards);
        }
        expect_round(sums, round, lround(round.net * game->ticks_per_bet));
    }
    free(table);
    close_shoe(sums);
}

static void check_figures(ct_blackjack_summary summary, const expectation *sums, double rounds,
                          unsigned hands) {
    double ev = sums->net / rounds,
           variance = (sums->net_squared - rounds * ev * ev) / (rounds - 1);
    double scatter =
        sums->shoe_net_squared - 2 * ev * sums->shoe_products + ev * ev * sums->shoe_rounds_squared;
    CHECK_EQ(summary.rounds, rounds);
    CHECK_EQ(summary.wins + summary.pushes + summary.losses + summary.sat_out, rounds);
    CHECK_EQ(summary.shoes, sums->shoes);
    CHECK_NEAR(summary.ev, ev, 1e-7);
    CHECK_NEAR(summary.sd, sqrt(variance), 1e-6);
    CHECK_NEAR(summary.average_bet, hands * sums->wagered / rounds, 1e-7);
    CHECK_NEAR(summary.standard_error, sqrt(scatter * sums->shoes / (sums->shoes - 1)) / rounds,
               1e-7);
}

TEST(runs_equal_the_plain_simulator_on_every_kernel) {
    static const char *const KERNELS[] = {"scalar", "avx2", "avx512", "neon"};
    for (int trial = 0; trial < (check_full() ? 1000 : 40); trial++) {
        plain_game plain;
        ct_blackjack *game = random_game(&plain, true);
        uint64_t rounds = 1000 + 100 * game->cut / plain.rules.seats + check_random_below(5000);
        /* Some runs are long enough to take several blocks and threads. */
        ct_blackjack_run run = run_of(
            check_random(), trial % 20 == 19 ? 250000 / plain.rules.seats + rounds : rounds, 3);
        expectation sums = {0};
        play_plainly(game, &plain, run, &sums);
        for (size_t kernel = 0; kernel < sizeof KERNELS / sizeof *KERNELS; kernel++) {
            setenv("CARDTABLE_KERNEL", KERNELS[kernel], 1);
            ct_blackjack_result *result;
            ct_status status = ct_blackjack_simulate(game, &run, &result, NULL);
            if (status == CT_ERR_KERNEL && kernel > 0)
                continue;
            CHECK_EQ(status, CT_OK);
            CHECK(memcmp(result->tally.buckets, sums.levels, sizeof sums.levels) == 0);
            check_figures(summary_of(result, 0), &sums, (double)run.rounds, plain.rules.hands);
        }
        ct_blackjack_close(game);
    }
    unsetenv("CARDTABLE_KERNEL");
}

/* Few ranks, so that long hands and repeated splits are common. */
static void stack_the_shoe(void *context, int *cards, int count, plain_pile pile) {
    char *letters = context;
    CHECK_EQ(pile, PLAIN_WHOLE_SHOE);
    unsigned favourite = check_random_below(10), odds = 1 + check_random_below(6);
    for (int i = 0; i < count; i++) {
        unsigned value = one_in(odds) ? check_random_below(10) : favourite;
        cards[i] = 2 + (int)value;
        letters[i] = value == 8 ? "TJQK"[check_random_below(4)] : LETTERS[value];
    }
}

static void add_step(void *context, const ct_blackjack_step *step) {
    *(double *)context += step->net;
}

TEST(known_deals_equal_the_plain_simulator) {
    for (int trial = 0; trial < (check_full() ? 2000 : 100); trial++) {
        plain_game plain;
        ct_blackjack *game = random_game(&plain, false);
        for (int deal = 0; deal < 100 && plain.rules.decks > 2; deal++) {
            char letters[PLAIN_MAX_CARDS];
            plain_shoe shoe = {.shuffle = stack_the_shoe, .context = letters};
            plain_round round = plain_play(&plain, &shoe);
            double net, told = 0;
            CHECK_EQ(ct_blackjack_deal(game, letters, shoe.dealt, add_step, &told, &net, NULL),
                     CT_OK);
            CHECK_NEAR(net, round.bet * round.net, 1e-9);
            CHECK_NEAR(told, net, 1e-9);
            CHECK_EQ(ct_blackjack_deal(game, letters, shoe.dealt - 1, NULL, NULL, &net, NULL),
                     CT_ERR_IMPOSSIBLE);
        }
        ct_blackjack_close(game);
    }
}
