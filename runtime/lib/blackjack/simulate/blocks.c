#include "blocks.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/threads.h"
#include "error.h"
#include "sized.h"

enum {
    SLOTS_PER_THREAD = 8, /* how far threads may run ahead of a slow block */
    ROUNDS_PER_THREAD = 100000,
    BLOCKS_PER_REPORT = 8,
    FEWEST_STAKED_ROUNDS = 1000,
    LONGEST_WAIT_FOR_STAKES = 100000000 /* in rounds, for a run with no length of its own */
};

typedef struct slot {
    ct_blackjack_tally tally;
    bool ready;
} slot;

typedef struct schedule {
    const ct_simulation *job;
    ct_blackjack_run run;
    ct_shoes *shoes; /* one for each thread */
    slot *slots;     /* a ring of blocks that wait to be added */
    unsigned slot_count;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    ct_blackjack_tally *tally;
    uint64_t claimed, added;
    bool finished, cancelled;
} schedule;

static uint64_t rounds_left(const schedule *plan) {
    return plan->run.rounds - (uint64_t)plan->tally->total.rounds;
}

static double error_so_far(const schedule *plan) {
    return ct_shoe_sums_error(&plan->tally->total) / plan->job->scale;
}

/* Rounds that were sat out have no scatter, so the error means nothing until enough were staked.
 * This is how far along that wait is; from 1 up it is over. */
static double share_of_wait(const schedule *plan) {
    if (!plan->job->ramp)
        return 1;
    ct_wide staked = 0;
    for (int bucket = 0; bucket < CT_COUNT_BUCKETS; bucket++)
        if (plan->job->ramp->chips[bucket])
            staked += ct_bucket_rounds(&plan->tally->buckets[bucket]);
    double share = (double)staked / FEWEST_STAKED_ROUNDS;
    if (plan->run.rounds == CT_MAX_ROUNDS)
        share = fmax(share, (double)plan->tally->total.rounds / LONGEST_WAIT_FOR_STAKES);
    return share;
}

static bool precise_enough(const schedule *plan) {
    return plan->run.target_error > 0 && error_so_far(plan) <= plan->run.target_error &&
           share_of_wait(plan) >= 1;
}

static double share_done(const schedule *plan) {
    double share = (double)plan->tally->total.rounds / (double)plan->run.rounds;
    if (plan->run.target_error > 0) {
        double of_precision = pow(plan->run.target_error / error_so_far(plan), 2);
        share = fmax(share, fmin(of_precision, share_of_wait(plan)));
    }
    return fmin(share, 1);
}

static void play_block(const schedule *plan, ct_shoes *shoes, uint64_t block, uint64_t limit) {
    ct_blackjack_tally *tally = &plan->slots[block % plan->slot_count].tally;
    memset(tally, 0, sizeof *tally);
    plan->job->play(plan->job->context, shoes, block, limit, tally);
}

/* A block that goes past the last round is played again, on the same cards, and cut short. */
static void add_ready_blocks(schedule *plan, ct_shoes *shoes) {
    while (!plan->finished) {
        slot *next = &plan->slots[plan->added % plan->slot_count];
        if (!next->ready)
            break;
        if (next->tally.total.rounds > rounds_left(plan))
            play_block(plan, shoes, plan->added, rounds_left(plan));
        ct_blackjack_tally_add(plan->tally, &next->tally);
        next->ready = false;
        plan->added++;
        plan->finished = !rounds_left(plan) || precise_enough(plan);
    }
    pthread_cond_broadcast(&plan->advanced);
}

static void play_next_block(schedule *plan, ct_shoes *shoes) {
    uint64_t block = plan->claimed++, limit = rounds_left(plan);
    pthread_mutex_unlock(&plan->lock);
    play_block(plan, shoes, block, limit);
    pthread_mutex_lock(&plan->lock);
    plan->slots[block % plan->slot_count].ready = true;
    add_ready_blocks(plan, shoes);
}

static void report_progress(schedule *plan) {
    double done = share_done(plan);
    pthread_mutex_unlock(&plan->lock);
    bool cancelled = plan->run.progress(plan->run.progress_context, done) != 0;
    pthread_mutex_lock(&plan->lock);
    plan->cancelled = cancelled;
}

static void work(void *context, unsigned worker) {
    schedule *plan = context;
    uint64_t next_report = worker == 0 && plan->run.progress ? 1 : UINT64_MAX;
    pthread_mutex_lock(&plan->lock);
    while (!plan->finished && !plan->cancelled) {
        if (plan->added >= next_report) {
            next_report = plan->added + BLOCKS_PER_REPORT;
            report_progress(plan);
        } else if (plan->claimed - plan->added < plan->slot_count) {
            play_next_block(plan, &plan->shoes[worker]);
        } else {
            pthread_cond_wait(&plan->advanced, &plan->lock);
        }
    }
    pthread_mutex_unlock(&plan->lock);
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
    run->threads = ct_thread_count(run->threads);
    run->threads = run->threads < useful ? run->threads : (unsigned)useful;
    return CT_OK;
}

static ct_status run_threads(schedule *plan) {
    const ct_shoe_kernel *kernel;
    ct_status status = ct_shoe_kernel_choose(&kernel);
    if (status != CT_OK)
        return status;
    unsigned threads = plan->run.threads;
    plan->slot_count = SLOTS_PER_THREAD * threads;
    plan->slots = calloc(plan->slot_count, sizeof *plan->slots);
    plan->shoes = aligned_alloc(_Alignof(ct_shoes), threads * sizeof *plan->shoes);
    status = CT_ERR_MEMORY;
    if (plan->slots && plan->shoes) {
        for (unsigned worker = 0; worker < threads; worker++)
            ct_shoes_prepare(&plan->shoes[worker], kernel, plan->job->decks, plan->job->tags,
                             plan->run.seed);
        status = ct_run_workers(threads, work, plan);
    }
    free(plan->slots);
    free(plan->shoes);
    return status == CT_OK && plan->cancelled ? CT_ERR_CANCELLED : status;
}

ct_status ct_run_blocks(const ct_simulation *job, const ct_blackjack_run *run,
                        ct_blackjack_tally *tally, ct_error *error) {
    schedule plan = {.job = job,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .advanced = PTHREAD_COND_INITIALIZER,
                     .tally = tally};
    memset(tally, 0, sizeof *tally);
    ct_status status = read_run(run, &plan.run, error);
    if (status != CT_OK)
        return status;
    status = run_threads(&plan);
    pthread_cond_destroy(&plan.advanced);
    pthread_mutex_destroy(&plan.lock);
    return status == CT_OK ? CT_OK : CT_FAIL_PLAINLY(error, status);
}
