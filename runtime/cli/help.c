#include "help.h"

#include <stdio.h>

enum { HELP_COLUMN = 26, PAGE_WIDTH = 80 };

static void print_lines(const char *first_prefix, const char *later_prefix, const char *text) {
    for (const char *prefix = first_prefix; *text; prefix = later_prefix) {
        int length = (int)strcspn(text, "\n");
        printf("%s%.*s\n", prefix, length, text);
        text += length + (text[length] == '\n');
    }
}

static void print_option(const option *entry) {
    int column = printf("  --%s", entry->name);
    if (entry->value_name)
        column += printf(" %s", entry->value_name);
    bool first = true;
    for (const char *word = entry->help; *word; word += strspn(word, " \n"), first = false) {
        int length = (int)strcspn(word, " \n");
        if (first ? column + 2 > HELP_COLUMN : column + 1 + length > PAGE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column +=
            printf("%*s%.*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "", length, word);
        word += length;
    }
    putchar('\n');
}

void help_print(const command_syntax *syntax, const option *options, size_t count) {
    print_lines("Usage: cardtable ", "       cardtable ", syntax->usage);
    printf("\n%s\n", syntax->about);
    if (options[0].name)
        puts("\nOptions:");
    for (size_t i = 0; i < count; i++)
        if (options[i].name)
            print_option(&options[i]);
        else
            printf("\n%s:\n", options[i].help);
    if (syntax->examples)
        print_lines("\nExamples:\n  ", "  ", syntax->examples);
}
