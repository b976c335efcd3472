#include "check.h"
#include "faults.h"

static ct_status open_omaha(void) {
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(CT_OMAHA, NULL, &evaluator);
    ct_evaluator_close(evaluator);
    return status;
}

TEST(opening_omaha) {
    CHECK(check_every_fault(open_omaha) > 0);
}

static ct_status first_percentile(void) {
    ct_evaluator *evaluator;
    double share;
    ct_status status = ct_evaluator_open(CT_SHORTDECK, NULL, &evaluator);
    if (status == CT_OK)
        status = ct_rank_percentile(evaluator, 1, 0, 7, &share);
    ct_evaluator_close(evaluator);
    return status;
}

TEST(counting_percentiles) {
    CHECK(check_every_fault(first_percentile) > 0);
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
    status =
        ct_classify(evaluator, (uint8_t[]){48, 20, 31}, 3, 1, holes, 2, HANDS, made, draws, NULL);
    ct_evaluator_close(evaluator);
    CHECK(status != CT_OK || made[HANDS - 1] == CT_MADE_SET);
    return status;
}

TEST(classifying) {
    CHECK(check_every_fault(classify_sets) > 0);
}

static ct_status study_of(ct_game game, size_t hole_count) {
    static const uint8_t BOARD[] = {20, 25, 30, 43}, HOLE[] = {51, 47, 36, 33};
    ct_evaluator *evaluator;
    ct_study study = {.size = sizeof study};
    ct_status status = ct_evaluator_open(game, NULL, &evaluator);
    if (status == CT_OK)
        status = ct_study_hand(evaluator, BOARD, sizeof BOARD, HOLE, hole_count, &study, NULL);
    ct_evaluator_close(evaluator);
    return status;
}

static ct_status two_studies(void) {
    ct_status status = study_of(CT_SHORTDECK, 2);
    return status == CT_OK ? study_of(CT_OMAHA, 4) : status;
}

static ct_status verify_short_deck(void) {
    ct_table_report report = {.size = sizeof report};
    return ct_table_verify(CT_SHORTDECK, NULL, 1, NULL, NULL, &report);
}

TEST(verifying_a_table) {
    if (!check_full())
        check_skip("runs in test-full");
    CHECK(check_every_fault(verify_short_deck) > 0);
}

TEST(studying_a_hand) {
    CHECK(check_every_fault(two_studies) > 0);
}
