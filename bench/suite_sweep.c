/* The sequential sweep. Cardtable takes the highest cards as a board and ranks every set of lower
 * cards against it. Listed in colexicographic order, those sets are a prefix of one list. They are
 * also the completions of the board, when the higher cards are dead. */
#include "base/subsets.h"
#include "bench.h"
#include "peer.h"
#include "suites.h"

enum { DECK = 52, BOARD = 3, HOLE = 7 - BOARD, RUN = 4096 };

typedef struct sweep {
    bench_entrant by;
    unsigned deck;
    const uint8_t *holes;
    uint16_t *completions; /* NULL to rank the holes instead */
    uint64_t sum;
} sweep;

/* Eight ranks fit a 16-bit sum, so most of the adding is done many ranks at a time. */
static uint64_t sum_of(const uint16_t *ranks, size_t count) {
    typedef uint16_t narrow __attribute__((vector_size(16), aligned(2)));
    typedef uint32_t wide __attribute__((vector_size(16)));
    wide total = {0};
    for (; count >= 64; count -= 64, ranks += 64) {
        const narrow *part = (const narrow *)ranks;
        wide pairs =
            (wide)(part[0] + part[1] + part[2] + part[3] + part[4] + part[5] + part[6] + part[7]);
        total += (pairs & 0xFFFF) + (pairs >> 16);
    }
    uint64_t sum = (uint64_t)total[0] + total[1] + total[2] + total[3];
    while (count)
        sum += ranks[--count];
    return sum;
}

static void sum_completions(sweep *job, const uint8_t board[BOARD]) {
    uint8_t dead[DECK];
    size_t dead_count = 0, count;
    for (unsigned card = board[0] + 1U; card < DECK; card++)
        if (card != board[1] && card != board[2])
            dead[dead_count++] = (uint8_t)card;
    ct_rank_completions(job->by.evaluator, board, BOARD, dead, dead_count, 7, job->completions,
                        &count, NULL);
    job->sum += sum_of(job->completions, count);
}

static void sweep_boards(sweep *job, uint8_t board[BOARD], size_t left, unsigned below) {
    if (left) {
        for (board[left - 1] = HOLE; board[left - 1] < below; board[left - 1]++)
            sweep_boards(job, board, left - 1, board[left - 1]);
        return;
    }
    if (job->completions) {
        sum_completions(job, board);
        return;
    }
    uint16_t ranks[RUN];
    for (size_t done = 0, count = ct_choose(below, HOLE); done < count; done += RUN) {
        size_t run = count - done < RUN ? count - done : RUN;
        ct_rank_holes(job->by.evaluator, board, BOARD, job->holes + done * HOLE, HOLE, run, ranks);
        job->sum += sum_of(ranks, run);
    }
}

static void run_sweep(void *context) {
    sweep *job = context;
    job->sum = job->by.function ? ((__typeof__(peer_sweep) *)job->by.function)() : 0;
    if (!job->by.function)
        sweep_boards(job, (uint8_t[BOARD]){0}, BOARD, job->deck);
}

static uint64_t sum_found(void *context) {
    return ((const sweep *)context)->sum;
}

static void add_sweep(sweep job) {
    bench_add((bench_contender){job.by.name, run_sweep, sum_found, (double)ct_choose(job.deck, 7),
                                .own_checksum = job.by.function != NULL},
              &job, sizeof job);
}

void suite_sweep(void) {
    if (!bench_begin("hands", "rank: sweep of all seven-card hands"))
        return;
    uint8_t *holes = bench_allocate(HOLE * ct_choose(DECK, HOLE));
    for (size_t number = 0; number < ct_choose(DECK, HOLE); number++)
        ct_subset_at(holes + number * HOLE, HOLE, number);
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_sweep");)
        add_sweep((sweep){peer, .deck = DECK});
    for (bench_entrant kernel = {0}; bench_next_kernel(&kernel, CT_HOLDEM);)
        add_sweep((sweep){kernel, settings.quick ? 20 : DECK, .holes = holes});
    add_sweep((sweep){{.name = "ct_rank_completions", .evaluator = bench_evaluator(CT_HOLDEM)},
                      settings.quick ? 20 : DECK,
                      .completions = bench_allocate(ct_choose(DECK, HOLE) * sizeof(uint16_t))});
    bench_finish();
}
