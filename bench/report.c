/* Results as text, or as JSON with one object a line. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "harness.h"

static void print_member(const char *key, const char *text) {
    printf("\"%s\": \"", key);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            printf("\\u%04x", *text);
        else
            putchar(*text);
    }
    putchar('"');
}

static void begin_row(const char *group, const char *name, const char *unit) {
    static char last_group[200];
    if (settings.json) {
        const char *const members[] = {"group", group, "name", name, "unit", unit};
        for (size_t i = 0; i < 6; i += 2) {
            fputs(i ? ", " : "{", stdout);
            print_member(members[i], members[i + 1]);
        }
        return;
    }
    if (strcmp(group, last_group) != 0)
        printf("\n%s\n", group);
    snprintf(last_group, sizeof last_group, "%s", group);
    printf("  %-36s", name);
}

static void end_row(void) {
    puts(settings.json ? "}" : "");
    fflush(stdout);
}

void report_rate(const char *group, const char *name, double rate, const char *unit, double ratio,
                 const char *baseline, const uint64_t *checksum) {
    begin_row(group, name, unit);
    if (settings.json) {
        printf(", \"per_second\": %.5g, \"ratio\": %.5g, ", rate, ratio);
        print_member("baseline", baseline);
    } else {
        bool millions = rate >= 1e5;
        printf("%10.2f %s%s/s %10.2fx", millions ? rate / 1e6 : rate, millions ? "M " : "  ", unit,
               ratio);
    }
    if (checksum && settings.json)
        printf(", \"checksum\": \"%016" PRIx64 "\"", *checksum);
    else if (checksum)
        printf("  %016" PRIx64, *checksum);
    end_row();
}

void bench_figure(const char *group, const char *name, double value, const char *unit) {
    begin_row(group, name, unit);
    if (settings.json)
        printf(", \"value\": %.5g", value);
    else
        printf("%10.2f %s", value, unit);
    end_row();
}

void report_unmeasured(const char *name, const char *reason) {
    begin_row("unmeasured", name, "");
    if (settings.json) {
        fputs(", ", stdout);
        print_member("reason", reason);
    } else {
        fputs(reason, stdout);
    }
    end_row();
}
