/* Calls that are made for each row or in an inner loop need no memory and no thread. */
#include "check.h"
#include "deals.h"
#include "faults.h"

static const uint8_t BOARD[] = {4, 9, 26, 44, 41}, HOLES[] = {51, 3, 46, 47, 50, 2, 36, 37};

static ct_status rank_split_pots(void) {
    const ct_evaluator *omaha8 = shared_evaluator(CT_OMAHA8);
    uint16_t ranks[2], lows[2];
    uint32_t winners, low_winners;
    uint8_t five[5];
    double shares[2];
    CHECK_EQ(ct_rank_split(omaha8, BOARD, 5, 1, HOLES, 4, 2, ranks, lows), CT_OK);
    CHECK_EQ(ct_best_low(omaha8, BOARD, 5, HOLES, 4, five, lows), CT_OK);
    CHECK_EQ(ct_rank_split_masks(shared_evaluator(CT_STUD8), &(uint64_t){0x1F}, 1, ranks, lows),
             CT_OK);
    CHECK_EQ(ct_showdown_split_batch(omaha8, BOARD, 5, HOLES, 4, 2, 1, ranks, &winners, lows,
                                     &low_winners),
             CT_OK);
    return ct_payouts(ranks, lows, NULL, 2, shares, NULL);
}

static ct_status read_deals(void) {
    const ct_evaluator *holdem = shared_evaluator(CT_HOLDEM);
    ct_deal deal = {0};
    ct_showdown showdown = {.size = sizeof showdown};
    CHECK_EQ(ct_deal_add(&deal, BOARD, 5, NULL), CT_OK);
    CHECK_EQ(ct_deal_parse_as(CT_SUIT_FIRST, &deal, "SA S2", 5, NULL), CT_OK);
    ct_deal hand = deal;
    CHECK_EQ(ct_deal_rank(holdem, &hand, &(uint16_t){0}, NULL), CT_OK);
    CHECK_EQ(ct_deal_parse_as(CT_CARD_NUMBERS, &deal, "46 47", 5, NULL), CT_OK);
    return ct_deal_settle(holdem, &deal, &showdown, NULL);
}

static ct_status rank_every_holding(void) {
    const ct_evaluator *holdem = shared_evaluator(CT_HOLDEM);
    static uint16_t ranks[CT_COMBOS];
    CHECK_EQ(ct_rank_combos(holdem, BOARD, 5, ranks, NULL), CT_OK);
    return ct_rank_completions(holdem, BOARD, 5, HOLES, 2, 7, ranks, &(size_t){0}, NULL);
}

static ct_status merge_equities(void) {
    ct_equity_result runs[2] = {{sizeof *runs, CT_EQUITY_SAMPLED, .deals = 10},
                                {sizeof *runs, CT_EQUITY_SAMPLED, .deals = 30}};
    return ct_equity_merge(runs, 2, runs, NULL);
}

TEST(nothing_is_allocated) {
    shared_evaluator(CT_HOLDEM);
    shared_evaluator(CT_OMAHA8);
    shared_evaluator(CT_STUD8);
    CHECK_EQ(check_every_fault(rank_split_pots), 0);
    CHECK_EQ(check_every_fault(read_deals), 0);
    CHECK_EQ(check_every_fault(rank_every_holding), 0);
    CHECK_EQ(check_every_fault(merge_equities), 0);
}
