#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "deals.h"
#include "reference.h"

typedef struct shape {
    ct_game game;
    size_t board, hole, players;
} shape;

/* Gives one card another's value, or one outside the deck. */
static void spoil(const shape *of, uint8_t *cards) {
    uint32_t count = (uint32_t)(of->board + of->players * of->hole), at = check_random_below(count);
    uint32_t outside = 52 + check_random_below(204 + ct_game_lowest_card(of->game));
    cards[at] = check_random_below(2) ? cards[(at + 1 + check_random_below(count - 1)) % count]
                                      : (uint8_t)outside;
}

static void check_deal(const shape *of, const uint8_t *board, const uint8_t *holes, bool spoiled,
                       const uint16_t *ranks, uint32_t winners) {
    uint16_t best = CT_RANK_INVALID;
    for (size_t player = 0; player < of->players; player++) {
        CHECK_EQ(ranks[player], spoiled ? CT_RANK_INVALID
                                        : reference_rank_deal(of->game, board, of->board,
                                                              holes + player * of->hole, of->hole));
        best = ranks[player] < best ? ranks[player] : best;
    }
    for (size_t player = 0; player < 32; player++)
        CHECK_EQ(winners >> player & 1, !spoiled && player < of->players && ranks[player] == best);
}

/* Buffers have no spare byte, so that a sanitizer sees any overrun. */
static void check_batch(const shape *of, size_t count, size_t spoil_every) {
    size_t hole_cards = of->players * of->hole;
    uint8_t *boards = malloc(of->board ? count * of->board : 1),
            *holes = malloc(count * hole_cards);
    uint16_t *ranks = malloc(count * of->players * sizeof *ranks);
    uint32_t *winners = malloc(count * sizeof *winners);
    for (size_t deal = 0; deal < count; deal++) {
        uint8_t deck[52];
        skewed_deck(of->game, deck);
        if ((deal + 1) % spoil_every == 0)
            spoil(of, deck);
        memcpy(boards + deal * of->board, deck, of->board);
        memcpy(holes + deal * hole_cards, deck + of->board, hole_cards);
    }
    CHECK_EQ(ct_showdown_batch(shared_evaluator(of->game), of->board ? boards : NULL, of->board,
                               holes, of->hole, of->players, count, ranks, winners),
             count >= spoil_every ? CT_ERR_INVALID_HAND : CT_OK);
    for (size_t deal = 0; deal < count; deal++)
        check_deal(of, boards + deal * of->board, holes + deal * hole_cards,
                   (deal + 1) % spoil_every == 0, ranks + deal * of->players, winners[deal]);
    free(boards);
    free(holes);
    free(ranks);
    free(winners);
}

TEST(every_shape_matches_the_reference) {
    static const shape SHAPES[] = {
        {CT_HOLDEM, 5, 2, 2},     {CT_HOLDEM, 5, 2, 23},        {CT_HOLDEM, 4, 2, 9},
        {CT_HOLDEM, 3, 2, 6},     {CT_HOLDEM, 3, 4, 3},         {CT_HOLDEM, 5, 1, 3},
        {CT_HOLDEM, 0, 5, 10},    {CT_HOLDEM, 0, 6, 2},         {CT_HOLDEM, 0, 7, 7},
        {CT_OMAHA, 5, 4, 11},     {CT_OMAHA, 4, 5, 3},          {CT_OMAHA, 3, 6, 2},
        {CT_SHORTDECK, 5, 2, 15}, {CT_SHORTDECK_TRIPS, 0, 7, 5}};
    for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
        size_t count = (check_full() ? 100000 : 2200) / SHAPES[i].players;
        check_batch(&SHAPES[i], 1, 2);
        check_batch(&SHAPES[i], count, count + 1);
        check_batch(&SHAPES[i], count, 3);
    }
}

static ct_status try_shape(ct_game game, size_t board, size_t hole, size_t players) {
    return ct_showdown_batch(shared_evaluator(game), NULL, board, NULL, hole, players, 0, NULL,
                             NULL);
}

TEST(other_shapes_are_refused) {
    CHECK_EQ(try_shape(CT_HOLDEM, 5, 2, 2), CT_OK);
    CHECK_EQ(try_shape(CT_HOLDEM, 5, 2, 1), CT_ERR_ARGUMENT);
    CHECK_EQ(try_shape(CT_HOLDEM, 5, 2, 24), CT_ERR_ARGUMENT);
    CHECK_EQ(try_shape(CT_HOLDEM, 2, 3, 2), CT_ERR_ARGUMENT);
    CHECK_EQ(try_shape(CT_HOLDEM, 6, 1, 2), CT_ERR_ARGUMENT);
    CHECK_EQ(try_shape(CT_HOLDEM, 5, 3, 2), CT_ERR_ARGUMENT);
    CHECK_EQ(try_shape(CT_HOLDEM, 0, 4, 2), CT_ERR_ARGUMENT);
    CHECK_EQ(try_shape(CT_OMAHA, 0, 5, 2), CT_ERR_ARGUMENT);
    CHECK_EQ(try_shape(CT_OMAHA, 5, 2, 2), CT_ERR_ARGUMENT);
}
