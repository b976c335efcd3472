#include "check.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TESTS = 256 };

static struct {
    const char *name;
    void (*run)(void);
} tests[MAX_TESTS];
static size_t test_count, current, failures;
static jmp_buf end_of_test;
static uint64_t random_state;

void check_register(const char *name, void (*run)(void)) {
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count].name = name;
    tests[test_count++].run = run;
}

bool check_full(void) {
    return getenv("TEST_FULL") != NULL;
}

void check_skip(const char *reason) {
    printf("skip %s: %s\n", tests[current].name, reason);
    longjmp(end_of_test, 1);
}

void check_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("FAIL %s: %s:%d: ", tests[current].name, file, line);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    failures++;
    longjmp(end_of_test, 1);
}

void check_near(const char *file, int line, const char *what, double actual, double expected,
                double tolerance) {
    if (!(fabs(actual - expected) <= tolerance))
        check_fail(file, line, "%s is %.12g, expected %.12g within %g", what, actual, expected,
                   tolerance);
}

void check_text(const char *file, int line, const char *what, const char *actual,
                const char *expected) {
    if (!actual || strcmp(actual, expected) != 0)
        check_fail(file, line, "%s is \"%s\", expected \"%s\"", what, actual ? actual : "NULL",
                   expected);
}

void check_contains(const char *file, int line, const char *what, const char *text,
                    const char *part) {
    if (!text || !strstr(text, part))
        check_fail(file, line, "%s is \"%s\", which lacks \"%s\"", what, text ? text : "NULL",
                   part);
}

uint64_t check_random(void) {
    uint64_t value = random_state += 0x9E3779B97F4A7C15U;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

uint32_t check_random_below(uint32_t limit) {
    return (uint32_t)((check_random() >> 32) * limit >> 32);
}

static void run_current(void) {
    random_state = 0;
    if (setjmp(end_of_test) == 0) {
        tests[current].run();
        printf("ok %s\n", tests[current].name);
    }
    fflush(stdout);
}

int main(int argc, char **argv) {
    for (current = 0; current < test_count; current++) {
        bool chosen = argc == 1;
        for (int i = 1; i < argc; i++)
            chosen |= strstr(tests[current].name, argv[i]) != NULL;
        if (chosen)
            run_current();
    }
    return failures != 0;
}
