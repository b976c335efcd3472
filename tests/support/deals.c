#include "deals.h"

#include "check.h"
#include "kernels.h"

#define CLUBS UINT64_C(0x1111111111111)

static uint64_t favoured_cards(unsigned lowest_card) {
    unsigned rank_count = 13 - lowest_card / 4;
    uint64_t suit = CLUBS << check_random_below(4), few_ranks = 0;
    for (int i = 0; i < 3; i++)
        few_ranks |= UINT64_C(15) << (lowest_card + 4 * check_random_below(rank_count));
    uint64_t run =
        UINT64_C(0xFFFFFF) << (lowest_card + 4 * check_random_below(rank_count - 4)) >> 4;
    run |= UINT64_C(15) << 48;
    const uint64_t choices[] = {suit, few_ranks, run, suit & run, suit | few_ranks, 0};
    return choices[check_random_below(sizeof choices / sizeof *choices)];
}

size_t skewed_deck(ct_game game, uint8_t deck[52]) {
    enum { SKEWED_CARDS = 11 };
    unsigned lowest = ct_game_lowest_card(game), size = 52 - lowest;
    for (unsigned i = 0; i < size; i++)
        deck[i] = (uint8_t)(lowest + i);
    uint64_t favoured = favoured_cards(lowest);
    unsigned most_tries = 2U << check_random_below(4);
    for (unsigned i = 0; i < size; i++) {
        unsigned pick, tries = i < SKEWED_CARDS ? most_tries : 1;
        do
            pick = i + check_random_below(size - i);
        while (--tries && !(favoured >> deck[pick] & 1));
        uint8_t card = deck[pick];
        deck[pick] = deck[i];
        deck[i] = card;
    }
    return size;
}

const ct_evaluator *shared_evaluator(ct_game game) {
    ct_evaluator *const *kernel = every_kernel(game);
    while (kernel[1])
        kernel++;
    return *kernel;
}
