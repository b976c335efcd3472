#include "poker/equity/exact/every_deal.h"

#include <math.h>
#include <string.h>

#include "poker/equity/by_card.h"

typedef struct pass {
    const ct_walk *walk;
    uint64_t job_count;
} pass;

typedef struct job {
    const ct_spot *spot;
    ct_worker *worker;
} job;

/* A runout costs its cards and, for each player, the crediting and a lookup for each two cards. */
static double matchup_work(const ct_spot *spot) {
    double each_player = 8 + 2 * (double)ct_choose(spot->hole_count, 2);
    return (double)ct_choose(spot->spare, spot->missing) * (10 + spot->player_count * each_player);
}

double ct_every_deal_work(const ct_walk *walk) {
    return walk->work + walk->visits * matchup_work(walk->spot);
}

/* Writes all that a matchup's deals share. */
static void seat_matchup(ct_card_deals *deals, const ct_spot *spot, const ct_holding *holding) {
    uint8_t *hole = deals->holes;
    for (size_t deal = 0; deal < CT_DEALS_AT_ONCE; deal++) {
        deals->weights[deal] = holding->weight;
        memcpy(deals->boards + CT_FULL_BOARD * deal, spot->query->board, spot->query->board_count);
        for (unsigned player = 0; player < spot->player_count; player++, hole += spot->hole_count)
            memcpy(hole, holding->hands[player]->cards, spot->hole_count);
    }
    deals->count = 0;
    deals->sampled = false;
}

static void visit_matchup(void *context, const ct_holding *holding) {
    const job *self = context;
    const ct_spot *spot = self->spot;
    uint8_t deck[CT_CARDS] = {0}, places[CT_MAX_SUBSET] = {0};
    size_t left = 0;
    for (unsigned i = 0; i < spot->free_count; i++)
        if (!(holding->used & ct_card_mask(spot->free_cards[i])))
            deck[left++] = spot->free_cards[i];
    ct_card_deals deals;
    seat_matchup(&deals, spot, holding);
    ct_subset_first(places, spot->missing, 0);
    for (bool more = true; more;) {
        uint8_t *runout = deals.boards + CT_FULL_BOARD * ++deals.count - spot->missing;
        for (unsigned i = 0; i < spot->missing; i++)
            runout[i] = deck[places[i]];
        more = ct_subset_next(places, spot->missing, 0, left);
        if (deals.count == CT_DEALS_AT_ONCE || !more) {
            ct_by_card_settle(&deals, spot, self->worker->result);
            deals.count = 0;
        }
    }
    self->worker->unpolled_work += (size_t)matchup_work(spot);
}

static void run_job(const void *context, uint64_t index, ct_worker *worker) {
    const pass *all = context;
    job self = {all->walk->spot, worker};
    ct_walk_run(all->walk, (ct_slice){index, all->job_count}, 0, worker, visit_matchup, &self);
}

ct_status ct_every_deal_by_card(const ct_walk *walk, ct_totals *totals) {
    double work = ct_every_deal_work(walk);
    pass all = {walk, ct_equity_job_count(fmin(work, 1e6 * walk->visits))};
    ct_equity_jobs jobs = {.total = totals,
                           .spot = walk->spot,
                           .count = all.job_count,
                           .work = work,
                           .run = run_job,
                           .context = &all};
    return ct_equity_jobs_run(&jobs);
}
