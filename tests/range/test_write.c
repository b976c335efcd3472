/* A range's own text must read back equal, with no note. */
#include <stdio.h>
#include <string.h>

#include <cardtable.h>

#include "check.h"

static char written[1 << 16];

static ct_range *parse(ct_game game, const char *text) {
    ct_range *range;
    ct_error error;
    if (ct_range_parse(game, text, strlen(text), &range, &error) != CT_OK)
        FAIL("%s, in %.200s", error.message, text);
    return range;
}

/* Frees the range. */
static const char *round_trip(ct_game game, ct_range *range) {
    size_t length;
    CHECK_EQ(ct_range_write(range, written, sizeof written, &length, NULL), CT_OK);
    CHECK_EQ(length, strlen(written));
    ct_range *again = parse(game, written);
    double before[CT_COMBOS], after[CT_COMBOS];
    ct_range_weights(range, before, NULL);
    ct_range_weights(again, after, NULL);
    for (size_t combo = 0; combo < CT_COMBOS; combo++)
        if (before[combo] != after[combo])
            FAIL("combo %zu weighs %g, not %g, in %.200s", combo, after[combo], before[combo],
                 written);
    CHECK(!ct_range_note(again, 0));
    ct_range_free(range);
    ct_range_free(again);
    return written;
}

static const char *shortest(const char *text) {
    return round_trip(CT_HOLDEM, parse(CT_HOLDEM, text));
}

TEST(known_ranges) {
    CHECK_TEXT(shortest("KK,QQ,AA,AKs,AKo"), "QQ+,AK");
    CHECK_TEXT(shortest("99,88,77,A5s,A4s,A3s"), "99-77,A5s-A3s");
    CHECK_TEXT(shortest("T9s,98s,87s,76s"), "T9s-76s");
    CHECK_TEXT(shortest("AJo:0.5,AQo:0.5,AKo:0.5,AA"), "AA,AJo+:0.5");
    CHECK_TEXT(shortest("AhKh,AhQh,AhJh"), "AhJh+");
    CHECK_TEXT(shortest("AKo,AsKh:0"), "AKo,AsKh:0");
    CHECK_TEXT(shortest("100%"), "random");
    CHECK_TEXT(shortest("100%,72o:0"), "random,72o:0");
    CHECK_TEXT(shortest("KK:0"), "AA:0");
}

/* A run of classes in any of the three directions. */
static size_t add_piece(char *text, size_t room, unsigned lowest, const char *weight) {
    static const char RANKS[] = "23456789TJQKA";
    static const char *const SUITS[] = {"", "s", "o"};
    unsigned high = lowest + check_random_below(13 - lowest);
    unsigned low = lowest + check_random_below(high - lowest + 1);
    unsigned steps = check_random_below(low - lowest + 1);
    unsigned last_high = high == low || check_random_below(3) == 0 ? high - steps : high;
    const char *suits = high == low ? "" : SUITS[check_random_below(3)];
    size_t size = (size_t)snprintf(text, room, "%c%c%s", RANKS[high], RANKS[low], suits);
    if (steps)
        size += (size_t)snprintf(text + size, room - size, "-%c%c%s", RANKS[last_high],
                                 RANKS[low - steps], suits);
    return size + (size_t)snprintf(text + size, room - size, "%s,", weight);
}

TEST(runs_are_never_written_longer) {
    for (int round = 0; round < (check_full() ? 5000 : 1000); round++) {
        ct_game game = round % 4 ? CT_HOLDEM : CT_SHORTDECK;
        char text[256];
        size_t size = 0;
        for (size_t pieces = 1 + check_random_below(8); pieces-- > 0;)
            size += add_piece(text + size, sizeof text - size, ct_game_lowest_card(game) / 4U,
                              round % 3 ? "" : ":0.25");
        if (strlen(round_trip(game, parse(game, text))) >= size)
            FAIL("%s is written as %s", text, written);
    }
}

TEST(any_weights_read_back_equal) {
    for (int round = 0; round < (check_full() ? 600 : 120); round++) {
        ct_game game = round % 4 ? CT_HOLDEM : CT_SHORTDECK;
        const double levels[] = {0, round % 5 ? 1 : 0.75, 1.0 / 3, 1e-300};
        uint32_t level_count = 2 + check_random_below(3), noise = 1U << check_random_below(9);
        double weights[CT_COMBOS] = {0}, classes[13][13];
        for (size_t i = 0; i < sizeof classes / sizeof **classes; i++)
            classes[i / 13][i % 13] =
                levels[round % 7 ? check_random_below(level_count) : check_random_below(9) > 0];
        for (unsigned high = 0; high < 52; high++) {
            for (unsigned low = ct_game_lowest_card(game); low < high; low++) {
                double *weight = &weights[high * (high - 1) / 2 + low];
                *weight =
                    high % 4 == low % 4 ? classes[high / 4][low / 4] : classes[low / 4][high / 4];
                if (check_random_below(noise) == 0)
                    *weight = round % 11 ? levels[check_random_below(level_count)]
                                         : (double)(check_random() >> 11) * 0x1p-53;
            }
        }
        ct_range *range;
        CHECK_EQ(ct_range_of_weights(game, weights, &range, NULL), CT_OK);
        round_trip(game, range);
    }
}

TEST(the_text_is_cut_to_fit_and_omaha_is_refused) {
    ct_range *range = parse(CT_HOLDEM, "QQ+,AK");
    char text[4];
    size_t length;
    CHECK_EQ(ct_range_write(range, NULL, 0, &length, NULL), CT_OK);
    CHECK_EQ(length, 6);
    CHECK_EQ(ct_range_write(range, text, sizeof text, &length, NULL), CT_OK);
    CHECK_TEXT(text, "QQ+");
    ct_range_free(range);
    range = parse(CT_OMAHA, "AA");
    CHECK_EQ(ct_range_write(range, text, sizeof text, &length, NULL), CT_ERR_UNSUPPORTED);
    ct_range_free(range);
}
