/* cardtable-bench: picks the suites, loads the peers, and runs them. */
#include <dlfcn.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"
#include "suites.h"

static const struct {
    const char *name;
    void (*run)(void);
} SUITES[] = {{"rank", suite_rank},           {"nuts", suite_nuts},     {"draws", suite_draws},
              {"omaha", suite_omaha},         {"low", suite_low},       {"files", suite_files},
              {"equity", suite_equity},       {"ranges", suite_ranges}, {"solver", suite_solver},
              {"blackjack", suite_blackjack}, {"exact", suite_exact}};

enum { SUITE_COUNT = sizeof SUITES / sizeof *SUITES };

static void print_help(void) {
    fputs("Usage: cardtable-bench [OPTION...] [SUITE...]\n"
          "Time cardtable beside naive methods and outside evaluators, in turn, in one run.\n"
          "\nSuites (default: all):",
          stdout);
    for (size_t i = 0; i < SUITE_COUNT; i++)
        printf(" %s", SUITES[i].name);
    puts("\n\nOptions:\n"
         "      --peer FILE.so      add an outside evaluator (see docs/internals/benchmark.md); "
         "repeatable\n"
         "      --format text|json  JSON is one object a line\n"
         "      --repeats N         rounds to take medians over, 1 to 99 (default: 7)\n"
         "      --only TEXT         time only the groups with TEXT in their name\n"
         "      --quick             a smoke test, whose figures mean nothing\n"
         "  -h, --help              show this help\n"
         "      --version           show the version");
}

static _Noreturn void wrong_usage(const char *problem, const char *argument) {
    if (problem)
        fprintf(stderr, "cardtable-bench: %s: '%s'\n", problem, argument);
    fputs("Try 'cardtable-bench --help'.\n", stderr);
    exit(2);
}

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void add_peer(const char *path) {
    if (settings.peer_count == BENCH_MAX_PEERS)
        wrong_usage("too many peers", path);
    /* Without a slash, dlopen would search the system's folders instead of this one. */
    const char *name = file_name(path);
    char located[4096];
    snprintf(located, sizeof located, "%s%s", name == path ? "./" : "", path);
    void *library = dlopen(located, RTLD_NOW);
    if (!library)
        bench_fail("%s", dlerror());
    settings.peers[settings.peer_count].library = library;
    snprintf(settings.peers[settings.peer_count++].name, sizeof settings.peers->name, "%.*s",
             (int)strcspn(name, "."), name);
}

static unsigned parse_repeats(const char *text) {
    char *end;
    long repeats = strtol(text, &end, 10);
    if (*end || repeats < 1 || repeats > BENCH_MAX_REPEATS)
        wrong_usage("--repeats takes a number from 1 to 99", text);
    return (unsigned)repeats;
}

static void parse_options(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"peer", required_argument, NULL, 'p'},    {"format", required_argument, NULL, 'f'},
        {"repeats", required_argument, NULL, 'r'}, {"only", required_argument, NULL, 'o'},
        {"quick", no_argument, NULL, 'q'},         {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},       {0}};
    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'p':
            add_peer(optarg);
            break;
        case 'f':
            settings.json = strcmp(optarg, "json") == 0;
            if (!settings.json && strcmp(optarg, "text") != 0)
                wrong_usage("--format takes text or json", optarg);
            break;
        case 'r':
            settings.repeats = parse_repeats(optarg);
            break;
        case 'o':
            settings.only = optarg;
            break;
        case 'q':
            settings.quick = true;
            settings.repeats = 1;
            break;
        case 'h':
            print_help();
            exit(0);
        case 'v':
            printf("cardtable-bench %s\n", ct_version());
            exit(0);
        default:
            wrong_usage(NULL, NULL);
        }
    }
}

static size_t find_suite(const char *name) {
    for (size_t i = 0; i < SUITE_COUNT; i++)
        if (strcmp(name, SUITES[i].name) == 0)
            return i;
    wrong_usage("no such suite", name);
}

int main(int argc, char **argv) {
    snprintf(settings.program, sizeof settings.program, "%.*scardtable",
             (int)(file_name(argv[0]) - argv[0]), argv[0]);
    parse_options(argc, argv);

    bool wanted[SUITE_COUNT] = {false};
    for (int i = optind; i < argc; i++)
        wanted[find_suite(argv[i])] = true;
    for (size_t i = 0; i < SUITE_COUNT; i++)
        if (wanted[i] || optind == argc)
            SUITES[i].run();
    return 0;
}
