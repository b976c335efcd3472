/* Every struct that starts with its size, as an older and as a newer program would pass it. */
#include "client.h"

#include <stdlib.h>

/* A newer struct ends beyond any member that a later library can be expected to know. */
enum { NEWER_SIZE = 1 << 15, ROOM = NEWER_SIZE + 64, GUARD = 0xA5 };

static ct_evaluator *holdem;
static ct_blackjack *game;
static ct_blackjack_result *played;
static const ct_range *players[2];
static const ct_blackjack_run RUN = {.size = sizeof RUN, .seed = 1, .rounds = 100};

/* Makes `size` zeroed bytes that start with that number, and puts a guard after them. */
static unsigned char *guarded(size_t size) {
    unsigned char *bytes = malloc(ROOM);
    EXPECT(bytes);
    memset(bytes, GUARD, ROOM);
    memset(bytes, 0, size);
    memcpy(bytes, &size, sizeof size);
    return bytes;
}

static void check_and_free(unsigned char *bytes, size_t size) {
    EXPECT(memcmp(bytes, &size, sizeof size) == 0);
    for (size_t i = size < sizeof size ? sizeof size : size; i < ROOM; i++)
        EXPECT(bytes[i] == GUARD);
    free(bytes);
}

/* Each of these makes one call with the struct, and checks a member that every size has. */
typedef ct_status use(void *sized);

static ct_status fill_nuts(void *sized) {
    const uint8_t board[] = {51, 47, 43};
    ct_nuts *nuts = sized;
    ct_status status = ct_nuts_find(holdem, board, 3, NULL, 0, nuts);
    EXPECT(status != CT_OK || nuts->rank == 1);
    return status;
}

static ct_equity_query aces_against_aces(void) {
    return (ct_equity_query){
        .size = sizeof(ct_equity_query), .players = players, .player_count = 2};
}

static ct_status fill_equity_result(void *sized) {
    const uint8_t board[] = {0, 5, 22, 31, 40};
    ct_equity_query query = aces_against_aces();
    query.board = board;
    query.board_count = 5;
    ct_equity_result *result = sized;
    ct_status status = ct_equity(holdem, &query, result, NULL);
    EXPECT(status != CT_OK || result->method == CT_EQUITY_EXACT);
    return status;
}

static ct_status fill_nowin_answer(void *sized) {
    ct_nowin_answer *answer = sized;
    ct_status status = ct_nowin(TEXT("TTT9"), answer, NULL);
    EXPECT(status != CT_OK || answer->can_win);
    return status;
}

static ct_status fill_nowin_odds(void *sized) {
    ct_nowin_odds *odds = sized;
    ct_status status = ct_nowin_simulate(1, &RUN, odds, NULL);
    EXPECT(status != CT_OK || odds->shuffles == RUN.rounds);
    return status;
}

static ct_status fill_rules(void *sized) {
    ct_blackjack_rules *rules = sized;
    ct_status status = ct_blackjack_rules_of(game, rules);
    EXPECT(status != CT_OK || rules->decks == 6);
    return status;
}

static ct_status fill_summary(void *sized) {
    ct_blackjack_summary *summary = sized;
    ct_status status = ct_blackjack_summarize(played, 100, summary);
    EXPECT(status != CT_OK || summary->rounds == RUN.rounds);
    return status;
}

static ct_status fill_count_row(void *sized) {
    ct_blackjack_count_row *row = sized;
    ct_status status = ct_blackjack_at_count(played, 0, row);
    EXPECT(status != CT_OK || row->rounds == RUN.rounds);
    return status;
}

static ct_status fill_table_info(void *sized) {
    ct_table_info *info = sized;
    ct_status status = ct_table_inspect(CT_SHORTDECK, NULL, info);
    EXPECT(status != CT_OK || memcmp(info->name, "short", 5) == 0);
    return status;
}

static ct_status read_query(void *sized) {
    ct_equity_result result = {.size = sizeof result};
    ct_status status = ct_equity(holdem, sized, &result, NULL);
    EXPECT(status != CT_OK || (result.deals == 1712304 && is_near(result.equity[0], 0.5, 1e-12)));
    return status;
}

static ct_status read_nowin_run(void *sized) {
    ct_nowin_odds odds = {.size = sizeof odds};
    ct_status status = ct_nowin_simulate(1, sized, &odds, NULL);
    EXPECT(status != CT_OK || odds.shuffles == RUN.rounds);
    return status;
}

static ct_status read_run(void *sized) {
    ct_blackjack_result *result;
    ct_status status = ct_blackjack_simulate(game, sized, &result, NULL);
    if (status == CT_OK) {
        ct_blackjack_summary summary = {.size = sizeof summary};
        EXPECT_OK(ct_blackjack_summarize(result, 0, &summary));
        EXPECT(summary.rounds == RUN.rounds);
        ct_blackjack_result_close(result);
    }
    return status;
}

static ct_status read_rules(void *sized) {
    ct_blackjack *opened;
    ct_status status = ct_blackjack_open(sized, &opened, NULL);
    if (status == CT_OK) {
        ct_blackjack_rules rules = {.size = sizeof rules};
        EXPECT_OK(ct_blackjack_rules_of(opened, &rules));
        EXPECT(rules.decks == 2 && rules.payout_win == 6 && rules.penetration == 0);
        ct_blackjack_close(opened);
    }
    return status;
}

static void check_output(const char *name, use *fill, size_t own_size) {
    const size_t sizes[] = {0, 16, own_size - 8, own_size, own_size + 8, NEWER_SIZE};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        unsigned char *bytes = guarded(sizes[i]);
        EXPECT(fill(bytes) == (sizes[i] ? CT_OK : CT_ERR_ARGUMENT));
        EXPECT(sizes[i] != NEWER_SIZE || bytes[NEWER_SIZE - 1] == 0);
        check_and_free(bytes, sizes[i]);
    }
    pass(name);
}

/* The members that the example sets lie within `older_size`. A library that read on past a
 * struct's size would take the guard for options. */
static void check_input(const char *name, use *call, const void *example, size_t older_size,
                        size_t own_size) {
    const size_t sizes[] = {0, older_size, own_size, own_size + 8, NEWER_SIZE};
    const size_t start = sizeof(size_t);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        unsigned char *bytes = guarded(sizes[i]);
        if (sizes[i])
            memcpy(bytes + start, (const char *)example + start, older_size - start);
        EXPECT(call(bytes) == (sizes[i] ? CT_OK : CT_ERR_ARGUMENT));
        if (sizes[i] == NEWER_SIZE) {
            bytes[NEWER_SIZE - 1] = 1;
            EXPECT(call(bytes) == CT_ERR_ARGUMENT);
        }
        check_and_free(bytes, sizes[i]);
    }
    pass(name);
}

void check_struct_sizes(void) {
    ct_range *red, *black;
    EXPECT_OK(ct_evaluator_open(CT_HOLDEM, NULL, &holdem));
    EXPECT_OK(ct_range_parse(CT_HOLDEM, TEXT("AdAh"), &red, NULL));
    EXPECT_OK(ct_range_parse(CT_HOLDEM, TEXT("AcAs"), &black, NULL));
    players[0] = red;
    players[1] = black;
    EXPECT_OK(ct_blackjack_open(NULL, &game, NULL));
    EXPECT_OK(ct_blackjack_simulate(game, &RUN, &played, NULL));

    check_output("sizes of ct_nuts", fill_nuts, sizeof(ct_nuts));
    check_output("sizes of ct_equity_result", fill_equity_result, sizeof(ct_equity_result));
    check_output("sizes of ct_nowin_answer", fill_nowin_answer, sizeof(ct_nowin_answer));
    check_output("sizes of ct_nowin_odds", fill_nowin_odds, sizeof(ct_nowin_odds));
    check_output("sizes of ct_blackjack_rules, written", fill_rules, sizeof(ct_blackjack_rules));
    check_output("sizes of ct_blackjack_summary", fill_summary, sizeof(ct_blackjack_summary));
    check_output("sizes of ct_blackjack_count_row", fill_count_row, sizeof(ct_blackjack_count_row));
    check_output("sizes of ct_table_info", fill_table_info, sizeof(ct_table_info));

    const ct_equity_query query = aces_against_aces();
    const ct_blackjack_rules rules = {
        .decks = 2, .max_hands = 4, .payout_win = 6, .payout_stake = 5};
    const size_t older_run = offsetof(ct_blackjack_run, target_error);
    check_input("sizes of ct_equity_query", read_query, &query, offsetof(ct_equity_query, board),
                sizeof query);
    check_input("sizes of ct_blackjack_run, simulating", read_run, &RUN, older_run, sizeof RUN);
    check_input("sizes of ct_blackjack_run, shuffling", read_nowin_run, &RUN, older_run,
                sizeof RUN);
    check_input("sizes of ct_blackjack_rules, read", read_rules, &rules,
                offsetof(ct_blackjack_rules, penetration), sizeof rules);

    ct_blackjack_result_close(played);
    ct_blackjack_close(game);
    ct_range_free(red);
    ct_range_free(black);
    ct_evaluator_close(holdem);
}
