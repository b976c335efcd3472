/* Ranks one batch of seeded random hands, for bench/python/model.py to trace. */
#include <cardtable.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_HANDS = 4096, MOST_CARDS = 7 };

static uint8_t boards[MOST_HANDS * MOST_CARDS], holes[MOST_HANDS * MOST_CARDS];
static uint64_t masks[MOST_HANDS];
static uint16_t ranks[MOST_HANDS], lows[MOST_HANDS];

/* Deals cards that are not yet in `held`, and returns it with them. */
static uint64_t deal(uint64_t held, uint8_t *cards, size_t count) {
    static uint64_t state = 1;
    while (count > 0) {
        state = state * UINT64_C(6364136223846793005) + 1;
        unsigned card = (unsigned)(state >> 33) % 52;
        uint64_t bit = UINT64_C(1) << (card % 4 * 16 + card / 4);
        if (!(held & bit))
            cards[--count] = (uint8_t)card;
        held |= bit;
    }
    return held;
}

static ct_game game_named(const char *name) {
    ct_game game = CT_HOLDEM;
    while (ct_game_name(game) && strcmp(ct_game_name(game), name) != 0)
        game++;
    return game;
}

int main(int argc, char **argv) {
    ct_evaluator *evaluator;
    if (argc != 6 || ct_evaluator_open(game_named(argv[1]), NULL, &evaluator)) {
        fputs("usage: one_batch GAME deals|holes|masks|split BOARD_CARDS HOLE_CARDS HANDS\n",
              stderr);
        return 2;
    }
    const char *call = argv[2];
    size_t board = strtoul(argv[3], NULL, 10), hole = strtoul(argv[4], NULL, 10);
    size_t count = strtoul(argv[5], NULL, 10);
    if (board > MOST_CARDS || hole > MOST_CARDS || count > MOST_HANDS)
        return 2;

    bool one_board = strcmp(call, "holes") == 0;
    uint64_t on_board = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !one_board)
            on_board = deal(0, boards + i * board, board);
        masks[i] = deal(on_board, holes + i * hole, hole);
    }
    if (strcmp(call, "masks") == 0)
        return ct_rank_masks(evaluator, masks, count, ranks);
    if (strcmp(call, "split") == 0)
        return ct_rank_split(evaluator, boards, board, count, holes, hole, count, ranks, lows);
    return (one_board ? ct_rank_holes : ct_rank_deals)(evaluator, boards, board, holes, hole, count,
                                                       ranks);
}
