/* Every kernel classifies a batch as it does each hand alone, which test_draws.c checks. */
#include <stdlib.h>

#include "check.h"
#include "kernels.h"

/* Cards are drawn apart, so some repeat. A few are no card at all, and `suits` makes flushes. */
static uint8_t *random_cards(ct_game game, size_t count, unsigned suits) {
    const unsigned lowest = ct_game_lowest_card(game) / 4;
    uint8_t *cards = malloc(count);
    for (size_t i = 0; i < count; i++)
        cards[i] =
            (uint8_t)(check_random_below(64) == 0 ? check_random_below(256)
                                                  : 4 * (lowest + check_random_below(13 - lowest)) +
                                                        check_random_below(suits));
    return cards;
}

static void check_batch(ct_game game, size_t size, size_t count, bool shares_board,
                        unsigned suits) {
    const size_t board_count = shares_board ? 1 : count;
    uint8_t *boards = random_cards(game, size * board_count, suits);
    uint8_t *holes = random_cards(game, 2 * count, suits);
    uint8_t *made = malloc(count), *draws = malloc(count);
    for (ct_evaluator *const *kernel = every_kernel(game); *kernel; kernel++) {
        ct_status status =
            ct_classify(*kernel, boards, size, board_count, holes, 2, count, made, draws, NULL);
        ct_status expected = CT_OK;
        for (size_t i = 0; i < count; i++) {
            uint8_t alone[2];
            if (ct_classify(*kernel, boards + i % board_count * size, size, 1, holes + 2 * i, 2, 1,
                            alone, alone + 1, NULL) != CT_OK)
                expected = CT_ERR_INVALID_HAND;
            CHECK(made[i] == alone[0] && draws[i] == alone[1]);
        }
        CHECK_EQ(status, expected);
    }
    free(boards);
    free(holes);
    free(made);
    free(draws);
}

TEST(batches_of_any_length_and_any_bytes_equal_single_hands) {
    static const size_t COUNTS[] = {16, 31, 32, 33, 64, 255, 256, 257, 300, 1000};
    for (size_t i = 0; i < sizeof COUNTS / sizeof *COUNTS; i++)
        for (size_t size = 3; size <= 5; size++)
            for (unsigned way = 0; way < 8; way++)
                check_batch(way & 1 ? CT_HOLDEM : CT_SHORTDECK, size, COUNTS[i], way & 2,
                            way & 4 ? 2 : 4);
}
