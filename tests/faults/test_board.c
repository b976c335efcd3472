#include "check.h"
#include "deals.h"
#include "faults.h"

static const ct_evaluator *holdem;

static ct_status use_board(void) {
    static float numbers[CT_COMBOS][CT_COMBOS];
    ct_board *board;
    ct_status status =
        explained(ct_board_open(holdem, (const uint8_t[]){51, 30, 9, 2}, 4, &board, &fault_error));
    if (status == CT_OK)
        status = ct_board_matrix(board, CT_FLOAT32, numbers);
    if (status == CT_OK)
        status = ct_board_values(board, CT_FLOAT32, numbers, 3, numbers, NULL);
    if (status == CT_OK)
        status = ct_board_unblocked(board, CT_FLOAT32, numbers, 3, numbers, NULL);
    ct_board_close(board);
    return status;
}

TEST(only_opening_a_board_allocates) {
    holdem = shared_evaluator(CT_HOLDEM);
    CHECK_EQ(check_every_fault(use_board), 1);
}

static ct_status make_range(void) {
    ct_range *range;
    ct_status status =
        explained(ct_range_of_weights(CT_HOLDEM, (double[CT_COMBOS]){1}, &range, &fault_error));
    ct_range_free(range);
    return status;
}

TEST(a_range_of_weights_survives_a_failed_allocation) {
    CHECK_EQ(check_every_fault(make_range), 1);
}

static ct_status deal_on_threads(void) {
    static uint8_t cards[400000];
    ct_dealing dealing = {sizeof dealing, sizeof cards, 1, .threads = 3};
    return explained(ct_random_deals(holdem, &dealing, cards, &fault_error));
}

TEST(dealing_survives_failed_allocations_and_threads) {
    holdem = shared_evaluator(CT_HOLDEM);
    CHECK(check_every_fault(deal_on_threads) >= 3);
}
