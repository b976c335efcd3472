/* Board values beside a plain presorted sweep, all the holdings on a river, and dealing. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "solver.h"

enum { DECK = 52, RIVER = 5, HOLDINGS = 1081, VALUE_BOARDS = 16, HOLDING_BOARDS = 256 };

typedef struct holding {
    uint16_t rank, combo;
    uint8_t high, low;
} holding;

typedef struct values_job {
    const holding *sorted; /* HOLDINGS for each board, the weakest first */
    ct_board *boards[VALUE_BOARDS];
    size_t board_count, vectors;
    ct_real_type type;
    void *reach, *values;
} values_job;

static int weakest_first(const void *one, const void *other) {
    const holding *a = one, *b = other;
    return a->rank != b->rank ? b->rank - a->rank : a->combo - b->combo;
}

static void sort_holdings(const uint8_t *board, holding *sorted) {
    uint16_t ranks[CT_COMBOS];
    ct_rank_combos(bench_evaluator(CT_HOLDEM), board, RIVER, ranks, NULL);
    holding *next = sorted;
    for (unsigned high = 1, combo = 0; high < DECK; high++)
        for (unsigned low = 0; low < high; low++, combo++)
            if (ranks[combo] != CT_RANK_INVALID)
                *next++ = (holding){ranks[combo], (uint16_t)combo, (uint8_t)high, (uint8_t)low};
    qsort(sorted, HOLDINGS, sizeof *sorted, weakest_first);
}

/* What a solver writes by hand: running sums by card, once up and once down. */
#define DEFINE_PLAIN_SWEEP(name, real)                                                       \
    static void name(const holding *sorted, const real reach[], real values[restrict]) {     \
        memset(values, 0, CT_COMBOS * sizeof *values);                                       \
        for (int step = 1; step >= -1; step -= 2) {                                          \
            real total = 0, by_card[DECK] = {0};                                             \
            int end = step > 0 ? HOLDINGS : -1;                                              \
            for (int from = step > 0 ? 0 : HOLDINGS - 1, to = from; from != end;) {          \
                for (; to != end && sorted[to].rank == sorted[from].rank; to += step)        \
                    values[sorted[to].combo] +=                                              \
                        step * (total - by_card[sorted[to].high] - by_card[sorted[to].low]); \
                for (; from != to; from += step) {                                           \
                    real weight = reach[sorted[from].combo];                                 \
                    total += weight;                                                         \
                    by_card[sorted[from].high] += weight;                                    \
                    by_card[sorted[from].low] += weight;                                     \
                }                                                                            \
            }                                                                                \
        }                                                                                    \
    }
DEFINE_PLAIN_SWEEP(sweep_floats, float)
DEFINE_PLAIN_SWEEP(sweep_doubles, double)

static void run_plain_sweep(void *context) {
    const values_job *job = context;
    for (const holding *at = job->sorted; at < job->sorted + job->board_count * HOLDINGS;
         at += HOLDINGS) {
        for (size_t i = 0; i < job->vectors * CT_COMBOS; i += CT_COMBOS) {
            if (job->type == CT_FLOAT32)
                sweep_floats(at, (float *)job->reach + i, (float *)job->values + i);
            else
                sweep_doubles(at, (double *)job->reach + i, (double *)job->values + i);
        }
    }
}

static void run_values(void *context) {
    const values_job *job = context;
    for (size_t i = 0; i < job->board_count; i++)
        ct_board_values(job->boards[i], job->type, job->reach, job->vectors, job->values, NULL);
}

/* The weights are small whole numbers, so every method is exact. */
static uint64_t values_found(void *context) {
    const values_job *job = context;
    uint64_t hash = 0;
    for (size_t i = 0; i < job->vectors * CT_COMBOS; i++) {
        double value =
            job->type == CT_FLOAT32 ? ((float *)job->values)[i] : ((double *)job->values)[i];
        hash = ct_scramble(hash + (uint64_t)(int64_t)value);
    }
    return hash;
}

static values_job *add_values(const char *name, void (*run)(void *), values_job job) {
    job.values = bench_allocate(job.vectors * CT_COMBOS * sizeof(double));
    double units = (double)(job.board_count * job.vectors);
    return bench_add((bench_contender){name, run, values_found, .units = units}, &job, sizeof job);
}

static void time_values(const char *street, size_t card_count, size_t vectors, ct_real_type type) {
    if (!bench_begin("vectors", "solver: %s values, %zu of %s", street, vectors,
                     type == CT_FLOAT32 ? "float32" : "float64"))
        return;
    values_job job = {.board_count = card_count == RIVER ? VALUE_BOARDS : 2,
                      .vectors = vectors,
                      .type = type,
                      .reach = bench_allocate(vectors * CT_COMBOS * sizeof(double))};
    ct_random random = ct_random_stream(2, 0);
    for (size_t i = 0; i < vectors * CT_COMBOS; i++) {
        if (type == CT_FLOAT32)
            ((float *)job.reach)[i] = (float)(ct_random_next(&random) >> 54);
        else
            ((double *)job.reach)[i] = (double)(ct_random_next(&random) >> 54);
    }
    const uint8_t *cards = bench_deal(CT_HOLDEM, card_count, job.board_count);
    if (card_count == RIVER) {
        holding *sorted = bench_allocate(job.board_count * HOLDINGS * sizeof *sorted);
        for (size_t i = 0; i < job.board_count; i++)
            sort_holdings(cards + i * RIVER, sorted + i * HOLDINGS);
        job.sorted = sorted;
        add_values("plain presorted sweep", run_plain_sweep, job);
    }
    values_job *added[8];
    size_t count = 0;
    for (bench_entrant kernel = {0}; bench_next_kernel(&kernel, CT_HOLDEM);) {
        for (size_t i = 0; i < job.board_count; i++)
            if (ct_board_open(kernel.evaluator, cards + i * card_count, card_count, &job.boards[i],
                              NULL) != CT_OK)
                bench_fail("out of memory");
        added[count++] = add_values(kernel.name, run_values, job);
    }
    bench_finish();
    while (count-- > 0)
        for (size_t i = 0; i < job.board_count; i++)
            ct_board_close(added[count]->boards[i]);
}

typedef struct holdings_job {
    bench_entrant by;
    const uint8_t *boards;
    size_t count; /* of the ranks */
    uint16_t ranks[CT_COMBOS];
} holdings_job;

static void run_peer_holdings(void *context) {
    holdings_job *job = context;
    for (size_t i = 0; i < HOLDING_BOARDS; i++)
        ((__typeof__(peer_rank_holdings) *)job->by.function)(job->boards + i * RIVER, job->ranks);
}

static void run_combos(void *context) {
    holdings_job *job = context;
    for (size_t i = 0; i < HOLDING_BOARDS; i++)
        ct_rank_combos(job->by.evaluator, job->boards + i * RIVER, RIVER, job->ranks, NULL);
}

static void run_completions(void *context) {
    holdings_job *job = context;
    for (size_t i = 0; i < HOLDING_BOARDS; i++)
        ct_rank_completions(job->by.evaluator, job->boards + i * RIVER, RIVER, NULL, 0, 7,
                            job->ranks, &job->count, NULL);
}

/* Which holdings tie with the one before them is the same on any scale of ranks. */
static uint64_t ties_found(void *context) {
    const holdings_job *job = context;
    uint64_t hash = 0;
    for (size_t i = 0, before = CT_RANK_INVALID; i < job->count; i++) {
        if (job->ranks[i] != CT_RANK_INVALID) {
            hash = ct_scramble(hash + 1 + (job->ranks[i] == before));
            before = job->ranks[i];
        }
    }
    return hash;
}

static void add_holdings(const char *name, void (*run)(void *), holdings_job job) {
    bench_add((bench_contender){name, run, ties_found, .units = HOLDING_BOARDS * HOLDINGS}, &job,
              sizeof job);
}

static void time_holdings(void) {
    if (!bench_begin("hands", "solver: all holdings on a river"))
        return;
    const uint8_t *boards = bench_deal(CT_HOLDEM, RIVER, HOLDING_BOARDS);
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_rank_holdings");)
        add_holdings(peer.name, run_peer_holdings, (holdings_job){peer, boards, .count = HOLDINGS});
    holdings_job ours = {{.evaluator = bench_evaluator(CT_HOLDEM)}, boards, .count = CT_COMBOS};
    add_holdings("ct_rank_combos", run_combos, ours);
    add_holdings("ct_rank_completions", run_completions, ours);
    bench_finish();
}

typedef struct dealing_job {
    const ct_evaluator *evaluator;
    ct_dealing dealing;
    uint8_t *cards;
} dealing_job;

static void run_dealing(void *context) {
    const dealing_job *job = context;
    ct_random_deals(job->evaluator, &job->dealing, job->cards, NULL);
}

static uint64_t cards_dealt(void *context) {
    const dealing_job *job = context;
    return bench_checksum(job->cards, job->dealing.count * job->dealing.cards_per_deal);
}

static void time_dealing(size_t size, size_t dead_by_row) {
    enum { DEALS = 1 << 16 };
    if (!bench_begin("deals", "solver: deal of %zu cards, %zu dead", size, dead_by_row))
        return;
    ct_dealing dealing = {sizeof dealing,
                          DEALS,
                          size,
                          .dead_count = dead_by_row,
                          .dead_by_row = 1,
                          .dead = bench_deal(CT_HOLDEM, dead_by_row, DEALS),
                          .threads = 1};
    for (bench_entrant kernel = {0}; bench_next_kernel(&kernel, CT_HOLDEM);) {
        dealing_job job = {kernel.evaluator, dealing, bench_allocate(DEALS * size)};
        bench_add((bench_contender){kernel.name, run_dealing, cards_dealt, .units = DEALS}, &job,
                  sizeof job);
    }
    bench_finish();
}

void solver_board(void) {
    for (size_t vectors = 1; vectors <= 64; vectors *= 64) {
        time_values("river", RIVER, vectors, CT_FLOAT32);
        time_values("river", RIVER, vectors, CT_FLOAT64);
    }
    time_values("turn", 4, 1, CT_FLOAT64);
    time_values("flop", 3, 1, CT_FLOAT64);
    time_holdings();
    time_dealing(7, 0);
    time_dealing(7, 2);
}
