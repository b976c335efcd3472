#include "check.h"
#include "reference.h"

TEST(random_hands) {
    for (ct_game game = 0; game < 4; game++) {
        ct_evaluator *evaluator;
        if (game == CT_OMAHA)
            continue;
        CHECK_EQ(ct_evaluator_open(game, NULL, &evaluator), CT_OK);
        for (size_t i = 0; i < 300000; i++) {
            uint8_t cards[7];
            size_t size = 5 + i % 3;
            uint16_t rank, expected;
            reference_deal(game, cards, size);
            expected = reference_rank(game, cards, size);
            CHECK_EQ(ct_rank(evaluator, cards, size), expected);
            CHECK_EQ(ct_rank_deals(evaluator, cards, 3, cards + 3, size - 3, 1, &rank), CT_OK);
            CHECK_EQ(rank, expected);
        }
        ct_evaluator_close(evaluator);
    }
}
