/* Exact equity of two ranges on a flop or a turn. One range's pairs of ranks are the rows of a grid
 * and the other's are its columns. The runouts of each cell are counted in whole numbers, a layer
 * at a time, and only then meet the weights. No weight is ever subtracted, so none is too light. */
#include <math.h>
#include <string.h>

#include "poker/equity/exact/kernels/grid.h"
#include "poker/equity/exact/plan.h"

typedef struct grid {
    const ct_spot *spot;
    const ct_grid_kernel *kernel;
    /* By side, the wider range first. */
    unsigned players[2];
    ct_rank_groups ranges[2];
    uint8_t columns[2][CT_RANK_PAIRS];
    ct_grades grades;
    unsigned runouts; /* of each matchup */
    /* By the suit pairs of a column and of a row: the row's suit pairs with the same counts. */
    ct_suit_pairs alike[CT_SUIT_PAIRS][CT_SUIT_PAIRS];

    unsigned column_side, column_count, job_count;
} grid;

typedef struct scratch {
    ct_grid_row rows[CT_SUITINGS];
    /* By layer, the row's suiting and the columns' suiting. */
    ct_grid_counts counts[CT_MAX_LAYERS][CT_SUITINGS][CT_SUITINGS];
    ct_grid_sums sums[CT_SUIT_PAIRS];
} scratch;

static void find_alike(grid *self) {
    for (unsigned column = 0; column < CT_SUIT_PAIRS; column++) {
        unsigned suitings[CT_SUIT_PAIRS] = {0}; /* a digit for each layer where it matters */
        for (unsigned index = 1; index < self->grades.layers.count; index++) {
            const ct_layer *layer = &self->grades.layers.layers[index];
            for (unsigned row = 0; row < CT_SUIT_PAIRS; row++) {
                unsigned suiting = ct_suiting(row, layer->suit);
                bool matters = ct_runs_between(layer, suiting, ct_suiting(column, layer->suit));
                suitings[row] = CT_SUITINGS * suitings[row] + (matters ? suiting : 0);
            }
        }
        ct_suit_pairs rows[CT_SUITINGS * CT_SUITINGS * CT_SUITINGS] = {0};
        for (unsigned row = 0; row < CT_SUIT_PAIRS; row++)
            rows[suitings[row]] |= (ct_suit_pairs)(1 << row);
        for (unsigned row = 0; row < CT_SUIT_PAIRS; row++)
            self->alike[column][row] = rows[suitings[row]];
    }
}

static void copy_row(const ct_layer *layer, const ct_graded *graded, unsigned column,
                     ct_grid_row *row) {
    for (size_t rank = 0; rank <= CT_RANKS; rank++)
        row->left[rank] =
            ct_in_both_halves(layer->offsuit[rank] - graded->offsuit[rank].of[column]);
    for (size_t runout = 0, end = layer->runout_count; runout < end; runout++)
        row->grades[runout] = ct_in_both_halves(graded->grades[runout].of[column]);
}

static void count_layer(const grid *self, unsigned index, unsigned row, scratch *room) {
    const ct_layer *layer = &self->grades.layers.layers[index];
    ct_graded *const *graded = self->grades.graded[index];
    unsigned row_side = 1 - self->column_side;
    unsigned row_suitings = ct_suitings_in(layer, self->ranges[row_side].groups[row].suits);
    for (unsigned rest = row_suitings; rest; rest &= rest - 1)
        copy_row(layer, graded[__builtin_ctz(rest)], self->columns[row_side][row],
                 &room->rows[__builtin_ctz(rest)]);
    unsigned suitings = ct_suitings_in(layer, self->ranges[self->column_side].suits);
    for (; suitings; suitings &= suitings - 1) {
        unsigned theirs = (unsigned)__builtin_ctz(suitings);
        for (unsigned rest = row_suitings; rest; rest &= rest - 1) {
            unsigned own = (unsigned)__builtin_ctz(rest),
                     runs = ct_runs_between(layer, own, theirs);
            if (runs)
                self->kernel->count(layer->runs, runs, &room->rows[own], graded[theirs],
                                    self->column_count, &room->counts[index][own][theirs]);
        }
    }
}

static void weigh_row(const grid *self, unsigned row, unsigned column_pair, scratch *room) {
    const ct_rank_groups *range = &self->ranges[1 - self->column_side];
    const ct_rank_group *group = &range->groups[row];
    for (unsigned pairs = group->suits; pairs;) {
        unsigned row_pair = (unsigned)__builtin_ctz(pairs);
        unsigned alike = pairs & self->alike[column_pair][row_pair];
        pairs &= ~alike;
        ct_grid_rivals rivals;
        for (rivals.count = 0; alike; alike &= alike - 1, rivals.count++) {
            const ct_combo *combo = &range->combos[group->places[__builtin_ctz(alike)]];
            rivals.masks[rivals.count] = combo->mask;
            rivals.weights[rivals.count] = CT_UNIT_WEIGHT * combo->weight;
        }
        rivals.layers[0] = &room->counts[0][0][0];
        rivals.layer_count = 1;
        for (unsigned index = 1; index < self->grades.layers.count; index++) {
            const ct_layer *layer = &self->grades.layers.layers[index];
            unsigned own = ct_suiting(row_pair, layer->suit),
                     theirs = ct_suiting(column_pair, layer->suit);
            rivals.layers[rivals.layer_count] = &room->counts[index][own][theirs];
            rivals.layer_count += ct_runs_between(layer, own, theirs) > 0;
        }
        self->kernel->weigh(&rivals, self->runouts, self->column_count, &room->sums[column_pair]);
    }
}

static void start_sums(const grid *self, scratch *room) {
    const ct_rank_groups *range = &self->ranges[self->column_side];
    memset(room->sums, 0, sizeof room->sums);
    for (unsigned i = 0; i < range->count; i++) {
        const ct_rank_group *group = &range->groups[i];
        unsigned place = ct_unpacked_place(self->columns[self->column_side][i]);
        for (unsigned pairs = group->suits; pairs; pairs &= pairs - 1)
            room->sums[__builtin_ctz(pairs)].masks[place] =
                range->combos[group->places[__builtin_ctz(pairs)]].mask;
    }
}

/* By combo, the other player gets the columns in their turn. Otherwise they are credited here. */
static void credit_sums(const grid *self, const scratch *room, ct_totals *totals) {
    const ct_rank_groups *range = &self->ranges[self->column_side];
    unsigned player = self->players[self->column_side];
    ct_score own = {0};
    double lost = 0;
    for (unsigned i = 0; i < range->count; i++) {
        const ct_rank_group *group = &range->groups[i];
        unsigned place = ct_unpacked_place(self->columns[self->column_side][i]);
        for (unsigned pairs = group->suits; pairs; pairs &= pairs - 1) {
            const ct_grid_sums *sums = &room->sums[__builtin_ctz(pairs)];
            const ct_combo *combo = &range->combos[group->places[__builtin_ctz(pairs)]];
            double wins = sums->wins[place], losses = sums->losses[place], ties = sums->ties[place];
            ct_score score = {wins + losses + ties, wins, ties, ties / 2};
            ct_score_add(&own, score, combo->weight);
            lost += combo->weight * losses;
            if (self->spot->by_combo)
                ct_score_add(&totals->combos[player][ct_combo_number(combo)], score, combo->weight);
        }
    }
    totals->players[player] = own;
    if (!self->spot->by_combo)
        totals->players[1 - player] = (ct_score){own.weight, lost, own.tie, own.split};
}

static void run_job(const void *context, uint64_t job, ct_worker *worker) {
    const grid *self = context;
    scratch *room = worker->scratch;
    start_sums(self, room);
    for (unsigned row = (unsigned)job; row < self->ranges[1 - self->column_side].count;
         row += self->job_count) {
        for (unsigned index = 0; index < self->grades.layers.count; index++)
            count_layer(self, index, row, room);
        for (unsigned pairs = self->ranges[self->column_side].suits; pairs; pairs &= pairs - 1)
            weigh_row(self, row, (unsigned)__builtin_ctz(pairs), room);
    }
    credit_sums(self, room, worker->result);
}

static const ct_grid_kernel *kernel_for(ct_backend backend) {
    static const ct_grid_kernel *const KERNELS[CT_BACKEND_COUNT] = {
        [CT_BACKEND_PORTABLE] = &ct_grid_portable,
#ifdef CT_X86
        [CT_BACKEND_AVX2] = &ct_grid_avx2,
        [CT_BACKEND_AVX512] = &ct_grid_avx512,
#endif
    };
    while (!KERNELS[backend])
        backend = ct_backends[backend].fallback;
    return KERNELS[backend];
}

static ct_status run_pass(grid *self, unsigned column_side, double work, ct_totals *totals) {
    self->column_side = column_side;
    self->column_count = column_side ? self->grades.column_count : self->ranges[0].count;
    self->job_count = (unsigned)ct_equity_job_count(work);
    ct_equity_jobs jobs = {.total = totals,
                           .spot = self->spot,
                           .count = self->job_count,
                           .work = work,
                           .scratch_bytes = sizeof(scratch),
                           .run = run_job,
                           .context = self};
    return ct_equity_jobs_run(&jobs);
}

static ct_status run_grid(const ct_plan *plan, ct_totals *totals) {
    const ct_spot *spot = plan->spot;
    unsigned wider = spot->seats[1].count > spot->seats[0].count;
    grid self = {spot, kernel_for(spot->evaluator->backend), .players = {wider, 1 - wider}};
    for (size_t side = 0; side < 2; side++)
        ct_group_by_ranks(&self.ranges[side], &spot->seats[self.players[side]]);
    ct_status status = ct_grades_open(&self.grades, spot, self.ranges, self.columns);
    if (status != CT_OK)
        return status;
    self.runouts = (unsigned)ct_choose(spot->spare, spot->missing);
    find_alike(&self);
    unsigned passes = spot->by_combo ? 2 : 1;
    for (unsigned side = 0; side < passes && status == CT_OK; side++)
        status = run_pass(&self, side, plan->work / passes, totals);
    ct_grades_close(&self.grades);
    totals->deals = ct_count_matchups(spot) * self.runouts;
    return status;
}

ct_plan ct_plan_grid(const ct_spot *spot) {
    ct_plan plan = {.spot = spot, .run = run_grid, .work = INFINITY};
    if (spot->player_count > 2 || spot->missing == 0 || spot->missing > 2 || spot->by_card ||
        ct_spot_must_play_two(spot))
        return plan;
    const ct_equity_seat *seats = spot->seats;
    const ct_equity_seat *narrower = &seats[seats[1].count <= seats[0].count];
    double columns = ct_count_rank_groups(&seats[0], &seats[1]);
    double rows = ct_count_rank_groups(narrower, narrower) + (spot->by_combo ? columns : 0);
    /* These are the costs of the call, of a column, of a row and of a cell. */
    plan.work = spot->missing == 2 ? 35000 + 1000 * columns + (2500 + 80 * columns) * rows
                                   : 8000 + 200 * columns + (1000 + 35 * columns) * rows;
    return plan;
}
