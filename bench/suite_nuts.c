/* The nuts of a board and two known cards, beside loops over the 990 holdings. The loops find only
 * the best rank; ct_nuts_find also works out the cards, the stars and the text. */
#include <string.h>

#include "bench.h"
#include "naive.h"
#include "suites.h"

enum {
    BOARD = 5,
    KNOWN = 2,
    SEEN = BOARD + KNOWN,
    UNSEEN = 52 - SEEN,
    HOLDINGS = 990,
    NAIVE_SHARE = 256
};

typedef struct job {
    const ct_evaluator *evaluator;
    const uint8_t *deals;
    size_t count;
    uint16_t *best;
} job;

static void list_unseen(const uint8_t *deal, uint8_t unseen[UNSEEN + 1]) {
    uint64_t seen = 0;
    for (size_t i = 0; i < SEEN; i++)
        seen |= UINT64_C(1) << deal[i];
    for (uint8_t card = 0; card < 52; card++) {
        *unseen = card;
        unseen += !(seen >> card & 1);
    }
}

/* Higher is better. */
typedef uint32_t scorer(const ct_evaluator *evaluator, const uint8_t hand[SEEN]);

static inline uint32_t best_holding(const job *work, size_t deal, scorer *score) {
    uint8_t unseen[UNSEEN + 1], hand[SEEN];
    list_unseen(work->deals + deal * SEEN, unseen);
    memcpy(hand, work->deals + deal * SEEN, BOARD);
    uint32_t best = 0;
    for (size_t i = 1; i < UNSEEN; i++) {
        hand[BOARD] = unseen[i];
        for (size_t j = 0; j < i; j++) {
            hand[BOARD + 1] = unseen[j];
            uint32_t found = score(work->evaluator, hand);
            best = found > best ? found : best;
        }
    }
    return best;
}

static uint32_t score_by_lookup(const ct_evaluator *evaluator, const uint8_t hand[SEEN]) {
    return UINT16_MAX - ct_rank(evaluator, hand, SEEN);
}

static uint32_t score_naively(const ct_evaluator *evaluator, const uint8_t hand[SEEN]) {
    (void)evaluator;
    return naive_score(hand, SEEN);
}

static void run_lookups(void *context) {
    const job *work = context;
    for (size_t deal = 0; deal < work->count; deal++)
        work->best[deal] = (uint16_t)(UINT16_MAX - best_holding(work, deal, score_by_lookup));
}

static void run_naive(void *context) {
    const job *work = context;
    for (size_t deal = 0; deal < work->count; deal++)
        work->best[deal] = (uint16_t)(best_holding(work, deal, score_naively) >> 8);
}

/* Arrays of whole vectors let the compiler list the holdings and find the least rank in bulk. */
static void run_batch(void *context) {
    enum { ROW = 48, PADDED = 992 };
    const job *work = context;
    for (size_t deal = 0; deal < work->count; deal++) {
        uint8_t unseen[ROW] = {0};
        uint16_t holdings[HOLDINGS + ROW], ranks[PADDED];
        list_unseen(work->deals + deal * SEEN, unseen);
        for (size_t i = 1, listed = 0; i < UNSEEN; listed += i++)
            for (size_t j = 0; j < ROW; j++)
                holdings[listed + j] = (uint16_t)(unseen[i] << 8 | unseen[j]);
        ct_rank_holes(work->evaluator, work->deals + deal * SEEN, BOARD, (const uint8_t *)holdings,
                      2, HOLDINGS, ranks);
        ranks[HOLDINGS] = ranks[HOLDINGS + 1] = ranks[0];
        int16_t best = INT16_MAX;
        for (size_t i = 0; i < PADDED; i++)
            best = (int16_t)ranks[i] < best ? (int16_t)ranks[i] : best;
        work->best[deal] = (uint16_t)best;
    }
}

static void run_nuts(void *context) {
    const job *work = context;
    for (size_t deal = 0; deal < work->count; deal++) {
        const uint8_t *cards = work->deals + deal * SEEN;
        ct_nuts nuts = {.size = sizeof nuts};
        ct_nuts_find(work->evaluator, cards, BOARD, cards + BOARD, KNOWN, &nuts);
        work->best[deal] = nuts.rank;
    }
}

static uint64_t checksum(void *context) {
    const job *work = context;
    return bench_checksum(work->best, work->count * sizeof *work->best);
}

static void add(const char *name, void (*run)(void *), job work) {
    work.best = bench_allocate(work.count * sizeof *work.best);
    bench_add((bench_contender){name, run, checksum, (double)work.count, run == run_naive}, &work,
              sizeof work);
}

void suite_nuts(void) {
    if (!bench_begin("deals", "nuts"))
        return;
    /* Enough deals that the branch predictor cannot learn them. */
    size_t count = settings.quick ? NAIVE_SHARE : 16384;
    job work = {bench_evaluator(CT_HOLDEM), bench_deal(CT_HOLDEM, SEEN, count), .count = count};
    add("990 lookups", run_lookups, work);
    add("990 holdings in one batch", run_batch, work);
    add("990 naive", run_naive, (job){.deals = work.deals, .count = count / NAIVE_SHARE});
    add("nuts", run_nuts, work);
    bench_finish();
}
