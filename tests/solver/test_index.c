/* The suit-isomorphism index, against known numbers and against renaming the suits by brute force.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "deals.h"

enum { BATCH = 4096, MAX_CARDS = CT_INDEX_MAX_CARDS };

typedef struct layout {
    ct_game game;
    uint8_t rounds[CT_INDEX_MAX_ROUNDS];
    size_t round_count, card_count;
} layout;

/* The digits of the text are the rounds. */
static layout layout_of(ct_game game, const char *text) {
    layout made = {.game = game};
    for (; *text; text++)
        if (*text != ',')
            made.card_count += made.rounds[made.round_count++] = (uint8_t)(*text - '0');
    return made;
}

static ct_indexer *open_indexer(layout dealt) {
    ct_indexer *indexer;
    CHECK_EQ(ct_indexer_open(dealt.game, dealt.rounds, dealt.round_count, &indexer, NULL), CT_OK);
    return indexer;
}

static bool is_renaming(unsigned map) {
    return (1 << map % 4 | 1 << map / 4 % 4 | 1 << map / 16 % 4 | 1 << map / 64) == 15;
}

static uint8_t renamed(uint8_t card, unsigned map) {
    return (uint8_t)(card / 4 * 4 + (map >> 2 * (card % 4) & 3));
}

/* How many of the 24 renamings of the suits turn one hand into the other. */
static unsigned count_renamings(layout dealt, const uint8_t *from, const uint8_t *to) {
    unsigned found = 0;
    for (unsigned map = 0; map < 256; map++) {
        bool fits = is_renaming(map);
        for (size_t round = 0, start = 0; fits && round < dealt.round_count;
             start += dealt.rounds[round++])
            for (size_t i = 0; i < dealt.rounds[round]; i++)
                fits &= !!memchr(to + start, renamed(from[start + i], map), dealt.rounds[round]);
        found += fits;
    }
    return found;
}

static void check_known_indices(void) {
    FILE *file = fopen("tests/cases/index.tsv", "r");
    CHECK(file);
    size_t rows = 0, count;
    for (char line[128], rounds[16], text[32]; fgets(line, sizeof line, file);) {
        char size[16], expected[16];
        if (line[0] == '#' || sscanf(line, "%15s %15s %31s %15s", rounds, size, text, expected) < 4)
            continue;
        ct_indexer *indexer = open_indexer(layout_of(CT_HOLDEM, rounds));
        uint8_t cards[MAX_CARDS];
        uint64_t index;
        CHECK_EQ(ct_cards_parse(text, strlen(text), cards, MAX_CARDS, &count, NULL), CT_OK);
        CHECK_EQ(ct_indexer_size(indexer), strtoull(size, NULL, 10));
        CHECK_EQ(ct_indexer_index(indexer, cards, 1, &index), CT_OK);
        CHECK_EQ(index, strtoull(expected, NULL, 10));
        ct_indexer_close(indexer);
        rows++;
    }
    fclose(file);
    CHECK_EQ(rows, 80);
}

TEST(known_indices) {
    check_known_indices();
}

/* Sends every step-th class to cards and back, and returns the sum of their members. */
static uint64_t round_trip(const ct_indexer *indexer, uint64_t step) {
    static uint64_t indices[BATCH], back[BATCH];
    static uint8_t cards[BATCH * MAX_CARDS], members[BATCH];
    uint64_t hands = 0;
    for (uint64_t next = 0; next < ct_indexer_size(indexer);) {
        size_t count = 0;
        for (; count < BATCH && next < ct_indexer_size(indexer); next += step)
            indices[count++] = next;
        CHECK_EQ(ct_indexer_cards(indexer, indices, count, cards), CT_OK);
        CHECK_EQ(ct_indexer_index(indexer, cards, count, back), CT_OK);
        CHECK_EQ(ct_indexer_members(indexer, indices, count, members), CT_OK);
        for (size_t i = 0; i < count; i++) {
            CHECK_EQ(back[i], indices[i]);
            hands += members[i];
        }
    }
    return hands;
}

static void check_every_class(ct_game game, const char *rounds) {
    layout dealt = layout_of(game, rounds);
    uint64_t hands = 1, left = 52 - ct_game_lowest_card(game);
    for (size_t round = 0; round < dealt.round_count; round++)
        for (uint64_t i = 1; i <= dealt.rounds[round]; i++)
            hands = hands * left-- / i;
    ct_indexer *indexer = open_indexer(dealt);
    CHECK_EQ(round_trip(indexer, 1), hands);
    ct_indexer_close(indexer);
}

TEST(every_class_returns_and_members_add_up_to_every_hand) {
    const char *const quick[] = {"1", "2", "4", "5", "2,2", "1,1,1,1", "2,3"};
    for (size_t i = 0; i < sizeof quick / sizeof *quick; i++) {
        check_every_class(CT_HOLDEM, quick[i]);
        check_every_class(CT_SHORTDECK, quick[i]);
    }
    if (check_full()) {
        check_every_class(CT_HOLDEM, "2,4");
        check_every_class(CT_SHORTDECK, "2,5");
        check_every_class(CT_SHORTDECK, "9");
    }
}

static void check_random_hands(layout dealt, size_t hands) {
    ct_indexer *indexer = open_indexer(dealt);
    for (size_t hand = 0; hand < hands; hand++) {
        uint8_t cards[52], chosen[MAX_CARDS], members;
        uint64_t index, again;
        skewed_deck(dealt.game, cards);
        CHECK_EQ(ct_indexer_index(indexer, cards, 1, &index), CT_OK);
        CHECK_EQ(ct_indexer_cards(indexer, &index, 1, chosen), CT_OK);
        CHECK_EQ(ct_indexer_members(indexer, &index, 1, &members), CT_OK);
        CHECK_EQ(members * count_renamings(dealt, cards, chosen), 24);
        CHECK_EQ(ct_indexer_index(indexer, chosen, 1, &again), CT_OK);
        CHECK_EQ(again, index);
    }
    round_trip(indexer, ct_indexer_size(indexer) / 1000 + 1);
    ct_indexer_close(indexer);
}

static void check_all_rounds(size_t hands) {
    size_t layouts = 0;
    for (unsigned number = 1; number <= 9999; number++) {
        char text[8];
        snprintf(text, sizeof text, "%u", number);
        if (strchr(text, '0') || layout_of(CT_HOLDEM, text).card_count > MAX_CARDS)
            continue;
        check_random_hands(layout_of(CT_HOLDEM, text), hands);
        check_random_hands(layout_of(CT_SHORTDECK, text), hands);
        layouts++;
    }
    CHECK_EQ(layouts, 9 + 36 + 84 + 126);
}

TEST(a_hand_returns_as_a_renaming_of_itself_in_any_rounds) {
    check_all_rounds(check_full() ? 1000 : 40);
}

TEST(bad_rows_are_marked_and_the_others_done) {
    ct_indexer *indexer = open_indexer(layout_of(CT_SHORTDECK, "2,1"));
    const uint8_t cards[] = {51,  51,  20,  51, 50, 51, 51, 50, 52,
                             255, 255, 255, 15, 20, 21, 51, 47, 43};
    uint64_t indices[6], size = ct_indexer_size(indexer);
    CHECK_EQ(ct_indexer_index(indexer, cards, 6, indices), CT_ERR_INVALID_HAND);
    for (size_t i = 0; i < 5; i++)
        CHECK(indices[i] == CT_INDEX_INVALID);
    CHECK(indices[5] < size);

    uint8_t back[9], members[3];
    const uint64_t asked[] = {size, CT_INDEX_INVALID, indices[5]};
    CHECK_EQ(ct_indexer_cards(indexer, asked, 3, back), CT_ERR_ARGUMENT);
    CHECK(memcmp(back, (uint8_t[]){255, 255, 255, 255, 255, 255, 44, 48, 40}, 9) == 0);
    CHECK_EQ(ct_indexer_members(indexer, asked, 3, members), CT_ERR_ARGUMENT);
    CHECK(memcmp(members, (uint8_t[]){0, 0, 4}, 3) == 0);
    CHECK_EQ(ct_indexer_index(indexer, NULL, 0, NULL), CT_OK);
    ct_indexer_close(indexer);
}

static void check_refusal(ct_game game, const uint8_t *rounds, size_t count, const char *reason) {
    ct_indexer *indexer;
    ct_error error;
    CHECK_EQ(ct_indexer_open(game, rounds, count, &indexer, &error), CT_ERR_ARGUMENT);
    CHECK(!indexer);
    CHECK_CONTAINS(error.message, reason);
}

TEST(bad_rounds_are_refused) {
    check_refusal(CT_HOLDEM, NULL, 0, "1 to 4 rounds, not 0");
    check_refusal(CT_HOLDEM, (uint8_t[]){1, 1, 1, 1, 1}, 5, "1 to 4 rounds, not 5");
    check_refusal(CT_HOLDEM, (uint8_t[]){2, 0}, 2, "round 2 has no cards");
    check_refusal(CT_HOLDEM, (uint8_t[]){5, 5}, 2, "at most 9 cards in all, not 10");
    check_refusal(CT_HOLDEM, (uint8_t[]){255, 2}, 2, "not 257");
    check_refusal((ct_game)(52 + check_random_below(9)), (uint8_t[]){2}, 1, "not a game");
}

/* This is the last test, since the setting stays. */
TEST(the_portable_kernel_gives_the_same) {
    setenv("CARDTABLE_KERNEL", "scalar", 1);
    check_known_indices();
    check_all_rounds(5);
}
