/* Exact equity, board first. On each runout, up to suits, the two widest ranges are sorted once and
 * then weighed against every way that the other players can hold hands. */
#include <math.h>

#include "poker/equity/by_card.h"
#include "poker/equity/exact/plan.h"
#include "poker/equity/exact/sweep.h"

/* CT_TIER_SPAN is 2^TIER_BITS, and this many such steps cover a double's exponents below 1. */
enum { TIER_BITS = 10, MAX_TIERS = 110 };

/* It costs this to sort and to sweep a pair of ranks, to handle a combo, and to size an orbit. */
enum { SORT_WORK = 20, SWEEP_WORK = 30, COMBO_WORK = 10, ORBIT_WORK = 25 };

/* Equity is linear in each range, so a range can be cut into tiers of like weights. */
typedef struct tiers {
    size_t count;
    uint8_t levels[MAX_TIERS];
} tiers;

typedef struct sweeps {
    const ct_plan *plan;
    const uint8_t *widest; /* the players of the two ranges that are swept */
    tiers tiers[2];
    uint64_t runouts;
    /* A job is one pair of tiers, one run of runouts and one slice of the walk. */
    uint64_t runs, slices;
    bool weighted;
} sweeps;

typedef struct scratch {
    ct_tie_sets ranges;
    ct_sweep_scratch sweep;
} scratch;

typedef struct job {
    const sweeps *all;
    ct_worker *worker;
    scratch *room;
    ct_combo runout;
    ct_sum board;
    double orbit_size; /* of the runout */
    double ceilings[2];
} job;

static tiers find_tiers(const ct_equity_seat *seat) {
    if (seat->lightest > 1 / CT_TIER_SPAN)
        return (tiers){1, {0}};
    bool used[MAX_TIERS] = {false};
    for (size_t i = 0; i < seat->count; i++) {
        int exponent;
        bool power_of_two = frexp(seat->combos[i].weight, &exponent) == 0.5;
        used[(power_of_two - exponent) / TIER_BITS] = true;
    }
    tiers found = {0};
    for (unsigned level = 0; level < MAX_TIERS; level++)
        if (used[level])
            found.levels[found.count++] = (uint8_t)level;
    return found;
}

static ct_field field_of(const ct_walk *walk, const ct_holding *holding) {
    ct_field field = {.best = CT_RANK_INVALID};
    for (unsigned i = 0; i < walk->count; i++)
        for (size_t card = 0; card < 2; card++)
            ct_block_card(&field.blockers, holding->hands[walk->players[i]]->cards[card]);
    return field;
}

static void visit_field(void *context, const ct_holding *holding) {
    const job *self = context;
    const ct_walk *walk = &self->all->plan->walk;
    const ct_spot *spot = walk->spot;
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    ct_field field = field_of(walk, holding);
    ct_leaders leaders = CT_NO_LEADERS;
    for (unsigned i = 0; i < walk->count; i++) {
        ct_sum hand = ct_sum_add(lookup, self->board, holding->hands[walk->players[i]]->cards, 2);
        leaders = ct_leaders_add(leaders, i, ct_sum_rank(lookup, hand, 7));
    }
    field.best = leaders.rank;
    field.winners = ct_count_few_bits(leaders.players);

    ct_sweep_scores scores = ct_sweep(&self->room->ranges, &field, &self->room->sweep);
    double factor = holding->weight * self->orbit_size * self->ceilings[0] * self->ceilings[1];
    ct_totals *totals = self->worker->result;
    for (unsigned i = 0; i < walk->count; i++) {
        unsigned player = walk->players[i];
        ct_score score =
            leaders.players >> i & 1 ? scores.leader : (ct_score){.weight = scores.leader.weight};
        ct_totals_credit(totals, spot, player, holding->hands[player], score, factor);
        if (spot->by_card)
            ct_by_card_credit(totals, spot, player, self->runout.cards, score, factor);
    }
    const uint8_t *widest = self->all->widest;
    for (size_t side = 0; side < 2; side++)
        ct_score_add(&totals->players[widest[side]], scores.sides[side], factor);
    for (size_t side = 0; spot->by_card && side < 2; side++)
        ct_by_card_credit(totals, spot, widest[side], self->runout.cards, scores.sides[side],
                          factor);
    if (spot->by_combo)
        ct_sweep_by_combo(
            &self->room->ranges, &field, &self->room->sweep, factor,
            (ct_score *const[]){totals->combos[widest[0]], totals->combos[widest[1]]});
    self->worker->unpolled_work += SWEEP_WORK * self->room->ranges.group_count;
}

static void count_deals(void *context, const ct_holding *holding) {
    const job *self = context;
    const ct_walk *walk = &self->all->plan->walk;
    ct_field field = field_of(walk, holding);
    double pairs = ct_sweep(&self->room->ranges, &field, &self->room->sweep).leader.weight;
    ((ct_totals *)self->worker->result)->deals +=
        pairs * walk->orderings * (double)ct_choose(walk->spot->spare, walk->spot->missing);
}

/* With weights, the deals are counted apart, in one more sweep that has none and no board. */
static void count_slice(job *self, ct_slice slice) {
    const ct_spot *spot = self->all->plan->spot;
    const uint8_t *widest = self->all->widest;
    ct_tier whole[] = {{&spot->seats[widest[0]], 0, 1, true},
                       {&spot->seats[widest[1]], 0, 1, true}};
    ct_tie_sets_start(&self->room->ranges, &spot->evaluator->tables.lookup, whole);
    ct_tie_sets_level(&self->room->ranges);
    ct_walk_run(&self->all->plan->walk, slice, 0, self->worker, count_deals, self);
}

static void start_tiers(job *self, uint64_t pair) {
    const ct_spot *spot = self->all->plan->spot;
    ct_tier chosen[2];
    for (size_t side = 0; side < 2; side++) {
        const tiers *own = &self->all->tiers[side];
        double ceiling = self->ceilings[side] =
            ldexp(1, -TIER_BITS * own->levels[pair % own->count]);
        chosen[side] = (ct_tier){&spot->seats[self->all->widest[side]], ceiling / CT_TIER_SPAN,
                                 ceiling, false};
        pair /= own->count;
    }
    ct_tie_sets_start(&self->room->ranges, &spot->evaluator->tables.lookup, chosen);
}

static void run_job(const void *context, uint64_t index, ct_worker *worker) {
    const sweeps *all = context;
    const ct_spot *spot = all->plan->spot;
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    job self = {.all = all, .worker = worker, .room = worker->scratch};
    ct_slice slice = {index % all->slices, all->slices};
    uint64_t run = index / all->slices % all->runs;
    if (all->weighted && index < all->slices)
        count_slice(&self, slice);
    start_tiers(&self, index / all->slices / all->runs);

    uint64_t number = all->runouts * run / all->runs, end = all->runouts * (run + 1) / all->runs;
    uint8_t places[CT_MAX_SUBSET];
    ct_subset_at(places, spot->missing, number);
    for (; number < end && ct_worker_continues(worker, ORBIT_WORK); number++) {
        ct_combo runout = ct_spot_cards_at(spot, places, spot->missing);
        ct_subset_next(places, spot->missing, 0, spot->free_count);
        self.orbit_size = ct_orbit_size(&all->plan->symmetry, runout.mask);
        if (self.orbit_size == 0)
            continue;
        self.runout = runout;
        self.board = ct_sum_add(lookup, spot->board, runout.cards, spot->missing);
        ct_tie_sets_sort(&self.room->ranges, lookup, self.board);
        ct_walk_run(&all->plan->walk, slice, runout.mask, worker, visit_field, &self);
    }
}

static sweeps sweeps_of(const ct_plan *plan) {
    const ct_spot *spot = plan->spot;
    sweeps all = {.plan = plan,
                  .widest = plan->walk.players + plan->walk.count,
                  .runouts = ct_choose(spot->free_count, spot->missing)};
    for (size_t side = 0; side < 2; side++)
        all.tiers[side] = find_tiers(&spot->seats[all.widest[side]]);
    for (unsigned player = 0; player < spot->player_count; player++)
        all.weighted |= spot->seats[player].lightest < 1;
    return all;
}

static ct_status run_sweeps(const ct_plan *plan, ct_totals *totals) {
    sweeps all = sweeps_of(plan);
    uint64_t tier_pairs = all.tiers[0].count * all.tiers[1].count;
    uint64_t wanted = ct_equity_job_count(plan->work / (double)tier_pairs);
    all.runs = wanted < all.runouts ? wanted : all.runouts;
    all.slices = wanted / all.runs;
    ct_equity_jobs jobs = {.total = totals,
                           .spot = plan->spot,
                           .count = tier_pairs * all.runs * all.slices,
                           .work = plan->work,
                           .scratch_bytes = sizeof(scratch),
                           .run = run_job,
                           .context = &all};
    ct_status status = ct_equity_jobs_run(&jobs);
    if (!all.weighted)
        totals->deals = totals->players[0].weight / CT_UNIT_WEIGHT;
    ct_symmetry_average_combos(&plan->symmetry, plan->spot, totals);
    ct_symmetry_average_cards(&plan->symmetry, plan->spot, totals);
    return status;
}

static void price_sweeps(ct_plan *plan) {
    const ct_spot *spot = plan->spot;
    sweeps all = sweeps_of(plan);
    double groups = ct_count_rank_groups(&spot->seats[all.widest[0]], &spot->seats[all.widest[1]]);
    double combos = (double)(spot->seats[all.widest[0]].count + spot->seats[all.widest[1]].count);
    /* The bare numbers are the fixed work of a sweep, another player, a board and a job. */
    double each_field = 150 + 15 * plan->walk.count + SWEEP_WORK * groups +
                        (spot->by_combo ? COMBO_WORK * combos : 0);
    double each_board = 100 + SORT_WORK * groups + plan->walk.work + plan->walk.visits * each_field;
    /* Some runouts have small orbits, so symmetry saves less than its order. */
    double boards = 1 + (double)(all.runouts - 1) / (0.15 + 0.85 * plan->symmetry.order);
    plan->work =
        (double)(all.tiers[0].count * all.tiers[1].count) *
        (1000 + COMBO_WORK * combos + ORBIT_WORK * (double)all.runouts + boards * each_board);
}

ct_plan ct_plan_board_first(const ct_spot *spot, ct_symmetry symmetry) {
    ct_plan plan = {.spot = spot,
                    .run = run_sweeps,
                    .price = price_sweeps,
                    .work = INFINITY,
                    .symmetry = symmetry,
                    .credits_cards = true};
    if (ct_spot_must_play_two(spot))
        return plan;
    ct_walk_plan(&plan.walk, spot, 2);
    price_sweeps(&plan);
    return plan;
}
