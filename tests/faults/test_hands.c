#include "check.h"
#include "faults.h"

static ct_status open_omaha(void) {
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(CT_OMAHA, NULL, &evaluator);
    ct_evaluator_close(evaluator);
    return status;
}

TEST(opening_omaha) {
    CHECK(check_every_fault(open_omaha) > 0);
}

static ct_status first_percentile(void) {
    ct_evaluator *evaluator;
    double share;
    ct_status status = ct_evaluator_open(CT_SHORTDECK, NULL, &evaluator);
    if (status == CT_OK)
        status = ct_rank_percentile(evaluator, 1, 0, 7, &share);
    ct_evaluator_close(evaluator);
    return status;
}

TEST(counting_percentiles) {
    CHECK(check_every_fault(first_percentile) > 0);
}
