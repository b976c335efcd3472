#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "check.h"
#include "deals.h"
#include "reference.h"

enum { MAX_HOLDINGS = 49 * 48 / 2 };

typedef struct spot {
    ct_game game;
    const uint8_t *board;
    size_t board_count;
    const uint8_t *unseen;
    size_t unseen_count;
} spot;

/* The best five-card hands found so far: one of them, and the cards that are in all. */
typedef struct best_hands {
    uint16_t rank;
    uint8_t example[5];
    uint64_t common;
} best_hands;

static ct_game five_card_game(ct_game game) {
    return game == CT_OMAHA ? CT_HOLDEM : game;
}

static void try_every_five(const spot *at, const uint8_t holding[2], best_hands *best) {
    uint8_t cards[7] = {holding[0], holding[1]};
    memcpy(cards + 2, at->board, at->board_count);
    for (unsigned picks = 0; picks < 4U << at->board_count; picks++) {
        if (__builtin_popcount(picks) != 5 || (at->game == CT_OMAHA && picks % 4 != 3))
            continue;
        uint8_t five[5];
        uint64_t set = 0;
        for (unsigned i = 0, left = picks; i < 5; i++, left &= left - 1) {
            five[i] = cards[__builtin_ctz(left)];
            set |= UINT64_C(1) << five[i];
        }
        uint16_t rank = reference_rank(five_card_game(at->game), five, 5);
        if (rank < best->rank) {
            *best = (best_hands){.rank = rank, .common = set};
            memcpy(best->example, five, 5);
        } else if (rank == best->rank) {
            best->common &= set;
        }
    }
}

/* Tries every holding. Where any five cards play, a batch first finds the holdings worth trying.
 * For Omaha that batch is run on each three cards of the board. */
static best_hands brute_force(const spot *at) {
    uint8_t holdings[MAX_HOLDINGS][2];
    uint16_t ranks[MAX_HOLDINGS], best_rank = UINT16_MAX, of_holding[MAX_HOLDINGS];
    size_t count = 0, played = at->game == CT_OMAHA ? 3 : at->board_count;
    for (size_t i = 0; i < at->unseen_count; i++)
        for (size_t j = 0; j < i; j++, count++)
            memcpy(holdings[count], (uint8_t[]){at->unseen[i], at->unseen[j]}, 2);
    memset(of_holding, 0xFF, sizeof of_holding);
    for (unsigned picks = 0; picks < 1U << at->board_count; picks++) {
        uint8_t board[5];
        size_t size = 0;
        for (unsigned left = picks; left; left &= left - 1)
            board[size++] = at->board[__builtin_ctz(left)];
        if (size != played)
            continue;
        CHECK_EQ(ct_rank_holes(shared_evaluator(five_card_game(at->game)), board, size, *holdings,
                               2, count, ranks),
                 CT_OK);
        for (size_t i = 0; i < count; i++) {
            of_holding[i] = ranks[i] < of_holding[i] ? ranks[i] : of_holding[i];
            best_rank = ranks[i] < best_rank ? ranks[i] : best_rank;
        }
    }
    best_hands best = {.rank = UINT16_MAX};
    for (size_t i = 0; i < count; i++)
        if (of_holding[i] == best_rank)
            try_every_five(at, holdings[i], &best);
    return best;
}

static void print_hands(ct_game game, const best_hands *best, char *text) {
    for (int rank = 12; rank >= 0; rank--) {
        int left = 0;
        for (int i = 0; i < 5; i++)
            left += best->example[i] / 4 == rank;
        for (int suit = 3; left > 0; suit--) {
            if (suit >= 0 && !(best->common >> (4 * rank + suit) & 1))
                continue;
            text += sprintf(text, "%c%c ", "23456789TJQKA"[rank], suit < 0 ? '*' : "cdhs"[suit]);
            left--;
        }
    }
    const char *name = ct_category_name(reference_category(game, best->rank));
    do
        *text++ = (char)toupper(*name);
    while (*name++);
}

/* The deck is the board, then the known cards, then the unseen ones. */
static ct_category check_spot(ct_game game, const uint8_t *deck, size_t size, size_t board_count,
                              size_t unseen_count) {
    spot at = {game, deck, board_count, deck + size - unseen_count, unseen_count};
    best_hands best = brute_force(&at);
    char expected[64];
    print_hands(game, &best, expected);
    ct_nuts nuts = {.size = sizeof nuts};
    CHECK_EQ(ct_nuts_find(shared_evaluator(game), deck, board_count, deck + board_count,
                          size - board_count - unseen_count, &nuts),
             CT_OK);
    CHECK_TEXT(nuts.text, expected);
    CHECK_EQ(nuts.rank, best.rank);
    for (size_t i = 0; i < 5; i++) {
        CHECK_EQ("23456789TJQKA"[nuts.card_ranks[i]], expected[3 * i]);
        CHECK_EQ("cdhs*"[nuts.card_suits[i]], expected[3 * i + 1]);
    }
    return reference_category(game, best.rank);
}

TEST(known_answers) {
    FILE *deals = fopen("tests/cases/nuts.in", "r"), *answers = fopen("tests/cases/nuts.out", "r");
    char deal[64], answer[64];
    CHECK(deals && answers && fgets(deal, sizeof deal, deals));
    size_t rows = 0;
    for (; fgets(deal, sizeof deal, deals) && fgets(answer, sizeof answer, answers); rows++) {
        uint8_t cards[7];
        size_t count;
        ct_nuts nuts = {.size = sizeof nuts};
        CHECK_EQ(ct_cards_parse(deal, strlen(deal), cards, 7, &count, NULL), CT_OK);
        CHECK_EQ(ct_nuts_find(shared_evaluator(CT_HOLDEM), cards, 5, cards + 5, 2, &nuts), CT_OK);
        answer[strcspn(answer, "\n")] = '\0';
        CHECK_TEXT(nuts.text, answer);
    }
    CHECK_EQ(rows, 18);
    fclose(deals);
    fclose(answers);
}

TEST(contest_deals_match_every_holding_tried) {
    for (size_t i = 0; i < (check_full() ? 1000000 : 5000); i++) {
        uint8_t deck[52];
        check_spot(CT_HOLDEM, deck, skewed_deck(CT_HOLDEM, deck), 5, 45);
    }
}

TEST(every_game_with_few_known_cards) {
    for (size_t i = 0; i < (check_full() ? 200000 : 4000); i++) {
        ct_game game = (ct_game)(i % 4);
        uint8_t deck[52];
        size_t size = skewed_deck(game, deck), board_count = 3 + check_random_below(3);
        check_spot(game, deck, size, board_count, size - board_count - check_random_below(9));
    }
}

/* The unseen cards are the skewed ones here, so they crowd around the board. */
TEST(every_game_with_few_unseen_cards) {
    for (ct_game game = 0; game <= CT_SHORTDECK_TRIPS; game++) {
        unsigned categories = 0;
        for (size_t i = 0; i < (check_full() ? 500000 : 15000); i++) {
            uint8_t deck[52], turned[52];
            size_t size = skewed_deck(game, deck), board_count = 3 + check_random_below(3);
            memcpy(turned, deck, board_count);
            for (size_t j = board_count; j < size; j++)
                turned[j] = deck[size - 1 - j + board_count];
            size_t unseen_count = 2 + check_random_below(i % 3 ? 6 : 26);
            categories |=
                1U << check_spot(game, i % 4 ? turned : deck, size, board_count, unseen_count);
        }
        CHECK_EQ(categories, (2U << CT_ROYAL_FLUSH) - 2);
    }
}

TEST(refusals) {
    const ct_evaluator *holdem = shared_evaluator(CT_HOLDEM);
    uint8_t deck[52];
    for (uint8_t card = 0; card < 52; card++)
        deck[card] = card;
    ct_nuts nuts = {.size = sizeof nuts}, unsized = {0};
    CHECK_EQ(ct_nuts_find(holdem, deck, 2, NULL, 0, &nuts), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_nuts_find(holdem, deck, 6, NULL, 0, &nuts), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_nuts_find(holdem, deck, 3, NULL, 0, &unsized), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_nuts_find(holdem, deck, 3, deck + 2, 1, &nuts), CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_nuts_find(holdem, deck, 3, (uint8_t[]){9, 9}, 2, &nuts), CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_nuts_find(holdem, deck, 3, (uint8_t[]){52}, 1, &nuts), CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_nuts_find(holdem, (uint8_t[]){1, 2, 67}, 3, NULL, 0, &nuts), CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_nuts_find(shared_evaluator(CT_SHORTDECK), deck + 15, 3, NULL, 0, &nuts),
             CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_nuts_find(holdem, deck, 3, deck + 3, 48, &nuts), CT_ERR_IMPOSSIBLE);
    CHECK_EQ(ct_nuts_find(holdem, deck, 3, deck + 3, 49, &nuts), CT_ERR_IMPOSSIBLE);
}
