/* Exact equity, hands first: walks every matchup, and counts the runouts of each once up to suits
 * and seats. */
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "poker/equity/exact/plan.h"
#include "poker/equity/exact/runouts.h"

/* The work is that of putting one hand in canonical form and comparing it with an entry. */
enum { MEMO_PROBES = 16, MAX_MEMO_BYTES = 64 << 20, MEMO_WORK_PER_PLAYER = 30 };
enum { EMPTY, CLAIMED, READY };

/* An entry is written once, by the thread that claims it. A count is the same whoever makes it, so
 * what the memo holds changes only the speed. */
typedef struct memo_entry {
    atomic_uint state;
    struct {
        uint64_t hand;
        ct_record record;
    } seats[];
} memo_entry;

typedef struct matchups {
    const ct_plan *plan;
    const void *patterns;
    uint64_t job_count;
    double runouts; /* for each matchup */
    size_t work_each;
    ct_symmetry symmetry;
    char *memo; /* NULL when no matchup would come twice, or counting is as quick */
    size_t entry_bytes, entry_count;
} matchups;

typedef struct job {
    const matchups *all;
    ct_worker *worker;
} job;

/* A matchup with its suits and seats in an order that most of its orbit shares. */
typedef struct canonical_form {
    uint64_t hands[CT_SEATS];
    uint8_t players[CT_SEATS];
    uint64_t hash;
} canonical_form;

/* Sorts the suits that are alike by a digest of what the hands hold in them. */
static void order_suits(const matchups *all, const ct_combo *const *hands, unsigned *places) {
    uint64_t digests[CT_SUITS] = {0};
    for (unsigned player = 0; player < all->plan->spot->player_count; player++) {
        uint64_t hand = hands[player]->mask, halves = hand | hand >> 32;
        uint64_t factor = ct_scramble((halves | halves >> 16) & CT_SUIT_RANKS);
        for (unsigned suit = 0; suit < CT_SUITS; suit++)
            digests[suit] += factor * ct_suit_ranks(hand, suit);
    }
    const uint8_t *kinds = all->symmetry.kinds;
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        places[suit] = suit;
        for (unsigned other = kinds[suit]; other < suit; other++) {
            bool ahead = digests[suit] > digests[other];
            if (kinds[other] == kinds[suit] && ahead != (places[suit] < places[other])) {
                unsigned place = places[suit];
                places[suit] = places[other];
                places[other] = place;
            }
        }
    }
}

static void canonicalise(const matchups *all, const ct_combo *const *hands, canonical_form *form) {
    unsigned places[CT_SUITS] = {0, 1, 2, 3};
    if (all->symmetry.order > 1)
        order_suits(all, hands, places);
    form->hash = 0;
    for (unsigned player = 0; player < all->plan->spot->player_count; player++) {
        uint64_t hand = 0;
        for (unsigned suit = 0; suit < CT_SUITS; suit++)
            hand |= (uint64_t)ct_suit_ranks(hands[player]->mask, suit) << 16 * places[suit];
        form->hash += ct_scramble(hand);
        unsigned at = player;
        for (; at > 0 && form->hands[at - 1] > hand; at--) {
            form->hands[at] = form->hands[at - 1];
            form->players[at] = form->players[at - 1];
        }
        form->hands[at] = hand;
        form->players[at] = (uint8_t)player;
    }
}

static bool recall(const memo_entry *entry, const canonical_form *form, unsigned player_count,
                   ct_record *records) {
    for (unsigned i = 0; i < player_count; i++) {
        if (entry->seats[i].hand != form->hands[i])
            return false;
        records[form->players[i]] = entry->seats[i].record;
    }
    return true;
}

static void remember(memo_entry *entry, const canonical_form *form, unsigned player_count,
                     const ct_record *records) {
    unsigned state = EMPTY;
    if (!atomic_compare_exchange_strong(&entry->state, &state, CLAIMED))
        return;
    for (unsigned i = 0; i < player_count; i++) {
        entry->seats[i].hand = form->hands[i];
        entry->seats[i].record = records[form->players[i]];
    }
    atomic_store_explicit(&entry->state, READY, memory_order_release);
}

static void count_runouts(const job *self, const ct_combo *const *hands, ct_record *records) {
    const matchups *all = self->all;
    ct_count_runouts(all->plan->spot, all->patterns, hands, self->worker->scratch, records);
    self->worker->unpolled_work += all->work_each;
}

static void count_once(const job *self, const ct_combo *const *hands, ct_record *records) {
    const matchups *all = self->all;
    unsigned player_count = all->plan->spot->player_count;
    canonical_form form;
    canonicalise(all, hands, &form);
    memo_entry *entry = NULL;
    for (size_t probe = 0; probe < MEMO_PROBES; probe++) {
        size_t index = (form.hash + probe) & (all->entry_count - 1);
        entry = (memo_entry *)(all->memo + index * all->entry_bytes);
        unsigned state = atomic_load_explicit(&entry->state, memory_order_acquire);
        if (state == EMPTY)
            break;
        if (state == READY && recall(entry, &form, player_count, records))
            return;
    }
    count_runouts(self, hands, records);
    remember(entry, &form, player_count, records);
}

static void visit_matchup(void *context, const ct_holding *holding) {
    const job *self = context;
    const matchups *all = self->all;
    const ct_spot *spot = all->plan->spot;
    ct_record records[CT_SEATS];
    (all->memo ? count_once : count_runouts)(self, holding->hands, records);

    ct_totals *totals = self->worker->result;
    totals->deals += all->runouts * all->plan->walk.orderings;
    for (unsigned player = 0; player < spot->player_count; player++) {
        ct_score score = ct_record_score(records[player], all->runouts);
        ct_totals_credit(totals, spot, player, holding->hands[player], score, holding->weight);
    }
}

static void run_job(const void *context, uint64_t index, ct_worker *worker) {
    job self = {context, worker};
    ct_walk_run(&self.all->plan->walk, (ct_slice){index, self.all->job_count}, 0, worker,
                visit_matchup, &self);
}

static size_t entry_bytes(const ct_spot *spot) {
    return sizeof(memo_entry) + spot->player_count * sizeof((memo_entry *)0)->seats[0];
}

/* Counting costs so much before the flop that any repeat pays, and on the turn so little that none
 * does. On the flop, a third of the visits must be repeats. */
static bool uses_memo(const ct_plan *plan) {
    bool preflop = plan->spot->missing == CT_FULL_BOARD;
    return plan->walk.visits > (preflop ? 1 : 1.5 * plan->distinct_matchups) &&
           plan->spot->missing >= 2;
}

static ct_status run_matchups(const ct_plan *plan, ct_totals *totals) {
    const ct_spot *spot = plan->spot;
    matchups all = {.plan = plan,
                    .job_count = ct_equity_job_count(fmin(plan->work, 1e6 * plan->walk.visits)),
                    .runouts = (double)ct_choose(spot->spare, spot->missing),
                    .work_each = (size_t)ct_runouts_work(spot),
                    .symmetry = ct_symmetry_of(spot, 0),
                    .entry_bytes = entry_bytes(spot),
                    .entry_count = 64};
    ct_status status =
        ct_evaluator_extra(spot->evaluator, CT_EXTRA_EQUITY, ct_patterns_build, &all.patterns);
    if (status != CT_OK)
        return status;
    if (uses_memo(plan)) {
        double wanted = 2 * fmin(plan->walk.visits, 3 * plan->distinct_matchups);
        while ((double)all.entry_count < wanted &&
               2 * all.entry_count * all.entry_bytes <= MAX_MEMO_BYTES)
            all.entry_count *= 2;
        all.memo = calloc(all.entry_count, all.entry_bytes);
        if (!all.memo)
            return CT_ERR_MEMORY;
    }
    ct_equity_jobs jobs = {.total = totals,
                           .spot = spot,
                           .count = all.job_count,
                           .work = plan->work,
                           .scratch_bytes = sizeof(ct_runout_scratch),
                           .prepare = ct_runout_scratch_start,
                           .run = run_job,
                           .context = &all};
    status = ct_equity_jobs_run(&jobs);
    free(all.memo);
    return status;
}

/* Where ranges overlap, the same hands come again in other seats: there are no more matchups than
 * sets of the combos that anyone holds. */
static double most_hand_sets(const ct_spot *spot) {
    if (spot->hole_count > 2 || spot->player_count == 2)
        return INFINITY;
    bool held[CT_EQUITY_COMBOS] = {false};
    unsigned combos = 0, players = 0;
    for (unsigned player = 0; player < spot->player_count; player++) {
        const ct_equity_seat *seat = &spot->seats[player];
        players += seat->count > 1;
        for (size_t i = 0; seat->count > 1 && i < seat->count; i++) {
            combos += !held[ct_combo_number(&seat->combos[i])];
            held[ct_combo_number(&seat->combos[i])] = true;
        }
    }
    double sets = 1;
    for (unsigned i = 0; i < players; i++)
        sets = sets * (combos - i) / (i + 1);
    return sets;
}

static void price_matchups(ct_plan *plan) {
    const ct_spot *spot = plan->spot;
    double visits = plan->walk.visits;
    /* Some matchups have small orbits, so symmetry saves less than its order. */
    double sets = fmin(visits, most_hand_sets(spot));
    plan->distinct_matchups = fmin(sets, sets / plan->symmetry.order + 2 * sqrt(sets));

    double counted = visits;
    plan->work = 0;
    if (uses_memo(plan)) {
        double room = MAX_MEMO_BYTES / 2.0 / (double)entry_bytes(spot);
        double forgotten = fmax(0, 1 - room / plan->distinct_matchups);
        counted = plan->distinct_matchups + forgotten * (visits - plan->distinct_matchups);
        plan->work = visits * spot->player_count * MEMO_WORK_PER_PLAYER;
    }
    plan->work += plan->walk.work + counted * ct_runouts_work(spot);
}

ct_plan ct_plan_hands_first(const ct_spot *spot, ct_symmetry symmetry) {
    ct_plan plan = {
        .spot = spot, .run = run_matchups, .price = price_matchups, .symmetry = symmetry};
    ct_walk_plan(&plan.walk, spot, 0);
    price_matchups(&plan);
    return plan;
}
