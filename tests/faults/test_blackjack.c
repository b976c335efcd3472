#include <stdio.h>
#include <string.h>

#include "check.h"
#include "faults.h"

static const ct_blackjack_run RUN = {sizeof RUN, .seed = 1, .rounds = 200000, .threads = 3};

/* Every function that allocates, in the order of a split and merged simulation. */
static ct_status simulate_and_merge(void) {
    static char text[8192];
    ct_blackjack *game;
    ct_blackjack_result *first = NULL, *second = NULL, *read = NULL;
    ct_blackjack_run short_run = {sizeof short_run, .seed = 2, .rounds = 10};
    ct_status status = explained(ct_blackjack_open(NULL, &game, &fault_error));
    if (status == CT_OK)
        status = explained(ct_blackjack_simulate(game, &RUN, &first, &fault_error));
    if (status == CT_OK)
        status = explained(ct_blackjack_simulate(game, &short_run, &second, &fault_error));
    if (status == CT_OK) {
        size_t length = ct_blackjack_to_json(first, 0, text, sizeof text);
        length += ct_blackjack_to_json(second, 0, text + length, sizeof text - length);
        status = explained(ct_blackjack_from_json(text, length, &read, NULL, &fault_error));
    }
    if (status == CT_OK)
        status = explained(ct_blackjack_merge(first, second, &fault_error));
    ct_blackjack_result_close(read);
    ct_blackjack_result_close(second);
    ct_blackjack_result_close(first);
    ct_blackjack_close(game);
    return status;
}

TEST(blackjack_survives_every_fault) {
    CHECK(check_every_fault(simulate_and_merge) >= 20);
}

static ct_status set(ct_blackjack *game, ct_blackjack_setting setting, const char *text) {
    return explained(ct_blackjack_set(game, setting, text, strlen(text), NULL, &fault_error));
}

/* A game that counts, at a table with other seats, which is played hand by hand. */
static ct_status play_at_table(uint64_t seed, ct_blackjack_result **result) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(NULL, &rules);
    CHECK_EQ(ct_blackjack_set_rule(&rules, "seats", "3", 1, NULL), CT_OK);
    rules.hands = 2;
    const ct_blackjack_run run = {sizeof run, seed, .rounds = 1000, .threads = 2};
    ct_blackjack *game;
    ct_status status = explained(ct_blackjack_open(&rules, &game, &fault_error));
    if (status == CT_OK)
        status = set(game, CT_BLACKJACK_INDICES, "hi-lo");
    if (status == CT_OK)
        status = explained(ct_blackjack_simulate(game, &run, result, &fault_error));
    ct_blackjack_close(game);
    return status;
}

static ct_status simulate_table(void) {
    ct_blackjack_result *result = NULL;
    ct_status status = play_at_table(1, &result);
    CHECK_EQ(result != NULL, status == CT_OK);
    ct_blackjack_result_close(result);
    return status;
}

TEST(a_table_survives_every_fault) {
    CHECK(check_every_fault(simulate_table) >= 5);
}

enum { SAVED_RUNS = 3 };
static char saved[SAVED_RUNS][16384];

static ct_status merge_saved(void) {
    ct_blackjack_merger *merger;
    ct_status status = explained(ct_blackjack_merger_open(true, &merger, &fault_error));
    for (size_t i = 0; i < SAVED_RUNS && status == CT_OK; i++)
        status = explained(
            ct_blackjack_merger_read(merger, saved[i], strlen(saved[i]), NULL, &fault_error));
    ct_blackjack_result *merged = ct_blackjack_merger_finish(merger, NULL);
    CHECK_EQ(merged != NULL, status == CT_OK);
    ct_blackjack_result_close(merged);
    return status;
}

/* The last run claims so many seeds that the merger's table of them must grow. */
static void save_runs(void) {
    for (size_t i = 0; i < SAVED_RUNS; i++) {
        ct_blackjack_result *result = NULL;
        char text[sizeof *saved];
        CHECK_EQ(play_at_table(i + 1, &result), CT_OK);
        CHECK(ct_blackjack_to_json(result, 0, text, sizeof text) < sizeof text / 2);
        ct_blackjack_result_close(result);
        const char *seeds_end = strchr(strstr(text, "\"seeds\":["), ']');
        char *out = saved[i] + sprintf(saved[i], "%.*s", (int)(seeds_end - text), text);
        for (unsigned seed = 100; i == SAVED_RUNS - 1 && seed < 200; seed++)
            out += sprintf(out, ",%u", seed);
        sprintf(out, "%s", seeds_end);
    }
}

TEST(a_merger_survives_every_fault) {
    save_runs();
    /* It allocates itself, three blocks for each run, and twice the seeds and their table. */
    CHECK_EQ(check_every_fault(merge_saved), 1 + 3 * SAVED_RUNS + 2 * 2);
}

static void count_field(void *count, const ct_blackjack_field *field) {
    (void)field;
    ++*(size_t *)count;
}

static ct_status price_and_show(void) {
    static char text[1 << 17];
    size_t fields = 0;
    ct_blackjack_result *result;
    ct_blackjack *game = NULL;
    ct_status status =
        explained(ct_blackjack_from_json(*saved, strlen(*saved), &result, NULL, &fault_error));
    if (status == CT_OK)
        status = explained(ct_blackjack_open(NULL, &game, &fault_error));
    if (status == CT_OK) {
        CHECK_EQ(ct_blackjack_reprice(result, "1:1,3:8", 7, NULL), CT_OK);
        CHECK_EQ(ct_blackjack_best_ramp(result, 8, false, NULL), CT_OK);
        ct_blackjack_result_set_trip(result, 1000);
        ct_blackjack_fields(result, 100, count_field, &fields);
        CHECK(fields > 0);
        CHECK(ct_blackjack_to_json(result, 100, text, sizeof text) > 0);
        CHECK(ct_blackjack_chart_svg(game, text, sizeof text) > 0);
        ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, text, sizeof text);
        CHECK_EQ(set(game, CT_BLACKJACK_STRATEGY, text), CT_OK);
        CHECK_EQ(set(game, CT_BLACKJACK_INDICES, "h16,T,0,S"), CT_OK);
        CHECK_EQ(set(game, CT_BLACKJACK_COUNT, "ko"), CT_OK);
        CHECK(ct_blackjack_note(game, 0));
    }
    ct_blackjack_close(game);
    ct_blackjack_result_close(result);
    return status;
}

TEST(pricing_drawing_and_reading_settings_allocate_nothing) {
    save_runs();
    /* Four of these are in reading the result, and one is the game. */
    CHECK_EQ(check_every_fault(price_and_show), 5);
}

static ct_status shuffle(void) {
    ct_nowin_odds odds = {.size = sizeof odds};
    return explained(ct_nowin_simulate(1, &RUN, &odds, &fault_error));
}

TEST(nowin_survives_every_fault) {
    /* The job runner allocates once, and starts two threads beside the caller's. */
    CHECK_EQ(check_every_fault(shuffle), 3);
}

static ct_status analyse(void) {
    static char indices[CT_BLACKJACK_INDICES_SIZE];
    ct_blackjack_rules rules = {sizeof rules, .decks = 1, .max_hands = 1, .payout_win = 1,
                                .payout_stake = 1};
    ct_blackjack_value value = {.size = sizeof value};
    ct_blackjack_plays plays = {.size = sizeof plays};
    ct_blackjack *game;
    ct_status status = explained(ct_blackjack_open(&rules, &game, &fault_error));
    if (status == CT_OK)
        status = set(game, CT_BLACKJACK_STRATEGY, "best");
    unsigned shoe[10];
    CHECK_EQ(ct_blackjack_shoe_parse("4,4,4,4,4,4,4,4,15,4", 20, shoe, NULL), CT_OK);
    if (status == CT_OK)
        status = explained(ct_blackjack_set_best(game, shoe, &fault_error));
    if (status == CT_OK)
        status = explained(ct_blackjack_exact(game, NULL, &value, &fault_error));
    if (status == CT_OK)
        status = explained(ct_blackjack_hand(game, NULL, "T6", 2, "T", 1, &plays, &fault_error));
    if (status == CT_OK)
        status = explained(ct_blackjack_find_indices(game, indices, sizeof indices, &fault_error));
    ct_blackjack_close(game);
    return status;
}

TEST(the_analyser_survives_every_fault) {
    CHECK(check_every_fault(analyse) >= 6);
}
