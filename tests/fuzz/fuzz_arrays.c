/* The calls that take card numbers, on any bytes: each refuses just the cards that are not sound,
 * and keeps within its arrays. The bytes are a game, a board's size, a hole's size and cards. */
#include "fuzz.h"

enum { MOST_IN_A_GROUP = 7, HEADER_BYTES = 3 };

/* The hole cards follow the board's. */
typedef struct hand {
    ct_game game;
    const uint8_t *board, *hole;
    size_t board_count, hole_count;
    bool sound_board, sound;
} hand;

static bool are_sound(ct_game game, const uint8_t *cards, size_t count) {
    bool sound = true;
    for (size_t i = 0; i < count; i++)
        sound &=
            cards[i] >= ct_game_lowest_card(game) && cards[i] < 52 && !memchr(cards, cards[i], i);
    require((ct_cards_check(game, cards, count, NULL) == CT_OK) == sound);
    return sound;
}

/* Whether the call succeeded. It may refuse the game or the counts too. */
static bool judged(ct_status status, bool sound) {
    require(status != (sound ? CT_ERR_INVALID_HAND : CT_OK));
    return status == CT_OK;
}

static void check_index(hand given) {
    const uint8_t rounds[] = {(uint8_t)given.board_count, (uint8_t)given.hole_count};
    ct_indexer *indexer;
    ct_error error = {""};
    if (!succeeded(ct_indexer_open(given.game, rounds, 2, &indexer, &error), &error))
        return;
    uint64_t index, again;
    uint8_t cards[CT_INDEX_MAX_CARDS], members;
    judged(ct_indexer_index(indexer, given.board, 1, &index), given.sound);
    require((ct_indexer_cards(indexer, &index, 1, cards) == CT_OK) == given.sound);
    require((ct_indexer_members(indexer, &index, 1, &members) == CT_OK) == given.sound);
    ct_indexer_index(indexer, cards, 1, &again);
    require(again == index && members <= 24);
    ct_indexer_close(indexer);
}

static void check_hand(const ct_evaluator *evaluator, hand given) {
    uint8_t made, draws;
    uint16_t rank, low, split_rank;
    bool ranked = judged(ct_rank_holes(evaluator, given.board, given.board_count, given.hole,
                                       given.hole_count, 1, &rank),
                         given.sound);
    if (judged(ct_rank_split(evaluator, given.board, given.board_count, 1, given.hole,
                             given.hole_count, 1, &split_rank, &low),
               given.sound))
        require(ranked && split_rank == rank && low <= 56);
    if (judged(ct_classify(evaluator, given.board, given.board_count, 1, given.hole,
                           given.hole_count, 1, &made, &draws, NULL),
               given.sound))
        require(ct_made_name((ct_made)made));

    /* An Omaha study ranks millions of holdings, and so does one with many cards to come. */
    ct_study study = {.size = sizeof study};
    if (!ct_game_shape_of(given.game)->hole_cards_played &&
        given.board_count + given.hole_count >= 6 &&
        judged(ct_study_hand(evaluator, given.board, given.board_count, given.hole,
                             given.hole_count, &study, NULL),
               given.sound))
        require(ranked && study.rank == rank);
}

static void check_board(const ct_evaluator *evaluator, hand given) {
    static uint16_t ranks[CT_COMBOS];
    static double values[CT_COMBOS];
    size_t count;
    if (given.board_count >= 5 &&
        judged(ct_rank_completions(evaluator, given.board, given.board_count, given.hole,
                                   given.hole_count, 7, ranks, &count, NULL),
               given.sound))
        require(count <= CT_COMBOS);
    if (!judged(ct_rank_combos(evaluator, given.board, given.board_count, ranks, NULL),
                given.sound_board) ||
        given.board_count < 5)
        return;
    ct_board *board;
    require(ct_board_open(evaluator, given.board, given.board_count, &board, NULL) == CT_OK);
    for (size_t combo = 0; combo < CT_COMBOS; combo++)
        values[combo] = 1;
    require(ct_board_values(board, CT_FLOAT64, values, 1, values, NULL) == CT_OK);
    ct_board_close(board);
    /* With equal weights, what one combo wins another loses. */
    double total = 0;
    for (size_t combo = 0; combo < CT_COMBOS; combo++) {
        require(ranks[combo] != CT_RANK_INVALID || values[combo] == 0);
        total += values[combo];
    }
    require(total > -1e-6 && total < 1e-6);
}

static void check_dealing(const ct_evaluator *evaluator, hand given) {
    uint8_t cards[2 * MOST_IN_A_GROUP];
    const ct_dealing dealing = {.size = sizeof dealing,
                                .count = 1,
                                .cards_per_deal = given.hole_count,
                                .dead = given.board,
                                .dead_count = given.board_count,
                                .threads = 1};
    memcpy(cards, given.board, given.board_count);
    if (given.hole_count > 0 &&
        judged(ct_random_deals(evaluator, &dealing, cards + given.board_count, NULL),
               given.sound_board))
        require(are_sound(given.game, cards, given.board_count + given.hole_count));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < HEADER_BYTES || !ct_game_name((ct_game)data[0]))
        return 0;
    hand given = {(ct_game)data[0], .board_count = data[1] % (MOST_IN_A_GROUP + 1),
                  .hole_count = data[2] % (MOST_IN_A_GROUP + 1)};
    size_t count = given.board_count + given.hole_count;
    if (size < HEADER_BYTES + count)
        return 0;
    given.board = data + size - count; /* at the end, so that one byte too far is seen */
    given.hole = given.board + given.board_count;
    given.sound_board = are_sound(given.game, given.board, given.board_count);
    given.sound = are_sound(given.game, given.board, count);
    const ct_evaluator *evaluator = kept_evaluator(given.game);
    check_index(given);
    check_hand(evaluator, given);
    check_board(evaluator, given);
    check_dealing(evaluator, given);
    return 0;
}
