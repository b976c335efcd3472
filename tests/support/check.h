/* The test harness. A file of TEST(name) { ... } blocks is a whole program, run from the top of
 * the source tree. Arguments pick tests by a part of their name. */
#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TEST(name)                                                   \
    static void test_##name(void);                                   \
    __attribute__((constructor)) static void register_##name(void) { \
        check_register(#name, test_##name);                          \
    }                                                                \
    static void test_##name(void)

/* A failed check ends its test; the next test still runs. */
#define FAIL(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)
#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s", #condition))
#define CHECK_EQ(actual, expected) \
    check_equal(__FILE__, __LINE__, #actual, (long long)(actual), (long long)(expected))
#define CHECK_NEAR(actual, expected, tolerance) \
    check_near(__FILE__, __LINE__, #actual, actual, expected, tolerance)
#define CHECK_TEXT(actual, expected) check_text(__FILE__, __LINE__, #actual, actual, expected)
#define CHECK_CONTAINS(text, part) check_contains(__FILE__, __LINE__, #text, text, part)

/* True under `make test-full`, where samples grow into exhaustive sweeps. */
bool check_full(void);
_Noreturn void check_skip(const char *reason);

/* A seeded generator, restarted before each test. */
uint64_t check_random(void);
uint32_t check_random_below(uint32_t limit);

void check_register(const char *name, void (*run)(void));
__attribute__((format(printf, 3, 4))) _Noreturn void check_fail(const char *file, int line,
                                                                const char *format, ...);
void check_near(const char *file, int line, const char *what, double actual, double expected,
                double tolerance);
void check_text(const char *file, int line, const char *what, const char *actual,
                const char *expected);
void check_contains(const char *file, int line, const char *what, const char *text,
                    const char *part);

static inline void check_equal(const char *file, int line, const char *what, long long actual,
                               long long expected) {
    if (actual != expected)
        check_fail(file, line, "%s is %lld, expected %lld", what, actual, expected);
}

#endif
