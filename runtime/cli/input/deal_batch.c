#include "input/deal_batch.h"

bool has_equal_hands(const ct_deal *layout) {
    return memcmp(layout->sizes + 1, layout->sizes + 2, layout->group_count - 2U) == 0;
}

static void take_showdown(deal_batch *batch, const ct_showdown *showdown) {
    size_t players = batch->layout.group_count - 1U;
    memcpy(batch->ranks, showdown->ranks, players * sizeof *batch->ranks);
    memcpy(batch->lows, showdown->lows, players * sizeof *batch->lows);
    batch->winners[0] = showdown->winners;
    batch->low_winners[0] = showdown->low_winners;
}

void deal_batch_solve(const deal_job *job, deal_batch *batch) {
    const uint8_t *sizes = batch->layout.sizes;
    size_t players = batch->layout.group_count - 1U;
    bool is_regular = job->form == CT_DEAL_SHOWDOWN && has_equal_hands(&batch->layout);
    if (job->form == CT_DEAL_HAND && job->is_split) {
        ct_rank_split(job->evaluator, batch->boards, sizes[0], batch->count, batch->holes, sizes[1],
                      batch->count, batch->ranks, batch->lows);
    } else if (job->form == CT_DEAL_HAND || job->form == CT_DEAL_ON_BOARD) {
        ct_rank_deals(job->evaluator, batch->boards, sizes[0], batch->holes, sizes[1], batch->count,
                      batch->ranks);
    } else if (is_regular && job->is_split) {
        ct_showdown_split_batch(job->evaluator, batch->boards, sizes[0], batch->holes, sizes[1],
                                players, batch->count, batch->ranks, batch->winners, batch->lows,
                                batch->low_winners);
    } else if (is_regular) {
        ct_showdown_batch(job->evaluator, batch->boards, sizes[0], batch->holes, sizes[1], players,
                          batch->count, batch->ranks, batch->winners);
    } else if (job->form == CT_DEAL_SHOWDOWN) {
        ct_showdown showdown = {.size = sizeof showdown};
        ct_deal_settle(job->evaluator, &batch->layout, &showdown, NULL);
        take_showdown(batch, &showdown);
    }
}

bool deal_answer_alone(const deal_job *job, const ct_deal *deal, const ct_showdown *paid,
                       input_row *row) {
    uint16_t ranks[CT_SHOWDOWN_MAX_PLAYERS], lows[CT_SHOWDOWN_MAX_PLAYERS];
    uint32_t winners, low_winners;
    deal_batch batch = {*deal,        .count = 1,          .ranks = ranks,
                        .lows = lows, .winners = &winners, .low_winners = &low_winners};
    batch.boards = batch.layout.cards;
    batch.holes = batch.layout.cards + deal->sizes[0];
    if (paid) {
        take_showdown(&batch, paid);
        batch.payouts = paid->payouts;
    } else {
        deal_batch_solve(job, &batch);
    }
    return job->write(job, &batch, 0, 1, row) == 1;
}

size_t deal_batch_write(const deal_job *job, const deal_batch *batch, size_t first, size_t count,
                        input_row *row) {
    const ct_deal *layout = &batch->layout;
    ranked_deal next = {.hole_sizes = layout->sizes + 1,
                        .board_size = layout->sizes[0],
                        .player_count = layout->group_count - 1U,
                        .payouts = batch->payouts};
    for (size_t i = first; i < first + count; i++) {
        next.board = batch->boards + i * next.board_size;
        next.holes = batch->holes + i * hole_total(layout);
        next.ranks = batch->ranks + i * next.player_count;
        next.winners = next.player_count > 1 ? batch->winners[i] : 1;
        if (job->is_split) {
            next.lows = batch->lows + i * next.player_count;
            next.low_winners = next.player_count > 1 ? batch->low_winners[i] : 0;
        }
        if (!fields_write(&job->fields, job->evaluator, &next, row))
            return i - first;
    }
    return count;
}
