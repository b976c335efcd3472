#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "deals.h"
#include "guard.h"
#include "kernels.h"
#include "reference.h"

static uint8_t *dealt_by(const ct_evaluator *evaluator, ct_dealing dealing) {
    dealing.size = sizeof dealing;
    uint8_t *cards = malloc(dealing.count * dealing.cards_per_deal + 1);
    CHECK_EQ(ct_random_deals(evaluator, &dealing, cards, NULL), CT_OK);
    return cards;
}

/* Pearson's statistic must lie within five standard deviations, on either side. */
static void check_uniform(const uint32_t *counts, size_t size, size_t cells, size_t samples) {
    double expected = (double)samples / (double)cells, statistic = 0, freedom = (double)cells - 1;
    size_t filled = 0;
    for (size_t i = 0; i < size; i++) {
        filled += counts[i] > 0;
        if (counts[i] > 0)
            statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    CHECK_EQ(filled, cells);
    CHECK_NEAR(statistic, freedom, 5 * sqrt(2 * freedom));
}

TEST(every_shape_is_sound_and_the_same_on_every_kernel) {
    for (size_t trial = 0; trial < 300; trial++) {
        ct_game game = trial % 3 ? CT_HOLDEM : CT_SHORTDECK;
        uint32_t deck = 52U - ct_game_lowest_card(game);
        ct_dealing dealing = {.count = 1 + check_random_below(400), .seed = check_random()};
        size_t size = dealing.cards_per_deal = 1 + trial / 3 % (trial % 2 ? deck : 9);
        dealing.dead_count = check_random_below(deck - (uint32_t)size + 1);
        dealing.dead_by_row = check_random() % 2;
        size_t stride = dealing.dead_by_row ? dealing.dead_count : 0;
        static uint8_t dead[400 * 52];
        for (size_t row = 0; row < (stride ? dealing.count : 1); row++)
            reference_deal(game, dead + row * stride, dealing.dead_count);
        dealing.dead = dead;
        uint8_t *first = dealt_by(every_kernel(game)[0], dealing);
        for (size_t row = 0; row < dealing.count; row++) {
            uint8_t all[52];
            memcpy(all, first + row * size, size);
            memcpy(all + size, dead + row * stride, dealing.dead_count);
            CHECK_EQ(ct_cards_check(game, all, size + dealing.dead_count, NULL), CT_OK);
        }
        dealing.size = sizeof dealing;
        for (ct_evaluator *const *kernel = every_kernel(game); *kernel; kernel++) {
            uint8_t *at_end = guarded_region() + GUARDED_BYTES - dealing.count * size;
            CHECK_EQ(ct_random_deals(*kernel, &dealing, at_end, NULL), CT_OK);
            CHECK(memcmp(at_end, first, dealing.count * size) == 0);
        }
        free(first);
    }
}

TEST(neither_threads_nor_the_count_change_a_deal) {
    ct_dealing dealing = {.count = 600001, .cards_per_deal = 7, .seed = 5, .threads = 1};
    uint8_t *whole = dealt_by(every_kernel(CT_HOLDEM)[0], dealing);
    for (dealing.threads = 0; dealing.threads < 6; dealing.threads++, dealing.count -= 70001) {
        uint8_t *part = dealt_by(shared_evaluator(CT_HOLDEM), dealing);
        CHECK(memcmp(part, whole, 7 * dealing.count) == 0);
        free(part);
    }
    dealing.seed++;
    uint8_t *other = dealt_by(shared_evaluator(CT_HOLDEM), dealing);
    CHECK(memcmp(other, whole, 7) != 0);
    free(other);
    free(whole);
}

TEST(any_two_places_hold_every_pair_equally_often) {
    enum { COUNT = 400000, SIZE = 9 };
    uint8_t *cards = dealt_by(shared_evaluator(CT_HOLDEM),
                              (ct_dealing){.count = COUNT, .cards_per_deal = SIZE, .seed = 1});
    for (size_t late = 1; late < SIZE; late++) {
        for (size_t early = 0; early < late; early++) {
            uint32_t counts[52 * 52] = {0};
            for (size_t row = 0; row < COUNT; row++)
                counts[52 * cards[SIZE * row + early] + cards[SIZE * row + late]]++;
            check_uniform(counts, 52 * 52, 52 * 51, COUNT);
        }
    }
    /* Rows at these distances share a random number, a stream, or a place in their blocks. */
    const size_t distances[] = {1, 2, 8, 64, 16384};
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++) {
        uint32_t counts[52 * 52] = {0};
        for (size_t row = distances[i]; row < COUNT; row++)
            counts[52 * cards[SIZE * row] + cards[SIZE * (row - distances[i])]]++;
        check_uniform(counts, 52 * 52, 52 * 52, COUNT - distances[i]);
    }
    free(cards);
}

TEST(every_order_of_the_last_cards_is_equally_likely) {
    enum { COUNT = 200000, LEFT = 5 };
    uint8_t deck[36], place[52] = {0};
    reference_deal(CT_SHORTDECK, deck, sizeof deck);
    for (size_t i = 0; i < LEFT; i++)
        place[deck[i]] = (uint8_t)i;
    ct_dealing dealing = {
        .count = COUNT, .cards_per_deal = LEFT, .dead = deck + LEFT, .dead_count = 36 - LEFT};
    uint8_t *cards = dealt_by(shared_evaluator(CT_SHORTDECK), dealing);
    uint32_t counts[3125] = {0};
    for (size_t row = 0; row < COUNT; row++) {
        size_t order = 0;
        for (size_t i = 0; i < LEFT; i++)
            order = LEFT * order + place[cards[LEFT * row + i]];
        counts[order]++;
    }
    check_uniform(counts, 3125, 120, COUNT);
    free(cards);
}

/* Without rejection, 16 of the 52 cards would be likelier by one part in 1,260. */
TEST(no_card_gains_from_rounding) {
    enum { COUNT = 1 << 20 };
    if (!check_full())
        check_skip("it takes a billion deals");
    uint32_t counts[52] = {0};
    for (uint64_t seed = 0; seed < 1024; seed++) {
        ct_dealing dealing = {.count = COUNT, .cards_per_deal = 1, .seed = seed};
        uint8_t *cards = dealt_by(shared_evaluator(CT_HOLDEM), dealing);
        for (size_t i = 0; i < COUNT; i++)
            counts[cards[i]]++;
        free(cards);
    }
    check_uniform(counts, 52, 52, (size_t)COUNT * 1024);
}

TEST(bad_requests_are_refused) {
    const ct_evaluator *short_deck = shared_evaluator(CT_SHORTDECK);
    uint8_t cards[100] = {0}, dead[] = {20, 21, 30, 30};
    ct_error error;
    ct_dealing dealing = {sizeof dealing, 2, 35, .dead = dead, .dead_count = 2};
    CHECK_EQ(ct_random_deals(short_deck, &dealing, cards, &error), CT_ERR_ARGUMENT);
    CHECK_TEXT(error.message, "a deck of 36 with 2 dead cannot give 35 cards");
    dealing.cards_per_deal = 3;
    dealing.dead_by_row = 1;
    const uint8_t bad[] = {30, 15, 52, 64 + 40, 255};
    for (size_t i = 0; i < sizeof bad; i++) {
        dead[3] = bad[i];
        CHECK_EQ(ct_random_deals(short_deck, &dealing, cards, &error), CT_ERR_INVALID_HAND);
        CHECK_CONTAINS(error.message, "row 1: ");
    }
    CHECK_EQ(cards[0], 0);
    dealing.size = 0;
    CHECK_EQ(ct_random_deals(short_deck, &dealing, cards, NULL), CT_ERR_ARGUMENT);
}
