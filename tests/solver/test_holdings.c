#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "deals.h"
#include "guard.h"
#include "reference.h"

static const ct_game GAMES[] = {CT_HOLDEM, CT_SHORTDECK, CT_HOLDEM, CT_SHORTDECK_TRIPS};

TEST(combos_match_the_reference) {
    uint16_t *ranks = (uint16_t *)(guarded_region() + GUARDED_BYTES) - CT_COMBOS;
    for (size_t trial = 0; trial < (check_full() ? 3000 : 120); trial++) {
        ct_game game = GAMES[trial % 4];
        size_t count = 3 + check_random_below(3), combo = 0;
        uint8_t hand[52];
        skewed_deck(game, hand);
        CHECK_EQ(ct_rank_combos(shared_evaluator(game), hand, count, ranks, NULL), CT_OK);
        for (hand[count] = 1; hand[count] < 52; hand[count]++)
            for (hand[count + 1] = 0; hand[count + 1] < hand[count]; hand[count + 1]++)
                CHECK_EQ(ranks[combo++], ct_cards_check(game, hand, count + 2, NULL) == CT_OK
                                             ? reference_rank(game, hand, count + 2)
                                             : CT_RANK_INVALID);
    }
}

typedef struct walk {
    const ct_evaluator *evaluator;
    uint8_t hand[7];
    size_t size;
    bool is_left[52];
    const uint16_t *next;
} walk;

/* The nested loops that the call replaces. Other tests hold ct_rank to the reference. */
static void check_completions(walk *at, size_t count, unsigned below) {
    if (count == at->size)
        CHECK_EQ(*at->next++, ct_rank(at->evaluator, at->hand, count));
    for (unsigned card = 0; count < at->size && card < below; card++) {
        at->hand[count] = (uint8_t)card;
        if (at->is_left[card])
            check_completions(at, count + 1, card);
    }
}

TEST(completions_match_nested_loops) {
    uint16_t *end = (uint16_t *)(guarded_region() + GUARDED_BYTES);
    for (size_t trial = 0; trial < (check_full() ? 40000 : 2000); trial++) {
        ct_game game = GAMES[trial % 4];
        walk at = {shared_evaluator(game), .size = 5 + check_random_below(3)};
        uint8_t deck[52];
        size_t deck_size = skewed_deck(game, deck), count = check_random_below(at.size + 1), total;
        size_t most = at.size - count > 4 ? 17 : at.size - count > 3 ? 30 : deck_size - count;
        size_t left = trial % 3 ? check_random_below(most + 1) : most;
        const uint8_t *dead = deck + count + left;
        size_t dead_count = deck_size - count - left;
        memcpy(at.hand, deck, count);
        for (size_t i = 0; i < left; i++)
            at.is_left[deck[count + i]] = true;
        CHECK_EQ(ct_rank_completions(at.evaluator, deck, count, dead, dead_count, at.size, NULL,
                                     &total, NULL),
                 CT_OK);
        uint16_t *ranks = end - total;
        CHECK_EQ(ct_rank_completions(at.evaluator, deck, count, dead, dead_count, at.size, ranks,
                                     &total, NULL),
                 CT_OK);
        at.next = ranks;
        check_completions(&at, count, 52);
        CHECK(at.next == end);
    }
}

TEST(an_empty_hand_gives_every_hand) {
    walk at = {shared_evaluator(CT_HOLDEM), .size = check_full() ? 7 : 5};
    size_t expected = check_full() ? 133784560 : 2598960, total;
    uint16_t *ranks = malloc(expected * sizeof *ranks);
    CHECK_EQ(ct_rank_completions(at.evaluator, NULL, 0, NULL, 0, at.size, ranks, &total, NULL),
             CT_OK);
    CHECK_EQ(total, expected);
    memset(at.is_left, true, sizeof at.is_left);
    at.next = ranks;
    check_completions(&at, 0, 52);
    free(ranks);
}

TEST(bad_cards_and_counts_are_refused) {
    const ct_evaluator *holdem = shared_evaluator(CT_HOLDEM);
    const uint8_t cards[] = {0, 1, 2, 3, 4, 5, 5, 52};
    uint16_t ranks[CT_COMBOS];
    size_t total;
    ct_error error;
    CHECK_EQ(ct_rank_combos(holdem, cards, 2, ranks, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_combos(holdem, cards, 6, ranks, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_combos(holdem, cards + 4, 3, ranks, NULL), CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_rank_combos(shared_evaluator(CT_SHORTDECK), cards, 3, ranks, NULL),
             CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_rank_combos(shared_evaluator(CT_OMAHA), cards, 3, ranks, NULL), CT_ERR_UNSUPPORTED);
    CHECK_EQ(ct_rank_completions(holdem, cards, 3, NULL, 0, 8, NULL, &total, NULL),
             CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_completions(holdem, cards, 6, NULL, 0, 5, NULL, &total, NULL),
             CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_completions(holdem, cards, 3, cards + 7, 1, 7, NULL, &total, NULL),
             CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_rank_completions(holdem, cards, 3, cards + 2, 2, 7, NULL, &total, &error),
             CT_ERR_INVALID_HAND);
    CHECK_TEXT(error.message, "'2h' is both in the hand and dead");
}
