#include "blocks.h"

#include <math.h>
#include <stdatomic.h>

#include "base/jobs.h"
#include "sized.h"

enum {
    /* These take about a millisecond, so that starting a thread for them pays. */
    ROUNDS_PER_THREAD = 100000,
    /* The standard error of this many rounds is itself known to a few percent. */
    FEWEST_STAKED_ROUNDS = 1000,
    /* A ramp that never bets must not run for ever, so the wait ends after a default run. */
    LONGEST_WAIT_FOR_STAKES = 100000000
};

typedef struct run_state {
    const ct_simulation *simulation;
    const ct_shoe_kernel *kernel;
    ct_blackjack_run run;
    ct_blackjack_tally *tally;
    _Atomic uint64_t rounds_left;
} run_state;

ct_status ct_shoe_kernel_choose(const ct_shoe_kernel **kernel) {
    static const ct_shoe_kernel *const KERNELS[CT_BACKEND_COUNT] = {
        [CT_BACKEND_PORTABLE] = &ct_shoes_portable,
#ifdef CT_X86
        [CT_BACKEND_AVX2] = &ct_shoes_avx2,
#endif
    };
    ct_backend backend;
    if (!ct_backend_choose(NULL, &backend))
        return CT_ERR_KERNEL;
    while (!KERNELS[backend])
        backend = ct_backends[backend].fallback;
    *kernel = KERNELS[backend];
    return CT_OK;
}

/* Rounds that were sat out have no scatter, so the error means nothing until enough were staked.
 * This is how far along that wait is; from 1 up it is over. */
static double share_of_wait(const run_state *state) {
    if (!state->simulation->ramp)
        return 1;
    ct_wide staked = 0;
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        if (state->simulation->ramp->chips[bucket])
            staked += ct_bucket_rounds(&state->tally->buckets[bucket]);
    double share = (double)staked / FEWEST_STAKED_ROUNDS;
    if (state->run.rounds == CT_MAX_ROUNDS)
        share = fmax(share, (double)state->tally->total.rounds / LONGEST_WAIT_FOR_STAKES);
    return share;
}

/* The standard error falls with the square root of the rounds played. */
static double share_done(const run_state *state) {
    double share = (double)state->tally->total.rounds / (double)state->run.rounds;
    if (state->run.target_error == 0)
        return share;
    double error = ct_shoe_sums_error(&state->tally->total) / state->simulation->scale;
    return fmax(share, fmin(pow(state->run.target_error / error, 2), share_of_wait(state)));
}

static void prepare_shoes(void *context, void *shoes) {
    const run_state *state = context;
    ct_shoes_prepare(shoes, state->kernel, state->simulation->decks, state->simulation->tags,
                     state->run.seed);
}

static void play_block(void *context, uint64_t block, ct_worker *worker) {
    run_state *state = context;
    state->simulation->play(state->simulation->context, worker->scratch, block, state->rounds_left,
                            worker->result);
}

/* A block that goes past the last round is played again, on the same cards, and cut short. */
static double add_block(void *context, uint64_t block, void *result, void *shoes) {
    run_state *state = context;
    ct_blackjack_tally *more = result;
    if (more->total.rounds > state->rounds_left) {
        memset(more, 0, sizeof *more);
        play_block(state, block, &(ct_worker){.result = more, .scratch = shoes});
    }
    ct_blackjack_tally_add(state->tally, more);
    state->rounds_left -= (uint64_t)more->total.rounds;
    return share_done(state);
}

static ct_status read_run(const ct_blackjack_run *given, ct_blackjack_run *run, ct_error *error) {
    if (!ct_sized_read(run, sizeof *run, given))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the run has no size, or unknown members");
    if (run->rounds > CT_MAX_ROUNDS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a run is limited to 1e15 rounds");
    if (!(run->target_error >= 0))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the standard error must be positive");
    if (!run->rounds && run->target_error == 0)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "a run needs a length or a standard error");
    if (!run->rounds)
        run->rounds = CT_MAX_ROUNDS;
    uint64_t useful = run->rounds / ROUNDS_PER_THREAD + 1;
    run->threads = run->threads ? run->threads : ct_cpu_count();
    run->threads = run->threads < useful ? run->threads : (unsigned)useful;
    return CT_OK;
}

ct_status ct_run_blocks(const ct_simulation *simulation, const ct_blackjack_run *run,
                        ct_blackjack_tally *tally, ct_error *error) {
    run_state state = {.simulation = simulation, .tally = memset(tally, 0, sizeof *tally)};
    ct_status status = read_run(run, &state.run, error);
    if (status != CT_OK)
        return status;
    status = ct_shoe_kernel_choose(&state.kernel);
    if (status != CT_OK)
        return CT_FAIL_PLAINLY(error, status);
    state.rounds_left = state.run.rounds;
    ct_jobs jobs = {.count = UINT64_MAX,
                    .threads = state.run.threads,
                    .result_bytes = sizeof *tally,
                    .scratch_bytes = sizeof(ct_shoes),
                    .context = &state,
                    .prepare = prepare_shoes,
                    .run = play_block,
                    .merge = add_block,
                    .progress = state.run.progress,
                    .progress_context = state.run.progress_context};
    status = ct_status_of_jobs(ct_jobs_run(&jobs));
    return status == CT_OK ? CT_OK : CT_FAIL_PLAINLY(error, status);
}
