/* cardtable-gen: builds, proves and writes the table files. */
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"
#include "gen.h"
#include "omaha_counts.h"
#include "omaha_order.h"

/* Tables are numbered as the games are, and those that rank no hands follow them. */
enum { PREFLOP = CT_GAME_COUNT, OMAHA_COUNTS, OMAHA_ORDER, TABLE_COUNT, MAX_THREADS = 1024 };

static const char *table_name(size_t which) {
    return which == PREFLOP        ? "preflop"
           : which == OMAHA_COUNTS ? CT_OMAHA_COUNTS_NAME
           : which == OMAHA_ORDER  ? CT_OMAHA_ORDER_NAME
                                   : CT_GAMES[which].name;
}

static void print_help(void) {
    fputs("Usage: cardtable-gen [OPTION...] [TABLE...]\n"
          "Rank every poker hand from the rules, prove the tables, and write each as TABLE.ctt.\n"
          "\nTables (default: all):",
          stdout);
    for (size_t which = 0; which < TABLE_COUNT; which++)
        printf(" %s", table_name(which));
    puts("\n\nOptions:\n"
         "  -o, --output DIR  the folder to write to (default: the current one)\n"
         "      --threads N   threads to use (default: the CPUs that this process may use)\n"
         "  -h, --help        show this help\n"
         "      --version     show the version");
}

static _Noreturn void wrong_usage(const char *problem, const char *argument) {
    if (problem)
        fprintf(stderr, "cardtable-gen: %s: '%s'\n", problem, argument);
    fputs("Try 'cardtable-gen --help'.\n", stderr);
    exit(2);
}

static unsigned parse_threads(const char *text) {
    char *end;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > MAX_THREADS)
        wrong_usage("--threads takes a number from 1 to 1024", text);
    return (unsigned)count;
}

static size_t find_table(const char *name) {
    for (size_t which = 0; which < TABLE_COUNT; which++)
        if (strcmp(name, table_name(which)) == 0)
            return which;
    wrong_usage("no such table", name);
}

static void add_five_card_sections(table *file, const ct_rules *rules) {
    ranking hands = ranking_from_rules(rules);
    add_hash_sections(file, &hands);
    add_digit_section(file, &hands);
    if (rules->shape.hole_cards_played)
        add_omaha_sections(file, &hands);
    ranking_free(&hands);
}

static void add_game_sections(table *file, const ct_rules *rules) {
    if (rules->shares)
        add_shares_section(file, rules, &CT_GAMES[find_table(rules->shares)]);
    else if (rules->family == CT_FAMILY_BADUGI)
        add_badugi_sections(file, rules);
    else
        add_five_card_sections(file, rules);
    if (rules->shape.pots > 1)
        add_low_sections(file, rules);
}

static void generate(size_t which, const char *folder) {
    table file = {.name = table_name(which)};
    if (which < CT_GAME_COUNT) {
        add_game_sections(&file, &CT_GAMES[which]);
    } else {
        ranking holdem = ranking_from_rules(&CT_GAMES[CT_HOLDEM]);
        (which == PREFLOP        ? add_preflop_sections
         : which == OMAHA_COUNTS ? add_omaha_count_section
                                 : add_omaha_order_section)(&file, &holdem);
        ranking_free(&holdem);
    }

    char *path;
    if (asprintf(&path, "%s/%s.ctt", folder, file.name) < 0)
        fatal("out of memory");
    fprintf(stderr, "%s: proved and written, %zu bytes\n", path, table_write(&file, path));
    free(path);
    table_free(&file);
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"output", required_argument, NULL, 'o'},
                                            {"threads", required_argument, NULL, 't'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    ct_os_convert_arguments(argv);
    const char *folder = ".";
    for (int option; (option = getopt_long(argc, argv, "o:h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'o':
            folder = optarg;
            break;
        case 't':
            set_thread_count(parse_threads(optarg));
            break;
        case 'h':
            print_help();
            return 0;
        case 'v':
            puts("cardtable-gen " CT_VERSION);
            return 0;
        default:
            wrong_usage(NULL, NULL);
        }
    }

    bool wanted[TABLE_COUNT] = {false};
    for (int i = optind; i < argc; i++)
        wanted[find_table(argv[i])] = true;
    if (!ct_os_make_folder(folder))
        fatal("%s: %s", folder, strerror(errno));
    for (size_t which = 0; which < TABLE_COUNT; which++)
        if (wanted[which] || optind == argc)
            generate(which, folder);
    return 0;
}
