/* Side pots and equity by next card, when memory or threads run out. */
#include <string.h>

#include "check.h"
#include "deals.h"
#include "faults.h"

enum { SEATS = 3 };

static const double STAKES[SEATS] = {50, 200, 200};

static ct_status pay_showdown(void) {
    static const char TEXT[] = "3c4d8hKcQd | As2sKhKs | Ah2hJcJd | -";
    ct_deal deal = {0};
    ct_showdown showdown = {.size = sizeof showdown};
    double stakes[SEATS];
    size_t count;
    CHECK_EQ(ct_deal_parse(&deal, TEXT, strlen(TEXT), NULL), CT_OK);
    CHECK_EQ(ct_stakes_parse("50,200,200", 10, stakes, SEATS, &count, NULL), CT_OK);
    return ct_deal_pay(shared_evaluator(CT_OMAHA8), &deal, stakes, count, &showdown, NULL);
}

TEST(a_showdown_allocates_nothing) {
    shared_evaluator(CT_OMAHA8);
    CHECK_EQ(check_every_fault(pay_showdown), 0);
}

typedef struct spot {
    ct_game game;
    const char *players[SEATS];
    size_t board_count;
    uint64_t samples;
} spot;

static spot asked;

static ct_status work_out(void) {
    static const uint8_t BOARD[] = {0, 5, 22, 27};
    static ct_card_equity by_card[52];
    ct_range *ranges[SEATS] = {NULL};
    const ct_equity_query query = {.size = sizeof query,
                                   .players = (const ct_range *const *)ranges,
                                   .player_count = SEATS,
                                   .board = BOARD,
                                   .board_count = asked.board_count,
                                   .samples = asked.samples,
                                   .threads = 3,
                                   .stakes = STAKES,
                                   .stake_count = SEATS,
                                   .by_card = {asked.board_count ? by_card : NULL}};
    ct_equity_result result = {.size = sizeof result};
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(asked.game, NULL, &evaluator);
    for (size_t seat = 0; seat < SEATS && status == CT_OK; seat++)
        status = ct_range_parse(asked.game, asked.players[seat], strlen(asked.players[seat]),
                                &ranges[seat], NULL);
    if (status == CT_OK)
        status = explained(ct_equity(evaluator, &query, &result, &fault_error));
    if (status == CT_OK) {
        CHECK_NEAR(result.payout[0] + result.payout[1] + result.payout[2], 450, 1e-9);
        CHECK_EQ(ct_equity_svg(asked.game, &query, &result, NULL, NULL, 0) > 0,
                 asked.board_count > 0);
    }
    for (size_t seat = 0; seat < SEATS; seat++)
        ct_range_free(ranges[seat]);
    ct_evaluator_close(evaluator);
    return status;
}

TEST(expected_payouts) {
    static const spot SPOTS[] = {
        {CT_HOLDEM, {"AA", "KK,AQs", "QQ"}, .board_count = 4},
        {CT_HOLDEM, {"AA", "TT+", "random"}, 3, .samples = 50000},
        {CT_OMAHA8, {"As2s3hKd", "AhAcQhJc", "TT99"}, 4, .samples = 1000},
        {CT_STUD8, {"As2s3h4hKdKs", "AhAcQhJc9c9d", "8s8d7c6c5c2h"}, .samples = 0},
        {CT_BADUGI, {"As2h", "3c4d5h", "random"}, .samples = 50000}};
    for (size_t i = 0; i < sizeof SPOTS / sizeof *SPOTS; i++) {
        asked = SPOTS[i];
        CHECK(check_every_fault(work_out) > 0);
    }
}
