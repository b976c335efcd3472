#include "poker/equity/by_card.h"

#include "error.h"

ct_status ct_by_card_check(ct_spot *spot, ct_error *error) {
    const ct_equity_query *query = spot->query;
    const ct_rules *rules = spot->evaluator->rules;
    for (size_t place = 0; place < query->player_count; place++)
        spot->by_card |= query->by_card[place] != NULL;
    if (!spot->by_card)
        return CT_OK;
    if (!rules->shape.community)
        return CT_FAIL(error, CT_ERR_UNSUPPORTED,
                       "equity by card needs a turn or a river to come, and %s has neither",
                       rules->name);
    if (query->board_count == 0 || query->board_count == CT_FULL_BOARD)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "equity by card needs a board of 3 or 4 cards: %s",
                       query->board_count ? "this one is complete" : "there is none");
    return CT_OK;
}

static double share_of(unsigned player, uint32_t winners) {
    return winners >> player & 1 ? 1.0 / ct_count_few_bits(winners) : 0;
}

static ct_score score_of(unsigned player, uint32_t winners, uint32_t low_winners) {
    if ((winners | low_winners) == 1U << player)
        return (ct_score){.weight = 1, .win = 1};
    double share = share_of(player, winners);
    if (low_winners)
        share = (share + share_of(player, low_winners)) / 2;
    return (ct_score){.weight = 1, .tie = share > 0, .split = share};
}

void ct_by_card_settle(const ct_card_deals *deals, const ct_spot *spot, ct_totals *totals) {
    uint16_t ranks[CT_DEALS_AT_ONCE * CT_SEATS], lows[CT_DEALS_AT_ONCE * CT_SEATS];
    uint32_t winners[CT_DEALS_AT_ONCE], low_winners[CT_DEALS_AT_ONCE] = {0};
    if (ct_spot_is_split(spot))
        ct_showdown_split_batch(spot->evaluator, deals->boards, CT_FULL_BOARD, deals->holes,
                                spot->hole_count, spot->player_count, deals->count, ranks, winners,
                                lows, low_winners);
    else
        ct_showdown_batch(spot->evaluator, deals->boards, CT_FULL_BOARD, deals->holes,
                          spot->hole_count, spot->player_count, deals->count, ranks, winners);
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_card_totals *cards = ct_totals_by_card(totals, spot, player);
        for (size_t deal = 0; deal < deals->count; deal++) {
            const uint8_t *runout = deals->boards + CT_FULL_BOARD * (deal + 1) - spot->missing;
            ct_score score = score_of(player, winners[deal], low_winners[deal]);
            ct_by_card_credit(totals, spot, player, runout, score, deals->weights[deal]);
            for (unsigned i = 0; deals->sampled && i < spot->missing; i++)
                ct_moments_add(&cards[runout[i]].moments, score, deals->weights[deal]);
        }
    }
}
