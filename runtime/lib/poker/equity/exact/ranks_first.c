/* Exact equity before the flop, ranks first: gives each player a pair of ranks in every way, and
 * then suits. A matchup's counts are those without flushes, which the ranks decide, plus a shift
 * for each suit, which depends only on which of the players' cards are of that suit. */
#include <math.h>
#include <string.h>

#include "poker/equity/exact/flush_shifts.h"
#include "poker/equity/exact/plan.h"
#include "poker/equity/exact/rank_groups.h"

enum { MAX_PLAYERS = CT_MAX_SHIFT_PLAYERS, MAX_SUITINGS = 1 << 2 * MAX_PLAYERS };

/* The work of a way to give ranks: to try it, and to start on it, with more for each set of
 * winners. Then that of a shift, and of one player in a matchup. */
enum {
    TRY_WORK = 20,
    START_WORK = 100000,
    WINNERS_WORK = 3000,
    SHIFT_WORK = 10000,
    PLAYER_WORK = 15
};

typedef struct layout {
    const ct_walk *walk;
    const void *patterns;
    ct_symmetry symmetry;               /* of the dead cards alone */
    ct_rank_groups ranges[MAX_PLAYERS]; /* in the order of the walk */
    uint64_t way_count, job_count;
} layout;

typedef struct dealer {
    const layout *all;
    ct_worker *worker;
    const ct_rank_group *groups[MAX_PLAYERS]; /* in the order of the walk */
    const ct_combo *hands[MAX_PLAYERS];       /* by player */

    bool started; /* on these ranks */
    ct_record plain[MAX_PLAYERS];
    /* By the kind of suit, and the players' suitings as digits. */
    bool counted[CT_SUITS][MAX_SUITINGS];
    ct_record shifts[CT_SUITS][MAX_SUITINGS][MAX_PLAYERS];
    ct_flush_shifts flushes;
} dealer;

/* The hands so far. `suitings` has 16 bits for each suit. */
typedef struct partial_deal {
    uint64_t used, suitings;
    double weight;
} partial_deal;

static const ct_record *shift_of(dealer *self, partial_deal deal, unsigned suit) {
    unsigned kind = self->all->symmetry.kinds[suit];
    unsigned suitings = deal.suitings >> 16 * suit & 0xFFFF;
    if (!self->counted[kind][suitings]) {
        self->counted[kind][suitings] = true;
        ct_flush_shifts_count(&self->flushes, self->hands, self->all->walk->spot->free & ~deal.used,
                              suit, self->shifts[kind][suitings]);
        self->worker->unpolled_work += SHIFT_WORK;
    }
    return self->shifts[kind][suitings];
}

/* Some ranks make no matchup, so this waits for the first. */
static void start_ranks(dealer *self, partial_deal deal) {
    const ct_spot *spot = self->all->walk->spot;
    self->started = true;
    for (size_t kind = 0; kind < CT_SUITS; kind++)
        memset(self->counted[kind], 0, sizeof(bool) << 2 * spot->player_count);
    ct_flush_shifts_start(&self->flushes, spot, self->all->patterns, self->hands,
                          spot->free & ~deal.used, self->plain);
    self->worker->unpolled_work += START_WORK;
}

static void visit_matchup(dealer *self, partial_deal deal) {
    const ct_spot *spot = self->all->walk->spot;
    if (!self->started)
        start_ranks(self, deal);
    const ct_record *shifts[CT_SUITS];
    for (unsigned suit = 0; suit < CT_SUITS; suit++)
        shifts[suit] = shift_of(self, deal, suit);

    ct_totals *totals = self->worker->result;
    double runouts = (double)ct_choose(spot->spare, CT_FULL_BOARD);
    totals->deals += runouts * self->all->walk->orderings;
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_record record = self->plain[player];
        for (unsigned suit = 0; suit < CT_SUITS; suit++) {
            record.win += shifts[suit][player].win;
            record.tie += shifts[suit][player].tie;
            record.split += shifts[suit][player].split;
        }
        ct_totals_credit(totals, spot, player, self->hands[player],
                         ct_record_score(record, runouts), deal.weight);
    }
}

/* Gives suits to the players from `depth` on. Twins take their hands in ascending order. */
static void deal_suits(dealer *self, unsigned depth, unsigned last_pair, partial_deal deal) {
    const ct_walk *walk = self->all->walk;
    if (depth == walk->count) {
        visit_matchup(self, deal);
        return;
    }
    const ct_rank_group *group = self->groups[depth];
    unsigned pairs = group->suits;
    if (ct_walk_follows_twin(walk, depth) && group->high == self->groups[depth - 1]->high &&
        group->low == self->groups[depth - 1]->low)
        pairs &= ~0U << last_pair;
    /* The two cards of a pair are alike. */
    uint64_t high_digit = group->high == group->low ? 1 : 2;
    for (; pairs && ct_worker_continues(self->worker, PLAYER_WORK); pairs &= pairs - 1) {
        unsigned pair = (unsigned)__builtin_ctz(pairs);
        const ct_combo *hand = &self->all->ranges[depth].combos[group->places[pair]];
        if (hand->mask & deal.used)
            continue;
        self->hands[walk->players[depth]] = hand;
        uint64_t digits =
            (high_digit << 16 * (pair / CT_SUITS)) + (UINT64_C(1) << 16 * (pair % CT_SUITS));
        deal_suits(self, depth + 1, pair,
                   (partial_deal){deal.used | hand->mask, CT_SUITINGS * deal.suitings + digits,
                                  deal.weight * hand->weight});
    }
}

/* False if twins would be out of order. */
static bool deal_ranks(dealer *self, uint64_t way) {
    const layout *all = self->all;
    for (unsigned depth = 0, last = 0; depth < all->walk->count; depth++) {
        unsigned number = (unsigned)(way % all->ranges[depth].count);
        if (ct_walk_follows_twin(all->walk, depth) && number < last)
            return false;
        self->groups[depth] = &all->ranges[depth].groups[number];
        way /= all->ranges[depth].count;
        last = number;
    }
    return true;
}

static void run_job(const void *context, uint64_t job, ct_worker *worker) {
    const layout *all = context;
    dealer *self = worker->scratch;
    self->all = all;
    self->worker = worker;
    for (uint64_t way = job; way < all->way_count && ct_worker_continues(worker, TRY_WORK);
         way += all->job_count) {
        self->started = false;
        if (deal_ranks(self, way))
            deal_suits(self, 0, 0, (partial_deal){.weight = CT_UNIT_WEIGHT * all->walk->orderings});
    }
}

static ct_status run_ranks(const ct_plan *plan, ct_totals *totals) {
    const ct_spot *spot = plan->spot;
    layout all = {.walk = &plan->walk, .symmetry = ct_symmetry_of(spot, 0), .way_count = 1};
    ct_status status =
        ct_evaluator_extra(spot->evaluator, CT_EXTRA_EQUITY, ct_patterns_build, &all.patterns);
    if (status != CT_OK)
        return status;
    for (unsigned depth = 0; depth < spot->player_count; depth++) {
        ct_group_by_ranks(&all.ranges[depth], &spot->seats[plan->walk.players[depth]]);
        all.way_count *= all.ranges[depth].count;
    }
    all.job_count = ct_equity_job_count(plan->work);
    all.job_count = all.job_count < all.way_count ? all.job_count : all.way_count;
    ct_equity_jobs jobs = {.total = totals,
                           .spot = spot,
                           .count = all.job_count,
                           .work = plan->work,
                           .scratch_bytes = sizeof(dealer),
                           .run = run_job,
                           .context = &all};
    return ct_equity_jobs_run(&jobs);
}

/* The suitings of a range in one suit, where those of a pair count once. */
static double count_suitings(const ct_rank_groups *range, unsigned suit) {
    unsigned count = 0;
    for (const ct_rank_group *group = range->groups; group < range->groups + range->count;
         group++) {
        unsigned suitings = ct_suitings_of(group->suits, suit);
        count += ct_count_few_bits(group->high == group->low && suitings & 2 ? suitings & ~4U
                                                                             : suitings);
    }
    return count;
}

static void price_ranks(ct_plan *plan) {
    const ct_spot *spot = plan->spot;
    double ways = 1, by_suit[CT_SUITS] = {1, 1, 1, 1};
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_rank_groups range;
        ct_group_by_ranks(&range, &spot->seats[player]);
        ways *= range.count;
        for (unsigned suit = 0; suit < CT_SUITS; suit++)
            by_suit[suit] *= count_suitings(&range, suit);
    }
    /* Suits that are alike in the ranges too have the same shifts. */
    double shifts = 0, visits = plan->walk.visits, orderings = plan->walk.orderings;
    for (unsigned suit = 0; suit < CT_SUITS; suit++)
        shifts += plan->symmetry.kinds[suit] == suit ? by_suit[suit] / orderings : 0;
    double starts = fmin(ceil(ways / orderings), visits);
    double counting = (START_WORK + (WINNERS_WORK << spot->player_count)) * starts +
                      SHIFT_WORK * fmin(shifts, CT_SUITS * visits);
    bool is_short = spot->evaluator->rules->lowest_rank > 0; /* with a fifth of the patterns */
    plan->work = TRY_WORK * ways + plan->walk.work + PLAYER_WORK * spot->player_count * visits +
                 counting / (is_short ? 4 : 1);
}

ct_plan ct_plan_ranks_first(const ct_spot *spot, ct_symmetry symmetry) {
    ct_plan plan = {.spot = spot,
                    .run = run_ranks,
                    .price = price_ranks,
                    .work = INFINITY,
                    .symmetry = symmetry};
    if (spot->missing < CT_FULL_BOARD || spot->player_count > MAX_PLAYERS ||
        ct_spot_must_play_two(spot))
        return plan;
    ct_walk_plan(&plan.walk, spot, 0);
    price_ranks(&plan);
    return plan;
}
