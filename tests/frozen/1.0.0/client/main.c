#include "client.h"

#include <stdio.h>
#include <stdlib.h>

void fail(const char *file, int line, const char *condition) {
    printf("FAIL %s:%d: %s\n", file, line, condition);
    exit(EXIT_FAILURE);
}

void pass(const char *name) {
    printf("ok %s\n", name);
}

bool same_text(const char *actual, const char *expected) {
    return actual && strcmp(actual, expected) == 0;
}

bool is_near(double actual, double expected, double tolerance) {
    return actual - expected <= tolerance && expected - actual <= tolerance;
}

int stop_at_once(void *calls, double done) {
    EXPECT(done >= 0 && done <= 1);
    ++*(int *)calls;
    return 1;
}

int main(void) {
    check_constants();
    check_poker();
    check_blackjack();
    check_struct_sizes();

    ct_evaluator *evaluator;
    EXPECT(setenv("CARDTABLE_KERNEL", "no-such-kernel", 1) == 0);
    EXPECT(ct_evaluator_open(CT_HOLDEM, NULL, &evaluator) == CT_ERR_KERNEL);
    EXPECT(setenv("CARDTABLE_KERNEL", "scalar", 1) == 0);
    EXPECT_OK(ct_evaluator_open(CT_HOLDEM, NULL, &evaluator));
    EXPECT_TEXT(ct_evaluator_kernel(evaluator), "scalar");
    ct_evaluator_close(evaluator);
    pass("CARDTABLE_KERNEL");
    return EXIT_SUCCESS;
}
