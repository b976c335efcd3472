/* Scores a batch in any game: both halves of a split pot, and each side pot among its own players.
 * Every step is a plain loop over the batch, which the compiler can vectorise. */
#include <string.h>

#include "poker/equity/sample/batch.h"

/* A rank, or a low counted so that CT_NO_LOW is the worst, for each matchup. */
typedef struct places {
    int16_t of[CT_BATCH];
} places;
enum { NO_PLACE = INT16_MAX };

/* Parts of CT_POT, or counts of boards, for each matchup. CT_MAX_BOARDS pots fit. */
typedef struct parts {
    uint16_t of[CT_BATCH];
} parts;

/* What a player takes from one pot over a matchup's boards. `high_half` is the high half, and
 * `low_half` the other, which goes with it where there is no low. */
typedef struct winnings {
    parts high_half, low_half, low, wins, ties;
} winnings;

static void rank_player(const ct_spot *spot, const uint8_t *boards, const uint8_t *holes,
                        places *restrict high, places *restrict low) {
    size_t board_size = spot->query->board_count + spot->missing;
    uint16_t lows[CT_BATCH] = {0};
    ct_spot_rank(spot,
                 (ct_hands){boards, board_size, board_size, holes, spot->hole_count, CT_BATCH},
                 (uint16_t *)high->of, lows);
    if (!ct_spot_is_split(spot))
        return;
    for (size_t deal = 0; deal < CT_BATCH; deal++)
        low->of[deal] = (int16_t)((lows[deal] - 1) & NO_PLACE);
}

/* Finds the best place among some players, and what each who has it gets: 0 if it is NO_PLACE. */
static void find_best(const places *all, unsigned players, places *restrict best,
                      parts *restrict each) {
    int16_t winners[CT_BATCH] = {0};
    *best = all[__builtin_ctz(players)];
    for (unsigned rest = players & (players - 1); rest; rest &= rest - 1) {
        const int16_t *own = all[__builtin_ctz(rest)].of;
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            best->of[deal] = (int16_t)(own[deal] < best->of[deal] ? own[deal] : best->of[deal]);
    }
    for (unsigned rest = players; rest; rest &= rest - 1) {
        const int16_t *own = all[__builtin_ctz(rest)].of;
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            winners[deal] = (int16_t)(winners[deal] + (own[deal] == best->of[deal]));
    }
    for (size_t deal = 0; deal < CT_BATCH; deal++)
        each->of[deal] = (uint16_t)((int)((float)CT_POT / (float)winners[deal] + 0.5F) &
                                    -(best->of[deal] != NO_PLACE));
}

/* `lows` is NULL where the pot is not split. */
static void share_pot(const places *highs, const places *lows, unsigned players,
                      winnings *restrict won) {
    places best_high, best_low = {{0}};
    parts each_high, each_low = {{0}};
    find_best(highs, players, &best_high, &each_high);
    if (lows)
        find_best(lows, players, &best_low, &each_low);
    for (; players; players &= players - 1) {
        unsigned player = (unsigned)__builtin_ctz(players);
        const places own_high = highs[player], own_low = lows ? lows[player] : best_low;
        winnings *own = &won[player];
        for (size_t deal = 0; deal < CT_BATCH; deal++) {
            uint16_t high = each_high.of[deal] & -(own_high.of[deal] == best_high.of[deal]);
            uint16_t low = each_low.of[deal] & -(own_low.of[deal] == best_low.of[deal]);
            uint16_t low_half = low | (high & -(each_low.of[deal] == 0)), both = high + low_half;
            own->high_half.of[deal] += high;
            own->low_half.of[deal] += low_half;
            own->low.of[deal] += low;
            own->wins.of[deal] += both == 2 * CT_POT;
            own->ties.of[deal] += (both != 0) & (both != 2 * CT_POT);
        }
    }
}

static double share_in(const winnings *won, size_t deal) {
    return (won->high_half.of[deal] + won->low_half.of[deal]) * (1.0 / (2 * CT_POT));
}

static ct_score score_of(const ct_batch *batch, const winnings *won, size_t deal) {
    int split = won->high_half.of[deal] + won->low_half.of[deal] - 2 * CT_POT * won->wins.of[deal];
    return (ct_score){batch->board_count, won->wins.of[deal], won->ties.of[deal],
                      split / (2.0 * CT_POT)};
}

static void record_weighted(const ct_batch *batch, const winnings *won, unsigned player,
                            ct_totals *restrict totals) {
    for (size_t deal = 0; deal < batch->count; deal++) {
        double weight = batch->weights[deal];
        ct_score score = score_of(batch, won, deal);
        ct_score_add(&totals->players[player], score, weight);
        ct_moments_add(&totals->moments[player], score, weight);
        totals->takings[player].high += weight * won->high_half.of[deal] / CT_POT;
        totals->takings[player].low += weight * won->low.of[deal] / CT_POT;
    }
}

/* This does the same for a whole batch in which every weight is 1, in whole numbers. */
static void record_evenly(const ct_batch *batch, const winnings *won, unsigned player,
                          ct_totals *totals) {
    uint32_t wins = 0, ties = 0, high = 0, low = 0, shares = 0;
    uint64_t squares = 0;
    for (size_t deal = 0; deal < CT_BATCH; deal++) {
        uint32_t share = (uint32_t)won->high_half.of[deal] + won->low_half.of[deal];
        wins += won->wins.of[deal];
        ties += won->ties.of[deal];
        high += won->high_half.of[deal];
        low += won->low.of[deal];
        shares += share;
        squares += (uint64_t)share * share;
    }
    const double boards = batch->board_count, pot = 2 * CT_POT;
    ct_score score = {boards * CT_BATCH, wins, ties, (shares - pot * wins) / pot};
    ct_score_add(&totals->players[player], score, 1);
    totals->moments[player].weight_weight += boards * score.weight;
    totals->moments[player].share_weight += boards * shares / pot;
    totals->moments[player].share_share += (double)squares / (pot * pot);
    totals->takings[player].high += (double)high / CT_POT;
    totals->takings[player].low += (double)low / CT_POT;
}

static void record_payouts(const ct_batch *batch, const ct_spot *spot, winnings (*won)[CT_SEATS],
                           unsigned player, ct_takings *takings) {
    double paid[CT_BATCH] = {0};
    for (unsigned pot = 0; pot <= spot->pots.last_pot[player]; pot++) {
        double part = ct_part_of_reach(&spot->pots, pot, player);
        for (size_t deal = 0; deal < CT_BATCH; deal++)
            paid[deal] += part * share_in(&won[pot][player], deal);
    }
    ct_takings sums = *takings;
    for (size_t deal = 0; deal < batch->count; deal++) {
        sums.paid += batch->weights[deal] * paid[deal];
        ct_moments_add(&sums.paid_moments, (ct_score){batch->board_count, 0, 0, paid[deal]},
                       batch->weights[deal]);
    }
    *takings = sums;
}

void ct_batch_score_pots(const ct_batch *batch, const ct_spot *spot, ct_totals *totals) {
    uint8_t holes[CT_SEATS][CT_BATCH * CT_MAX_KNOWN_CARDS], boards[CT_BATCH * CT_FULL_BOARD];
    for (unsigned player = 0; player < spot->player_count; player++)
        ct_pack_rows(batch->holes[player], spot->hole_count, holes[player]);
    winnings won[1 + CT_SEATS][CT_SEATS];
    unsigned cleared = 0;
    do
        memset(won[cleared], 0, spot->player_count * sizeof(winnings));
    while (++cleared < spot->pots.count);
    for (unsigned board = 0; board < batch->board_count; board++) {
        places highs[CT_SEATS], lows[CT_SEATS];
        ct_pack_rows(batch->boards[board], spot->query->board_count + spot->missing, boards);
        for (unsigned player = 0; player < spot->player_count; player++)
            rank_player(spot, boards, holes[player], &highs[player], &lows[player]);
        for (unsigned pot = 0; pot < spot->pots.count; pot++)
            share_pot(highs, ct_spot_is_split(spot) ? lows : NULL, spot->pots.players[pot],
                      won[pot]);
    }
    bool is_even = !batch->weighted && batch->count == CT_BATCH;
    for (unsigned player = 0; player < spot->player_count; player++) {
        (is_even ? record_evenly : record_weighted)(batch, &won[0][player], player, totals);
        if (spot->pots.count > 1)
            record_payouts(batch, spot, won, player, &totals->takings[player]);
        for (size_t deal = 0; spot->by_combo && deal < batch->count; deal++)
            ct_batch_credit_combo(batch, spot, player, deal, score_of(batch, &won[0][player], deal),
                                  totals);
    }
    totals->deals += (double)(batch->count * batch->board_count);
}
