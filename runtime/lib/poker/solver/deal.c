/* Checks a request for random deals, and shares its blocks among threads. */
#include "poker/solver/deal.h"

#include "error.h"
#include "poker/evaluator.h"
#include "sized.h"

/* A thread takes as long to start as a few blocks take to deal. */
enum { BLOCKS_PER_JOB = 8 };

static ct_deal_kernel *const KERNELS[CT_BACKEND_COUNT] = {
    [CT_BACKEND_PORTABLE] = ct_deal_block_portable,
#ifdef CT_X86
    [CT_BACKEND_AVX2] = ct_deal_block_avx2,
    [CT_BACKEND_AVX512] = ct_deal_block_avx512,
#endif
};

typedef struct dealing_run {
    ct_deal_plan plan;
    ct_deal_kernel *kernel;
    uint64_t block_count, job_count;
} dealing_run;

static void run_job(void *context, uint64_t job, ct_worker *worker) {
    (void)worker;
    const dealing_run *run = context;
    for (uint64_t block = job * BLOCKS_PER_JOB;
         block < (job + 1) * BLOCKS_PER_JOB && block < run->block_count; block++)
        run->kernel(&run->plan, block);
}

static double share_done(void *context, uint64_t job, void *result, void *scratch) {
    (void)result, (void)scratch;
    return (double)(job + 1) / (double)((const dealing_run *)context)->job_count;
}

static ct_status check_dead_rows(ct_game game, const ct_deal_plan *plan, ct_error *error) {
    const uint8_t *dead = plan->dead;
    for (size_t row = 0; row < plan->count; row++, dead += plan->dead_count) {
        uint64_t seen = (UINT64_C(1) << plan->lowest_card) - 1, faults = 0;
        for (size_t i = 0; i < plan->dead_count; i++) {
            uint64_t card = UINT64_C(1) << dead[i] % 64;
            faults |= (seen & card) | (dead[i] >= CT_CARDS);
            seen |= card;
        }
        if (CT_UNLIKELY(faults)) {
            ct_error reason;
            ct_status status = ct_cards_check(game, dead, plan->dead_count, &reason);
            return CT_FAIL(error, status, "row %zu: the dead cards: %s", row, reason.message);
        }
    }
    return CT_OK;
}

static ct_status make_plan(ct_game game, const ct_dealing *asked, ct_deal_plan *plan,
                           ct_error *error) {
    unsigned lowest = ct_game_lowest_card(game), deck = CT_CARDS - lowest;
    if (asked->dead_count > deck || asked->cards_per_deal > deck - asked->dead_count)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a deck of %u with %zu dead cannot give %zu card%s",
                       deck, asked->dead_count, asked->cards_per_deal,
                       asked->cards_per_deal == 1 ? "" : "s");
    *plan = (ct_deal_plan){.seed = asked->seed,
                           .count = asked->count,
                           .size = asked->cards_per_deal,
                           .dead = asked->dead,
                           .dead_count = asked->dead_count,
                           .dead_stride = asked->dead_by_row ? asked->dead_count : 0,
                           .lowest_card = lowest,
                           .live_count = deck - (unsigned)asked->dead_count};
    return plan->dead_stride ? check_dead_rows(game, plan, error)
                             : ct_cards_check(game, plan->dead, plan->dead_count, error);
}

ct_status ct_random_deals(const ct_evaluator *evaluator, const ct_dealing *dealing, uint8_t *cards,
                          ct_error *error) {
    ct_dealing asked;
    if (!ct_sized_read(&asked, sizeof asked, dealing))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the size of the ct_dealing is wrong");
    dealing_run run;
    ct_status status = make_plan(evaluator->game, &asked, &run.plan, error);
    if (status != CT_OK || asked.count == 0 || asked.cards_per_deal == 0)
        return status;
    ct_backend backend = evaluator->backend;
    while (!KERNELS[backend])
        backend = ct_backends[backend].fallback;
    run.plan.cards = cards;
    run.kernel = KERNELS[backend];
    run.block_count = (asked.count - 1) / CT_DEAL_BLOCK + 1;
    run.job_count = (run.block_count - 1) / BLOCKS_PER_JOB + 1;
    if (run.job_count == 1) {
        run_job(&run, 0, NULL);
        return CT_OK;
    }
    status = ct_status_of_jobs(ct_jobs_run(&(ct_jobs){.count = run.job_count,
                                                      .threads = asked.threads,
                                                      .context = &run,
                                                      .run = run_job,
                                                      .merge = share_done,
                                                      .progress = asked.progress,
                                                      .progress_context = asked.progress_context}));
    return status == CT_OK ? CT_OK : CT_FAIL_PLAINLY(error, status);
}
