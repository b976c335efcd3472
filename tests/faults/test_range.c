#include <string.h>

#include "check.h"
#include "faults.h"

static ct_status parse(ct_game game, const char *text) {
    ct_range *range;
    ct_status status = explained(ct_range_parse(game, text, strlen(text), &range, &fault_error));
    CHECK_EQ(range != NULL, status == CT_OK);
    ct_range_free(range);
    return status;
}

static ct_status parse_each_kind(void) {
    ct_status status = parse(CT_HOLDEM, "AhKh");
    if (status == CT_OK)
        status = parse(CT_HOLDEM, "22+,AKs:0.5");
    if (status == CT_OK)
        status = parse(CT_HOLDEM, "AA\n1.0;2100.5\n");
    if (status == CT_OK)
        status = parse(CT_RAZZ, "As2s3d");
    return status == CT_OK ? parse(CT_OMAHA, "random") : status;
}

static ct_status parse_omaha(void) {
    ct_status status = parse(CT_OMAHA, "AA@50, 1%");
    return status == CT_OK ? parse(CT_OMAHA8, "AA(2A)\n0.5;12\n") : status;
}

TEST(an_omaha_range_survives_failed_allocations) {
    CHECK(check_every_fault(parse_omaha) >= 17);
}

TEST(parsing_survives_failed_allocations) {
    CHECK_EQ(check_every_fault(parse_each_kind), 5);
}

static ct_status draw_a_hand(void) {
    ct_range *range;
    ct_status status =
        explained(ct_range_of_hand(CT_HOLDEM, (uint8_t[]){51, 47}, 2, &range, &fault_error));
    CHECK(status != CT_OK || ct_range_svg(range, "AsKs", NULL, 0) > 0);
    ct_range_free(range);
    return status;
}

TEST(a_hand_allocates_once_and_its_picture_never) {
    CHECK_EQ(check_every_fault(draw_a_hand), 1);
}

static ct_status parse_and_write(void) {
    ct_range *range;
    ct_status status = explained(ct_range_parse(CT_HOLDEM, "37%", 3, &range, &fault_error));
    if (status == CT_OK)
        status = explained(ct_range_write(range, NULL, 0, &(size_t){0}, &fault_error));
    ct_range_free(range);
    return status;
}

TEST(writing_survives_failed_allocations) {
    CHECK(check_every_fault(parse_and_write) >= 3);
}
