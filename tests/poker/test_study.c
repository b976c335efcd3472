/* Studies against the reference evaluator, holding by holding and card by card. */
#include <string.h>

#include "check.h"
#include "deals.h"
#include "reference.h"

/* The deck starts with the hole cards, then the board; the rest is unseen. */
typedef struct dealt {
    ct_game game;
    uint8_t deck[52];
    const uint8_t *hole, *board, *unseen;
    size_t hole_count, board_count, unseen_count;
    ct_study study;
} dealt;

static void deal_and_study(dealt *at, ct_game game, size_t hole_count, size_t board_count) {
    *at = (dealt){.game = game,
                  .hole_count = hole_count,
                  .board_count = board_count,
                  .study.size = sizeof at->study};
    at->unseen_count = skewed_deck(game, at->deck) - hole_count - board_count;
    at->hole = at->deck;
    at->board = at->hole + hole_count;
    at->unseen = at->board + board_count;
    CHECK_EQ(ct_study_hand(shared_evaluator(game), at->board, board_count, at->hole, hole_count,
                           &at->study, NULL),
             CT_OK);
    CHECK_EQ(at->study.rank,
             reference_rank_deal(game, at->board, board_count, at->hole, hole_count));
    CHECK_EQ(reference_rank(game, at->study.best_five, 5), at->study.rank);
}

typedef struct counts {
    uint64_t of[CT_ROYAL_FLUSH + 1], total, beat, tie;
    uint16_t best;
} counts;

static void try_holdings(const dealt *at, uint8_t *hole, size_t held, size_t next, counts *found) {
    for (; held < at->hole_count && next < at->unseen_count; next++) {
        hole[held] = at->unseen[next];
        try_holdings(at, hole, held + 1, next + 1, found);
    }
    if (held < at->hole_count)
        return;
    uint16_t rank = reference_rank_deal(at->game, at->board, at->board_count, hole, held);
    found->total++;
    found->beat += rank < at->study.rank;
    found->tie += rank == at->study.rank;
    found->of[reference_category(at->game, rank)] += rank < at->study.rank;
    found->best = rank < found->best ? rank : found->best;
}

static void check_opponents(const dealt *at) {
    const ct_study *study = &at->study;
    counts found = {.best = CT_RANK_INVALID};
    try_holdings(at, (uint8_t[CT_MAX_HOLE_CARDS]){0}, 0, 0, &found);
    CHECK_EQ(study->holdings, found.total);
    CHECK_EQ(study->beat, found.beat);
    CHECK_EQ(study->tie, found.tie);
    CHECK_EQ(study->lose, found.total - found.beat - found.tie);
    CHECK_EQ(study->nuts_rank, found.best);
    CHECK_EQ(study->category_count, 10);
    for (size_t i = 0; i < study->category_count; i++)
        CHECK_EQ(study->categories[i].beat, found.of[study->categories[i].category]);
    if (at->hole_count == 2 && at->board_count == 5)
        CHECK_NEAR(study->equity, 1 - (found.beat + found.tie / 2.0) / found.total, 1e-12);
}

static ct_category category_with(const dealt *at, const uint8_t *more, size_t count) {
    uint8_t board[5];
    memcpy(board, at->board, at->board_count);
    memcpy(board + at->board_count, more, count);
    return reference_category(
        at->game,
        reference_rank_deal(at->game, board, at->board_count + count, at->hole, at->hole_count));
}

static void check_cards_to_come(const dealt *at) {
    const ct_study *study = &at->study;
    counts found = {0};
    for (size_t i = 0; i < at->unseen_count && at->board_count < 5; i++) {
        uint8_t card = at->unseen[i];
        ct_category next = category_with(at, &card, 1);
        bool improves = next != reference_category(at->game, study->rank);
        CHECK_EQ(study->outs[card] + study->shared_outs[card], improves ? next : 0);
        if (at->board_count == 4)
            found.of[next]++, found.total++;
        for (size_t j = 0; j < i && at->board_count == 3; j++, found.total++)
            found.of[category_with(at, (uint8_t[]){card, at->unseen[j]}, 2)]++;
    }
    CHECK_EQ(study->runouts, found.total);
    for (size_t i = 0; i < study->category_count; i++)
        CHECK_EQ(study->categories[i].by_river, found.of[study->categories[i].category]);
}

TEST(hole_cards_on_every_street) {
    for (ct_game game = CT_HOLDEM; game <= CT_SHORTDECK_TRIPS; game++) {
        for (size_t round = 0; round < (check_full() ? 60 : 12); round++) {
            dealt at;
            deal_and_study(&at, game, game == CT_OMAHA ? 4 : 2, 3 + round % 3);
            check_cards_to_come(&at);
            CHECK_EQ(at.study.percentile < 0, at.study.rank == 0);
            CHECK_EQ(at.study.equity < 0, game == CT_OMAHA);
            if (game != CT_OMAHA || round < (check_full() ? 6 : 1))
                check_opponents(&at);
        }
    }
}

TEST(a_whole_hand_has_no_opponents_or_runouts) {
    for (size_t size = 5; size <= 7; size++) {
        dealt at;
        deal_and_study(&at, CT_HOLDEM, size, 0);
        CHECK(at.study.notes[0] && at.study.percentile >= 0 && at.study.equity == -1);
        CHECK(!at.study.holdings && !at.study.runouts && !at.study.nuts_rank);
    }
}

static ct_status study_text(ct_game game, const char *hole_text, const char *board_text,
                            ct_study *study, ct_error *error) {
    uint8_t hole[52], board[52];
    size_t holes, boards;
    CHECK_EQ(ct_cards_parse(hole_text, strlen(hole_text), hole, 52, &holes, NULL), CT_OK);
    CHECK_EQ(ct_cards_parse(board_text, strlen(board_text), board, 52, &boards, NULL), CT_OK);
    return ct_study_hand(shared_evaluator(game), boards ? board : NULL, boards, hole, holes, study,
                         error);
}

TEST(hole_cards_alone_have_runouts_and_no_rank) {
    ct_study study = {.size = sizeof study};
    CHECK_EQ(study_text(CT_SHORTDECK_TRIPS, "AsAh", "", &study, NULL), CT_OK);
    CHECK(!study.rank && !study.notes[0] && study.percentile == -1 && study.equity > 0.5);
    CHECK_EQ(study.runouts, 278256); /* 34 choose 5 */
    CHECK_EQ(study.categories[3].category, CT_FLUSH);
    CHECK_EQ(study.categories[5].category, CT_THREE_OF_A_KIND);
}

TEST(cards_that_do_not_fit) {
    static const struct {
        ct_game game;
        ct_status status;
        const char *hole, *board, *reason;
    } CASES[] = {{CT_HOLDEM, CT_ERR_ARGUMENT, "", "", "not 0"},
                 {CT_HOLDEM, CT_ERR_ARGUMENT, "AhKh", "QhJh", "3 to 5 cards, not 2"},
                 {CT_HOLDEM, CT_ERR_ARGUMENT, "AhKhQh", "", "5 to 7 cards, not 3"},
                 {CT_HOLDEM, CT_ERR_ARGUMENT, "AhKhQd2s3s", "9h7h4h", "2 hole cards, not 5"},
                 {CT_OMAHA, CT_ERR_ARGUMENT, "AhKh", "9h7h4h", "4 to 6 hole cards, not 2"},
                 {CT_HOLDEM, CT_ERR_INVALID_HAND, "AhKh", "AhJh2c", "'Ah'"},
                 {CT_SHORTDECK, CT_ERR_INVALID_HAND, "AhKh", "QhJh2c", "'2c'"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        ct_study study = {.size = sizeof study};
        ct_error error;
        CHECK_EQ(study_text(CASES[i].game, CASES[i].hole, CASES[i].board, &study, &error),
                 CASES[i].status);
        CHECK_CONTAINS(error.message, CASES[i].reason);
    }
}

TEST(a_study_is_filled_up_to_its_size) {
    ct_study study = {.size = offsetof(ct_study, percentile), .percentile = 7};
    CHECK_EQ(study_text(CT_HOLDEM, "AsKsQsJsTs", "", &study, NULL), CT_OK);
    CHECK(study.rank == 1 && study.percentile == 7);
    study.size = 0;
    CHECK_EQ(study_text(CT_HOLDEM, "AsKsQsJsTs", "", &study, NULL), CT_ERR_ARGUMENT);
}
