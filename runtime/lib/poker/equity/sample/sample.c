/* Sampled equity. Deals come in blocks, each from its own random stream, and a run stops only
 * between blocks, so that a seed gives one result at any thread count. */
#include "poker/equity/sample/sample.h"

#include <math.h>

#include "poker/equity/by_card.h"
#include "poker/equity/sample/pooled.h"

enum { BLOCK_DEALS = 8192, LEAST_EFFECTIVE_MATCHUPS = 400 };

#define DEFAULT_ERROR 0.0001
#define DEFAULT_WORK (2 * CT_WORK_PER_SECOND)

typedef struct sampler {
    const ct_spot *spot;
    ct_dealer dealer;
    unsigned board_count; /* for each matchup */
    uint64_t max_deals;
    double target_error;
} sampler;

/* A matchup costs its draw and, for each player, its scoring and any cards that are not known. */
static double matchup_work(const sampler *self) {
    const ct_spot *spot = self->spot;
    double work = 5 + self->dealer.work;
    for (unsigned player = 0; player < spot->player_count; player++)
        work += 4 + 2.5 * (spot->seats[player].count > 1 ? spot->hole_count
                                                         : spot->seats[player].to_come);
    return work;
}

/* A board costs its cards to come and, for each player, its lookups and any further pots. */
static double board_work(const ct_spot *spot) {
    uint64_t lookups = ct_spot_must_play_two(spot) ? ct_choose(spot->hole_count, 2) : 1;
    unsigned pots =
        ct_spot_is_plain(spot) ? 0 : spot->pots.count * spot->evaluator->rules->shape.pots;
    return 4 + 2.0 * spot->missing + spot->player_count * (double)(lookups + pots) * 2;
}

/* The least variance for the work comes with sqrt(work ratio * variance ratio) boards a matchup. */
static unsigned choose_board_count(const sampler *self) {
    /* By cards to come, this is roughly the runout's variance over the hands' variance. */
    static const double VARIANCE_RATIO[] = {0, 0.3, 0.6, 0, 0, 10};
    const ct_spot *spot = self->spot;
    if (self->max_deals < BLOCK_DEALS) /* too few matchups would blur the standard error */
        return 1;
    if (spot->by_card) /* a card's deals must be independent for its standard error */
        return 1;
    double best = sqrt(VARIANCE_RATIO[spot->missing] * matchup_work(self) / board_work(spot));
    unsigned count = 1;
    while (count < CT_MAX_BOARDS && 1.5 * count < best)
        count *= 2;
    return count;
}

_Static_assert((int)CT_BATCH == CT_DEALS_AT_ONCE, "a batch with one board is settled at once");

static void credit_cards(const ct_batch *batch, const ct_spot *spot, ct_totals *totals) {
    ct_card_deals deals;
    deals.count = batch->count;
    deals.sampled = true;
    uint8_t *board = deals.boards, *hole = deals.holes;
    for (size_t deal = 0; deal < batch->count; deal++) {
        deals.weights[deal] = batch->weights[deal];
        for (size_t i = CT_FULL_BOARD; i-- > 0;) /* a batch has the runout first */
            *board++ = batch->boards[0][i].cards[deal];
        for (unsigned player = 0; player < spot->player_count; player++)
            for (size_t i = 0; i < spot->hole_count; i++)
                *hole++ = batch->holes[player][i].cards[deal];
    }
    ct_by_card_settle(&deals, spot, totals);
}

static void run_block(const void *context, uint64_t block, ct_worker *worker) {
    const sampler *self = context;
    const ct_spot *spot = self->spot;
    ct_random random = ct_random_stream(spot->query->seed, block);
    ct_batch *batch = worker->scratch;
    ct_batch_start(batch, spot, self->board_count, ct_random_next(&random));
    uint64_t left = self->max_deals - block * BLOCK_DEALS;
    for (left = left < BLOCK_DEALS ? left : BLOCK_DEALS; left > 0;) {
        batch->board_count = left < self->board_count ? (unsigned)left : self->board_count;
        batch->count = left / batch->board_count < CT_BATCH ? left / batch->board_count : CT_BATCH;
        if (!ct_batch_deal(batch, &self->dealer, &random, worker))
            return;
        (ct_spot_is_plain(spot) ? ct_batch_score : ct_batch_score_pots)(batch, spot,
                                                                        worker->result);
        if (spot->by_card)
            credit_cards(batch, spot, worker->result);
        left -= batch->count * batch->board_count;
    }
}

static double share_done(const void *context, const ct_totals *total) {
    const sampler *self = context;
    double of_samples = total->deals / (double)self->max_deals;
    if (self->target_error == 0)
        return of_samples;
    double error = 0;
    for (unsigned player = 0; player < self->spot->player_count; player++)
        error = fmax(error, fmax(ct_totals_standard_error(total, player),
                                 ct_totals_payout_error(total, self->spot, player)));
    double closeness = self->target_error / error;
    /* While a few heavy matchups make up the sum, its standard error is itself a poor guess. */
    double weight = total->players[0].weight;
    double effective = weight * weight / total->moments[0].weight_weight;
    return fmax(of_samples, fmin(closeness * closeness, effective / LEAST_EFFECTIVE_MATCHUPS));
}

/* No equity has a deviation above a half, which bounds the deals that a target error needs. */
static double most_deals_needed(const sampler *self) {
    double error = self->target_error;
    return fmin((double)self->max_deals, error > 0 ? 0.25 / error / error : INFINITY);
}

static ct_status run_blocks(sampler *self, ct_totals *totals) {
    const ct_equity_query *query = self->spot->query;
    self->board_count = choose_board_count(self);
    double deal_work = board_work(self->spot) + matchup_work(self) / self->board_count;
    if (self->spot->by_card) /* each deal is packed, settled again and credited */
        deal_work *= 3;
    if (!query->samples && query->target_error == 0)
        self->max_deals = BLOCK_DEALS * (1 + (uint64_t)(DEFAULT_WORK / deal_work / BLOCK_DEALS));
    ct_equity_jobs jobs = {.total = totals,
                           .spot = self->spot,
                           .count = (self->max_deals + BLOCK_DEALS - 1) / BLOCK_DEALS,
                           .work = most_deals_needed(self) * deal_work,
                           .scratch_bytes = sizeof(ct_batch),
                           .run = run_block,
                           .share_done = share_done,
                           .context = self};
    return ct_equity_jobs_run(&jobs);
}

ct_status ct_sample(const ct_spot *spot, ct_totals *totals) {
    const ct_equity_query *query = spot->query;
    bool limited = query->samples || query->target_error > 0;
    sampler self = {.spot = spot,
                    .max_deals = query->samples ? query->samples : CT_MAX_SAMPLES,
                    .target_error = limited ? query->target_error : DEFAULT_ERROR};
    ct_status status = ct_dealer_open(&self.dealer, spot, most_deals_needed(&self));
    if (self.dealer.pooled.count > 0)
        ct_pooled_choose_way(&self.dealer);
    if (status == CT_OK && self.dealer.unit > 0) /* otherwise the empty totals tell the caller */
        status = run_blocks(&self, totals);
    ct_dealer_close(&self.dealer);
    return status;
}
