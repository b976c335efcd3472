/* The shuffle is uniform, and its lanes are independent. */
#include <math.h>

#include "blackjack/simulate/blocks.h"
#include "check.h"

static ct_shoes shoes;

static void prepare(unsigned decks) {
    const ct_shoe_kernel *kernel;
    CHECK_EQ(ct_shoe_kernel_choose(&kernel), CT_OK);
    ct_shoes_prepare(&shoes, kernel, decks, NULL, 1);
}

static double chance(unsigned value) {
    return value == CT_TEN_VALUE ? 4.0 / 13 : 1.0 / 13;
}

static double misfit(double seen, double expected) {
    return (seen - expected) * (seen - expected) / expected;
}

static void check_chi_squared(double sum, double freedom) {
    CHECK_NEAR(sum, freedom, 4.5 * sqrt(2 * freedom));
}

TEST(every_position_holds_every_value_in_proportion) {
    int batches = check_full() ? 200000 : 2000;
    static unsigned seen[52][CT_VALUES];
    prepare(1);
    for (int batch = 0; batch < batches; batch++) {
        ct_shoes_start(&shoes, (uint64_t)batch);
        ct_shoes_reach(&shoes, 51);
        for (int position = 0; position < 52; position++)
            for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++)
                seen[position][shoes.cards[position][lane]]++;
    }
    double sum = 0;
    for (int position = 0; position < 52; position++)
        for (unsigned value = 0; value < CT_VALUES; value++)
            sum += misfit(seen[position][value], chance(value) * batches * CT_SHOE_LANES);
    check_chi_squared(sum, 52 * 9);
}

TEST(neighbouring_cards_and_lanes_pair_as_they_should) {
    enum { BATCHES = 4000 };
    static unsigned down[CT_VALUES][CT_VALUES], across[CT_VALUES][CT_VALUES];
    prepare(1);
    for (int batch = 0; batch < BATCHES; batch++) {
        ct_shoes_start(&shoes, (uint64_t)batch);
        ct_shoes_reach(&shoes, 1);
        for (unsigned lane = 0; lane < CT_SHOE_LANES; lane += 2) {
            down[shoes.cards[0][lane]][shoes.cards[1][lane]]++;
            across[shoes.cards[0][lane]][shoes.cards[0][(lane + 2 * batch + 1) % CT_SHOE_LANES]]++;
        }
    }
    double pairs = BATCHES * CT_SHOE_LANES / 2.0, down_sum = 0, across_sum = 0;
    for (unsigned first = 0; first < CT_VALUES; first++)
        for (unsigned second = 0; second < CT_VALUES; second++) {
            double after = (52 * chance(second) - (first == second)) / 51;
            down_sum += misfit(down[first][second], pairs * chance(first) * after);
            across_sum += misfit(across[first][second], pairs * chance(first) * chance(second));
        }
    check_chi_squared(down_sum, 99);
    check_chi_squared(across_sum, 99);
}

/* Too small a bias for statistics, so the first row is worked out again from ct_random_next. */
TEST(a_row_with_a_favouring_value_is_drawn_again) {
    enum { CARDS = 416 };
    int redrawn = 0;
    prepare(8);
    for (uint64_t batch = 0; batch < 200; batch++) {
        ct_random generators[CT_GENERATORS];
        for (unsigned i = 0; i < CT_GENERATORS; i++)
            generators[i] = ct_random_stream(1, batch * (CT_GENERATORS + CT_SHOE_LANES) + i);
        unsigned picks[CT_SHOE_LANES];
        for (bool fair = false; !fair; redrawn += !fair) {
            fair = true;
            uint64_t word = 0;
            for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++, word >>= 16) {
                if (lane % 4 == 0)
                    word = ct_random_next(&generators[lane / 4 % CT_GENERATORS]);
                picks[lane] = (word & 0xFFFF) * CARDS / 65536;
                fair &= (word & 0xFFFF) * CARDS % 65536 >= 65536 % CARDS;
            }
        }
        ct_shoes_start(&shoes, batch);
        ct_shoes_reach(&shoes, 0);
        for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++) {
            unsigned rank = picks[lane] / 32;
            CHECK_EQ(shoes.cards[0][lane], rank == 12            ? CT_ACE_VALUE
                                           : rank > CT_TEN_VALUE ? CT_TEN_VALUE
                                                                 : rank);
        }
    }
    CHECK(redrawn > 10);
}

TEST(discards_come_in_proportion) {
    prepare(1);
    double surplus[CT_VALUES] = {0};
    for (uint64_t batch = 0; batch < 300; batch++) {
        ct_shoes_start(&shoes, batch);
        ct_shoes_reach(&shoes, 51);
        for (unsigned lane = 0; lane < CT_SHOE_LANES; lane++) {
            ct_discards pile = ct_discards_of(&shoes, lane, 45);
            for (unsigned value = 0; value < CT_VALUES; value++)
                surplus[value] -= pile.counts[value] / 45.0;
            surplus[ct_discards_draw(&pile)]++;
        }
    }
    for (unsigned value = 0; value < CT_VALUES; value++)
        CHECK_NEAR(surplus[value], 0, 4 * sqrt(300 * CT_SHOE_LANES * chance(value)));
}
