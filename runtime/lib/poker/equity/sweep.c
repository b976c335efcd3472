/* Exact equity, board first. On each runout, up to suits, the two widest ranges are sorted once and
 * then weighed against every way that the other players can hold hands. */
#include <math.h>

#include "poker/equity/duel.h"
#include "poker/equity/methods.h"

/* CT_TIER_SPAN is 2^TIER_BITS, and this many such steps cover a double's exponents below 1. */
enum { TIER_BITS = 10, MAX_TIERS = 110 };

/* Equity is linear in each range, so a range can be cut into tiers of like weights. */
typedef struct tiers {
    size_t count;
    uint8_t levels[MAX_TIERS];
} tiers;

typedef struct sweeps {
    const ct_plan *plan;
    const uint8_t *duellists; /* the two players */
    tiers tiers[2];
    uint64_t runouts;
    /* A job is one pair of tiers, one run of runouts and one slice of the walk. */
    uint64_t runs, slices;
    bool weighted;
} sweeps;

typedef struct scratch {
    ct_tiling tiling;
    ct_duel_scratch duel;
} scratch;

typedef struct job {
    const sweeps *all;
    ct_worker *worker;
    scratch *room;
    ct_sum board;
    double copies; /* of the runout */
    double ceilings[2];
} job;

static tiers find_tiers(const ct_seat *seat) {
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
    for (unsigned i = 0; i < walk->count; i++) {
        ct_block_card(&field.blockers, holding->hands[walk->players[i]]->cards[0]);
        ct_block_card(&field.blockers, holding->hands[walk->players[i]]->cards[1]);
    }
    return field;
}

static void visit_field(void *context, const ct_holding *holding) {
    const job *self = context;
    const ct_walk *walk = &self->all->plan->walk;
    const ct_spot *spot = walk->spot;
    const ct_lookup *lookup = &spot->evaluator->tables.lookup;
    ct_field field = field_of(walk, holding);
    unsigned ranks[CT_SEATS];
    for (unsigned i = 0; i < walk->count; i++) {
        const uint8_t *cards = holding->hands[walk->players[i]]->cards;
        ranks[i] = ct_sum_rank(lookup, ct_sum_add(lookup, self->board, cards, 2), 7);
        field.best = ranks[i] < field.best ? ranks[i] : field.best;
    }
    for (unsigned i = 0; i < walk->count; i++)
        field.winners += ranks[i] == field.best;

    ct_duel duel = ct_duel_weigh(&self->room->tiling, &field, &self->room->duel);
    double factor = holding->weight * self->copies * self->ceilings[0] * self->ceilings[1];
    ct_tally *tally = self->worker->result;
    for (unsigned i = 0; i < walk->count; i++)
        ct_tally_credit(tally, spot, walk->players[i], holding->hands[walk->players[i]],
                        ranks[i] == field.best ? duel.leader
                                               : (ct_score){.weight = duel.leader.weight},
                        factor);
    const uint8_t *duellists = self->all->duellists;
    for (size_t side = 0; side < 2; side++)
        ct_score_add(&tally->players[duellists[side]], duel.sides[side], factor);
    if (spot->by_combo)
        ct_duel_credit_combos(
            &self->room->tiling, &field, &self->room->duel, factor,
            (ct_score *const[]){tally->combos[duellists[0]], tally->combos[duellists[1]]});
    self->worker->unpolled_work += 30 * self->room->tiling.group_count;
}

static void count_deals(void *context, const ct_holding *holding) {
    const job *self = context;
    const ct_walk *walk = &self->all->plan->walk;
    ct_field field = field_of(walk, holding);
    double pairs = ct_duel_weigh(&self->room->tiling, &field, &self->room->duel).leader.weight;
    ((ct_tally *)self->worker->result)->deals +=
        pairs * walk->orderings * (double)ct_choose(walk->spot->spare, walk->spot->missing);
}

/* With weights, the deals are counted apart, in one more sweep that has none and no board. */
static void count_slice(job *self, ct_slice slice) {
    const ct_spot *spot = self->all->plan->spot;
    ct_tier whole[2];
    for (size_t side = 0; side < 2; side++)
        whole[side] = (ct_tier){&spot->seats[self->all->duellists[side]], 0, 1, true};
    ct_tiling_start(&self->room->tiling, &spot->evaluator->tables.lookup, whole);
    ct_tiling_level(&self->room->tiling);
    ct_walk_run(&self->all->plan->walk, slice, 0, self->worker, count_deals, self);
}

static void start_tiers(job *self, uint64_t pair) {
    const ct_spot *spot = self->all->plan->spot;
    ct_tier chosen[2];
    for (size_t side = 0; side < 2; side++) {
        const tiers *own = &self->all->tiers[side];
        double ceiling = self->ceilings[side] =
            ldexp(1, -TIER_BITS * own->levels[pair % own->count]);
        chosen[side] = (ct_tier){&spot->seats[self->all->duellists[side]], ceiling / CT_TIER_SPAN,
                                 ceiling, false};
        pair /= own->count;
    }
    ct_tiling_start(&self->room->tiling, &spot->evaluator->tables.lookup, chosen);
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
    for (; number < end && ct_worker_continues(worker, 20); number++) {
        ct_combo runout = ct_spot_cards_at(spot, places, spot->missing);
        ct_subset_next(places, spot->missing, 0, spot->free_count);
        self.copies = ct_symmetry_copies(&all->plan->symmetry, runout.mask);
        if (self.copies == 0)
            continue;
        self.board = ct_sum_add(lookup, spot->board, runout.cards, spot->missing);
        ct_tiling_cut(&self.room->tiling, lookup, self.board);
        ct_walk_run(&all->plan->walk, slice, runout.mask, worker, visit_field, &self);
    }
}

static sweeps sweeps_of(const ct_plan *plan) {
    const ct_spot *spot = plan->spot;
    sweeps all = {.plan = plan,
                  .duellists = plan->walk.players + plan->walk.count,
                  .runouts = ct_choose(spot->free_count, spot->missing)};
    for (size_t side = 0; side < 2; side++)
        all.tiers[side] = find_tiers(&spot->seats[all.duellists[side]]);
    for (unsigned player = 0; player < spot->player_count; player++)
        all.weighted |= spot->seats[player].lightest < 1;
    return all;
}

static ct_status run_sweeps(const ct_plan *plan, ct_tally *tally) {
    sweeps all = sweeps_of(plan);
    uint64_t tier_pairs = all.tiers[0].count * all.tiers[1].count;
    uint64_t wanted = ct_equity_job_count(plan->work / (double)tier_pairs);
    all.runs = wanted < all.runouts ? wanted : all.runouts;
    all.slices = wanted / all.runs;
    ct_equity_jobs jobs = {.total = tally,
                           .spot = plan->spot,
                           .count = tier_pairs * all.runs * all.slices,
                           .work = plan->work,
                           .scratch_bytes = sizeof(scratch),
                           .run = run_job,
                           .context = &all};
    ct_status status = ct_equity_jobs_run(&jobs);
    if (!all.weighted)
        tally->deals = tally->players[0].weight / CT_UNIT_WEIGHT;
    ct_symmetry_average_combos(&plan->symmetry, plan->spot, tally);
    return status;
}

static double count_groups(const ct_spot *spot, const uint8_t *duellists) {
    uint16_t lows[CT_RANKS] = {0};
    unsigned count = 0;
    for (size_t side = 0; side < 2; side++) {
        const ct_seat *seat = &spot->seats[duellists[side]];
        if (seat->complete)
            return (double)ct_choose(CT_RANKS + 1 - spot->evaluator->rules->lowest_rank, 2);
        for (const ct_combo *combo = seat->combos; combo < seat->combos + seat->count; combo++)
            lows[combo->cards[0] / CT_SUITS] |= (uint16_t)(1 << combo->cards[1] / CT_SUITS);
    }
    for (size_t high = 0; high < CT_RANKS; high++)
        count += (unsigned)__builtin_popcount(lows[high]);
    return count;
}

ct_plan ct_plan_sweep(const ct_spot *spot, ct_symmetry symmetry) {
    ct_plan plan = {.spot = spot, .run = run_sweeps, .work = INFINITY, .symmetry = symmetry};
    if (ct_spot_is_omaha(spot))
        return plan;
    ct_walk_plan(&plan.walk, spot, 2);
    sweeps all = sweeps_of(&plan);
    double groups = count_groups(spot, all.duellists);
    double combos =
        (double)(spot->seats[all.duellists[0]].count + spot->seats[all.duellists[1]].count);
    double each_field =
        150 + 15 * plan.walk.count + 30 * groups + (spot->by_combo ? 10 * combos : 0);
    double each_board = 100 + 20 * groups + plan.walk.work + plan.walk.visits * each_field;
    double boards = 1 + (double)(all.runouts - 1) / (0.15 + 0.85 * symmetry.order);
    plan.work = (double)(all.tiers[0].count * all.tiers[1].count) *
                (1000 + 10 * combos + 25 * (double)all.runouts + boards * each_board);
    return plan;
}
