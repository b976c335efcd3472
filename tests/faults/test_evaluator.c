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
    for (game = CT_HOLDEM; game <= CT_SHORTDECK; game++) {
        CHECK(check_every_fault(open_and_close) > 0);
        CHECK(check_every_fault(inspect) > 0);
    }
}

TEST(a_table_file) {
    game = CT_SHORTDECK;
    path = "tables/shortdeck.ctt";
    CHECK(check_every_fault(open_and_close) > 0);
    CHECK(check_every_fault(inspect) > 0);
}
