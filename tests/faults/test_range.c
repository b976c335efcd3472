#include <string.h>

#include "check.h"
#include "faults.h"

static ct_status parse(ct_game game, const char *text) {
    ct_range *range;
    ct_status status = ct_range_parse(game, text, strlen(text), &range, NULL);
    ct_range_free(range);
    return status;
}

static ct_status parse_each_kind(void) {
    ct_status status = parse(CT_HOLDEM, "AhKh");
    if (status == CT_OK)
        status = parse(CT_HOLDEM, "22+,AKs:0.5");
    return status == CT_OK ? parse(CT_OMAHA, "random") : status;
}

static ct_status parse_omaha(void) {
    return parse(CT_OMAHA, "AA@50, 1%");
}

TEST(an_omaha_range_survives_failed_allocations) {
    CHECK(check_every_fault(parse_omaha) >= 9);
}

TEST(parsing_survives_failed_allocations) {
    CHECK_EQ(check_every_fault(parse_each_kind), 3);
}

static ct_status parse_and_write(void) {
    ct_range *range;
    ct_status status = ct_range_parse(CT_HOLDEM, "37%", 3, &range, NULL);
    if (status == CT_OK)
        status = ct_range_write(range, NULL, 0, &(size_t){0}, NULL);
    ct_range_free(range);
    return status;
}

TEST(writing_survives_failed_allocations) {
    CHECK(check_every_fault(parse_and_write) >= 3);
}
