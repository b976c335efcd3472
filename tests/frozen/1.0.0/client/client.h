/* A program written against release 1.0.0. It runs from the top of the source tree. */
#ifndef CLIENT_H
#define CLIENT_H

#include <cardtable.h>
#include <stdbool.h>
#include <string.h>

#define FROZEN "tests/frozen/"

/* A text and its length, as two arguments. */
#define TEXT(text) (text), strlen(text)

/* A failed expectation ends the program, since later calls would use what it left unset. */
#define EXPECT(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define EXPECT_OK(call) EXPECT((call) == CT_OK)
#define EXPECT_TEXT(actual, expected) EXPECT(same_text(actual, expected))
#define EXPECT_NEAR(actual, expected, tolerance) EXPECT(is_near(actual, expected, tolerance))

_Noreturn void fail(const char *file, int line, const char *condition);
void pass(const char *name);
bool same_text(const char *actual, const char *expected);
bool is_near(double actual, double expected, double tolerance);

/* A ct_progress that counts its calls in an int and asks to stop. */
int stop_at_once(void *calls, double done);

void check_constants(void);
void check_poker(void);
void check_blackjack(void);
void check_struct_sizes(void);

#endif
