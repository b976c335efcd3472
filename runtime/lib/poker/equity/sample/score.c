/* Ranks a batch's hands, shares out its pots and adds them to the totals. */
#include "poker/equity/sample/kernels/steps.h"

static void rank_two_and_three(const ct_batch *batch, const ct_spot *spot, ct_board_ranks *ranks) {
    uint8_t holes[CT_SEATS][CT_BATCH * CT_MAX_HOLE_CARDS], boards[CT_BATCH * CT_FULL_BOARD];
    for (unsigned player = 0; player < spot->player_count; player++)
        ct_pack_rows(batch->holes[player], spot->hole_count, holes[player]);
    for (unsigned board = 0; board < batch->board_count; board++) {
        ct_pack_rows(batch->boards[board], CT_FULL_BOARD, boards);
        for (unsigned player = 0; player < spot->player_count; player++)
            ct_rank_deals(spot->evaluator, boards, CT_FULL_BOARD, holes[player], spot->hole_count,
                          CT_BATCH, ranks[board].players[player].numbers);
    }
}

static ct_score score_of_counts(double deals, unsigned wins, unsigned ties, unsigned shares) {
    return (ct_score){deals, wins, ties, (shares - wins * CT_POT) * (1.0 / CT_POT)};
}

static ct_score score_of(const ct_batch *batch, const ct_winnings *won, size_t deal) {
    unsigned outcomes = won->outcomes.numbers[deal];
    return score_of_counts(batch->board_count, outcomes % CT_ONE_TIE, outcomes / CT_ONE_TIE,
                           won->shares.numbers[deal]);
}

static void record_weighted(const ct_batch *batch, const ct_winnings *won, ct_score *restrict total,
                            ct_moments *restrict moments) {
    for (size_t deal = 0; deal < batch->count; deal++) {
        ct_score score = score_of(batch, won, deal);
        ct_score_add(total, score, batch->weights[deal]);
        ct_moments_add(moments, score, batch->weights[deal]);
    }
}

/* This does the same for a whole batch in which every weight is 1. */
static void record_evenly(const ct_batch *batch, const ct_winnings *won, ct_score *total,
                          ct_moments *moments) {
    const ct_tally sums = batch->kernel->tally(won);
    const double boards = batch->board_count;
    ct_score score = score_of_counts(boards * CT_BATCH, sums.wins, sums.ties, sums.shares);
    ct_score_add(total, score, 1);
    moments->weight_weight += boards * score.weight;
    moments->share_weight += boards * (score.win + score.split);
    moments->share_share += (double)sums.squares * (1.0 / CT_POT / CT_POT);
}

static void record_combos(const ct_batch *batch, const ct_spot *spot, unsigned player,
                          const ct_winnings *won, ct_totals *totals) {
    for (size_t deal = 0; deal < batch->count; deal++)
        ct_batch_credit_combo(batch, spot, player, deal, score_of(batch, won, deal), totals);
}

void ct_batch_score(const ct_batch *batch, const ct_spot *spot, ct_totals *totals) {
    ct_board_ranks ranks[CT_MAX_BOARDS];
    (ct_spot_must_play_two(spot) ? rank_two_and_three : batch->kernel->rank_any_five)(batch, spot,
                                                                                      ranks);
    ct_winnings won[CT_SEATS];
    batch->kernel->share_pots(batch, ranks, spot->player_count, won);
    bool is_even = !batch->weighted && batch->count == CT_BATCH;
    for (unsigned player = 0; player < spot->player_count; player++) {
        (is_even ? record_evenly : record_weighted)(batch, &won[player], &totals->players[player],
                                                    &totals->moments[player]);
        unsigned place = ct_spot_place(spot, player);
        if (spot->query->by_combo[place] || spot->query->combo_errors[place])
            record_combos(batch, spot, player, &won[player], totals);
    }
    totals->deals += (double)(batch->count * batch->board_count);
}
