#include "request.h"

#include "simulation.h"

static const char ABOUT[] =
    "Simulates casino blackjack: every round is dealt from a shuffled shoe and played\n"
    "out. By default the dealer stands on soft 17 and peeks, aces split once and get\n"
    "one card each, there is no surrender or insurance, and the bet is flat.\n"
    "Ctrl-C reports what has been played.";

static const char EXAMPLES[] =
    "cardtable blackjack --h17 --surrender --rounds 1e9\n"
    "cardtable blackjack --ramp 1:1,2:4,3:8,4:12 --indices hi-lo --bankroll 1000\n"
    "cardtable blackjack --decks 1 --strategy best --exact\n"
    "cardtable blackjack --count ko --count-by running --best-ramp 10\n"
    "cardtable blackjack --deal 454T7T693\n"
    "cardtable blackjack --merge monday.json tuesday.json";

/* The library reads these by their names. */
static const option RULES[] = {
    {.help = "Rules"},
    {"decks", "N", .help = "1 to 8 (default 6)"},
    {"h17", .help = "the dealer hits soft 17"},
    {"no-das", .help = "no doubling after a split"},
    {"double", "any|9-11|10-11", .help = "which first two cards may double (default any)"},
    {"surrender", .help = "late surrender"},
    {"early-surrender", "ten|all",
     .help = "surrender before a natural counts; ten: not against an ace"},
    {"max-hands", "N", .help = "split to at most this many hands, 1 to 4 (default 4)"},
    {"resplit-aces", .help = "aces may be split again"},
    {"hit-split-aces", .help = "split aces play like other hands"},
    {"no-hole-card", .help = "a dealer natural takes doubled and split bets too"},
    {"original-bets-only", .help = "with --no-hole-card, it takes only the first bet"},
    {"payout", "A:B", .help = "what a natural pays, such as 6:5 (default 3:2)"},
    {"penetration", "F",
     .help = "the share of the shoe dealt; 0 shuffles every round (default 0.75)"},
    {"rounds-per-shoe", "N", .help = "shuffle after this many rounds, in place of a cut card"},
    {"burn", "N", .help = "cards discarded unseen after a shuffle (default 0)"},
    {"seats", "N", .help = "1 to 7, counting yours; the others play basic strategy before you"},
    {"hands", "N", .help = "play 1 to 3 hands, each with a seat and the ramp's bet"},
    {"count-by", "true|running", .help = "the count that ramps and indices go by (default true)"},
    {"start-count", "N",
     .help = "the running count of a fresh shoe (default 0; for ko, 4 - 4 * decks)"},
    {"deck-step", "1|0.5|0.25", .help = "estimate the unseen decks to this (default: to the card)"},
    {"rounding", "floor|truncate|nearest", .help = "how the count is made whole (default floor)"},
    {"leave-below", "N", .help = "move to a fresh shoe when the count is below this"}};
enum { RULE_ROWS = sizeof RULES / sizeof *RULES };

static void set_rule(ct_blackjack_rules *rules, const char *name, const char *text) {
    ct_error error;
    if (ct_blackjack_set_rule(rules, name, text, strlen(text), &error) != CT_OK)
        usage_error("--%s", error.message);
}

static arguments parse(blackjack_request *asked, int argc, char **argv) {
    bool *game = &asked->game_given;
    const option others[] = {
        {.help = "Play"},
        {"strategy", "FILE",
         "a chart as CSV; basic, the chart for 4 to 8 decks (the default); best, the best chart "
         "for this game; or with --exact, composition",
         .text = &asked->strategy, .given = game},
        {"count", "SYSTEM",
         "hi-lo, hi-opt-1, hi-opt-2, ko, omega-2, zen, halves, or ten tags from 2 to ace",
         .text = &asked->count, .given = game},
        {"ramp", "LIST",
         "bets by count, as COUNT:BET,...; the lowest step covers all below it, and a bet of "
         "0 sits out",
         .text = &asked->ramp},
        {"indices", "FILE", "index plays and insurance as CSV, or hi-lo for the built-in set",
         .text = &asked->indices, .given = game},
        {.help = "Run"},
        {"rounds", "N", "rounds to play (default 1e8)", .count = &asked->rounds, .min = 1,
         .max = MAX_ROUNDS},
        {"error", "E", "play until the standard error is this small; 0.0001 is 0.01%",
         .real = &asked->error_goal, .min = MIN_ERROR},
        {.help = "Money"},
        {"bankroll", "B", "report the risk of losing this many units",
         .real = &asked->money.bankroll, .min = 0.01},
        {"trip", "N", "and of losing them within this many rounds", .count = &asked->money.trip,
         .min = 1, .max = MAX_ROUNDS},
        {"best-ramp", "SPREAD", "find the ramps with the highest SCORE, with bets from 1 to SPREAD",
         .count = &asked->money.spread, .min = 1, .max = MAX_SPREAD},
        {"sit-out", NULL, "with --best-ramp, report on the ramp that sits out bad counts",
         .flag = &asked->money.sit_out},
        {.help = "Exact values"},
        {"exact", NULL, "count the value of a round off the top", .flag = &asked->exact.exact},
        {"shoe", "COUNTS", "the cards left, from 2 to ten, then aces: 4,4,4,4,4,4,4,4,16,4",
         .text = &asked->exact.shoe},
        {"removal", NULL, "add the effects of removal, and the count's betting correlation",
         .flag = &asked->exact.removal},
        {"hand", "CARDS", "value every play of this hand, such as T6", .text = &asked->exact.hand},
        {"up", "CARD", "the up card that --hand is against", .text = &asked->exact.up},
        {.help = "In place of a run"},
        {"deal", "CARDS", "play one round from these ranks: player, up card, player, hole, draws",
         .text = &asked->deal},
        {"print-strategy", NULL, "write the chart in use", .flag = &asked->print_strategy},
        {"print-indices", NULL, "write the index plays in use, or else the built-in set",
         .flag = &asked->print_indices},
        {"find-indices", NULL, "derive index plays for this game and count, the best first",
         .flag = &asked->find_indices},
        {"merge", NULL,
         "add up runs that were saved with --format json; with --ramp or --best-ramp, price them "
         "anew",
         .flag = &asked->merge},
        {0}};
    struct {
        bool used;
        const char *text;
    } rules[RULE_ROWS] = {0};
    option options[RULE_ROWS + sizeof others / sizeof *others];
    memcpy(options, RULES, sizeof RULES);
    memcpy(options + RULE_ROWS, others, sizeof others);
    for (size_t i = 0; i < RULE_ROWS; i++) {
        options[i].flag = &rules[i].used;
        options[i].text = RULES[i].value_name ? &rules[i].text : NULL;
        options[i].given = game;
    }
    const command_syntax syntax = {.usage = "blackjack [OPTION...]\nblackjack --merge [FILE...]",
                                   .about = ABOUT,
                                   .options = options,
                                   .shared = TAKES_THREADS | TAKES_SEED | TAKES_FORMAT | TAKES_SVG |
                                             TAKES_STRICT,
                                   .examples = EXAMPLES};
    arguments given = options_parse(&syntax, argc, argv);
    for (size_t i = 0; i < RULE_ROWS; i++)
        if (rules[i].used)
            set_rule(&asked->rules, RULES[i].name, rules[i].text ? rules[i].text : "true");
    return given;
}

static void check_usage(const blackjack_request *asked, const arguments *given) {
    int other_jobs =
        (asked->deal != NULL) + asked->print_strategy + asked->print_indices + asked->merge;
    int analyses = asked->exact.exact + asked->find_indices;
    if (analyses && other_jobs + analyses > 1)
        usage_error("%s is a job of its own: leave out the other", asked->find_indices
                                                                       ? "--find-indices"
                                                                   : asked->exact.hand ? "--hand"
                                                                                       : "--exact");
    other_jobs += analyses;
    bool prints_best =
        asked->print_strategy && asked->strategy && ct_span_is(ct_span_of(asked->strategy), "best");
    if (asked->exact.shoe && !asked->exact.exact && !prints_best)
        usage_error("--shoe needs --exact, or --strategy best with --print-strategy");
    if (other_jobs > 1)
        usage_error("choose one of --deal, --print-strategy, --print-indices and --merge");
    if (given->format == FORMAT_SVG && !asked->print_strategy)
        usage_error("--format svg draws the chart, so it needs --print-strategy");
    if (given->operand_count && !asked->merge)
        usage_error("unexpected argument '%s': only --merge takes files", given->operands[0]);
    if (other_jobs && (asked->rounds || asked->error_goal > 0))
        usage_error("--rounds and --error apply only to a simulation");
    if (asked->merge && (asked->game_given || given->seed_given))
        usage_error("--merge takes the rules, the play and the seeds from its files");
    money_check_usage(&asked->money, asked->ramp, !other_jobs || asked->merge);
}

arguments blackjack_request_read(blackjack_request *asked, int argc, char **argv) {
    *asked = (blackjack_request){.rules = rules_of(NULL)};
    arguments given = parse(asked, argc, argv);
    exact_check_usage(&asked->exact, asked->strategy);
    check_usage(asked, &given);
    return given;
}
