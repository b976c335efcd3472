/* Ranking a batch's hands and sharing out its pots. */
#include "poker/equity/batch.h"
#include "poker/omaha/omaha.h"

/* A number for each of eight matchups. */
typedef uint16_t lanes __attribute__((vector_size(16), may_alias));
enum { LANE_COUNT = 8, VECTORS = CT_BATCH / LANE_COUNT };

static void rank_omaha(ct_batch *batch, const ct_spot *spot) {
    for (unsigned board = 0; board < batch->board_count; board++)
        for (unsigned player = 0; player < spot->player_count; player++)
            ct_omaha_rank(spot->evaluator, batch->boards[board], CT_FULL_BOARD, CT_FULL_BOARD,
                          batch->holes[player], spot->hole_count, batch->count,
                          batch->ranks[board][player]);
}

/* Ranks every hand as if it had no flush, with no branch; then mends the few that have one. */
static void rank_board(ct_batch *batch, const ct_spot *spot, unsigned board) {
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    const ct_hash hash = lookup->by_count[7];
    const size_t count = batch->count;
    const uint64_t two_suited = UINT64_C(0x2222) << CT_SUIT_COUNTS_AT;
    ct_sum sums[CT_BATCH];
    uint8_t suited[CT_BATCH]; /* the deals with three of a suit on the board */
    size_t suited_count = 0;
    for (size_t deal = 0; deal < count; deal++) {
        sums[deal] = ct_sum_add(lookup, CT_EMPTY_SUM, &batch->boards[board][deal * CT_FULL_BOARD],
                                CT_FULL_BOARD);
        suited[suited_count] = (uint8_t)deal;
        suited_count += ((sums[deal][0] + two_suited) & CT_FLUSH_BITS) != 0;
    }
    for (unsigned player = 0; player < spot->player_count; player++) {
        const ct_sum *holes = batch->hole_sums[player];
        uint16_t *ranks = batch->ranks[board][player];
#pragma GCC unroll 4
        for (size_t deal = 0; deal < count; deal++)
            ranks[deal] = ct_hash_rank(hash, sums[deal][0] + holes[deal][0]);
    }
    for (size_t i = 0; i < suited_count; i++) {
        size_t deal = suited[i];
        uint64_t marked = (sums[deal][0] + two_suited) & CT_FLUSH_BITS;
        unsigned suit = ((unsigned)__builtin_ctzll(marked) - CT_SUIT_COUNTS_AT) / 4;
        for (unsigned player = 0; player < spot->player_count; player++) {
            uint64_t cards = sums[deal][1] | batch->hole_sums[player][deal][1];
            uint16_t flush = lookup->flushes[ct_suit_ranks(cards, suit)];
            uint16_t *rank = &batch->ranks[board][player][deal];
            *rank = flush < *rank ? flush : *rank;
        }
    }
}

static void rank_holdem(ct_batch *batch, const ct_spot *spot) {
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    for (unsigned player = 0; player < spot->player_count; player++)
        for (size_t deal = 0; deal < batch->count; deal++)
            batch->hole_sums[player][deal] =
                ct_sum_add(lookup, (ct_sum){0}, &batch->holes[player][2 * deal], 2);
    for (unsigned board = 0; board < batch->board_count; board++)
        rank_board(batch, spot, board);
}

/* What a player took over each matchup's boards. */
typedef struct takings {
    lanes wins[VECTORS], ties[VECTORS];
    lanes splits[VECTORS]; /* in parts of CT_POT */
} takings;

static void share_pots(const ct_batch *batch, unsigned player_count, unsigned board, size_t vector,
                       takings *taken) {
    typedef int16_t signed_lanes __attribute__((vector_size(16)));
    static const uint16_t SHARES[] = {0, 2520, 1260, 840, 630, 504, 420, 360, 315, 280, 252};
    lanes ranks[CT_SEATS], best = ((const lanes *)batch->ranks[board][0])[vector];
    for (unsigned player = 0; player < player_count; player++) {
        ranks[player] = ((const lanes *)batch->ranks[board][player])[vector];
        best ^= (best ^ ranks[player]) & (lanes)((signed_lanes)ranks[player] < (signed_lanes)best);
    }
    /* A true comparison is -1. */
    lanes winners = {0}, share = {0};
    for (unsigned player = 0; player < player_count; player++)
        winners -= (lanes)(ranks[player] == best);
    for (uint16_t count = 2; count <= player_count; count++)
        share |= (lanes)(winners == count) & SHARES[count];
    lanes alone = (lanes)(winners == 1);
    for (unsigned player = 0; player < player_count; player++) {
        lanes winning = (lanes)(ranks[player] == best);
        taken[player].wins[vector] -= winning & alone;
        taken[player].ties[vector] -= winning & ~alone;
        taken[player].splits[vector] += winning & share;
    }
}

static void record_weighted(const ct_batch *batch, const ct_spot *spot, unsigned player,
                            const takings *taken, ct_tally *tally) {
    const uint16_t *wins = (const uint16_t *)taken->wins, *ties = (const uint16_t *)taken->ties;
    const uint16_t *splits = (const uint16_t *)taken->splits;
    ct_score total = {0};
    ct_moments moments = tally->moments[player];
    for (size_t deal = 0; deal < batch->count; deal++) {
        ct_score score = {batch->board_count, wins[deal], ties[deal], splits[deal] * (1.0 / CT_POT)};
        double factor = batch->weights[deal];
        ct_score_add(&total, score, factor);
        double weight = factor * score.weight, share = factor * (score.win + score.split);
        moments.weight_weight += weight * weight;
        moments.share_weight += share * weight;
        moments.share_share += share * share;
        if (spot->by_combo) {
            const uint8_t *cards = &batch->holes[player][2 * deal];
            ct_score_add(&tally->combos[player][ct_combo_of(cards[0], cards[1])], score, factor);
        }
    }
    ct_score_add(&tally->players[player], total, 1);
    tally->moments[player] = moments;
}

void ct_batch_score(ct_batch *batch, const ct_spot *spot, ct_tally *tally) {
    (ct_spot_is_omaha(spot) ? rank_omaha : rank_holdem)(batch, spot);
    takings taken[CT_SEATS];
    for (unsigned player = 0; player < spot->player_count; player++)
        taken[player] = (takings){{{0}}, {{0}}, {{0}}};
    for (unsigned board = 0; board < batch->board_count; board++)
        for (size_t vector = 0; vector < VECTORS; vector++)
            share_pots(batch, spot->player_count, board, vector, taken);
    for (unsigned player = 0; player < spot->player_count; player++)
        record_weighted(batch, spot, player, &taken[player], tally);
    tally->deals += (double)(batch->count * batch->board_count);
}
