/* Every equity method when memory or threads run out. */
#include <string.h>

#include "check.h"
#include "faults.h"

static struct {
    const char *players[CT_EQUITY_MAX_PLAYERS];
    size_t board_count;
    uint64_t samples;
    ct_game game;
} asked;

/* A new evaluator each time, so that its tables for equity are built under the faults too. */
static ct_status work_out(void) {
    static const uint8_t BOARD[] = {0, 5, 10};
    ct_range *ranges[CT_EQUITY_MAX_PLAYERS] = {NULL};
    ct_equity_query query = {.size = sizeof query,
                             .players = (const ct_range *const *)ranges,
                             .board = BOARD,
                             .board_count = asked.board_count,
                             .samples = asked.samples,
                             .threads = 3};
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(asked.game, NULL, &evaluator);
    for (const char *text; status == CT_OK && (text = asked.players[query.player_count]);)
        status =
            ct_range_parse(asked.game, text, strlen(text), &ranges[query.player_count++], NULL);
    if (status == CT_OK) {
        ct_equity_result result = {.size = sizeof result};
        ct_error error = {""};
        status = ct_equity(evaluator, &query, &result, &error);
        CHECK_EQ(result.deals > 0, status == CT_OK);
        CHECK_EQ(error.message[0] == '\0', status == CT_OK);
    }
    for (size_t i = 0; i < query.player_count; i++)
        ct_range_free(ranges[i]);
    ct_evaluator_close(evaluator);
    return status;
}

#define CHECK_FAULTS(...) \
    (asked = (__typeof__(asked)){__VA_ARGS__}, CHECK(check_every_fault(work_out) > 0))

TEST(preflop_table) {
    CHECK_FAULTS(.players = {"AA", "KK"});
}

TEST(omaha_ranges) {
    CHECK_FAULTS(.players = {"AAAA", "KKQQ@50"}, .board_count = 3, .game = CT_OMAHA);
}

TEST(matchups) {
    CHECK_FAULTS(.players = {"AA", "KK", "QsQh", "JsJh", "TsTh", "9s9h"});
}

TEST(ranks_first) {
    CHECK_FAULTS(.players = {"QQ+", "JJ+", "AK"});
}

TEST(grid) {
    CHECK_FAULTS(.players = {"random", "random"}, .board_count = 3);
}

TEST(sweep) {
    CHECK_FAULTS(.players = {"AsKs", "22+", "random"}, .board_count = 3);
}

TEST(sampling_independently) {
    CHECK_FAULTS(.players = {"TT+:0.5,AK", "AQ+", "random"}, .samples = 100000);
}

TEST(sampling_in_turn) {
    CHECK_FAULTS(.players = {"TT+,AK", "TT+", "TT+", "TT+", "TT+", "TT+", "TT+", "TT+", "TT+"},
                 .samples = 100);
}

TEST(both_halves) {
    CHECK_FAULTS(.players = {"As2s3dKd", "AhAcQhJc"}, .game = CT_OMAHA8);
}

TEST(completions) {
    CHECK_FAULTS(.players = {"As2s3d4c", "KhKd9c9s"}, .game = CT_RAZZ);
}
