#include <stdio.h>
#include <string.h>

#include <cardtable.h>

#include "check.h"

static void check_parses(const char *text, const char *expected) {
    uint8_t cards[52];
    size_t count;
    ct_error error;
    if (ct_cards_parse(text, strlen(text), cards, 52, &count, &error) != CT_OK)
        FAIL("%s: %s", text, error.message);
    char names[105] = "";
    for (size_t i = 0; i < count; i++)
        memcpy(names + 2 * i, ct_card_name(cards[i]), 2);
    CHECK_TEXT(names, expected);
}

static void check_refused(const char *text, ct_status status, const char *message) {
    uint8_t cards[3];
    size_t count;
    ct_error error;
    CHECK_EQ(ct_cards_parse(text, strlen(text), cards, 3, &count, NULL), status);
    CHECK_EQ(ct_cards_parse(text, strlen(text), cards, 3, &count, &error), status);
    CHECK(count <= 3);
    CHECK_CONTAINS(error.message, message);
}

TEST(every_card_has_its_number_and_name) {
    for (int card = 0; card < 52; card++) {
        char name[] = {"23456789TJQKA"[card / 4], "cdhs"[card % 4], 0};
        uint8_t parsed;
        size_t count;
        CHECK_EQ(ct_cards_parse(name, 2, &parsed, 1, &count, NULL), CT_OK);
        CHECK_EQ(count, 1);
        CHECK_EQ(parsed, card);
        CHECK_TEXT(ct_card_name((uint8_t)card), name);
    }
    CHECK_TEXT(ct_card_name(52), "??");
    CHECK_TEXT(ct_card_name(255), "??");
}

static void check_one_card(ct_notation notation, const char *text, int card) {
    uint8_t parsed;
    size_t count;
    ct_error error;
    if (ct_cards_parse_as(notation, text, strlen(text), &parsed, 1, &count, &error) != CT_OK)
        FAIL("%s: %s", text, error.message);
    CHECK_EQ(count, 1);
    CHECK_EQ(parsed, card);
}

TEST(every_card_reads_in_every_notation) {
    static const char *const RANKS[] = {"Two",  "Three", "Four", "Five",  "Six",  "Seven", "Eight",
                                        "Nine", "Ten",   "Jack", "Queen", "King", "Ace"};
    static const char *const SUITS[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    static const int UCI_SUITS[] = {4, 3, 1, 2};
    for (int card = 0; card < 52; card++) {
        int rank = card / 4, suit = card % 4;
        char letter = "23456789TJQKA"[rank], texts[7][32];
        snprintf(texts[0], sizeof *texts, "%s of %s", RANKS[rank], SUITS[suit]);
        snprintf(texts[1], sizeof *texts, "%s%s", RANKS[rank], SUITS[suit]);
        snprintf(texts[2], sizeof *texts, "%c%s", letter, SUITS[suit]);
        snprintf(texts[3], sizeof *texts, "%c%c", SUITS[suit][0], letter);
        snprintf(texts[4], sizeof *texts, "%s %s", SUITS[suit], RANKS[rank]);
        snprintf(texts[5], sizeof *texts, "%d", card);
        snprintf(texts[6], sizeof *texts, "%d,%d", UCI_SUITS[suit], rank == 12 ? 1 : rank + 2);
        const ct_notation notations[] = {CT_RANK_FIRST, CT_RANK_FIRST, CT_RANK_FIRST,
                                         CT_SUIT_FIRST, CT_SUIT_FIRST, CT_CARD_NUMBERS,
                                         CT_UCI_PAIRS};
        for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
            check_one_card(notations[i], texts[i], card);
    }
    size_t count;
    CHECK_EQ(ct_cards_parse_as((ct_notation)4, "", 0, NULL, 0, &count, NULL), CT_ERR_ARGUMENT);
}

TEST(every_written_form_reads_alike) {
    static const char *const FORMS[] = {"As Th",
                                        "AsTh",
                                        "as th",
                                        "AS TH",
                                        "As 10h",
                                        "as10H",
                                        "A♠ T♥",
                                        "A♤10♡",
                                        "A♠\uFE0F T♥\uFE0E",
                                        "[As Th]",
                                        "(As) {Th}",
                                        "\"As\",\"Th\"",
                                        "['As', 'Th']",
                                        "“As” ‘Th’",
                                        "„As“ «Th»",
                                        "As;Th;",
                                        "\tAs   Th\r\n",
                                        "As\u00A0Th",
                                        "As\u202FTh\u2007",
                                        "\uFEFFAs Th"};
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        check_parses(FORMS[i], "AsTh");
    check_parses("2♣ 3♧ 4♦ 5♢ 6♥ 7♡ 8♠ 9♤", "2c3c4d5d6h7h8s9s");
    check_parses("", "");
    check_parses(" ,,[] ", "");
}

TEST(errors_name_the_text_and_the_reason) {
    check_refused("As Xs Kd", CT_ERR_SYNTAX, "'Xs' is not a card: a rank is");
    check_refused("As 1h", CT_ERR_SYNTAX, "'1h' is not a card: a rank is");
    check_refused("As Kx", CT_ERR_SYNTAX, "'Kx' is not a card: a suit is");
    check_refused("A s", CT_ERR_SYNTAX, "'A' is not a card: it has no suit");
    check_refused("As 10", CT_ERR_SYNTAX, "'10' is not a card: it has no suit");
    check_refused("2c AsKx", CT_ERR_SYNTAX, "'Kx' in 'AsKx' is not a card");
    check_refused("As \033[2J", CT_ERR_SYNTAX, "'?' is not a card");
    check_refused("A\xE2\x99", CT_ERR_SYNTAX, "is not a card");
    check_refused("ééééééééééééééééééééééééééééééééé", CT_ERR_SYNTAX, "é...' is not a card");
    check_refused("As Kd a♠", CT_ERR_INVALID_HAND, "'a♠' is a repeated card");
    check_refused("As Ks Qs Js Ts", CT_ERR_ARGUMENT, "found 5, and the limit is 3");
    check_refused("As Ks Qs Js Tx", CT_ERR_SYNTAX, "'Tx'");
}

TEST(text_ends_at_its_length_and_not_at_a_zero) {
    uint8_t cards[2];
    size_t count;
    ct_error error;
    CHECK_EQ(ct_cards_parse("AsKs", 2, cards, 2, &count, NULL), CT_OK);
    CHECK_EQ(count, 1);
    CHECK_EQ(ct_cards_parse("AsKs", 3, cards, 2, &count, NULL), CT_ERR_SYNTAX);
    CHECK_EQ(ct_cards_parse("As \0Ks", 6, cards, 2, &count, &error), CT_ERR_SYNTAX);
    CHECK_CONTAINS(error.message, "'?Ks'");
    CHECK_EQ(ct_cards_parse(NULL, 0, NULL, 0, &count, NULL), CT_OK);
    CHECK_EQ(count, 0);
}
