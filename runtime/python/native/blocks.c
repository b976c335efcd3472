#include "blocks.h"

#include <string.h>

static bool add_first_row(ct_deal *row, const card_block *block, ct_error *error) {
    for (size_t group = 0; group < block->group_count; group++) {
        const uint8_t *cards = block->cards ? block->cards + group * block->group_size : NULL;
        if (ct_deal_add(row, cards, block->group_size, error) != CT_OK)
            return false;
    }
    return true;
}

bool blocks_fit(const deal_blocks *deals, ct_deal_form form, ct_error *error) {
    ct_deal row;
    deal_clear(&row);
    bool is_bare_hand = form != CT_DEAL_SHOWDOWN && !deals->boards.cards;
    return (is_bare_hand || add_first_row(&row, &deals->boards, error)) &&
           add_first_row(&row, &deals->holes, error) &&
           ct_deal_arrange(ct_evaluator_game(deals->evaluator), form, &row, error) == CT_OK;
}

bool blocks_rank(const deal_blocks *deals, uint16_t *ranks) {
    const card_block *boards = &deals->boards, *holes = &deals->holes;
    return (boards->is_shared ? ct_rank_holes : ct_rank_deals)(
               deals->evaluator, boards->cards, boards->group_size, holes->cards, holes->group_size,
               deals->count, ranks) == CT_OK;
}

bool blocks_rank_split(const deal_blocks *deals, uint16_t *ranks, uint16_t *lows) {
    const card_block *boards = &deals->boards, *holes = &deals->holes;
    if (!lows)
        return blocks_rank(deals, ranks);
    return ct_rank_split(deals->evaluator, boards->cards, boards->group_size,
                         boards->is_shared ? 1 : deals->count, holes->cards, holes->group_size,
                         deals->count, ranks, lows) == CT_OK;
}

bool blocks_settle(const deal_blocks *deals, uint16_t *ranks, uint32_t *winners) {
    return blocks_settle_split(deals, ranks, winners, NULL, NULL);
}

bool blocks_settle_split(const deal_blocks *deals, uint16_t *ranks, uint32_t *winners,
                         uint16_t *lows, uint32_t *low_winners) {
    /* The kernel takes a board for each deal, so a shared one is copied out for a run of them. */
    uint8_t copies[2048];
    const card_block *boards = &deals->boards, *holes = &deals->holes;
    size_t run = deals->count, seats = holes->group_count, board_size = boards->group_size;
    if (boards->is_shared && board_size > 0) {
        run = run < sizeof copies / board_size ? run : sizeof copies / board_size;
        for (size_t i = 0; i < run; i++)
            memcpy(copies + i * board_size, boards->cards, board_size);
    }
    bool all_valid = true;
    for (size_t first = 0; first < deals->count; first += run) {
        size_t count = deals->count - first < run ? deals->count - first : run;
        const uint8_t *board = boards->is_shared ? copies : boards->cards;
        const uint8_t *hole = holes->cards + first * seats * holes->group_size;
        ct_status status =
            lows ? ct_showdown_split_batch(deals->evaluator, board, board_size, hole,
                                           holes->group_size, seats, count, ranks + first * seats,
                                           winners + first, lows + first * seats,
                                           low_winners + first)
                 : ct_showdown_batch(deals->evaluator, board, board_size, hole, holes->group_size,
                                     seats, count, ranks + first * seats, winners + first);
        all_valid &= status == CT_OK;
    }
    return all_valid;
}
