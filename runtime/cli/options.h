/* A command lists its options once, and that list both parses the arguments and prints the help.
 *
 *     uint64_t decks = 6;
 *     const option options[] = {
 *         {"decks", "N", "decks in the shoe (default 6)", .count = &decks, .min = 1, .max = 8},
 *         {0}};
 *     const command_syntax syntax = {.usage = "blackjack [OPTION...]", .about = "...",
 *                                    .options = options, .shared = TAKES_SEED | TAKES_FORMAT};
 *     arguments given = options_parse(&syntax, argc, argv); */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "output/output.h"
#include "syntax.h"

/* The options that commands share. */
enum {
    TAKES_GAME = 1 << 0,
    TAKES_TABLE = 1 << 1,
    TAKES_THREADS = 1 << 2,
    TAKES_SEED = 1 << 3,
    TAKES_FORMAT = 1 << 4,
    TAKES_KEEP_GOING = 1 << 5,
    TAKES_COLUMNS = 1 << 6, /* --columns, --keep-columns and --delimiter */
    TAKES_STRICT = 1 << 7,  /* for report_caution */
    TAKES_CARDS = 1 << 8,   /* for card_notation */
    TAKES_STAKES = 1 << 9,  /* --stakes and --stakes-columns: see input/stakes.h */
    TAKES_SVG = 1 << 10,    /* with TAKES_FORMAT, for a command that has a grid to draw */
    /* All that input/rows.h acts on. */
    TAKES_ROWS = TAKES_THREADS | TAKES_FORMAT | TAKES_KEEP_GOING | TAKES_COLUMNS | TAKES_STRICT
};

typedef struct stake_list {
    size_t count;
    double amounts[CT_SHOWDOWN_MAX_PLAYERS];
} stake_list;

typedef struct arguments {
    char **operands; /* what is no option */
    size_t operand_count;
    ct_game game;
    const char *table;
    unsigned threads; /* at least 1 */
    output_format format;
    uint64_t seed; /* drawn, and below 2^53 so that JSON keeps it, unless `seed_given` */
    bool game_given, seed_given, keep_going, keep_columns, strict;
    const char *columns;
    char delimiter; /* 0: found from the file */
    stake_list stakes;
    const char *stakes_columns;
} arguments;

/* Exits after --help or wrong usage. */
arguments options_parse(const command_syntax *syntax, int argc, char **argv);

/* What --cards says, which holds for all the cards of the run. */
ct_notation card_notation(void);

/* The evaluator for --game and --table, or NULL after saying why not. */
ct_evaluator *open_evaluator(const arguments *given);

/* Reports why a table (NULL: the built-in one) did not open. Returns STATUS_FAILED. */
int report_table_error(const char *path, ct_status status);

#endif
