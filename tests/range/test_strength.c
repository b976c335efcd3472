/* Derives the order that "15%" follows from each class's exact equity against a random hand. */
#include <cardtable.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

typedef struct hand_class {
    double equity;
    int combos, index; /* of one combo, as results by combo are numbered */
} hand_class;

static ct_range *parse(const char *text) {
    ct_range *range;
    CHECK_EQ(ct_range_parse(CT_HOLDEM, text, strlen(text), &range, NULL), CT_OK);
    return range;
}

static int index_of(int high, int low) {
    return high * (high - 1) / 2 + low;
}

static int strongest_first(const void *left, const void *right) {
    double a = ((const hand_class *)left)->equity, b = ((const hand_class *)right)->equity;
    return (a < b) - (a > b);
}

static void rank_classes(hand_class classes[169]) {
    static ct_combo_equity by_combo[CT_EQUITY_COMBOS];
    ct_evaluator *holdem;
    CHECK_EQ(ct_evaluator_open(CT_HOLDEM, NULL, &holdem), CT_OK);
    ct_range *any = parse("random");
    const ct_equity_query query = {.size = sizeof query,
                                   .players = (const ct_range *[]){any, any},
                                   .player_count = 2,
                                   .method = CT_EQUITY_EXACT,
                                   .by_combo = {by_combo}};
    ct_equity_result result = {.size = sizeof result};
    CHECK_EQ(ct_equity(holdem, &query, &result, NULL), CT_OK);
    ct_range_free(any);
    ct_evaluator_close(holdem);

    hand_class *next = classes;
    for (int high = 0; high < 13; high++) {
        for (int low = 0; low <= high; low++) {
            int offsuit = index_of(4 * high + 1, 4 * low), suited = index_of(4 * high, 4 * low);
            *next++ = (hand_class){by_combo[offsuit].equity, high == low ? 6 : 12, offsuit};
            if (high != low)
                *next++ = (hand_class){by_combo[suited].equity, 4, suited};
        }
    }
    qsort(classes, 169, sizeof *classes, strongest_first);
}

TEST(percentages_follow_equity_against_a_random_hand) {
    hand_class classes[169];
    rank_classes(classes);
    int taken = 0;
    for (const hand_class *last = classes; last < classes + 169; taken += last++->combos) {
        char text[32];
        snprintf(text, sizeof text, "%.4f%%", (taken + 0.5) / 13.26);
        ct_range *range = parse(text);
        CHECK_EQ(ct_range_combo_count(range), taken + last->combos);
        bool has_last = false;
        uint8_t cards[2];
        for (size_t i = 0; ct_range_combo(range, i, cards) > 0; i++)
            has_last |= index_of(cards[0], cards[1]) == last->index;
        ct_range_free(range);
        CHECK(has_last);
    }
}
