#include "syntax.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>

#include "base/os.h"
#include "output/style.h"

enum { FIRST_OPTION_CODE = 256 };

/* ---- Values ---- */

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

/* ---- Arguments ---- */

void option_list_add(option_list *list, const option *entry) {
    if (list->count == MAX_OPTIONS)
        abort();
    list->entries[list->count++] = *entry;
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

/* getopt_long takes abbreviations, but a new option could break a script that used one. */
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

/* ---- Help ---- */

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

int option_list_read(option_list list, const command_syntax *syntax, int argc, char **argv) {
    bool help = false;
    option_list_add(&list, &(option){"help", NULL, "show this help", .flag = &help});
    read_options(&list, argc, argv, &help);
    if (help) {
        print_help(syntax, &list);
        ct_os_exit(STATUS_OK);
    }
    return optind;
}
