#include "check.h"
#include "faults.h"

static ct_game game;
static const char *path;

static ct_status open_and_close(void) {
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(game, path, &evaluator);
    CHECK((status == CT_OK) == (evaluator != NULL));
    ct_evaluator_close(evaluator);
    return status;
}

static ct_status inspect(void) {
    return ct_table_inspect(game, path, &(ct_table_info){.size = sizeof(ct_table_info)});
}

TEST(built_in_tables) {
    path = NULL;
    for (game = CT_HOLDEM; ct_game_name(game); game++) {
        CHECK(check_every_fault(open_and_close) > 0);
        CHECK(check_every_fault(inspect) > 0);
    }
}

static ct_status omaha_percentile(void) {
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(CT_OMAHA8, NULL, &evaluator);
    if (status == CT_OK)
        status = ct_hand_percentile(evaluator, 1, 5, 4, &(double){0});
    ct_evaluator_close(evaluator);
    return status;
}

TEST(the_counts_of_omaha_deals) {
    CHECK(check_every_fault(omaha_percentile) > 0);
}

static ct_status open_on_scalar(void) {
    const ct_evaluator_options options = {.size = sizeof options, .kernel = "scalar"};
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open_with(CT_STUD8, &options, &evaluator);
    CHECK((status == CT_OK) == (evaluator != NULL));
    ct_evaluator_close(evaluator);
    return status;
}

TEST(a_kernel_by_name) {
    CHECK(check_every_fault(open_on_scalar) > 0);
}

TEST(a_table_file) {
    game = CT_SHORTDECK;
    path = "tables/shortdeck.ctt";
    CHECK(check_every_fault(open_and_close) > 0);
    CHECK(check_every_fault(inspect) > 0);
}
