/* The percentiles of Omaha and of the low games. */
#include <math.h>

#include "check.h"
#include "kernels.h"
#include "reference.h"

static double share_of(ct_game game, uint16_t rank, size_t board, size_t hole) {
    double share = -1;
    CHECK_EQ(ct_hand_percentile(*every_kernel(game), rank, board, hole, &share), CT_OK);
    return share;
}

TEST(omaha_rivers_have_the_published_totals) {
    static const uint16_t WORST_OF_CATEGORY[] = {7462, 6185, 3325, 2467, 1609,
                                                 1599, 322,  166,  10,   1};
    static const double DEALS[] = {13851662832, 122655542152, 170775844104, 40712657408,
                                   52289648688, 31216782384,  29424798576,  2225270496,
                                   368486160,   42807600};
    double beaten = 0;
    for (size_t i = 0; i < 10; beaten += DEALS[i++])
        CHECK_NEAR(share_of(CT_OMAHA, WORST_OF_CATEGORY[i], 5, 4) * 463563500400, beaten, 0.01);
}

static void check_sample(ct_game game, size_t board, size_t hole) {
    static unsigned hands[7463];
    unsigned total = check_full() ? 400000 : 8000, worse = 0;
    for (unsigned i = 0; i < total; i++) {
        uint8_t cards[11];
        reference_deal(game, cards, board + hole);
        hands[reference_rank_deal(game, cards, board, cards + board, hole)]++;
    }
    /* By the Dvoretzky-Kiefer-Wolfowitz bound, a sound table strays this far once in 10^5. */
    for (uint16_t rank = ct_rank_count(*every_kernel(game)); rank > 0; hands[rank--] = 0) {
        CHECK_NEAR(share_of(game, rank, board, hole), (double)worse / total, 2.5 / sqrt(total));
        worse += hands[rank];
    }
}

TEST(every_size_agrees_with_a_sample) {
    for (size_t board = 3; board <= 5; board++)
        for (size_t hole = 4; hole <= 6; hole++)
            check_sample(CT_OMAHA8, board, hole);
    for (ct_game game = CT_STUD; game <= CT_BADUGI; game++)
        for (size_t size = ct_game_shape_of(game)->min_hand;
             size <= ct_game_shape_of(game)->max_hand; size++)
            check_sample(game, 0, size);
}

TEST(the_best_low_hands_tie_with_their_other_suitings) {
    CHECK_NEAR(share_of(CT_RAZZ, 1, 0, 5), 1 - 1024.0 / 2598960, 1e-15);
    CHECK_NEAR(share_of(CT_DEUCE_TO_SEVEN, 1, 0, 5), 1 - 1020.0 / 2598960, 1e-15);
    CHECK_NEAR(share_of(CT_BADUGI, 1, 0, 4), 1 - 24.0 / 270725, 1e-15);
}
