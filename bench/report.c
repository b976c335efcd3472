#include "report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

bench_settings settings = {.repeats = 7};

void bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("cardtable-bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

static void print_member(const char *key, const char *text) {
    ct_buffer quoted = {0};
    ct_buffer_json(&quoted, text, strlen(text));
    printf("\"%s\": %s", key, ct_buffer_string(&quoted));
    ct_buffer_free(&quoted);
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

void report_figure(const char *group, const char *name, double value, const char *unit) {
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
