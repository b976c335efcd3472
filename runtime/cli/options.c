#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>

#include "base/os.h"
#include "output/style.h"

enum { MAX_OPTIONS = 64, MAX_THREADS = 1024, FIRST_OPTION_CODE = 256 };

typedef struct option_list {
    option entries[MAX_OPTIONS];
    size_t count;
} option_list;

/* Shared options that are converted once parsing is over. */
typedef struct shared_values {
    int format, notation;
    uint64_t threads;
    const char *game, *delimiter, *stakes;
    bool help;
} shared_values;

static ct_notation chosen_notation;

ct_notation card_notation(void) {
    return chosen_notation;
}

static bool append_digit(uint64_t *value, int digit) {
    return !__builtin_mul_overflow(*value, 10, value) &&
           !__builtin_add_overflow(*value, digit, value);
}

static bool is_thousands_mark(const char *text) {
    return (*text == ',' || *text == '_') && strspn(text + 1, "0123456789") == 3;
}

bool parse_count(const char *text, uint64_t *count) {
    uint64_t value = 0;
    long exponent = 0;
    if (!ct_is_digit(*text))
        return false;
    for (bool in_fraction = false; *text && ct_lower(*text) != 'e'; text++) {
        if (ct_is_digit(*text) && append_digit(&value, *text - '0'))
            exponent -= in_fraction;
        else if (*text == '.' && !in_fraction)
            in_fraction = true;
        else if (in_fraction || !is_thousands_mark(text))
            return false;
    }
    if (*text) {
        char *end;
        long power = strtol(text + 1, &end, 10);
        if (end == text + 1 || *end || power < 0 || power > 99)
            return false;
        exponent += power;
    } else if (exponent < 0) {
        return false; /* 1.000 is a thousand to some people */
    }
    for (; exponent > 0; exponent--)
        if (!append_digit(&value, 0))
            return false;
    for (; exponent < 0 && value % 10 == 0; exponent++)
        value /= 10;
    *count = value;
    return exponent == 0;
}

static bool parse_real(const char *text, double *real) {
    char *end;
    *real = strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*real);
}

static bool parse_choice(const char *text, const char *words, int *choice) {
    ct_span word;
    for (*choice = 0; ct_next_choice(&words, &word); ++*choice)
        if (ct_span_is(word, text))
            return true;
    return false;
}

static bool is_within_limits(const option *entry, double value) {
    return value >= entry->min && (entry->max == 0 || value <= entry->max);
}

static _Noreturn void refuse_number(const option *entry, const char *kind, const char *text) {
    if (entry->max != 0)
        usage_error("--%s takes %s from %.15g to %.15g, not '%s'", entry->name, kind, entry->min,
                    entry->max, text);
    usage_error("--%s takes %s of %.15g or more, not '%s'", entry->name, kind, entry->min, text);
}

static _Noreturn void refuse_choice(const option *entry, const char *text) {
    bool wants_picture = strcmp(entry->name, "format") == 0 && ct_span_is(ct_span_of(text), "svg");
    usage_error("--%s takes %s, not '%s'%s", entry->name, entry->value_name, text,
                wants_picture ? ": only range, equity and blackjack --print-strategy draw" : "");
}

/* Elsewhere the last of a repeated option counts. Here that would drop what was meant to add up. */
static bool takes_a_list(const option *entry) {
    return entry->text &&
           (strcmp(entry->value_name, "CARDS") == 0 || strcmp(entry->value_name, "LIST") == 0);
}

static void store(const option *entry, const char *text) {
    if (entry->given)
        *entry->given = true;
    if (entry->flag)
        *entry->flag = true;
    if (entry->text)
        *entry->text = text;
    if (entry->count &&
        !(parse_count(text, entry->count) && is_within_limits(entry, (double)*entry->count)))
        refuse_number(entry, "a whole number", text);
    if (entry->real && !(parse_real(text, entry->real) && is_within_limits(entry, *entry->real)))
        refuse_number(entry, "a number", text);
    if (entry->choice && !parse_choice(text, entry->value_name, entry->choice))
        refuse_choice(entry, text);
}

static void append(option_list *list, const option *entry) {
    if (list->count == MAX_OPTIONS)
        abort();
    list->entries[list->count++] = *entry;
}

/* Lists the games, with `remark` after the first. The text lasts until the next call. */
static const char *game_choices(const char *remark) {
    static char text[256];
    ct_buffer list = ct_buffer_on(text, sizeof text);
    ct_buffer_printf(&list, "%s%s", ct_game_name(0), remark);
    for (ct_game game = 1; ct_game_name(game); game++)
        ct_buffer_printf(&list, "%s %s", ct_game_name(game + 1) ? "," : " or", ct_game_name(game));
    return ct_buffer_string(&list);
}

static void append_shared(option_list *list, unsigned wanted, arguments *given,
                          shared_values *values) {
    const struct {
        unsigned flag;
        option entry;
    } shared[] = {
        {TAKES_GAME,
         {"game", "GAME", game_choices(" (default)"), .text = &values->game,
          .given = &given->game_given}},
        {TAKES_TABLE,
         {"table", "FILE", "use this table file, not the built-in one", .text = &given->table}},
        {TAKES_CARDS,
         {"cards", "rank-first|suit-first|numbers|uci",
          "how cards are written: As (default), SA, 0 to 51, or a suit from 1 to 4 (h s d c) and a "
          "rank from 1 to 13 (the ace first)",
          .choice = &values->notation}},
        {TAKES_STAKES,
         {"stakes", "LIST",
          "what each seat put in, such as 50,200,200: adds the payouts, with side pots and "
          "uncalled bets",
          .text = &values->stakes}},
        {TAKES_STAKES,
         {"stakes-columns", "LIST",
          "with --columns, read each row's stakes from one column that lists them, or from a "
          "column for each seat",
          .text = &given->stakes_columns}},
        {TAKES_COLUMNS,
         {"columns", "LIST",
          "read only these columns of a CSV or TSV file, by header name or number: board,hole or "
          "2-8",
          .text = &given->columns}},
        {TAKES_COLUMNS,
         {"keep-columns", NULL, "with --columns, write the file's own columns before the results",
          .flag = &given->keep_columns}},
        {TAKES_COLUMNS,
         {"delimiter", "CHAR",
          "with --columns, the character between cells, or 'tab' (default: found from the file)",
          .text = &values->delimiter}},
        {TAKES_FORMAT,
         {"format", wanted & TAKES_SVG ? "text|csv|json|svg" : "text|csv|json",
          "how to write results (default text); JSON is an object a line",
          .choice = &values->format}},
        {TAKES_KEEP_GOING,
         {"keep-going", NULL, "write an error row for each bad row and go on",
          .flag = &given->keep_going}},
        {TAKES_STRICT,
         {"strict", NULL, "make every note an error, and take no row for a title or a comment",
          .flag = &given->strict}},
        {TAKES_SEED,
         {"seed", "N", "repeat a random run (default: one is drawn and reported)",
          .count = &given->seed, .given = &given->seed_given}},
        {TAKES_THREADS,
         {"threads", "N", "threads to use (default: one for each CPU)", .count = &values->threads,
          .min = 1, .max = MAX_THREADS}},
    };
    for (size_t i = 0; i < sizeof shared / sizeof *shared; i++)
        if (wanted & shared[i].flag)
            append(list, &shared[i].entry);
    append(list, &(option){"help", NULL, "show this help", .flag = &values->help});
}

static _Noreturn void refuse_option(const option_list *list, const char *argument) {
    if (optopt >= FIRST_OPTION_CODE) {
        const option *entry = &list->entries[optopt - FIRST_OPTION_CODE];
        if (entry->value_name)
            usage_error("--%s needs a value: %s", entry->name, entry->value_name);
        usage_error("--%s takes no value", entry->name);
    }
    if (optopt != 0)
        usage_error("unknown option '-%c'", optopt);
    usage_error("unknown option '%s'", argument);
}

/* getopt_long takes abbreviations, but a script that used one would break when an option is added.
 */
static void require_full_name(const option *entry, char **argv) {
    const char *argument = argv[optind - 1 - (optarg == argv[optind - 1])];
    if (strncmp(argument + 2, entry->name, strlen(entry->name)) != 0)
        usage_error("unknown option '%s'; did you mean --%s?", argument, entry->name);
}

static void read_options(const option_list *list, int argc, char **argv, bool *help) {
    struct option known[MAX_OPTIONS + 1] = {0};
    for (size_t i = 0, count = 0; i < list->count; i++)
        if (list->entries[i].name)
            known[count++] =
                (struct option){list->entries[i].name,
                                list->entries[i].value_name ? required_argument : no_argument, NULL,
                                FIRST_OPTION_CODE + (int)i};
    bool seen[MAX_OPTIONS] = {false};
    opterr = 0;
    optind = 0;
    for (int code; !*help && (code = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (code == 'h') {
            *help = true;
        } else if (code < FIRST_OPTION_CODE) {
            refuse_option(list, argv[optind - 1]);
        } else {
            const option *entry = &list->entries[code - FIRST_OPTION_CODE];
            require_full_name(entry, argv);
            if (seen[code - FIRST_OPTION_CODE] && takes_a_list(entry))
                usage_error("--%s is given twice: put everything in one", entry->name);
            seen[code - FIRST_OPTION_CODE] = true;
            store(entry, optarg);
        }
    }
}

static ct_game find_game(const char *name) {
    for (ct_game game = CT_HOLDEM; ct_game_name(game); game++)
        if (ct_span_is(ct_span_of(name), ct_game_name(game)))
            return game;
    usage_error("--game takes %s, not '%s'", game_choices(""), name);
}

static char find_delimiter(const char *text) {
    if (strcmp(text, "tab") == 0 || strcmp(text, "\\t") == 0)
        return '\t';
    if (strlen(text) != 1 || *text == '"' || !(ispunct((uint8_t)*text) || isblank((uint8_t)*text)))
        usage_error("--delimiter takes one punctuation mark or 'tab', not '%s'", text);
    return *text;
}

static void read_stakes(const char *text, arguments *given) {
    if (text && given->stakes_columns)
        usage_error("give --stakes or --stakes-columns, not both");
    if (given->stakes_columns && !given->columns)
        usage_error("--stakes-columns needs --columns");
    ct_error error;
    if (text && ct_stakes_parse(text, strlen(text), given->stakes.amounts, CT_SHOWDOWN_MAX_PLAYERS,
                                &given->stakes.count, &error) != CT_OK)
        usage_error("--stakes: %s%s", error.message,
                    given->columns ? "; a file's columns go in --stakes-columns" : "");
}

static uint64_t draw_seed(void) {
    uint64_t seed;
    if (!ct_os_random(&seed))
        ct_os_exit(report_error("cannot draw a seed (%s): give one with --seed", strerror(errno)));
    return seed >> 11;
}

/* Under a limit on memory, the stacks of all the threads that can start would leave none for work.
 */
static unsigned count_threads(uint64_t asked) {
    enum { MEMORY_PER_THREAD = 48 << 20 };
    uint64_t wanted = asked ? asked : ct_cpu_count(),
             room = ct_os_memory_limit() / MEMORY_PER_THREAD;
    return (unsigned)(wanted <= room ? wanted : room > 0 ? room : 1);
}

static void show_lines(ct_buffer *out, const char *first, const char *later, const char *text) {
    for (const char *prefix = first; *text; prefix = later) {
        int length = (int)strcspn(text, "\n");
        ct_buffer_printf(out, "%s%.*s\n", prefix, length, text);
        text += length + (text[length] == '\n');
    }
}

static void show_option(ct_buffer *out, const option *entry) {
    enum { HELP_COLUMN = 26, PAGE_WIDTH = 80 };
    size_t start = out->size;
    ct_buffer_printf(out, entry->value_name ? "  --%s %s" : "  --%s", entry->name,
                     entry->value_name);
    int gap = HELP_COLUMN - (int)(out->size - start);
    ct_buffer_printf(out, "%s%*s", gap < 2 ? "\n" : "", gap < 2 ? HELP_COLUMN : gap, "");
    show_wrapped(out, entry->help, HELP_COLUMN, PAGE_WIDTH);
}

static void print_help(const command_syntax *syntax, const option_list *list) {
    ct_buffer out = {0};
    show_lines(&out, "Usage: cardtable ", "       cardtable ", syntax->usage);
    ct_buffer_printf(&out, "\n%s\n%s", syntax->about, list->entries[0].name ? "\nOptions:\n" : "");
    for (const option *entry = list->entries; entry < list->entries + list->count; entry++)
        if (entry->name)
            show_option(&out, entry);
        else
            ct_buffer_printf(&out, "\n%s:\n", entry->help);
    if (syntax->examples)
        show_lines(&out, "\nExamples:\n  ", "  ", syntax->examples);
    output_write(&out);
    ct_buffer_free(&out);
}

arguments options_parse(const command_syntax *syntax, int argc, char **argv) {
    arguments given = {0};
    shared_values values = {0};
    option_list list = {0};
    bool has_headings = false;
    for (const option *entry = syntax->options; entry && entry->help; entry++) {
        has_headings |= !entry->name;
        append(&list, entry);
    }
    if (has_headings)
        append(&list, &(option){.help = "General"});
    append_shared(&list, syntax->shared, &given, &values);

    read_options(&list, argc, argv, &values.help);
    if (values.help) {
        print_help(syntax, &list);
        ct_os_exit(STATUS_OK);
    }
    if (!given.columns && (given.keep_columns || values.delimiter))
        usage_error("--%s needs --columns", given.keep_columns ? "keep-columns" : "delimiter");

    read_stakes(values.stakes, &given);
    report_set_strict(given.strict);
    chosen_notation = (ct_notation)values.notation;
    given.operands = argv + optind;
    given.operand_count = (size_t)(argc - optind);
    given.game = values.game ? find_game(values.game) : CT_HOLDEM;
    given.format = (output_format)values.format;
    given.threads = count_threads(values.threads);
    given.delimiter = values.delimiter ? find_delimiter(values.delimiter) : '\0';
    if ((syntax->shared & TAKES_SEED) && !given.seed_given)
        given.seed = draw_seed();
    return given;
}

int report_table_error(const char *path, ct_status status) {
    const char *reason = status == CT_ERR_IO ? strerror(errno) : ct_status_message(status);
    const char *kernel = getenv("CARDTABLE_KERNEL");
    if (status == CT_ERR_KERNEL && kernel)
        return report_error("CARDTABLE_KERNEL=%s: %s", kernel, reason);
    return report_error("%s: %s", path ? path : "the built-in table", reason);
}

ct_evaluator *open_evaluator(const arguments *given) {
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(given->game, given->table, &evaluator);
    if (status != CT_OK)
        report_table_error(given->table, status);
    return evaluator;
}
