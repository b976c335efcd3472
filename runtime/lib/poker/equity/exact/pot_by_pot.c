/* Exact equity where a board decides several pots, or two halves of one: walks every matchup, and
 * counts its runouts once for each pot. The cards of those who are not in a pot stay out of the
 * deck. */
#include <math.h>

#include "poker/equity/exact/plan.h"
#include "poker/equity/exact/runouts.h"

typedef struct matchups {
    const ct_plan *plan;
    const void *patterns;
    uint64_t job_count;
    size_t work_each;
    uint8_t board_lows[CT_FIVE_CARD_PATTERNS];
} matchups;

typedef struct workspace {
    const matchups *all;
    ct_worker *worker;
    ct_runout_scratch runouts;
    ct_ledger ledgers[1 + CT_SEATS];
} workspace;

/* A ledger does not know who held what, so results by combo are counted apart. */
static void credit_combos(workspace *self, const ct_holding *holding) {
    const ct_spot *spot = self->all->plan->spot;
    ct_totals *totals = self->worker->result;
    ct_record records[CT_SEATS];
    ct_count_runouts(spot, self->all->patterns, holding->hands, &self->runouts, records);
    for (unsigned player = 0; player < spot->player_count; player++)
        ct_score_add(
            &totals->combos[player][ct_combo_number(holding->hands[player])],
            ct_record_score(records[player], (double)ct_choose(spot->spare, spot->missing)),
            holding->weight);
}

static void visit_matchup(void *context, const ct_holding *holding) {
    workspace *self = context;
    const matchups *all = self->all;
    const ct_spot *spot = all->plan->spot;
    for (unsigned pot = 0; pot < spot->pots.count; pot++)
        ct_enter_runouts(&self->ledgers[pot], all->patterns,
                         ct_spot_is_split(spot) ? all->board_lows : NULL, holding, &self->runouts);
    if (spot->by_combo)
        credit_combos(self, holding);
    ct_totals *totals = self->worker->result;
    totals->deals += (double)ct_choose(spot->spare, spot->missing) * all->plan->walk.orderings;
    self->worker->unpolled_work += all->work_each;
}

static void run_job(const void *context, uint64_t index, ct_worker *worker) {
    workspace *self = worker->scratch;
    self->all = context;
    self->worker = worker;
    const ct_plan *plan = self->all->plan;
    ct_ledgers_open(self->ledgers, plan->spot, worker->result);
    ct_walk_run(&plan->walk, (ct_slice){index, self->all->job_count}, 0, worker, visit_matchup,
                self);
    ct_ledgers_close(self->ledgers);
}

/* A side pot has fewer players, and the lows add about half. */
static double matchup_work(const ct_spot *spot) {
    double counts = 1 + spot->by_combo + 0.8 * (spot->pots.count - 1);
    return ct_runouts_work(spot) * counts * (ct_spot_is_split(spot) ? 1.5 : 1);
}

static ct_status run_matchups(const ct_plan *plan, ct_totals *totals) {
    const ct_spot *spot = plan->spot;
    matchups all;
    all.plan = plan;
    all.job_count = ct_equity_job_count(fmin(plan->work, 3e5 * plan->walk.visits));
    all.work_each = (size_t)matchup_work(spot);
    ct_status status =
        ct_evaluator_extra(spot->evaluator, CT_EXTRA_EQUITY, ct_patterns_build, &all.patterns);
    if (status != CT_OK)
        return status;
    if (ct_spot_is_split(spot))
        ct_list_board_lows(spot, all.patterns, all.board_lows);
    ct_equity_jobs jobs = {.total = totals,
                           .spot = spot,
                           .count = all.job_count,
                           .work = plan->work,
                           .scratch_bytes = sizeof(workspace),
                           .run = run_job,
                           .context = &all};
    return ct_equity_jobs_run(&jobs);
}

static void price_matchups(ct_plan *plan) {
    plan->work = plan->walk.work + plan->walk.visits * matchup_work(plan->spot);
}

ct_plan ct_plan_pot_by_pot(const ct_spot *spot) {
    ct_plan plan = {.spot = spot, .run = run_matchups, .price = price_matchups};
    ct_walk_plan(&plan.walk, spot, 0);
    price_matchups(&plan);
    return plan;
}
