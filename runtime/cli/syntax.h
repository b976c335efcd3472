/* Reads the arguments and prints the help, both from one list of options. */
#ifndef CLI_SYNTAX_H
#define CLI_SYNTAX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Set one of the five targets. A row with only `help` is a heading; an empty row ends a list. */
typedef struct option_entry {
    const char *name;       /* without the dashes */
    const char *value_name; /* "N" or "FILE"; NULL for a flag; for a choice, "one|two|three" */
    const char *help;       /* wrapped when it is printed */
    bool *flag;
    const char **text;
    uint64_t *count; /* 1000000, 1,000,000, 1_000_000 or 1e6 */
    double *real;
    int *choice;     /* the place of the word in `value_name`, from 0 */
    double min, max; /* of a count or a real, both allowed; a `max` of 0 is no limit */
    bool *given;     /* if not NULL, set when the option is used */
} option;

typedef struct command_syntax {
    const char *usage;     /* what follows "cardtable "; a line for each form */
    const char *about;     /* printed as it is, above the options; no last newline */
    const option *options; /* or NULL */
    unsigned shared;       /* the TAKES_ flags of options.h */
    const char *examples;  /* a line each, or NULL */
} command_syntax;

enum { MAX_OPTIONS = 64 };

typedef struct option_list {
    option entries[MAX_OPTIONS];
    size_t count;
} option_list;

void option_list_add(option_list *list, const option *entry);

/* Stores every option, and returns the place in `argv` from which the operands follow.
 * Exits after --help or wrong usage. */
int option_list_read(option_list list, const command_syntax *syntax, int argc, char **argv);

/* Reads a count as options do. False for anything else. */
bool parse_count(const char *text, uint64_t *count);

#endif
