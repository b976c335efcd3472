#include <stdio.h>
#include <string.h>

#include <cardtable.h>

#include "base/os.h"
#include "commands/commands.h"
#include "output/output.h"
#include "report.h"
#include "terminal.h"

static const struct command {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} COMMANDS[] = {
    {"rank", command_rank, "rank a hand a line"},
    {"showdown", command_showdown, "find the winners of a deal a line"},
    {"nuts", command_nuts, "name the best hand that an opponent could hold"},
    {"hand", command_hand, "explain one hand: what it is, what beats it, what improves it"},
    {"equity", command_equity, "work out how often hands and ranges win"},
    {"range", command_range, "show a range as a grid, and how it meets a board"},
    {"strength", command_strength, "write every hand's strength on a street, for poker AI"},
    {"nowin", command_nowin, "say whether a known blackjack deck can be beaten"},
    {"blackjack", command_blackjack, "simulate casino blackjack, or count its exact value"},
    {"table", command_table, "describe or verify a table file"},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void print_help(FILE *stream) {
    fputs("Usage: cardtable COMMAND [OPTION...] [ARGUMENT...]\n\n"
          "Poker hand ranks, equity and blackjack simulation, in bulk.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %-11s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
    fputs("\nOptions:\n"
          "  -h, --help     show this help; 'cardtable help COMMAND' shows a command's\n"
          "  -V, --version  show the version\n\n"
          "Examples:\n"
          "  echo 'As Ks Qs Js Ts 2c 3d' | cardtable rank\n"
          "  cardtable hand AhKh --board QhJh2c\n"
          "  cardtable equity AsKs QQ+,AKo --board Ks7h2h\n"
          "  cardtable blackjack --rounds 1e8 --h17\n\n"
          "Exit status: 0 success, 1 bad data or failed input or output, 2 wrong usage.\n",
          stream);
}

static int run_command(int argc, char **argv) {
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(argv[0], COMMANDS[i].name) == 0) {
            report_set_command(COMMANDS[i].name);
            return COMMANDS[i].run(argc, argv);
        }
    usage_error(argv[0][0] == '-' ? "unknown option '%s': options go after the command"
                                  : "unknown command '%s'",
                argv[0]);
}

static bool is_either(const char *argument, const char *one, const char *other) {
    return strcmp(argument, one) == 0 || strcmp(argument, other) == 0;
}

static int run(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return STATUS_USAGE;
    }
    if (is_either(argv[1], "--version", "-V")) {
        printf("cardtable %s\n", ct_version());
        return STATUS_OK;
    }
    if (!is_either(argv[1], "--help", "-h") && strcmp(argv[1], "help") != 0)
        return run_command(argc - 1, argv + 1);
    if (argc > 2)
        return run_command(2, (char *[]){argv[2], "--help", NULL});
    print_help(stdout);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    ct_os_start_program();
    ct_os_convert_arguments(argv);
    int status = run(argc, argv);
    output_flush();
    interrupt_pass_on();
    return status;
}
