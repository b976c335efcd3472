/* Blackjack rounds a second: each kernel beside the plain simulator, flat and counting. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "plain_blackjack.h"
#include "suites.h"

enum { TEXT_BYTES = 4096, PLAIN_SHARE = 20, THREADED_FACTOR = 4 };

typedef struct scenario {
    const char *group;
    double penetration;
    bool ramp, indices;
    unsigned seats, hands;
} scenario;

static const scenario SCENARIOS[] = {
    {"blackjack, the defaults", 0.75, false, false, 1, 1},
    {"blackjack, Hi-Lo and a ramp", 0.75, true, false, 1, 1},
    {"blackjack, Hi-Lo, a ramp and indices", 0.75, true, true, 1, 1},
    {"blackjack, shuffled every round", 0, false, false, 1, 1},
};

/* The first of each list is the baseline of the others. */
enum { TABLE_COUNT = 3 };
static const scenario FLAT_TABLES[TABLE_COUNT] = {{"heads-up", 0.75, false, false, 1, 1},
                                                  {"three seats", 0.75, false, false, 3, 1},
                                                  {"seven seats", 0.75, false, false, 7, 1}};
static const scenario COUNTED_TABLES[TABLE_COUNT] = {
    {"heads-up", 0.75, true, true, 1, 1},
    {"seven seats", 0.75, true, true, 7, 1},
    {"seven seats, three yours", 0.75, true, true, 7, 3}};

typedef struct simulation {
    const ct_blackjack *game;
    const char *kernel; /* NULL: the default one */
    ct_blackjack_run run;
    ct_blackjack_summary summary;
} simulation;

typedef struct plain_simulation {
    plain_game *game;
    uint64_t rounds, random;
    double net;
} plain_simulation;

/* A simulation has no option for its kernel, and follows the environment. */
static void run_library(void *context) {
    simulation *job = context;
    char before[32];
    const char *forced = getenv("CARDTABLE_KERNEL");
    snprintf(before, sizeof before, "%s", forced ? forced : "");
    setenv("CARDTABLE_KERNEL", job->kernel ? job->kernel : before, 1);
    ct_blackjack_result *result;
    ct_error error;
    if (ct_blackjack_simulate(job->game, &job->run, &result, &error) != CT_OK)
        bench_fail("blackjack: %s", error.message);
    setenv("CARDTABLE_KERNEL", before, 1);
    job->summary.size = sizeof job->summary;
    ct_blackjack_summarize(result, 0, &job->summary);
    ct_blackjack_result_close(result);
}

static uint64_t library_checksum(void *context) {
    const simulation *job = context;
    return bench_checksum(&job->summary.ev, sizeof job->summary.ev) ^ job->summary.wins;
}

/* Fisher-Yates on a linear congruential generator: no slower than a plain program's shuffle. */
static void shuffle(void *context, int *cards, int count, plain_pile pile) {
    (void)pile;
    uint64_t *random = context;
    for (int last = count - 1; last > 0; last--) {
        *random = *random * 6364136223846793005U + 1442695040888963407U;
        uint64_t pick = (*random >> 32) * (uint64_t)(last + 1) >> 32;
        int card = cards[pick];
        cards[pick] = cards[last];
        cards[last] = card;
    }
}

static void run_plain(void *context) {
    plain_simulation *job = context;
    plain_shoe shoe = {.shuffle = shuffle, .context = &job->random};
    job->random = 1;
    job->net = 0;
    for (uint64_t i = 0; i < job->rounds; i++) {
        plain_round round = plain_play(job->game, &shoe);
        job->net += round.bet * round.net;
    }
}

static uint64_t plain_checksum(void *context) {
    const plain_simulation *job = context;
    return bench_checksum(&job->net, sizeof job->net);
}

static void set(ct_blackjack *game, ct_blackjack_setting setting, const char *text) {
    ct_error error;
    if (ct_blackjack_set(game, setting, text, strlen(text), NULL, &error) != CT_OK)
        bench_fail("blackjack: %s", error.message);
}

/* The same game for the library and for the plain simulator. */
static ct_blackjack *open_games(const scenario *wanted, plain_game *plain) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(NULL, &rules);
    rules.penetration = wanted->penetration;
    rules.seats = wanted->seats;
    rules.hands = wanted->hands;
    ct_blackjack *game;
    ct_error error;
    if (ct_blackjack_open(&rules, &game, &error) != CT_OK)
        bench_fail("blackjack: %s", error.message);
    char text[TEXT_BYTES];
    ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, text, sizeof text);
    plain_start(plain, &rules, text, text);
    if (wanted->ramp) {
        static const int HI_LO[12] = {0, 0, 2, 2, 2, 2, 2, 0, 0, 0, -2, -2};
        set(game, CT_BLACKJACK_RAMP, "1:1,2:4,3:8,4:12");
        plain->counting = true;
        memcpy(plain->half_tags, HI_LO, sizeof HI_LO);
        for (int count = 2; count <= PLAIN_MAX_COUNT; count++)
            plain->bets[PLAIN_MAX_COUNT + count] = count < 4 ? 4 * (count - 1) : 12;
    }
    if (wanted->indices) {
        set(game, CT_BLACKJACK_INDICES, "hi-lo");
        ct_blackjack_get(game, CT_BLACKJACK_INDICES, text, sizeof text);
        plain_read_indices(plain, text);
    }
    return game;
}

static void add(const char *name, simulation job, uint64_t rounds, unsigned threads) {
    job.run =
        (ct_blackjack_run){.size = sizeof job.run, .seed = 1, .rounds = rounds, .threads = threads};
    bench_add((bench_contender){name, run_library, library_checksum, .units = (double)rounds}, &job,
              sizeof job);
}

static void compare(const scenario *wanted, uint64_t rounds) {
    if (!bench_begin("rounds", "%s", wanted->group))
        return;
    plain_simulation plain = {bench_allocate(sizeof *plain.game), .rounds = rounds / PLAIN_SHARE};
    ct_blackjack *game = open_games(wanted, plain.game);
    bench_add((bench_contender){"plain", run_plain, plain_checksum, (double)plain.rounds, true},
              &plain, sizeof plain);
    for (bench_entrant kernel = {0}; bench_next_kernel(&kernel, CT_HOLDEM);)
        add(kernel.name, (simulation){game, .kernel = kernel.name}, rounds, 1);
    char name[32];
    snprintf(name, sizeof name, "%u threads", ct_cpu_count());
    if (ct_cpu_count() > 1)
        add(name, (simulation){.game = game}, THREADED_FACTOR * rounds, 0);
    bench_finish();
    ct_blackjack_close(game);
}

/* A hand is one seat's share of a round. The dealer's is not counted. */
static void compare_tables(const char *title, const scenario tables[TABLE_COUNT], uint64_t hands) {
    if (!bench_begin("hands", "%s", title))
        return;
    ct_blackjack *games[TABLE_COUNT];
    for (size_t i = 0; i < TABLE_COUNT; i++) {
        games[i] = open_games(&tables[i], bench_allocate(sizeof(plain_game)));
        simulation job = {games[i], .run = {sizeof job.run, .seed = 1,
                                            .rounds = hands / tables[i].seats, .threads = 1}};
        double dealt = (double)job.run.rounds * tables[i].seats;
        bench_add((bench_contender){tables[i].group, run_library, library_checksum, dealt, true},
                  &job, sizeof job);
    }
    bench_finish();
    for (size_t i = 0; i < TABLE_COUNT; i++)
        ct_blackjack_close(games[i]);
}

void suite_blackjack(void) {
    uint64_t rounds = settings.quick ? 20000 : 5000000;
    for (size_t i = 0; i < sizeof SCENARIOS / sizeof *SCENARIOS; i++)
        compare(&SCENARIOS[i], rounds);
    compare_tables("blackjack, full tables", FLAT_TABLES, rounds);
    compare_tables("blackjack, full tables with indices", COUNTED_TABLES, rounds);
}
