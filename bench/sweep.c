/* The sequential sweep. Cardtable takes the highest cards as a board and ranks every set of lower
 * cards against it. Listed in colexicographic order, those sets are a prefix of one list. */
#include "sweep.h"

#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "peer.h"

enum { DECK = 52, BOARD = 3, HOLE = 7 - BOARD, RUN = 4096 };

typedef struct sweep {
    const ct_evaluator *evaluator;
    __typeof__(peer_sweep) *peer;
    unsigned deck;
    const uint8_t *holes;
    uint64_t sum;
} sweep;

static size_t subsets(unsigned from, unsigned size) {
    size_t count = 1;
    for (unsigned i = 0; i < size; i++)
        count = count * (from - i) / (i + 1);
    return count;
}

static uint8_t *list_subsets(uint8_t *next, uint8_t cards[HOLE], size_t left, unsigned below) {
    if (left == 0)
        return (uint8_t *)memcpy(next, cards, HOLE) + HOLE;
    for (cards[left - 1] = 0; cards[left - 1] < below; cards[left - 1]++)
        next = list_subsets(next, cards, left - 1, cards[left - 1]);
    return next;
}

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

static void sweep_boards(sweep *job, uint8_t board[BOARD], size_t left, unsigned below) {
    if (left) {
        for (board[left - 1] = HOLE; board[left - 1] < below; board[left - 1]++)
            sweep_boards(job, board, left - 1, board[left - 1]);
        return;
    }
    uint16_t ranks[RUN];
    for (size_t done = 0, count = subsets(below, HOLE); done < count; done += RUN) {
        size_t run = count - done < RUN ? count - done : RUN;
        ct_rank_holes(job->evaluator, board, BOARD, job->holes + done * HOLE, HOLE, run, ranks);
        job->sum += sum_of(ranks, run);
    }
}

static void run_sweep(void *context) {
    sweep *job = context;
    job->sum = job->peer ? job->peer() : 0;
    if (!job->peer)
        sweep_boards(job, (uint8_t[BOARD]){0}, BOARD, job->deck);
}

static uint64_t sum_found(void *context) {
    return ((const sweep *)context)->sum;
}

void compare_sweeps(ct_evaluator *const kernels[BENCH_KERNEL_COUNT]) {
    uint8_t *holes = bench_allocate(HOLE * subsets(DECK, HOLE));
    list_subsets(holes, (uint8_t[HOLE]){0}, HOLE, DECK);
    sweep jobs[BENCH_MAX_PEERS + BENCH_KERNEL_COUNT];
    bench_contender contenders[BENCH_MAX_PEERS + BENCH_KERNEL_COUNT];
    size_t count = 0, peers = bench_peer_count();

    for (size_t i = 0; i < peers + BENCH_KERNEL_COUNT; i++) {
        bool is_peer = i < peers;
        sweep *job = &jobs[count];
        *job = (sweep){.deck = bench_quick() && !is_peer ? 20 : DECK, .holes = holes};
        if (is_peer)
            job->peer = (__typeof__(job->peer))bench_peer_function(i, "peer_sweep");
        else
            job->evaluator = kernels[i - peers];
        if (job->peer || job->evaluator)
            contenders[count++] =
                (bench_contender){is_peer ? bench_peer_name(i) : BENCH_KERNELS[i - peers],
                                  run_sweep,
                                  sum_found,
                                  job,
                                  (double)subsets(job->deck, 7),
                                  is_peer};
    }
    bench_compare("rank: sweep of all seven-card hands", "hands", contenders, count);
    free(holes);
}
