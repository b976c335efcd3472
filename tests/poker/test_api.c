/* The contracts of cardtable.h that no kernel test reaches. */
#include <stdlib.h>

#include "check.h"
#include "kernels.h"
#include "naive.h"
#include "reference.h"

static const uint8_t CARDS[] = {51, 47, 43, 39, 35, 0, 5, 10, 15, 20, 25, 30};

TEST(counts_outside_their_range_are_refused) {
    const ct_evaluator *holdem = *every_kernel(CT_HOLDEM);
    uint16_t rank = 7;
    const size_t wrong_sizes[] = {0, 1, 4, 8, 64, SIZE_MAX};
    for (size_t i = 0; i < 6; i++) {
        CHECK_EQ(ct_rank(holdem, CARDS, wrong_sizes[i]), CT_RANK_INVALID);
        CHECK_EQ(ct_rank_batch(holdem, CARDS, wrong_sizes[i], 1, &rank), CT_ERR_ARGUMENT);
    }
    const size_t wrong_deals[][2] = {{5, 0}, {7, 0}, {5, 3}, {2, 2}, {SIZE_MAX, 6}, {6, SIZE_MAX}};
    for (size_t i = 0; i < 6; i++) {
        size_t board = wrong_deals[i][0], hole = wrong_deals[i][1];
        CHECK_EQ(ct_rank_holes(holdem, CARDS, board, CARDS, hole, 1, &rank), CT_ERR_ARGUMENT);
        CHECK_EQ(ct_rank_deals(holdem, CARDS, board, CARDS, hole, 1, &rank), CT_ERR_ARGUMENT);
    }
    CHECK_EQ(rank, 7);
}

TEST(empty_batches_need_no_buffers) {
    const ct_evaluator *holdem = *every_kernel(CT_HOLDEM);
    CHECK_EQ(ct_rank_batch(holdem, NULL, 7, 0, NULL), CT_OK);
    CHECK_EQ(ct_rank_masks(holdem, NULL, 0, NULL), CT_OK);
    CHECK_EQ(ct_rank_deals(holdem, NULL, 5, NULL, 2, 0, NULL), CT_OK);
}

TEST(omaha_needs_to_know_board_from_hole) {
    const ct_evaluator *omaha = *every_kernel(CT_OMAHA);
    uint16_t rank;
    CHECK_EQ(ct_rank(omaha, CARDS, 7), CT_RANK_INVALID);
    CHECK_EQ(ct_rank_batch(omaha, CARDS, 7, 1, &rank), CT_ERR_UNSUPPORTED);
    CHECK_EQ(ct_rank_masks(omaha, &(uint64_t){31}, 1, &rank), CT_ERR_UNSUPPORTED);
    CHECK_EQ(ct_rank_holes(omaha, CARDS, 3, CARDS + 3, 2, 1, &rank), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_holes(omaha, CARDS, 2, CARDS + 3, 4, 1, &rank), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_holes(omaha, CARDS, 3, CARDS + 3, 4, 1, &rank), CT_OK);
    CHECK_EQ(rank, 1);
}

TEST(every_number_has_the_rules_category) {
    for (ct_game game = CT_HOLDEM; game <= CT_SHORTDECK_TRIPS; game++) {
        const ct_evaluator *evaluator = *every_kernel(game);
        CHECK_EQ(ct_evaluator_game(evaluator), game);
        CHECK_EQ(ct_rank_count(evaluator), game < CT_SHORTDECK ? 7462 : 1404);
        CHECK_EQ(ct_game_lowest_card(game), game < CT_SHORTDECK ? 0 : 16);
        for (unsigned rank = 0; rank <= UINT16_MAX; rank++)
            CHECK_EQ(ct_rank_category(evaluator, rank), reference_category(game, rank));
    }
}

TEST(names) {
    CHECK_TEXT(ct_game_name(CT_SHORTDECK_TRIPS), "shortdeck-trips");
    CHECK(ct_game_name((ct_game)10) == NULL);
    CHECK_TEXT(ct_category_name(CT_ROYAL_FLUSH), "royal flush");
    CHECK_TEXT(ct_category_name(CT_THREE_OF_A_KIND), "three of a kind");
    CHECK_TEXT(ct_category_name((ct_category)25), "invalid");
    CHECK_TEXT(ct_version(), CT_VERSION);
    for (ct_status status = CT_OK; status <= CT_ERR_TABLE_GAME; status++)
        CHECK(ct_status_message(status) &&
              ct_status_message(status) != ct_status_message((ct_status)99));
}

TEST(an_unknown_kernel_is_an_error) {
    ct_evaluator *evaluator;
    setenv("CARDTABLE_KERNEL", "sse9", 1);
    ct_status status = ct_evaluator_open(CT_HOLDEM, NULL, &evaluator);
    unsetenv("CARDTABLE_KERNEL");
    CHECK_EQ(status, CT_ERR_KERNEL);
    CHECK(evaluator == NULL);
}

TEST(the_default_kernel_is_the_widest_that_opens) {
    ct_evaluator *const *widest = every_kernel(CT_HOLDEM), *evaluator;
    while (widest[1])
        widest++;
    CHECK_EQ(ct_evaluator_open(CT_HOLDEM, NULL, &evaluator), CT_OK);
    CHECK_TEXT(ct_evaluator_kernel(evaluator), ct_evaluator_kernel(*widest));
    ct_evaluator_close(evaluator);
}

TEST(the_benchmarks_naive_baseline_orders_hands_rightly) {
    for (int i = 0; i < 20000; i++) {
        uint8_t cards[9];
        reference_deal(CT_HOLDEM, cards, 9);
        uint32_t left = naive_score(cards, 7), right = naive_score(cards + 2, 7);
        int gap = reference_rank(CT_HOLDEM, cards + 2, 7) - reference_rank(CT_HOLDEM, cards, 7);
        CHECK_EQ((left > right) - (left < right), (gap > 0) - (gap < 0));
    }
}
