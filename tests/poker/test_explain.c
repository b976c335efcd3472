/* Descriptions, the best five cards and percentiles. */
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "deals.h"
#include "reference.h"

static size_t parse(const char *text, uint8_t cards[7]) {
    size_t count;
    CHECK_EQ(ct_cards_parse(text, strlen(text), cards, 7, &count, NULL), CT_OK);
    return count;
}

static void check_explained(ct_game game, const char *board_text, const char *hole_text,
                            const char *five_text, const char *description) {
    uint8_t board[7], hole[7], five[5];
    uint16_t rank;
    char text[CT_DESCRIPTION_SIZE] = "";
    CHECK_EQ(ct_best_five(shared_evaluator(game), board, parse(board_text, board), hole,
                          parse(hole_text, hole), five, &rank),
             CT_OK);
    for (size_t i = 0; i < 5; i++)
        memcpy(text + 2 * i, ct_card_name(five[i]), 2);
    CHECK_TEXT(text, five_text);
    CHECK_EQ(ct_rank_describe(shared_evaluator(game), rank, text, sizeof text),
             strlen(description));
    CHECK_TEXT(text, description);
}

TEST(each_category_is_explained) {
    static const char *const HANDS[][3] = {
        {"Ts Js Qs Ks As 9s", "AsKsQsJsTs", "Royal flush"},
        {"Ad 2d 3d 4d 5d 6c", "5d4d3d2dAd", "Straight flush, five high"},
        {"9c 9d 9h 9s Ac As", "9s9h9d9cAc", "Four of a kind, nines, ace kicker"},
        {"4c 4d 4h 9c 9d 9h", "9h9d9c4d4c", "Full house, nines full of fours"},
        {"Ks 2h Kh 9h 5h Ah", "AhKh9h5h2h", "Flush, ace-king-nine-five-two"},
        {"7c 8d 9h Ts Jc Jd", "JcTs9h8d7c", "Straight, jack high"},
        {"3c 3d 3h Qs 7c 2d", "3h3d3cQs7c", "Three of a kind, threes, queen-seven kickers"},
        {"6c Qc Ad 6s Ac 3s 3d", "AdAc6s6cQc", "Two pair, aces and sixes, queen kicker"},
        {"2c 2d 8h Ts Kc", "2d2cKcTs8h", "Pair, twos, king-ten-eight kickers"},
        {"2c 3d 4h 5s 7c", "7c5s4h3d2c", "High card, seven-five-four-three-two"}};
    for (size_t i = 0; i < sizeof HANDS / sizeof *HANDS; i++)
        check_explained(CT_HOLDEM, "", HANDS[i][0], HANDS[i][1], HANDS[i][2]);
    check_explained(CT_SHORTDECK, "6c7d8hKsQd", "As9c", "9c8h7d6cAs", "Straight, nine high");
    check_explained(CT_HOLDEM, "AcKdQhJsTc", "AsKs", "AcKdQhJsTc", "Straight, ace high");
    check_explained(CT_OMAHA, "AcKdQhJsTc", "AsKs2c2d", "AsKsQhJsTc", "Straight, ace high");
    check_explained(CT_OMAHA, "2h5h9hKs7s", "3h4hAsQsJs8s", "9h5h4h3h2h",
                    "Flush, nine-five-four-three-two");
}

static int compare_text(const void *one, const void *other) {
    return strcmp(one, other);
}

TEST(no_two_ranks_read_alike) {
    static char texts[7462][CT_DESCRIPTION_SIZE];
    for (ct_game game = 0; ct_game_name(game); game++) {
        uint16_t count = ct_rank_count(shared_evaluator(game));
        for (uint16_t i = 0; i < count; i++)
            CHECK(ct_rank_describe(shared_evaluator(game), i + 1, texts[i], sizeof *texts) <
                  sizeof *texts);
        qsort(texts, count, sizeof *texts, compare_text);
        for (size_t i = 1; i < count; i++)
            CHECK(strcmp(texts[i - 1], texts[i]) != 0);
    }
}

TEST(a_description_is_cut_to_fit) {
    char text[16];
    CHECK_EQ(ct_rank_describe(shared_evaluator(CT_HOLDEM), 1, text, 6), 11);
    CHECK_TEXT(text, "Royal");
    CHECK_EQ(ct_rank_describe(shared_evaluator(CT_HOLDEM), 1, NULL, 0), 11);
    ct_rank_describe(shared_evaluator(CT_SHORTDECK), 1405, text, sizeof text);
    CHECK_TEXT(text, "Invalid hand");
    ct_rank_describe(shared_evaluator(CT_HOLDEM), 0, text, sizeof text);
    CHECK_TEXT(text, "Invalid hand");
}

static uint64_t set_of(const uint8_t *cards, size_t count) {
    uint64_t set = 0;
    for (size_t i = 0; i < count; i++)
        set |= UINT64_C(1) << cards[i];
    return set;
}

TEST(the_best_five_are_a_legal_hand_of_the_best_rank) {
    for (size_t i = 0; i < (check_full() ? 1000000 : 40000); i++) {
        ct_game game = (ct_game)(i % 4);
        bool omaha = game == CT_OMAHA;
        uint8_t deck[52], five[5];
        skewed_deck(game, deck);
        size_t board = omaha ? 3 + check_random_below(3) : check_random_below(5);
        size_t hole = check_random_below(3) + (omaha ? 4 : 5 - board);
        CHECK_EQ(ct_best_five(shared_evaluator(game), deck, board, deck + board, hole, five, NULL),
                 CT_OK);
        CHECK_EQ(__builtin_popcountll(set_of(five, 5) & set_of(deck, board + hole)), 5);
        CHECK(!omaha || __builtin_popcountll(set_of(five, 5) & set_of(deck, board)) == 3);
        CHECK_EQ(reference_rank(omaha ? CT_HOLDEM : game, five, 5),
                 reference_rank_deal(game, deck, board, deck + board, hole));
    }
}

TEST(bad_hands_have_no_best_five) {
    const uint8_t cards[] = {0, 1, 2, 3, 4, 4, 5, 6};
    uint8_t five[5];
    uint16_t rank;
    const ct_evaluator *holdem = shared_evaluator(CT_HOLDEM);
    CHECK_EQ(ct_best_five(holdem, NULL, 0, cards, 6, five, &rank), CT_ERR_INVALID_HAND);
    CHECK_EQ(rank, CT_RANK_INVALID);
    CHECK_EQ(ct_best_five(holdem, NULL, 0, cards, 4, five, &rank), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_best_five(holdem, NULL, 0, cards, 8, five, &rank), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_best_five(shared_evaluator(CT_OMAHA), NULL, 0, cards, 5, five, &rank),
             CT_ERR_ARGUMENT);
}

static void tally_hands(ct_game game, uint8_t *cards, size_t held, size_t size, uint32_t *tally) {
    if (held == size) {
        tally[ct_rank(shared_evaluator(game), cards, size)]++;
        return;
    }
    unsigned first = held ? cards[held - 1] + 1U : ct_game_lowest_card(game);
    for (unsigned card = first; card < 52; card++) {
        cards[held] = (uint8_t)card;
        tally_hands(game, cards, held + 1, size, tally);
    }
}

TEST(percentiles_match_a_count_of_every_hand) {
    static const ct_game GAMES[] = {CT_HOLDEM, CT_SHORTDECK, CT_SHORTDECK_TRIPS};
    for (size_t i = 0; i < 3; i++) {
        const ct_evaluator *evaluator = shared_evaluator(GAMES[i]);
        for (size_t size = 5; size <= (check_full()               ? 7U
                                       : GAMES[i] == CT_SHORTDECK ? 6
                                                                  : 5);
             size++) {
            uint32_t tally[7463] = {0}, all = 0;
            tally_hands(GAMES[i], (uint8_t[7]){0}, 0, size, tally);
            for (size_t rank = 1; rank <= 7462; rank++)
                all += tally[rank];
            uint32_t worse = all;
            for (uint16_t rank = 1; rank <= ct_rank_count(evaluator); rank++) {
                double share;
                worse -= tally[rank];
                CHECK_EQ(ct_rank_percentile(evaluator, rank, size - 2, 2, &share), CT_OK);
                CHECK_NEAR(share, (double)worse / all, 1e-15);
            }
        }
    }
}

TEST(seven_card_percentiles_match_the_known_totals) {
    static const uint16_t WORST_OF_CATEGORY[] = {10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462};
    static const double HANDS[] = {41584,   224848,   3473184,  4047644, 6180020,
                                   6461620, 31433400, 58627800, 23294460};
    double worse = 133784560, share;
    for (size_t i = 0; i < 9; i++) {
        worse -= HANDS[i];
        CHECK_EQ(
            ct_rank_percentile(shared_evaluator(CT_HOLDEM), WORST_OF_CATEGORY[i], 0, 7, &share),
            CT_OK);
        CHECK_NEAR(share, worse / 133784560, 1e-15);
    }
}

TEST(percentile_refusals) {
    double share;
    const ct_evaluator *shortdeck = shared_evaluator(CT_SHORTDECK);
    CHECK_EQ(ct_rank_percentile(shortdeck, 0, 0, 5, &share), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_percentile(shortdeck, 1405, 0, 5, &share), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_percentile(shortdeck, 1, 0, 4, &share), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_percentile(shortdeck, 1, 5, 3, &share), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_rank_percentile(shared_evaluator(CT_OMAHA), 1, 5, 4, &share), CT_ERR_UNSUPPORTED);
}
