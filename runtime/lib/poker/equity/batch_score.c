/* Sharing out a batch's pots, and adding them to the tally. */
#include <string.h>

#include "poker/equity/batch.h"

/* What a player took over each matchup's boards. */
typedef struct takings {
    ct_rank_row wins, ties;
    ct_rank_row splits; /* in parts of CT_POT */
} takings;

/* A true comparison is -1. `scored` has that for each matchup that counts. */
static void share_pots(const ct_rank_row *ranks, unsigned player_count, size_t at,
                       ct_rank_vector scored, takings *taken) {
    typedef int16_t signed_vector __attribute__((vector_size(sizeof(ct_rank_vector))));
    ct_rank_vector best = ranks[0].vectors[at];
    for (unsigned player = 1; player < player_count; player++) {
        ct_rank_vector own = ranks[player].vectors[at];
        best ^= (best ^ own) & (ct_rank_vector)((signed_vector)own < (signed_vector)best);
    }
    ct_rank_vector winners = {0}, share = {0};
    for (unsigned player = 0; player < player_count; player++)
        winners -= (ct_rank_vector)(ranks[player].vectors[at] == best);
    for (unsigned count = 2; count <= player_count; count++)
        share |= (ct_rank_vector)(winners == (uint16_t)count) & CT_POT_SHARES[count];
    ct_rank_vector alone = (ct_rank_vector)(winners == 1);
    for (unsigned player = 0; player < player_count; player++) {
        ct_rank_vector winning = (ct_rank_vector)(ranks[player].vectors[at] == best) & scored;
        taken[player].wins.vectors[at] -= winning & alone;
        taken[player].ties.vectors[at] -= winning & ~alone;
        taken[player].splits.vectors[at] += winning & share;
    }
}

static ct_score score_of(const ct_batch *batch, const takings *taken, size_t deal) {
    return (ct_score){batch->board_count, taken->wins.numbers[deal], taken->ties.numbers[deal],
                      taken->splits.numbers[deal] * (1.0 / CT_POT)};
}

static void record_weighted(const ct_batch *batch, const takings *taken, ct_score *restrict total,
                            ct_moments *restrict moments) {
    for (size_t deal = 0; deal < batch->count; deal++) {
        ct_score score = score_of(batch, taken, deal);
        double factor = batch->weights[deal];
        ct_score_add(total, score, factor);
        double weight = factor * score.weight, share = factor * (score.win + score.split);
        moments->weight_weight += weight * weight;
        moments->share_weight += share * weight;
        moments->share_share += share * share;
    }
}

/* The same when every weight is 1, in whole numbers that the compiler can vectorise. */
static void record_evenly(const ct_batch *batch, const takings *taken, ct_score *total,
                          ct_moments *moments) {
    uint16_t wins = 0, ties = 0;
    uint32_t splits = 0;
    uint64_t squares = 0;
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        uint16_t share =
            (uint16_t)(taken->wins.numbers[deal] * CT_POT + taken->splits.numbers[deal]);
        wins += taken->wins.numbers[deal];
        ties += taken->ties.numbers[deal];
        splits += taken->splits.numbers[deal];
        squares += (uint32_t)share * share;
    }
    double boards = batch->board_count;
    ct_score score = {boards * (double)batch->count, wins, ties, (double)splits / CT_POT};
    ct_score_add(total, score, 1);
    moments->weight_weight += boards * score.weight;
    moments->share_weight += boards * (score.win + score.split);
    moments->share_share += (double)squares / (CT_POT * CT_POT);
}

static void record_combos(const ct_batch *batch, const ct_card_row *hole, const takings *taken,
                          ct_score *combos) {
    for (size_t deal = 0; deal < batch->count; deal++)
        ct_score_add(&combos[ct_combo_of(hole[0].cards[deal], hole[1].cards[deal])],
                     score_of(batch, taken, deal), batch->weights[deal]);
}

void ct_batch_score(const ct_batch *batch, const ct_spot *spot, ct_tally *tally) {
    ct_ready_holes holes;
    ct_batch_ready_holes(batch, spot, &holes);
    ct_rank_row scored = {{0}};
    memset(scored.numbers, 0xFF, batch->count * sizeof *scored.numbers);
    takings taken[CT_SEATS];
    memset(taken, 0, spot->player_count * sizeof *taken);
    for (unsigned board = 0; board < batch->board_count; board++) {
        ct_rank_row ranks[CT_SEATS];
        ct_batch_rank(spot, &holes, batch->boards[board], ranks);
        for (size_t at = 0; at < CT_RANK_VECTORS; at++)
            share_pots(ranks, spot->player_count, at, scored.vectors[at], taken);
    }
    for (unsigned player = 0; player < spot->player_count; player++) {
        (batch->weighted ? record_weighted : record_evenly)(
            batch, &taken[player], &tally->players[player], &tally->moments[player]);
        if (spot->query->by_combo[player])
            record_combos(batch, batch->holes[player], &taken[player], tally->combos[player]);
    }
    tally->deals += (double)(batch->count * batch->board_count);
}
