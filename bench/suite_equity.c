/* Equity, from range text to answer, on one thread; then two threads against two processes.
 *
 * A --peer library joins in on the Hold'em spots if it exports
 *
 *     int peer_equity(const char *players, const char *board, const char *dead, uint64_t samples,
 *                     double *equity, double *standard_error);
 *
 * Spaces part the players. `samples` is 0 for an exact answer. It works on one thread, sets the
 * first player's equity and its standard error, and returns 0; or else declines the spot. For
 * exact answers in the other games, which it is told by name, it may likewise export
 *
 *     int peer_game_equity(const char *game, const char *players, const char *board, double
 * *equity);
 */
#include <math.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "bench.h"
#include "suites.h"

#define TIGHT "QQ+,AKs,AKo"
#define MEDIUM "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"
#define THIRD "55+,A9s+,AJo+"
#define SIX_RANDOM "random random random random random random"

enum { SAMPLES = 4000000, QUICK_SAMPLES = 10000 };

typedef struct spot {
    const char *name, *players, *board, *dead;
    ct_game game;
    bool sampled;
} spot;

static const spot SPOTS[] = {
    {"two hands, preflop", "AsKs QhQd", "", "", CT_HOLDEM, false},
    {"two ranges, preflop", TIGHT " " MEDIUM, "", "", CT_HOLDEM, false},
    {"two random hands, flop", "random random", "Ks7h2h", "", CT_HOLDEM, false},
    {"two ranges, flop", TIGHT " " MEDIUM, "Ks7h2h", "", CT_HOLDEM, false},
    {"three hands, preflop", "AsKs QhQd 7c6c", "", "", CT_HOLDEM, false},
    {"three ranges, flop", TIGHT " " MEDIUM " " THIRD, "Ks7h2h", "", CT_HOLDEM, false},
    {"six random hands, sampled", SIX_RANDOM, "", "", CT_HOLDEM, true},
    {"two ranges and a random hand, sampled", TIGHT " " MEDIUM " random", "", "", CT_HOLDEM, true},

    {"six hands, preflop", "AsKs QhQd 7c6c JdTd 2h2c Ah9h", "", "", CT_HOLDEM, false},
    {"hand and range, preflop, dead cards", "JhTh " TIGHT, "", "Ac2d", CT_HOLDEM, false},
    {"four narrow ranges, preflop", "AA KK QQ AKs", "", "", CT_HOLDEM, false},
    {"two ranges, turn", TIGHT " " MEDIUM, "Ks7h2h9d", "", CT_HOLDEM, false},
    {"two ranges, river", TIGHT " " MEDIUM, "Ks7h2h9d4h", "", CT_HOLDEM, false},
    {"two hands, flop", "AsKd QhJh", "Ks7h2h", "", CT_HOLDEM, false},
    {"six ranges, sampled", MEDIUM " " THIRD " " MEDIUM " " THIRD " " MEDIUM " " TIGHT, "", "",
     CT_HOLDEM, true},

    {"short deck, two ranges, preflop", TIGHT " 66+,A9s+,AJo+", "", "", CT_SHORTDECK, false},
    {"Omaha, two hands, preflop", "AsKsAhKh JdTd9c8c", "", "", CT_OMAHA, false},
    {"Omaha, two six-card hands, preflop", "AsKsAhKh2c3c JdTd9c8c7h6h", "", "", CT_OMAHA, false},
    {"Omaha, hand and random hand, sampled", "AsKsAhKh random", "", "", CT_OMAHA, true},

    {"omaha8, two hands, preflop", "As2s3dKd AhAcQhJc", "", "", CT_OMAHA8, false},
    {"omaha8, hand and random hand, sampled", "As2s3dKd random", "", "", CT_OMAHA8, true},
    {"razz, fifth street", "As2d3c7hKd 4s5d6c8h9d", "", "", CT_RAZZ, false},
    {"stud8, fifth street", "As2s3d4c7h KhKd9c9sJd", "", "", CT_STUD8, false},
    {"stud8, fourth street", "As2s3d4c KhKd9c9s", "", "", CT_STUD8, false},
    {"stud8, third street, sampled", "As2s3d KhKd9c 5c6c7c", "", "", CT_STUD8, true},
};

/* Peers are left out of these, since dealing every board of every matchup would take minutes. */
static const spot LARGE_SPOTS[] = {
    {"two ranges, preflop, a dead card", TIGHT " " MEDIUM, "", "9d", CT_HOLDEM, false},
    {"three ranges, preflop", TIGHT " " MEDIUM " " THIRD, "", "", CT_HOLDEM, false},
};

typedef int peer_function(const char *players, const char *board, const char *dead,
                          uint64_t samples, double *equity, double *standard_error);

typedef int game_peer_function(const char *game, const char *players, const char *board,
                               double *equity);

typedef struct trial {
    const spot *spot;
    peer_function *peer;
    uint64_t samples;
    unsigned threads;
    bool declined;
    double equity, standard_error;
    game_peer_function *game_peer;
} trial;

static size_t parse_cards(const char *text, uint8_t *cards) {
    size_t count = 0;
    ct_error error;
    if (*text && ct_cards_parse(text, strlen(text), cards, 52, &count, &error) != CT_OK)
        bench_fail("%s", error.message);
    return count;
}

static void solve(trial *run, ct_range *const *ranges, size_t count) {
    uint8_t board[52], dead[52];
    ct_equity_query query = {.size = sizeof query,
                             .players = (const ct_range *const *)ranges,
                             .player_count = count,
                             .board = board,
                             .board_count = parse_cards(run->spot->board, board),
                             .dead = dead,
                             .dead_count = parse_cards(run->spot->dead, dead),
                             .method = run->samples ? CT_EQUITY_SAMPLED : CT_EQUITY_EXACT,
                             .samples = run->samples,
                             .threads = run->threads};
    ct_error error;
    ct_equity_result result = {.size = sizeof result};
    if (ct_equity(bench_evaluator(run->spot->game), &query, &result, &error) != CT_OK)
        bench_fail("%s: %s", run->spot->name, error.message);
    run->equity = result.equity[0];
    run->standard_error = result.standard_error[0];
}

static void run_ours(void *context) {
    trial *run = context;
    ct_range *ranges[CT_EQUITY_MAX_PLAYERS] = {NULL};
    size_t count = 0;
    ct_error error;
    for (const char *text = run->spot->players; *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        if (ct_range_parse(run->spot->game, text, length, &ranges[count++], &error))
            bench_fail("%s", error.message);
        text += length;
    }
    solve(run, ranges, count);
    for (size_t i = 0; i < count; i++)
        ct_range_free(ranges[i]);
}

static void run_peer(void *context) {
    trial *run = context;
    run->declined = run->peer(run->spot->players, run->spot->board, run->spot->dead, run->samples,
                              &run->equity, &run->standard_error) != 0;
}

static void run_game_peer(void *context) {
    trial *run = context;
    run->declined = run->game_peer(ct_game_name(run->spot->game), run->spot->players,
                                   run->spot->board, &run->equity) != 0;
}

/* Coarse enough that rounding in two exact methods does not part them. */
static uint64_t equity_checksum(void *context) {
    return (uint64_t)llround(((const trial *)context)->equity * 1e7);
}

/* Samplers get different precision from a deal, so their work is counted in the independent tosses
 * of a coin that would give the same standard error. A first run finds that out. */
static void add(const char *name, trial run) {
    bench_contender contender = {name, run.peer ? run_peer : run_ours, equity_checksum, 1,
                                 run.samples > 0};
    if (run.samples) {
        contender.run(&run);
        contender.units = 0.25 / (run.standard_error * run.standard_error);
    }
    bench_add(contender, &run, sizeof run);
}

/* A peer is not told the game, so it gets only two hole cards from a full deck. */
static bool peer_accepts(trial brief) {
    if (ct_game_lowest_card(brief.spot->game) || ct_game_shape_of(brief.spot->game)->max_hole != 2)
        return false;
    brief.samples = 1;
    run_peer(&brief);
    return !brief.declined;
}

static void compare_spot(const spot *asked) {
    if (!bench_begin(asked->sampled ? "tosses" : "spots", "equity: %s", asked->name))
        return;
    uint64_t samples = !asked->sampled ? 0 : settings.quick ? QUICK_SAMPLES : SAMPLES;
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_equity");) {
        trial theirs = {asked, (peer_function *)peer.function, .samples = samples};
        if (peer_accepts(theirs))
            add(peer.name, theirs);
    }
    for (bench_entrant peer = {0};
         !asked->sampled && !*asked->dead && bench_next_peer(&peer, "peer_game_equity");) {
        trial theirs = {asked, .game_peer = (game_peer_function *)peer.function};
        run_game_peer(&theirs);
        if (!theirs.declined)
            bench_add((bench_contender){peer.name, run_game_peer, equity_checksum, .units = 1},
                      &theirs, sizeof theirs);
    }
    add("cardtable", (trial){asked, .samples = samples, .threads = 1});
    bench_finish();
}

static void time_alone(const spot *asked) {
    if (!bench_begin("spots", "equity: %s", asked->name))
        return;
    add("cardtable", (trial){asked, .threads = 1});
    bench_finish();
}

typedef struct weighted_trial {
    trial run; /* first, for equity_checksum */
    ct_range *ranges[2];
} weighted_trial;

static void run_weighted(void *context) {
    weighted_trial *weighted = context;
    solve(&weighted->run, weighted->ranges, 2);
}

/* Two full ranges on a flop. They are made beforehand, as a solver's would be. */
static void compare_weights(void) {
    enum { EVEN, RANDOM, SPREAD, STYLES };
    static const char *const NAMES[] = {"unweighted", "random weights", "20 powers of ten"};
    static const spot FLOP = {"weights", "", "Ks7h2h", "", CT_HOLDEM, false};
    if (!bench_begin("spots", "equity: two full ranges with weights, flop"))
        return;
    weighted_trial trials[STYLES];
    ct_random random = ct_random_stream(1, 0);
    for (size_t style = 0; style < STYLES; style++) {
        trials[style].run = (trial){&FLOP, .threads = 1};
        for (size_t player = 0; player < 2; player++) {
            double weights[CT_COMBOS];
            for (size_t combo = 0; combo < CT_COMBOS; combo++) {
                double share = (double)((ct_random_next(&random) >> 11) + 1) * 0x1p-53;
                weights[combo] = style == EVEN ? 1 : style == RANDOM ? share : pow(10, -20 * share);
            }
            ct_error error;
            if (ct_range_of_weights(CT_HOLDEM, weights, &trials[style].ranges[player], &error))
                bench_fail("%s", error.message);
        }
        bench_add((bench_contender){NAMES[style], run_weighted, equity_checksum, 1, true},
                  &trials[style], sizeof *trials);
    }
    bench_finish();
    for (size_t style = 0; style < STYLES; style++)
        for (size_t player = 0; player < 2; player++)
            ct_range_free(trials[style].ranges[player]);
}

static void run_two_processes(void *context) {
    pid_t child = fork();
    if (child < 0)
        bench_fail("cannot start a process");
    run_ours(context);
    if (child == 0)
        _exit(0);
    int status;
    if (waitpid(child, &status, 0) < 0 || status != 0)
        bench_fail("the second process failed");
}

static void compare_threads(const char *method, spot asked, uint64_t samples) {
    if (!bench_begin("spots", "equity: threads, %s", method))
        return;
    trial run = {&asked, .samples = samples, .threads = 1};
    bench_add((bench_contender){"two processes", run_two_processes, equity_checksum, .units = 2},
              &run, sizeof run);
    run.threads = 2;
    bench_add((bench_contender){"two threads", run_ours, equity_checksum, .units = 1}, &run,
              sizeof run);
    bench_finish();
}

void suite_equity(void) {
    for (size_t i = 0; i < sizeof SPOTS / sizeof *SPOTS; i++)
        compare_spot(&SPOTS[i]);
    for (size_t i = 0; i < sizeof LARGE_SPOTS / sizeof *LARGE_SPOTS; i++)
        time_alone(&LARGE_SPOTS[i]);
    compare_weights();
    const char *board = settings.quick ? "Ks7h2h9d4h" : "Ks7h2h";
    compare_threads("sampled", (spot){"threads", SIX_RANDOM, "", "", CT_HOLDEM, true},
                    settings.quick ? QUICK_SAMPLES : 4 * SAMPLES);
    compare_threads("exact",
                    (spot){"threads", MEDIUM " " MEDIUM " random", board, "", CT_HOLDEM, false}, 0);
}
