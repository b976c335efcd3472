/* Stud, the low games and the split games, on every kernel, against the reference. */
#include <string.h>

#include "base/subsets.h"
#include "check.h"
#include "kernels.h"
#include "reference.h"

enum { BATCH = 1500 };

typedef struct batch {
    ct_game game;
    size_t board_size, board_count, hole_size, count;
    uint8_t boards[BATCH * 7], holes[BATCH * 7];
    uint16_t ranks[BATCH], lows[BATCH];
} batch;

static const uint8_t *board_of(const batch *hands, size_t i) {
    return hands->boards + (hands->board_count == 1 ? 0 : i * hands->board_size);
}

/* Draws from the aces and the `span` - 1 lowest other ranks two times in three. */
static void deal_low(uint8_t *cards, size_t first, size_t count, uint32_t span) {
    for (size_t i = first; i < count; i += !memchr(cards, cards[i], i))
        cards[i] = (uint8_t)((check_random_below(check_random_below(3) ? 4 * span : 52) + 48) % 52);
}

static void deal_batch(batch *hands, bool with_faults) {
    uint8_t cards[11];
    size_t size = hands->board_size + hands->hole_size;
    for (size_t i = 0; i < hands->count; i++) {
        size_t kept = i > 0 && hands->board_count == 1 ? hands->board_size : 0;
        deal_low(cards, kept, size, i % 2 ? 8 : 1 + check_random_below(6));
        const uint8_t *hole = cards + hands->board_size;
        hands->ranks[i] =
            reference_rank_deal(hands->game, cards, hands->board_size, hole, hands->hole_size);
        if (ct_game_shape_of(hands->game)->pots > 1)
            hands->lows[i] =
                reference_low(hands->game, cards, hands->board_size, hole, hands->hole_size);
        if (with_faults && check_random_below(20) == 0) {
            size_t at = hands->board_size + check_random_below((uint32_t)hands->hole_size);
            cards[at] = i % 2 ? (uint8_t)(52 + check_random_below(204))
                              : cards[(at + 1 + check_random_below((uint32_t)size - 1)) % size];
            hands->ranks[i] = hands->lows[i] = CT_RANK_INVALID;
        }
        memcpy(hands->boards + i * hands->board_size, cards, hands->board_size);
        memcpy(hands->holes + i * hands->hole_size, hole, hands->hole_size);
    }
}

static void check_same(const ct_evaluator *evaluator, const batch *hands, const char *what,
                       ct_status status, const uint16_t *found, const uint16_t *expected) {
    bool valid = true;
    for (size_t i = 0; i < hands->count; i++) {
        valid &= expected[i] != CT_RANK_INVALID;
        if (found[i] != expected[i])
            FAIL("%s, %s, %s, %zu + %zu cards: hand %zu is %u, not %u", ct_game_name(hands->game),
                 ct_evaluator_kernel(evaluator), what, hands->board_size, hands->hole_size, i,
                 found[i], expected[i]);
    }
    CHECK_EQ(status, valid ? CT_OK : CT_ERR_INVALID_HAND);
}

static void check_masks(const ct_evaluator *evaluator, const batch *hands) {
    uint64_t masks[BATCH] = {0};
    uint16_t ranks[BATCH], lows[BATCH];
    for (size_t i = 0; i < hands->count; i++) {
        const uint8_t *cards = hands->holes + i * hands->hole_size;
        CHECK_EQ(ct_rank(evaluator, cards, hands->hole_size), hands->ranks[i]);
        for (size_t j = 0; j < hands->hole_size; j++)
            masks[i] |= UINT64_C(1) << (cards[j] % 4 * 16 + cards[j] / 4 % 16);
        masks[i] |= (uint64_t)(hands->ranks[i] == CT_RANK_INVALID) << (i % 4 * 16 + 13 + i % 3);
    }
    ct_status status = ct_rank_masks(evaluator, masks, hands->count, ranks);
    check_same(evaluator, hands, "masks", status, ranks, hands->ranks);
    status = ct_rank_split_masks(evaluator, masks, hands->count, ranks, lows);
    if (ct_game_shape_of(hands->game)->pots > 1)
        check_same(evaluator, hands, "lows of masks", status, lows, hands->lows);
    else
        CHECK_EQ(status, CT_ERR_UNSUPPORTED);
}

static void check_batch(const batch *hands) {
    uint16_t ranks[BATCH], lows[BATCH];
    for (ct_evaluator *const *each = every_kernel(hands->game); *each; each++) {
        ct_status status = (hands->board_count == 1 ? ct_rank_holes : ct_rank_deals)(
            *each, hands->boards, hands->board_size, hands->holes, hands->hole_size, hands->count,
            ranks);
        check_same(*each, hands, "ranks", status, ranks, hands->ranks);
        if (hands->board_size == 0)
            check_masks(*each, hands);
        if (ct_game_shape_of(hands->game)->pots == 1)
            continue;
        memset(ranks, 0, sizeof ranks);
        status = ct_rank_split(*each, hands->boards, hands->board_size, hands->board_count,
                               hands->holes, hands->hole_size, hands->count, ranks, lows);
        check_same(*each, hands, "highs", status, ranks, hands->ranks);
        check_same(*each, hands, "lows", status, lows, hands->lows);
    }
}

static void pick_shape(batch *hands) {
    const ct_game_shape *shape = ct_game_shape_of(hands->game);
    if (shape->max_hand) {
        uint32_t size = shape->min_hand + check_random_below(shape->max_hand - shape->min_hand + 1);
        hands->board_size = check_random_below(2) ? 0 : check_random_below(size);
        hands->hole_size = size - hands->board_size;
    } else {
        hands->board_size = 3 + check_random_below(3);
        hands->hole_size = 4 + check_random_below(3);
    }
    hands->count = 1 + check_random_below(check_random_below(2) ? 150 : BATCH);
    hands->board_count = check_random_below(2) ? 1 : hands->count;
}

TEST(deals_weighted_toward_low_cards) {
    static batch hands;
    for (hands.game = CT_OMAHA8; ct_game_name(hands.game); hands.game++) {
        for (size_t done = 0; done < (check_full() ? 3000000 : 40000); done += hands.count) {
            pick_shape(&hands);
            deal_batch(&hands, done % 2);
            check_batch(&hands);
        }
    }
}

static void check_every_hand(ct_game game, size_t size) {
    static batch hands;
    hands = (batch){game, .board_count = 1, .hole_size = size};
    uint8_t deck[52];
    ct_subset_first(deck, 52, 0);
    for (ct_subsets walk = ct_subsets_of(deck, 52, size);
         (hands.count = ct_subsets_fill(&walk, hands.holes, size, BATCH));) {
        for (size_t i = 0; i < hands.count; i++) {
            hands.ranks[i] = reference_rank(game, hands.holes + i * size, size);
            if (game == CT_STUD8)
                hands.lows[i] = reference_low(game, NULL, 0, hands.holes + i * size, size);
        }
        check_batch(&hands);
    }
}

TEST(every_badugi_and_five_card_hand) {
    check_every_hand(CT_BADUGI, 4);
    for (ct_game game = check_full() ? CT_STUD : CT_RAZZ; game <= CT_DEUCE_TO_SEVEN; game++)
        check_every_hand(game, 5);
}

static uint16_t rank_of(ct_game game, const char *text) {
    uint8_t cards[7];
    size_t count;
    CHECK_EQ(ct_cards_parse(text, strlen(text), cards, 7, &count, NULL), CT_OK);
    return ct_rank(*every_kernel(game), cards, count);
}

static const char *words_of(ct_game game, const char *text) {
    static char words[CT_DESCRIPTION_SIZE];
    ct_rank_describe(*every_kernel(game), rank_of(game, text), words, sizeof words);
    return words;
}

TEST(well_known_hands) {
    CHECK_EQ(rank_of(CT_RAZZ, "5s4s3s2sAs"), 1);
    CHECK_EQ(rank_of(CT_RAZZ, "8s7s6s5s4sKdKh"), 56);
    CHECK_EQ(rank_of(CT_RAZZ, "KsKhKdKcQs"), 6175);
    CHECK_EQ(rank_of(CT_DEUCE_TO_SEVEN, "7s5h4h3h2h"), 1);
    CHECK_EQ(rank_of(CT_DEUCE_TO_SEVEN, "As5h4h3h2h"), 785);
    CHECK_EQ(rank_of(CT_DEUCE_TO_SEVEN, "AsKsQsJsTs"), 7462);
    CHECK_EQ(rank_of(CT_DEUCE_TO_SEVEN, "7s5h4h3h2hKd"), CT_RANK_INVALID);
    CHECK_EQ(rank_of(CT_BADUGI, "4s3h2dAc"), 1);
    CHECK_EQ(rank_of(CT_BADUGI, "KsKhKdKc"), 1092);
    CHECK_EQ(rank_of(CT_BADUGI, "4s3h2dAc5c"), CT_RANK_INVALID);
    CHECK_TEXT(words_of(CT_RAZZ, "8s6s4h2dAcKsKd"), "8-6 low, 8-6-4-2-A");
    CHECK_TEXT(words_of(CT_RAZZ, "AsAh4h2d3c"), "Pair, aces, four-three-two kickers");
    CHECK_TEXT(words_of(CT_DEUCE_TO_SEVEN, "As5h4h3h2h"), "A-5 low, A-5-4-3-2");
    CHECK_TEXT(words_of(CT_BADUGI, "5s3hAd9d"), "three-card 5, 5-3-A");
}

TEST(categories_and_the_words_for_lows) {
    for (ct_game game = CT_OMAHA8; ct_game_name(game); game++)
        for (uint16_t rank = 0; rank < 8000; rank++)
            CHECK_EQ(ct_rank_category(*every_kernel(game), rank), reference_category(game, rank));
    char low[CT_DESCRIPTION_SIZE], razz[CT_DESCRIPTION_SIZE];
    for (uint16_t rank = 1; rank <= 56; rank++) {
        ct_low_describe(rank, low, sizeof low);
        ct_rank_describe(*every_kernel(CT_RAZZ), rank, razz, sizeof razz);
        CHECK_TEXT(low, razz);
    }
}

/* The cards must be held, as many from the hole as the game says, and must make the rank alone. */
static void check_cards(const batch *hands, size_t i, ct_game order, const uint8_t five[5],
                        uint16_t rank) {
    size_t count = 0, from_hole = 0;
    for (; count < 5 && five[count] != CT_NO_CARD; count++) {
        bool in_hole = memchr(hands->holes + i * hands->hole_size, five[count], hands->hole_size);
        CHECK(in_hole || memchr(board_of(hands, i), five[count], hands->board_size));
        CHECK(!memchr(five, five[count], count));
        from_hole += in_hole;
    }
    CHECK_EQ(count, order == CT_BADUGI ? reference_category(order, rank) - CT_ONE_CARD + 1 : 5);
    CHECK(hands->game != CT_OMAHA8 || from_hole == 2);
    CHECK_EQ(reference_rank(order, five, count), rank);
}

TEST(the_cards_that_play) {
    static batch hands;
    for (size_t round = 0; round < 90; round++) {
        hands.game = CT_OMAHA8 + round % 6;
        pick_shape(&hands);
        deal_batch(&hands, false);
        const ct_evaluator *evaluator = *every_kernel(hands.game);
        for (size_t i = 0; i < hands.count; i++) {
            const uint8_t *board = board_of(&hands, i), *hole = hands.holes + i * hands.hole_size;
            uint8_t five[5];
            CHECK_EQ(
                ct_best_five(evaluator, board, hands.board_size, hole, hands.hole_size, five, NULL),
                CT_OK);
            check_cards(&hands, i, hands.game, five, hands.ranks[i]);
            if (ct_best_low(evaluator, board, hands.board_size, hole, hands.hole_size, five,
                            NULL) != CT_OK)
                CHECK_EQ(ct_game_shape_of(hands.game)->pots, 1);
            else if (hands.lows[i] == CT_NO_LOW)
                CHECK_EQ(five[0], CT_NO_CARD);
            else
                check_cards(&hands, i, CT_RAZZ, five, hands.lows[i]);
        }
    }
}

TEST(a_game_takes_its_own_file_or_the_one_that_it_shares) {
    static const char *const PATHS[] = {"tables/omaha8.ctt", "tests/frozen/v1/omaha.ctt"};
    ct_evaluator *evaluator;
    for (size_t i = 0; i < 2; i++) {
        uint16_t rank, low;
        CHECK_EQ(ct_evaluator_open(CT_OMAHA8, PATHS[i], &evaluator), CT_OK);
        CHECK_EQ(ct_rank_split(evaluator, (uint8_t[]){0, 4, 8}, 3, 1, (uint8_t[]){12, 48, 40, 41},
                               4, 1, &rank, &low),
                 CT_OK);
        CHECK(rank == 10 && low == 1);
        ct_evaluator_close(evaluator);
    }
    CHECK_EQ(ct_evaluator_open(CT_OMAHA8, "tables/stud8.ctt", &evaluator), CT_ERR_TABLE_GAME);
    CHECK_EQ(ct_evaluator_open(CT_RAZZ, "tables/holdem.ctt", &evaluator), CT_ERR_TABLE_GAME);
}
