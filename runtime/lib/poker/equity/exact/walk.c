#include "poker/equity/exact/walk.h"

#include <math.h>
#include <string.h>

#include "base/random.h"

enum {
    PROBES = 24,         /* the random paths of Knuth's estimate */
    FEW_TRIES = 500,     /* a walk this small costs less than probing it */
    TRY_WORK = 2,        /* to test a listed hand against the cards in use */
    SUBSET_WORK = 15,    /* to make and test an unlisted hand */
    TAKE_WORK = 50,      /* to visit a hand that fits; it only paces the polls for progress */
    DESCENT_WORK = 20,   /* to go on to the next player */
    VISIT_WORK = 90,     /* the least that any method spends on a visit */
    TRIES_PER_SLICE = 16 /* slices share a depth with this many hands each, to be of like sizes */
};

static const ct_equity_seat *seat_at(const ct_walk *walk, unsigned depth) {
    return &walk->spot->seats[walk->players[depth]];
}

/* Knuth's estimate: follow one random path, and suppose that all others branch as it does. Adds the
 * ways to seat the first 1, 2, ... players to ways[1], ways[2], ... */
static void probe(const ct_walk *walk, ct_random *random, double *ways) {
    const ct_spot *spot = walk->spot;
    uint64_t used = 0;
    unsigned left = spot->free_count;
    double paths = 1.0 / PROBES;
    for (unsigned depth = 0; depth < walk->count && paths > 0; depth++) {
        const ct_equity_seat *seat = seat_at(walk, depth);
        size_t fitting = 0;
        if (seat->complete) { /* so is every later seat, and which hand it takes does not matter */
            fitting = ct_choose(left, spot->hole_count);
        } else {
            for (size_t i = 0; i < seat->count; i++)
                fitting += !(seat->combos[i].mask & used);
            const ct_combo *hand = seat->combos;
            for (size_t skip = fitting ? ct_random_next(random) % fitting + 1 : 0; skip; hand++)
                skip -= !(hand->mask & used);
            used |= fitting ? hand[-1].mask : 0;
        }
        left -= seat->cards & spot->free ? spot->hole_count : 0;
        paths *= (double)fitting;
        ways[depth + 1] += paths;
    }
}

/* Two combos that share both cards are taken out twice, so they are put back once. */
double ct_count_matchups(const ct_spot *spot) {
    const ct_equity_seat *first = &spot->seats[0], *second = &spot->seats[1];
    uint8_t holders[CT_CARDS] = {0};
    bool held[CT_EQUITY_COMBOS] = {false};
    for (const ct_combo *combo = first->combos, *end = combo + first->count; combo < end; combo++) {
        holders[combo->cards[0]]++;
        holders[combo->cards[1]]++;
        held[ct_combo_number(combo)] = true;
    }
    size_t matchups = 0;
    for (const ct_combo *combo = second->combos, *end = combo + second->count; combo < end; combo++)
        matchups += first->count + held[ct_combo_number(combo)] - holders[combo->cards[0]] -
                    holders[combo->cards[1]];
    return (double)matchups;
}

static void estimate_ways(const ct_walk *walk, double *ways) {
    ways[0] = 1;
    for (unsigned depth = 0; depth < walk->count; depth++)
        ways[depth + 1] = ways[depth] * (double)seat_at(walk, depth)->count;
    if (walk->count == 0 || ways[walk->count] <= FEW_TRIES || ways[walk->count - 1] == 1)
        return;
    if (walk->spot->player_count == 2 && walk->spot->hole_count == 2) {
        ways[2] = ct_count_matchups(walk->spot);
        return;
    }
    for (unsigned depth = 0; depth < walk->count; depth++)
        ways[depth + 1] = 0;
    ct_random random = ct_random_stream(0, 0);
    for (unsigned i = 0; i < PROBES; i++)
        probe(walk, &random, ways);
}

void ct_walk_plan(ct_walk *walk, const ct_spot *spot, unsigned left_out) {
    *walk =
        (ct_walk){.spot = spot, .count = spot->player_count - left_out, .orderings = 1, .doubt = 1};
    ct_order_players(spot->seats, spot->player_count, walk->players);
    double ways[CT_SEATS + 1];
    estimate_ways(walk, ways);
    double most_ways = 1;
    for (unsigned depth = 0, twins = 0; depth < walk->count; depth++) {
        const ct_equity_seat *seat = seat_at(walk, depth);
        twins = ct_walk_follows_twin(walk, depth) ? twins + 1 : 1;
        walk->orderings *= twins;
        most_ways *= (double)seat->count;
        walk->tries[depth] = ways[depth] * (double)seat->count / walk->orderings;
        walk->work += walk->tries[depth] * (seat->combos ? TRY_WORK : SUBSET_WORK);
    }
    walk->visits = ways[walk->count] > walk->orderings ? ways[walk->count] / walk->orderings : 1;
    walk->doubt = fmax(1, most_ways / walk->orderings / walk->visits);
}

typedef struct tally {
    ct_walk *walk;
    double budget;
} tally;

static bool within_budget(const tally *self) {
    return self->walk->work + VISIT_WORK * self->walk->visits <= self->budget;
}

/* From the first complete seat on, the ways do not depend on which cards are taken. */
static void count_complete(ct_walk *walk, unsigned depth, uint64_t used) {
    const ct_spot *spot = walk->spot;
    unsigned left = (unsigned)__builtin_popcountll(spot->free & ~used);
    double ways = 1;
    for (unsigned twins = 0; depth < walk->count; depth++, left -= spot->hole_count) {
        const ct_equity_seat *seat = seat_at(walk, depth);
        twins = ct_walk_follows_twin(walk, depth) ? twins + 1 : 1;
        ways /= twins;
        walk->tries[depth] += ways * (double)seat->count;
        walk->work += ways * (double)seat->count * (seat->combos ? TRY_WORK : SUBSET_WORK);
        ways *= (double)ct_choose(left, spot->hole_count);
    }
    walk->visits += ways;
}

static void count_from(const tally *self, unsigned depth, size_t first, uint64_t used) {
    ct_walk *walk = self->walk;
    const ct_equity_seat *seat = seat_at(walk, depth);
    if (seat->complete) {
        count_complete(walk, depth, used);
        return;
    }
    walk->tries[depth] += (double)(seat->count - first);
    walk->work += (double)(seat->count - first) * TRY_WORK;
    if (depth + 1 == walk->count) {
        size_t fitting = 0;
        for (size_t i = first; i < seat->count; i++)
            fitting += !(seat->combos[i].mask & used);
        walk->visits += (double)fitting;
        return;
    }
    for (size_t i = first; i < seat->count; i++) {
        if (seat->combos[i].mask & used)
            continue;
        walk->work += DESCENT_WORK;
        if (!within_budget(self))
            return;
        count_from(self, depth + 1, ct_walk_follows_twin(walk, depth + 1) ? i + 1 : 0,
                   used | seat->combos[i].mask);
    }
}

void ct_walk_count(ct_walk *walk, double budget) {
    ct_walk guess = *walk;
    memset(walk->tries, 0, sizeof walk->tries);
    walk->visits = walk->work = 0;
    walk->doubt = 1;
    tally self = {walk, budget};
    count_from(&self, 0, 0, 0);
    if (within_budget(&self))
        return;
    walk->work = fmax(fmax(walk->work, guess.work), 2 * budget);
    walk->visits = fmax(walk->visits, guess.visits);
    for (unsigned depth = 0; depth < walk->count; depth++)
        walk->tries[depth] = fmax(walk->tries[depth], guess.tries[depth]);
}

/* Slices take turns at the hands tried at one depth. */
typedef struct walker {
    const ct_walk *walk;
    ct_worker *worker;
    ct_visit *visit;
    void *context;
    ct_holding holding;
    ct_combo unlisted[CT_SEATS]; /* by depth */
    unsigned shared_depth;
    ct_slice slice;
    uint64_t skip; /* the hands to pass over before this slice's next turn */
} walker;

static void descend(walker *self, unsigned depth, size_t first, uint64_t used, double weight);

static void take(walker *self, unsigned depth, size_t index, const ct_combo *hand, uint64_t used,
                 double weight) {
    const ct_walk *walk = self->walk;
    self->holding.hands[walk->players[depth]] = hand;
    used |= hand->mask;
    weight *= hand->weight;
    if (depth + 1 < walk->count) {
        descend(self, depth + 1, ct_walk_follows_twin(walk, depth + 1) ? index + 1 : 0, used,
                weight);
    } else {
        self->holding.used = used;
        self->holding.weight = weight;
        self->visit(self->context, &self->holding);
    }
}

/* Unlisted hands are made as they are needed, so each slice takes a run of them. */
static void descend_unlisted(walker *self, unsigned depth, size_t first, uint64_t used,
                             double weight) {
    const ct_spot *spot = self->walk->spot;
    size_t end = seat_at(self->walk, depth)->count, length = end - first;
    if (depth == self->shared_depth) {
        end = first + length * (self->slice.index + 1) / self->slice.count;
        first += length * self->slice.index / self->slice.count;
    }
    uint8_t places[CT_MAX_SUBSET];
    ct_subset_at(places, spot->hole_count, first);
    for (; first < end && ct_worker_continues(self->worker, SUBSET_WORK); first++) {
        ct_combo *hand = &self->unlisted[depth];
        *hand = ct_spot_cards_at(spot, places, spot->hole_count);
        if (!(hand->mask & used))
            take(self, depth, first, hand, used, weight);
        ct_subset_next(places, spot->hole_count, 0, spot->free_count);
    }
}

static void descend(walker *self, unsigned depth, size_t first, uint64_t used, double weight) {
    const ct_equity_seat *seat = seat_at(self->walk, depth);
    if (!seat->combos) {
        descend_unlisted(self, depth, first, used, weight);
        return;
    }
    bool shared = depth == self->shared_depth;
    size_t stride = shared ? self->slice.count : 1, index = first + (shared ? self->skip : 0);
    for (; index < seat->count; index += stride) {
        if (seat->combos[index].mask & used)
            continue;
        if (!ct_worker_continues(self->worker, TAKE_WORK))
            return;
        take(self, depth, index, &seat->combos[index], used, weight);
    }
    if (shared)
        self->skip = index - seat->count;
}

void ct_walk_run(const ct_walk *walk, ct_slice slice, uint64_t blocked, ct_worker *worker,
                 ct_visit *visit, void *context) {
    walker self = {walk, worker, visit, context, .slice = slice, .skip = slice.index};
    self.holding.used = blocked;
    self.holding.weight = CT_UNIT_WEIGHT * walk->orderings;
    if (walk->count == 0) {
        if (slice.index == 0)
            visit(context, &self.holding);
        return;
    }
    while (self.shared_depth + 1 < walk->count &&
           walk->tries[self.shared_depth] < (double)slice.count * TRIES_PER_SLICE)
        self.shared_depth++;
    descend(&self, 0, 0, blocked, self.holding.weight);
}
