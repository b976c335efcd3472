#include <string.h>

#include "base/subsets.h"
#include "check.h"

TEST(binomials_follow_pascals_rule) {
    for (size_t from = 0; from <= CT_MAX_SET; from++) {
        CHECK_EQ(ct_choose(from, 0), 1);
        for (size_t size = 1; size <= CT_MAX_SUBSET; size++)
            CHECK_EQ(ct_choose(from, size),
                     from ? ct_choose(from - 1, size - 1) + ct_choose(from - 1, size) : 0);
    }
}

TEST(the_walk_the_numbers_and_the_batches_agree) {
    static const uint8_t ITEMS[] = {9, 4, 7, 1, 30, 22, 5, 51, 0, 13};
    for (size_t size = 0; size <= CT_MAX_SUBSET; size++) {
        uint8_t members[CT_MAX_SUBSET], found[CT_MAX_SUBSET];
        ct_subsets walk = ct_subsets_of(ITEMS, sizeof ITEMS, size);
        ct_subset_first(members, size, 0);
        uint64_t number = 0;
        do {
            CHECK_EQ(ct_subset_number(members, size), number);
            ct_subset_at(found, size, number++);
            CHECK(memcmp(found, members, size) == 0);
            CHECK_EQ(ct_subsets_fill(&walk, found, 0, 1), 1);
            for (size_t i = 0; i < size; i++)
                CHECK_EQ(found[i], ITEMS[members[i]]);
        } while (ct_subset_next(members, size, 0, sizeof ITEMS));
        CHECK_EQ(number, ct_choose(sizeof ITEMS, size));
        CHECK_EQ(ct_subsets_fill(&walk, found, 0, 1), 0);
    }
}
