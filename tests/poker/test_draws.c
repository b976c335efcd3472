/* Made hands and draws are held to a reference that deals every next card and ranks the result. */
#include <string.h>

#include "check.h"
#include "deals.h"
#include "reference.h"

typedef struct deal {
    ct_game game;
    uint8_t hole[2], board[5];
    size_t size;
} deal;

static int count_rank(const uint8_t *cards, size_t count, int rank) {
    int found = 0;
    for (size_t i = 0; i < count; i++)
        found += cards[i] / 4 == rank;
    return found;
}

static int count_suit(const uint8_t *cards, size_t count, int suit) {
    int found = 0;
    for (size_t i = 0; i < count; i++)
        found += cards[i] % 4 == suit;
    return found;
}

static int board_ranks_above(const deal *it, int rank) {
    int found = 0;
    for (int higher = rank + 1; higher < 13; higher++)
        found += count_rank(it->board, it->size, higher) > 0;
    return found;
}

static ct_made reference_unpaired(const deal *it) {
    int first = it->hole[0] / 4, second = it->hole[1] / 4;
    if (board_ranks_above(it, (first < second ? first : second) - 1) == 0)
        return CT_MADE_OVERCARDS;
    return first == 12 || second == 12 ? CT_MADE_ACE_HIGH : CT_MADE_NOTHING;
}

static ct_made reference_pairs(const deal *it) {
    int pairs = 0, own = 0, rank = 0;
    for (int each = 12; each >= 0 && pairs < 2; each--) {
        int held = count_rank(it->hole, 2, each);
        if (held + count_rank(it->board, it->size, each) < 2)
            continue;
        pairs++;
        own += held > 0;
        rank = held ? each : rank;
    }
    if (own != 1)
        return own ? CT_MADE_TWO_PAIR : reference_unpaired(it);
    int above = board_ranks_above(it, rank);
    if (above == 0)
        return count_rank(it->board, it->size, rank) ? CT_MADE_TOP_PAIR : CT_MADE_OVERPAIR;
    return above == 1 ? CT_MADE_MIDDLE_PAIR : CT_MADE_WEAK_PAIR;
}

static bool board_has(const deal *it, int times) {
    for (int rank = 0; rank < 13; rank++)
        if (count_rank(it->board, it->size, rank) == times)
            return true;
    return false;
}

static ct_made reference_made(const deal *it) {
    static const ct_made WHOLE_HANDS[] = {[CT_STRAIGHT] = CT_MADE_STRAIGHT,
                                          [CT_FLUSH] = CT_MADE_FLUSH,
                                          [CT_FULL_HOUSE] = CT_MADE_FULL_HOUSE,
                                          [CT_FOUR_OF_A_KIND] = CT_MADE_FOUR_OF_A_KIND,
                                          [CT_STRAIGHT_FLUSH] = CT_MADE_STRAIGHT_FLUSH,
                                          [CT_ROYAL_FLUSH] = CT_MADE_STRAIGHT_FLUSH};
    uint16_t rank = reference_rank_deal(it->game, it->board, it->size, it->hole, 2);
    ct_category category = reference_category(it->game, rank);
    if (category == CT_THREE_OF_A_KIND)
        return board_has(it, 3)                     ? reference_unpaired(it)
               : it->hole[0] / 4 == it->hole[1] / 4 ? CT_MADE_SET
                                                    : CT_MADE_TRIPS;
    if (!WHOLE_HANDS[category])
        return reference_pairs(it);
    bool board_plays = it->size == 5 && rank == reference_rank(it->game, it->board, 5);
    return board_plays || board_has(it, 4) ? CT_MADE_NOTHING : WHOLE_HANDS[category];
}

/* The top rank of the best straight once two more ranks have come, or 0. A rank of -1 is none. */
static int best_straight(const deal *it, size_t hole_count, int turn, int river) {
    int lowest = ct_game_lowest_card(it->game) / 4;
    for (int top = 12; top >= lowest + 3; top--) {
        int held = 0;
        for (int step = top - 4; step <= top; step++) {
            int rank = step < lowest ? 12 : step;
            held += rank == turn || rank == river || count_rank(it->board, it->size, rank) ||
                    count_rank(it->hole, hole_count, rank);
        }
        if (held == 5)
            return top;
    }
    return 0;
}

static unsigned reference_straight_draws(const deal *it) {
    int outs = 0, backdoors = 0;
    for (int turn = ct_game_lowest_card(it->game) / 4; turn < 13; turn++) {
        outs += best_straight(it, 2, turn, -1) > best_straight(it, 0, turn, -1);
        for (int river = turn + 1; it->size == 3 && river < 13; river++)
            backdoors += best_straight(it, 2, turn, river) > best_straight(it, 0, turn, river);
    }
    return outs > 1    ? CT_DRAW_OPEN_ENDED
           : outs      ? CT_DRAW_GUTSHOT
           : backdoors ? CT_DRAW_BACKDOOR_STRAIGHT
                       : 0;
}

static unsigned reference_draws(const deal *it) {
    if (it->size == 5)
        return 0;
    ct_category category = reference_category(
        it->game, reference_rank_deal(it->game, it->board, it->size, it->hole, 2));
    bool beats_straights = category >= CT_STRAIGHT ||
                           (category == CT_THREE_OF_A_KIND && it->game == CT_SHORTDECK_TRIPS);
    unsigned draws = beats_straights ? 0 : reference_straight_draws(it);
    for (int suit = 0; suit < 4; suit++) {
        int own = count_suit(it->hole, 2, suit), all = own + count_suit(it->board, it->size, suit);
        int best = 48 + suit;
        while (memchr(it->board, best, it->size))
            best -= 4;
        if (own && all == 4)
            draws |= CT_DRAW_FLUSH | (memchr(it->hole, best, 2) ? CT_DRAW_NUT_FLUSH : 0);
        if (own && all == 3 && it->size == 3)
            draws |= CT_DRAW_BACKDOOR_FLUSH;
    }
    return draws;
}

static void check_deal(const deal *it, uint8_t made, uint8_t draws) {
    if (made != reference_made(it) || draws != reference_draws(it))
        FAIL("%s%s on %zu of %s%s%s%s%s in %s is %s with draws %#x, not %s with %#x",
             ct_card_name(it->hole[0]), ct_card_name(it->hole[1]), it->size,
             ct_card_name(it->board[0]), ct_card_name(it->board[1]), ct_card_name(it->board[2]),
             ct_card_name(it->board[3]), ct_card_name(it->board[4]), ct_game_name(it->game),
             ct_made_name(made), draws, ct_made_name(reference_made(it)), reference_draws(it));
}

static deal random_deal(ct_game game, size_t size) {
    uint8_t deck[52];
    skewed_deck(game, deck);
    deal it = {game, .size = size};
    memcpy(it.board, deck, sizeof it.board);
    memcpy(it.hole, deck + size, sizeof it.hole);
    return it;
}

enum { BATCH = 500 };

static const ct_game GAMES[] = {CT_HOLDEM, CT_SHORTDECK, CT_SHORTDECK_TRIPS};

TEST(batches_and_single_hands_equal_the_reference) {
    unsigned made_seen = 0, draws_seen = 0;
    for (size_t round = 0; round < (check_full() ? 720U : 108U); round++) {
        const ct_evaluator *evaluator = shared_evaluator(GAMES[round % 3]);
        size_t size = 3 + round / 3 % 3;
        deal deals[BATCH];
        uint8_t boards[5 * BATCH], holes[2 * BATCH], made[BATCH], draws[BATCH];
        for (size_t i = 0; i < BATCH; i++) {
            deals[i] = random_deal(GAMES[round % 3], size);
            memcpy(boards + size * i, deals[i].board, size);
            memcpy(holes + 2 * i, deals[i].hole, 2);
        }
        CHECK_EQ(ct_classify(evaluator, boards, size, BATCH, holes, 2, BATCH, made, draws, NULL),
                 CT_OK);
        for (size_t i = 0; i < BATCH; i++) {
            check_deal(&deals[i], made[i], draws[i]);
            uint8_t one[2];
            ct_classify(evaluator, deals[i].board, size, 1, deals[i].hole, 2, 1, one, one + 1,
                        NULL);
            CHECK(one[0] == made[i] && one[1] == draws[i]);
            made_seen |= 1U << made[i];
            draws_seen |= draws[i];
        }
    }
    CHECK_EQ(made_seen, (2U << CT_MADE_NOTHING) - 2);
    CHECK_EQ(draws_seen, 2 * CT_DRAW_BACKDOOR_FLUSH - 1);
}

TEST(any_bytes_on_a_shared_board_are_checked) {
    for (size_t round = 0; round < 36; round++) {
        deal it = random_deal(GAMES[round % 3], 3 + round / 3 % 3);
        uint8_t holes[2 * BATCH], made[BATCH], draws[BATCH];
        for (size_t i = 0; i < sizeof holes; i++)
            holes[i] = (uint8_t)check_random_below(i % 16 ? 52 : 256);
        if (round % 4 == 3)
            it.board[2] = round % 8 == 3 ? it.board[0] : 255;
        CHECK_EQ(ct_classify(shared_evaluator(it.game), it.board, it.size, 1, holes, 2, BATCH, made,
                             draws, NULL),
                 CT_ERR_INVALID_HAND);
        for (size_t i = 0; i < BATCH; i++) {
            uint8_t cards[7];
            memcpy(it.hole, memcpy(cards, holes + 2 * i, 2), 2);
            memcpy(cards + 2, it.board, it.size);
            if (ct_cards_check(it.game, cards, 2 + it.size, NULL) == CT_OK)
                check_deal(&it, made[i], draws[i]);
            else
                CHECK(made[i] == CT_MADE_INVALID && draws[i] == 0);
        }
    }
}

TEST(hands_as_players_name_them) {
    static const struct {
        const char *cards, *made; /* the hole cards come first */
        unsigned draws;
    } CASES[] = {
        {"AhKh Ks7h2h", "top pair", CT_DRAW_FLUSH | CT_DRAW_NUT_FLUSH},
        {"KhQh Ah7h2c", "nothing", CT_DRAW_FLUSH | CT_DRAW_NUT_FLUSH | CT_DRAW_BACKDOOR_STRAIGHT},
        {"AsAd Kc7h7d", "overpair", 0},
        {"7s7d Kc7h2d", "set", 0},
        {"As7s Kc7h7d", "trips", 0},
        {"QsQd Kc7h2d", "middle pair", 0},
        {"7s2s KcKh7d2d", "middle pair", 0},
        {"3s3d KcKh7d7c", "nothing", 0},
        {"9s8d Tc7h2d", "nothing", CT_DRAW_OPEN_ENDED},
        {"Js9d Kc7hTd", "nothing", CT_DRAW_OPEN_ENDED},
        {"AsKd QcJh2d", "overcards", CT_DRAW_GUTSHOT},
        {"As2d 9c8h7d6s", "ace high", 0},
        {"4s2d 9c8h7d6s", "nothing", 0},
        {"AsKd 9h7h4h2h", "overcards", 0},
        {"9s9d 9c8h7d6s5s", "nothing", 0},
        {"Ts2d 9c8h7d6s5s", "straight", 0}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        uint8_t cards[7], made, draws;
        size_t count;
        CHECK_EQ(ct_cards_parse(CASES[i].cards, strlen(CASES[i].cards), cards, 7, &count, NULL),
                 CT_OK);
        ct_classify(shared_evaluator(CT_HOLDEM), cards + 2, count - 2, 1, cards, 2, 1, &made,
                    &draws, NULL);
        if (strcmp(ct_made_name(made), CASES[i].made) != 0 || draws != CASES[i].draws)
            FAIL("%s is %s with draws %#x", CASES[i].cards, ct_made_name(made), draws);
    }
}

TEST(other_games_and_counts_are_refused) {
    ct_error error;
    for (ct_game game = 0; ct_game_name(game); game++) {
        bool applies = game == CT_HOLDEM || game == CT_SHORTDECK || game == CT_SHORTDECK_TRIPS;
        CHECK_EQ(ct_classify(shared_evaluator(game), NULL, 3, 0, NULL, 2, 0, NULL, NULL, &error),
                 applies ? CT_OK : CT_ERR_UNSUPPORTED);
    }
    CHECK_CONTAINS(error.message, "two hole cards and a board, not badugi");
    const ct_evaluator *holdem = shared_evaluator(CT_HOLDEM);
    CHECK_EQ(ct_classify(holdem, NULL, 2, 0, NULL, 2, 0, NULL, NULL, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_classify(holdem, NULL, 4, 0, NULL, 3, 0, NULL, NULL, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_classify(holdem, NULL, 4, 2, NULL, 2, 3, NULL, NULL, NULL), CT_ERR_ARGUMENT);
}
