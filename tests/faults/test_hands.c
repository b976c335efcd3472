#include "check.h"
#include "faults.h"

static ct_game game;

static ct_status first_percentile(void) {
    ct_evaluator *evaluator;
    double share;
    ct_status status = ct_evaluator_open(game, NULL, &evaluator);
    if (status == CT_OK)
        status = ct_hand_percentile(evaluator, 1, 0, ct_game_shape_of(game)->max_hand, &share);
    ct_evaluator_close(evaluator);
    return status;
}

TEST(counting_percentiles) {
    static const ct_game GAMES[] = {CT_SHORTDECK, CT_RAZZ, CT_DEUCE_TO_SEVEN, CT_BADUGI};
    for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
        game = GAMES[i];
        CHECK(check_every_fault(first_percentile) > 0);
    }
}

static ct_status classify_sets(void) {
    enum { HANDS = 32 };
    uint8_t holes[2 * HANDS], made[HANDS], draws[HANDS];
    for (size_t i = 0; i < sizeof holes; i++)
        holes[i] = (uint8_t)(49 + i % 2);
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(CT_SHORTDECK, NULL, &evaluator);
    if (status != CT_OK)
        return status;
    status = explained(ct_classify(evaluator, (uint8_t[]){48, 20, 31}, 3, 1, holes, 2, HANDS, made,
                                   draws, &fault_error));
    ct_evaluator_close(evaluator);
    CHECK(status != CT_OK || made[HANDS - 1] == CT_MADE_SET);
    return status;
}

TEST(classifying) {
    CHECK(check_every_fault(classify_sets) > 0);
}

static size_t board_count, hole_count;

static ct_status study_hand(void) {
    static const uint8_t BOARD[] = {20, 25, 30, 43}, HOLE[] = {51, 47, 36, 33, 1, 6};
    ct_evaluator *evaluator;
    ct_study study = {.size = sizeof study};
    ct_status status = ct_evaluator_open(game, NULL, &evaluator);
    if (status == CT_OK)
        status = explained(
            ct_study_hand(evaluator, BOARD, board_count, HOLE, hole_count, &study, &fault_error));
    ct_evaluator_close(evaluator);
    return status;
}

static void check_study(ct_game of, size_t board, size_t hole) {
    game = of;
    board_count = board;
    hole_count = hole;
    CHECK(check_every_fault(study_hand) > 0);
}

TEST(studying_a_hand) {
    check_study(CT_SHORTDECK, 4, 2);
    check_study(CT_OMAHA8, 4, 4);
    check_study(CT_STUD8, 0, 6);
    check_study(CT_BADUGI, 0, 4);
}

static ct_status verify(void) {
    ct_table_report report = {.size = sizeof report};
    return ct_table_verify(game, NULL, 2, NULL, NULL, &report);
}

TEST(verifying_a_table) {
    game = CT_BADUGI;
    CHECK(check_every_fault(verify) > 0);
    game = CT_SHORTDECK;
    CHECK(!check_full() || check_every_fault(verify) > 0);
}
