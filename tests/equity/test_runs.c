/* The same bits at any thread count and on any kernel; progress and cancelling. */
#include <pthread.h>

#include "kernels.h"
#include "spots.h"

typedef struct outcome {
    ct_equity_result result;
    ct_combo_equity by_combo[CT_EQUITY_COMBOS];
} outcome;

static void run_into(spot *asked, outcome *out) {
    asked->query.by_combo[1] =
        ct_evaluator_game(asked->evaluator) == CT_OMAHA ? NULL : out->by_combo;
    out->result = solve(asked);
}

static void check_same(const double *actual, const double *expected) {
    for (size_t i = 0; i < CT_EQUITY_MAX_PLAYERS; i++)
        CHECK_NEAR(actual[i], expected[i], 0);
}

static void check_repeatable(spot *asked) {
    static outcome first, again;
    ct_evaluator *const *kernels = every_kernel(ct_evaluator_game(asked->evaluator));
    first = again = (outcome){0};
    run_into(asked, &first);
    static const unsigned THREADS[] = {2, 7, 0};
    for (size_t i = 0; i < sizeof THREADS / sizeof *THREADS; i++) {
        asked->query.threads = THREADS[i];
        asked->evaluator = *kernels;
        kernels += kernels[1] != NULL;
        run_into(asked, &again);
        CHECK_NEAR(again.result.deals, first.result.deals, 0);
        check_same(again.result.equity, first.result.equity);
        check_same(again.result.win, first.result.win);
        check_same(again.result.tie, first.result.tie);
        check_same(again.result.standard_error, first.result.standard_error);
        for (size_t combo = 0; combo < CT_EQUITY_COMBOS; combo++)
            CHECK_NEAR(again.by_combo[combo].equity, first.by_combo[combo].equity, 0);
    }
}

TEST(exact_runs_repeat) {
    check_repeatable(spot_of(CT_HOLDEM, "AA:0.3,KQs:0.7 TT:0.9,AKs:0.11 JJ", "", ""));
    check_repeatable(spot_of(CT_HOLDEM, "QQ+:0.3,AK:1e-5 " MEDIUM, "Ks7h2h", ""));
    check_repeatable(spot_of(CT_HOLDEM, "QQ+:0.3,AK 55+:0.7 " MEDIUM " random", "Ks7h2h9d4c", ""));
    check_repeatable(spot_of(CT_HOLDEM, MEDIUM ",T2+:0.3,J2+:1e-9,43+:0.7 random", "Ks7h2h", ""));
    check_repeatable(spot_of(CT_HOLDEM, "QQ+:0.3,AK 99+:0.7,AQs", "", "9d"));
    check_repeatable(spot_of(CT_HOLDEM, "AA:0.3,KQs:0.7 TT 9c9d 8c8d 7c7d 6c6d", "", ""));
    check_repeatable(spot_of(CT_OMAHA, "AsKsAhKh random", "Qs7h2h9d3c", ""));
}

TEST(sampled_runs_repeat) {
    spot *asked = spot_of(CT_HOLDEM, "QQ+:0.3,AK " MEDIUM " random", "", "");
    asked->query.target_error = 0.0015;
    check_repeatable(asked);
    asked = spot_of(CT_OMAHA, "AsKsAhKh2c random random", "", "");
    asked->query.samples = 50001;
    check_repeatable(asked);
    asked = spot_of(CT_SHORTDECK, "AK,TT+ AQ,TT+ AJ,TT+ KQ,TT+ TT+ TT+ TT+ TT+ TT+", "", "");
    asked->query.samples = 30000;
    check_repeatable(asked);
}

TEST(seeds_differ) {
    spot *asked = spot_of(CT_HOLDEM, "random random", "", "");
    CHECK(sample(asked, 20000, 1).equity[0] != sample(asked, 20000, 2).equity[0]);
}

typedef struct watcher {
    pthread_t caller;
    unsigned calls;
    double done;
    bool sound;
} watcher;

static int cancel_third_call(void *context, double done) {
    watcher *self = context;
    self->sound &= pthread_equal(pthread_self(), self->caller) && done >= self->done && done <= 1;
    self->done = done;
    return ++self->calls == 3;
}

static ct_equity_result cancel(spot *asked, ct_equity_method method, unsigned threads) {
    watcher watching = {pthread_self(), .sound = true};
    asked->query.method = method;
    asked->query.samples = method == CT_EQUITY_SAMPLED ? UINT64_C(1) << 48 : 0;
    asked->query.threads = threads;
    asked->query.progress = cancel_third_call;
    asked->query.progress_context = &watching;
    CHECK_EQ(try_spot(asked), CT_ERR_CANCELLED);
    CHECK(watching.sound);
    CHECK_EQ(watching.calls, 3);
    return asked->result;
}

TEST(a_cancelled_sampled_run_gives_its_estimate) {
    for (unsigned threads = 1; threads <= 3; threads += 2) {
        ct_equity_result result =
            cancel(spot_of(CT_HOLDEM, "AsKs QhQd", "", ""), CT_EQUITY_SAMPLED, threads);
        CHECK(result.deals > 0 && result.standard_error[0] < 0.01);
        CHECK_NEAR(result.equity[0], 0.4621445725, 6 * result.standard_error[0]);
    }
}

/* Each of these would take from hours to weeks. */
TEST(long_exact_runs_can_be_cancelled) {
    for (unsigned threads = 1; threads <= 3; threads += 2) {
        spot *asked = spot_of(CT_HOLDEM, "random random random random", "", "");
        CHECK_EQ(cancel(asked, CT_EQUITY_EXACT, threads).deals, 0);
        asked = spot_of(CT_HOLDEM, "random random random random random random", "Ks7h2h9d4c", "");
        CHECK_EQ(cancel(asked, CT_EQUITY_EXACT, threads).deals, 0);
        asked = spot_of(CT_OMAHA, "random random", "", "");
        CHECK_EQ(cancel(asked, CT_EQUITY_EXACT, threads).deals, 0);
    }
}

TEST(merging_weighs_runs_by_their_deals) {
    ct_equity_result runs[] = {{sizeof *runs,
                                CT_EQUITY_SAMPLED,
                                100,
                                {0, 0.5},
                                {0, 0.25},
                                {0, 0.5},
                                .standard_error = {0, 0.09}},
                               {sizeof *runs,
                                CT_EQUITY_SAMPLED,
                                300,
                                {0, 1},
                                {0, 1},
                                {0, 0},
                                .standard_error = {0, 0.04}}};
    CHECK_EQ(ct_equity_merge(runs, 2, runs, NULL), CT_OK);
    CHECK_EQ(runs->deals, 400);
    CHECK_NEAR(runs->equity[1], 350.0 / 400, 0);
    CHECK_NEAR(runs->win[1], 325.0 / 400, 0);
    CHECK_NEAR(runs->tie[1], 50.0 / 400, 0);
    CHECK_NEAR(runs->standard_error[1], 15.0 / 400, 1e-15);

    CHECK_EQ(ct_equity_merge(NULL, 0, runs, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_equity_merge(runs, 2, &(ct_equity_result){0}, NULL), CT_ERR_ARGUMENT);
    runs[1].method = CT_EQUITY_EXACT;
    CHECK_EQ(ct_equity_merge(runs, 2, runs, NULL), CT_ERR_ARGUMENT);
}
