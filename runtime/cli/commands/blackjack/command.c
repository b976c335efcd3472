/* cardtable blackjack: its options, and which of its jobs they ask for. */
#include <math.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "files.h"
#include "simulation.h"
#include "views.h"

#define DEFAULT_ROUNDS 100000000

typedef struct request {
    uint64_t decks, max_hands;
    int double_on;
    bool h17, no_das, surrender, resplit_aces, hit_split_aces, no_hole_card;
    const char *payout, *penetration;
    const char *strategy, *count, *ramp, *indices;
    bool game_given; /* any of the above */
    uint64_t rounds;
    double error_goal, bankroll;
    const char *deal;
    bool print_strategy, print_indices, merge;
} request;

static arguments parse(request *asked, int argc, char **argv) {
    bool *game = &asked->game_given;
    const option options[] = {
        {.help = "Rules"},
        {"decks", "N", "1 to 8 (default 6)", .count = &asked->decks, .min = 1, .max = 8,
         .given = game},
        {"h17", NULL, "the dealer hits soft 17", .flag = &asked->h17, .given = game},
        {"no-das", NULL, "no doubling after a split", .flag = &asked->no_das, .given = game},
        {"double", "any|9-11|10-11", "which first two cards may double (default any)",
         .choice = &asked->double_on, .given = game},
        {"surrender", NULL, "late surrender", .flag = &asked->surrender, .given = game},
        {"max-hands", "N", "split to at most this many hands, 1 to 4 (default 4)",
         .count = &asked->max_hands, .min = 1, .max = 4, .given = game},
        {"resplit-aces", NULL, "aces may be split again", .flag = &asked->resplit_aces,
         .given = game},
        {"hit-split-aces", NULL, "split aces play like other hands", .flag = &asked->hit_split_aces,
         .given = game},
        {"no-hole-card", NULL, "a dealer natural takes doubled and split bets too",
         .flag = &asked->no_hole_card, .given = game},
        {"payout", "A:B", "what a natural pays, such as 6:5 (default 3:2)", .text = &asked->payout,
         .given = game},
        {"penetration", "F", "the share of the shoe dealt; 0 shuffles every round (default 0.75)",
         .text = &asked->penetration, .given = game},
        {.help = "Play"},
        {"strategy", "FILE", "a chart as CSV (default: basic strategy for the rules)",
         .text = &asked->strategy, .given = game},
        {"count", "SYSTEM",
         "hi-lo, hi-opt-1, hi-opt-2, ko, omega-2, zen, halves, or ten tags from 2 to ace",
         .text = &asked->count, .given = game},
        {"ramp", "LIST",
         "bets by true count, as COUNT:BET,...; the lowest step covers all below it, and a bet of "
         "0 sits out",
         .text = &asked->ramp, .given = game},
        {"indices", "FILE", "index plays and insurance as CSV, or hi-lo for the built-in set",
         .text = &asked->indices, .given = game},
        {.help = "Run"},
        {"rounds", "N", "rounds to play (default 1e8)", .count = &asked->rounds, .min = 1,
         .max = MAX_ROUNDS},
        {"error", "E", "play until the standard error is this small; 0.0001 is 0.01%",
         .real = &asked->error_goal, .min = MIN_ERROR},
        {"bankroll", "B", "report the risk of losing this many units", .real = &asked->bankroll,
         .min = 0.01},
        {.help = "In place of a run"},
        {"deal", "CARDS", "play one round from these ranks: player, up card, player, hole, draws",
         .text = &asked->deal},
        {"print-strategy", NULL, "write the chart in use", .flag = &asked->print_strategy},
        {"print-indices", NULL, "write the index plays in use, or else the built-in set",
         .flag = &asked->print_indices},
        {"merge", NULL, "add up runs that were saved with --format json", .flag = &asked->merge},
        {0}};
    const command_syntax syntax = {
        .usage = "blackjack [OPTION...]\nblackjack --merge [FILE...]",
        .about =
            "Simulates casino blackjack: every round is dealt from a shuffled shoe and played\n"
            "out. By default the dealer stands on soft 17 and peeks, aces split once and get\n"
            "one card each, there is no surrender or insurance, and the bet is flat.\n"
            "Ctrl-C reports what has been played.",
        .options = options,
        .shared = TAKES_THREADS | TAKES_SEED | TAKES_FORMAT,
        .examples = "cardtable blackjack --h17 --surrender --rounds 1e9\n"
                    "cardtable blackjack --ramp 1:1,2:4,3:8,4:12 --indices hi-lo --bankroll 1000\n"
                    "cardtable blackjack --deal 454T7T693\n"
                    "cardtable blackjack --merge monday.json tuesday.json"};
    return options_parse(&syntax, argc, argv);
}

static void check_usage(const request *asked, const arguments *given) {
    int other_jobs =
        (asked->deal != NULL) + asked->print_strategy + asked->print_indices + asked->merge;
    if (other_jobs > 1)
        usage_error("choose one of --deal, --print-strategy, --print-indices and --merge");
    if (given->operand_count && !asked->merge)
        usage_error("unexpected argument '%s': only --merge takes files", given->operands[0]);
    if (other_jobs && (asked->rounds || asked->error_goal > 0))
        usage_error("--rounds and --error apply only to a simulation");
    if (asked->merge && (asked->game_given || given->seed_given))
        usage_error("--merge takes the rules, the play and the seeds from its files");
}

/* "6:5", "6/5" or "1.2". */
static void read_payout(const char *text, ct_blackjack_rules *rules) {
    char *end;
    double win = strtod(text, &end), stake = 1;
    if (*end == ':' || *end == '/')
        stake = strtod(end + 1, &end);
    for (unsigned whole = 1; whole <= 100 && !*end && stake > 0; whole++) {
        double paid = win / stake * whole;
        if (paid > 0.5 && paid < 100.5 && fabs(paid - round(paid)) < 1e-9) {
            rules->payout_win = (unsigned)round(paid);
            rules->payout_stake = whole;
            return;
        }
    }
    usage_error("--payout takes odds such as 3:2 or 6:5, each side from 1 to 100, not '%s'", text);
}

/* "0.75", "75%" or "4.5/6". */
static double read_penetration(const char *text) {
    char *end;
    double share = strtod(text, &end);
    if (end != text && strcmp(end, "%") == 0) {
        share /= 100;
        end++;
    } else if (end != text && *end == '/') {
        double whole = strtod(end + 1, &end);
        share = whole > 0 ? share / whole : NAN;
    }
    if (end == text || *end || !(share >= 0 && share <= 1))
        usage_error("--penetration takes a share from 0 to 1, such as 0.75 or 75%%, not '%s'",
                    text);
    return share;
}

static ct_blackjack_rules rules_of(const request *asked) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(NULL, &rules);
    if (asked->decks)
        rules.decks = (unsigned)asked->decks;
    if (asked->max_hands)
        rules.max_hands = (unsigned)asked->max_hands;
    if (asked->payout)
        read_payout(asked->payout, &rules);
    if (asked->penetration)
        rules.penetration = read_penetration(asked->penetration);
    rules.double_on = (ct_blackjack_double)asked->double_on;
    rules.h17 = asked->h17;
    rules.no_das = asked->no_das;
    rules.surrender = asked->surrender;
    rules.resplit_aces = asked->resplit_aces;
    rules.hit_split_aces = asked->hit_split_aces;
    rules.no_hole_card = asked->no_hole_card;
    if (rules.surrender && rules.no_hole_card)
        usage_error(
            "--surrender cannot be used with --no-hole-card: late surrender follows the peek");
    return rules;
}

static void set_from_option(ct_blackjack *game, ct_blackjack_setting setting, const char *name,
                            const char *text) {
    ct_error error;
    if (text && ct_blackjack_set(game, setting, text, strlen(text), NULL, &error) != CT_OK)
        usage_error("--%s: %s", name, error.message);
}

static int set_play(ct_blackjack *game, const request *asked) {
    set_from_option(game, CT_BLACKJACK_COUNT, "count", asked->count);
    set_from_option(game, CT_BLACKJACK_RAMP, "ramp", asked->ramp);
    int status = STATUS_OK;
    if (asked->indices ? ct_span_is(ct_span_of(asked->indices), "hi-lo") ||
                             ct_span_is(ct_span_of(asked->indices), "hilo")
                       : asked->print_indices) {
        set_from_option(game, CT_BLACKJACK_INDICES, "indices", "hi-lo");
        const char *system = ct_blackjack_setting_name(game, CT_BLACKJACK_COUNT);
        if (!system || strcmp(system, "hi-lo") != 0)
            report_note("the built-in indices were made for Hi-Lo, not for this count");
    } else if (asked->indices) {
        status = set_from_file(game, CT_BLACKJACK_INDICES, asked->indices);
    }
    if (status == STATUS_OK && asked->strategy && strcmp(asked->strategy, "basic") != 0)
        status = set_from_file(game, CT_BLACKJACK_STRATEGY, asked->strategy);
    return status;
}

static int simulate(const ct_blackjack *game, const request *asked, const arguments *given) {
    uint64_t rounds = asked->rounds || asked->error_goal > 0 ? asked->rounds : DEFAULT_ROUNDS;
    ct_blackjack_run run = simulation_start(given, "playing", rounds, asked->error_goal);
    ct_blackjack_result *result;
    ct_error error;
    int status = simulation_end(ct_blackjack_simulate(game, &run, &result, &error), &error);
    if (result)
        print_report(result, asked->bankroll, given->format);
    ct_blackjack_result_close(result);
    return status;
}

static int merge(const request *asked, const arguments *given) {
    ct_blackjack_result *merged = NULL;
    int status = given->operand_count ? STATUS_OK : merge_file(&merged, "-");
    for (size_t i = 0; i < given->operand_count && status == STATUS_OK; i++)
        status = merge_file(&merged, given->operands[i]);
    if (status == STATUS_OK)
        print_report(merged, asked->bankroll, given->format);
    ct_blackjack_result_close(merged);
    return status;
}

static int run_job(const ct_blackjack *game, const request *asked, const arguments *given) {
    if (asked->deal)
        return print_deal(game, asked->deal, given->format);
    if (asked->print_strategy)
        print_strategy(game, given->format);
    else if (asked->print_indices)
        print_indices(game, given->format);
    else
        return simulate(game, asked, given);
    return STATUS_OK;
}

int command_blackjack(int argc, char **argv) {
    request asked = {0};
    arguments given = parse(&asked, argc, argv);
    check_usage(&asked, &given);
    if (asked.merge)
        return merge(&asked, &given);

    ct_blackjack_rules rules = rules_of(&asked);
    ct_blackjack *game;
    ct_error error;
    if (ct_blackjack_open(&rules, &game, &error) != CT_OK)
        return report_error("%s", error.message);
    int status = set_play(game, &asked);
    if (status == STATUS_OK)
        status = run_job(game, &asked, &given);
    ct_blackjack_close(game);
    return status;
}
