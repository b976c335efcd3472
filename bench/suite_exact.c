/* Blackjack's exact values, on one thread: whole analyses a second, each from nothing. */
#include <math.h>

#include "bench.h"
#include "peer.h"
#include "suites.h"

typedef struct analysis {
    unsigned decks;
    ct_blackjack_query query;
    void (*peer_function)(void);
    double ev;
} analysis;

static void require(ct_status status) {
    if (status != CT_OK)
        bench_fail("exact blackjack: %s", ct_status_message(status));
}

static ct_blackjack *open_game(const analysis *job) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(NULL, &rules);
    rules.decks = job->decks;
    ct_blackjack *game;
    require(ct_blackjack_open(&rules, &game, NULL));
    return game;
}

static void run_value(void *context) {
    analysis *job = context;
    ct_blackjack *game = open_game(job);
    ct_blackjack_value value = {.size = sizeof value};
    require(ct_blackjack_exact(game, &job->query, &value, NULL));
    job->ev = value.ev;
    ct_blackjack_close(game);
}

static void run_peer(void *context) {
    analysis *job = context;
    job->ev = ((__typeof__(&peer_blackjack_composition))job->peer_function)(job->decks);
}

static uint64_t value_checksum(void *context) {
    return (uint64_t)llround(((const analysis *)context)->ev * 1e10);
}

static void run_best_chart(void *context) {
    ct_blackjack *game = open_game(context);
    require(ct_blackjack_set_best(game, NULL, NULL));
    ct_blackjack_close(game);
}

static void run_find_indices(void *context) {
    static char text[CT_BLACKJACK_INDICES_SIZE];
    ct_blackjack *game = open_game(context);
    require(ct_blackjack_find_indices(game, text, sizeof text, NULL));
    ct_blackjack_close(game);
}

static void add_other(const char *name, void (*run)(void *job), analysis job) {
    bench_add((bench_contender){name, run, .units = 1, .own_checksum = true}, &job, sizeof job);
}

static void compare(unsigned decks) {
    if (!bench_begin("analyses", "exact blackjack, %u deck%s", decks, decks == 1 ? "" : "s"))
        return;
    analysis job = {decks, .query = {sizeof job.query, .by_composition = true}};
    bench_add((bench_contender){"by composition", run_value, value_checksum, .units = 1}, &job,
              sizeof job);
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_blackjack_composition");) {
        job.peer_function = peer.function;
        bench_add((bench_contender){peer.name, run_peer, value_checksum, .units = 1}, &job,
                  sizeof job);
    }
    job.query.by_composition = false;
    add_other("the built-in chart", run_value, job);
    add_other("finding the best chart", run_best_chart, job);
    job.query.removal = true;
    if (!settings.quick) {
        add_other("effects of removal", run_value, job);
        add_other("finding indices", run_find_indices, job);
    }
    bench_finish();
}

void suite_exact(void) {
    compare(6);
    compare(1);
}
