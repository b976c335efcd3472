#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "check.h"
#include "faults.h"

static ct_status open_indexer(void) {
    ct_indexer *indexer;
    ct_status status =
        explained(ct_indexer_open(CT_HOLDEM, (uint8_t[]){2, 5}, 2, &indexer, &fault_error));
    if (status == CT_OK) {
        uint64_t index = ct_indexer_size(indexer) - 1;
        uint8_t cards[7], members;
        CHECK_EQ(ct_indexer_members(indexer, &index, 1, &members), CT_OK);
        CHECK_EQ(ct_indexer_cards(indexer, &index, 1, cards), CT_OK);
        CHECK_EQ(ct_indexer_index(indexer, cards, 1, &index), CT_OK);
    }
    ct_indexer_close(indexer);
    return status;
}

TEST(only_opening_an_indexer_allocates) {
    CHECK_EQ(check_every_fault(open_indexer), 1);
}

static ct_status with_evaluator(ct_status (*operation)(const ct_evaluator *, ct_strength_query),
                                size_t board_count, size_t range_count) {
    ct_evaluator *evaluator;
    ct_range *range = NULL;
    ct_status status = ct_evaluator_open(CT_HOLDEM, NULL, &evaluator);
    if (status == CT_OK)
        status = explained(ct_range_parse(CT_HOLDEM, "AA", 2, &range, &fault_error));
    if (status == CT_OK)
        status = operation(evaluator, (ct_strength_query){sizeof(ct_strength_query), board_count,
                                                          .against = (const ct_range *[]){range},
                                                          range_count, .threads = 2});
    ct_range_free(range);
    ct_evaluator_close(evaluator);
    return status;
}

static ct_status one_hand(const ct_evaluator *evaluator, ct_strength_query query) {
    float row[2];
    return explained(ct_strength_hands(evaluator, &query, (uint8_t[]){0, 5, 10, 15, 20, 25, 30}, 1,
                                       row, &fault_error));
}

static ct_status one_row(const ct_evaluator *evaluator, ct_strength_query query) {
    float row[2];
    return explained(ct_strength_table(evaluator, &query, 100, 1, row, &fault_error));
}

static ct_status whole_file(const ct_evaluator *evaluator, ct_strength_query query) {
    char folder[] = "/tmp/cardtable-XXXXXX", path[64];
    CHECK(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/table.npy", folder);
    ct_status status = explained(ct_strength_save(evaluator, &query, path, &fault_error));
    CHECK_EQ(remove(path) == 0, status == CT_OK);
    CHECK_EQ(rmdir(folder), 0);
    return status;
}

static ct_status score_starting_hand(void) {
    return with_evaluator(one_hand, 0, 0);
}

static ct_status play_river_against_range(void) {
    return with_evaluator(one_hand, 5, 1);
}

static ct_status fill_flop_row_against_range(void) {
    return with_evaluator(one_row, 3, 1);
}

static ct_status save_preflop_against_range(void) {
    return with_evaluator(whole_file, 0, 1);
}

TEST(strength_survives_failed_allocations) {
    CHECK(check_every_fault(score_starting_hand) >= 4);
    CHECK(check_every_fault(play_river_against_range) >= 4);
    CHECK(check_every_fault(fill_flop_row_against_range) >= 4);
    CHECK(check_every_fault(save_preflop_against_range) >= 4);
}
