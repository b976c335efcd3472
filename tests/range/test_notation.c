#include <cardtable.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

static const char RANKS[] = "23456789TJQKA", SUITS[] = "cdhs";

typedef struct weights {
    double of[52][52]; /* by high card, then low card */
    size_t count;
    double total;
} weights;

/* Parses a copy with no terminator, so that a sanitizer sees any read past the end. */
static ct_status parse(ct_game game, const char *text, ct_range **range, ct_error *error) {
    size_t length = strlen(text);
    char *copy = malloc(length + !length);
    for (size_t i = 0; i < length; i++)
        copy[i] = text[i];
    ct_status status = ct_range_parse(game, copy, length, range, error);
    free(copy);
    return status;
}

static weights read_range(ct_game game, const char *text) {
    ct_range *range;
    ct_error error;
    if (parse(game, text, &range, &error) != CT_OK)
        FAIL("%s: %s", text, error.message);
    weights result = {.count = ct_range_combo_count(range), .total = ct_range_weight(range)};
    for (size_t i = 0; i < result.count; i++) {
        uint8_t cards[2];
        double weight = ct_range_combo(range, i, cards);
        result.of[cards[0]][cards[1]] = weight;
    }
    ct_range_free(range);
    return result;
}

static void check_weights(const char *text, const weights *expected) {
    weights actual = read_range(CT_HOLDEM, text);
    for (uint8_t high = 0; high < 52; high++)
        for (uint8_t low = 0; low < 52; low++)
            if (actual.of[high][low] != expected->of[high][low])
                FAIL("%s: %s%s has weight %g, expected %g", text, ct_card_name(high),
                     ct_card_name(low), actual.of[high][low], expected->of[high][low]);
}

static void check_same(const char *text, const char *plain) {
    weights expected = read_range(CT_HOLDEM, plain);
    check_weights(text, &expected);
}

static void check_refused(ct_game game, const char *text, ct_status status, const char *part) {
    ct_range *range;
    ct_error error = {""};
    if (parse(game, text, &range, &error) != status || range || !strstr(error.message, part))
        FAIL("%s: got \"%s\", expected \"%s\"", text, error.message, part);
    CHECK_EQ(parse(game, text, &range, NULL), status);
}

TEST(known_cases) {
    FILE *file = fopen("tests/cases/ranges.tsv", "r");
    CHECK(file);
    int rows = 0;
    for (char line[256]; fgets(line, sizeof line, file);) {
        if (line[0] == '#')
            continue;
        const char *text = strtok(line, "\t"), *combos = strtok(NULL, "\t\n");
        rows++;
        if (strcmp(combos, "error") == 0) {
            check_refused(CT_HOLDEM, text,
                          strcmp(text, "AsAs") ? CT_ERR_SYNTAX : CT_ERR_INVALID_HAND, text);
            continue;
        }
        weights range = read_range(CT_HOLDEM, text);
        CHECK_EQ(range.count, strtol(combos, NULL, 10));
        CHECK_NEAR(range.total, strtod(strtok(NULL, "\n"), NULL), 1e-12);
    }
    fclose(file);
    CHECK(rows >= 30);
}

TEST(runs_name_these_hands) {
    check_same("TT+", "TT JJ QQ KK AA");
    check_same("KTs+", "KTs KJs KQs");
    check_same("TK+", "KTs KJs KQs KTo KJo KQo");
    check_same("32o+", "32o");
    check_same("J9o-75o", "J9o T8o 97o 86o 75o");
    check_same("A2s-A4s", "A2s A3s A4s");
    check_same("AKs-AKs", "AKs");
    check_same("AhJh+", "AhJh AhQh AhKh");
    check_same("Ad4c-2cAd", "Ad4c Ad3c Ad2c");
    check_same("QcQs+", "QsQc KsKc AsAc");
    check_same("22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32", "random");
}

TEST(pasted_text) {
    check_same("AA,\r\nKK,\r\n\r\nAKs,\r\n", "AA KK AKs");
    check_same("\xEF\xBB\xBF{ QQ+, AKs }", "QQ+ AKs");
    check_same("\"qq+;aKS\"", "QQ+ AKs");
    check_same("“QQ+,\u00A0AKs”", "QQ+ AKs");
    check_same("[QQ@1, 22]", "QQ:0.01 22");
    check_same("1010+, A10s, 109s, 10h9d", "TT+ ATs T9s Th9d");
    check_same("A♠K♠, Q♥️ J♡, 2♦2♣", "AsKs QhJh 2d2c");
    check_same("99–22, A5s — A2s, KQo −KTo, T9s -\n65s", "99-22 A5s-A2s KQo-KTo T9s-65s");
    check_same("Ah Kh Qs Qd: 0.5", "AhKh QsQd:0.5");
    check_same("[Ah, Kh]", "AhKh");
    check_same("RANDOM", "random");
}

TEST(any_kicker_and_shared_suits) {
    check_same("Ax", "A2+");
    check_same("kXs", "K2s+");
    check_same("Kx+", "K2+ A2+");
    check_same("Qxo+:0.5", "Q2o+:0.5 K2o+:0.5 A2o+:0.5");
    check_same("Jxs-Qxs", "J2s+ Q2s+");
    check_same("KQ-98s", "KQs QJs JTs T9s 98s");
    check_same("A2-A4o", "A2o A3o A4o");
    CHECK_EQ(read_range(CT_SHORTDECK, "Axs").count, 8 * 4);
    check_refused(CT_SHORTDECK, "5x+", CT_ERR_INVALID_HAND, "below six");
    check_refused(CT_HOLDEM, "Kxs-Txo", CT_ERR_SYNTAX, "alike");
}

TEST(objects_and_dicts) {
    check_same("{\"AA\":1,\"75s\":0,\"22\":0.5}", "AA 22:0.5");
    check_same("{\n 'AhKh' : 0.25,\n 'TT+': 1e-05\n}\n", "AhKh:0.25 TT+:0.00001");
    check_same("{“AA, KK”: 0.5}, QQ", "KK+:0.5 QQ");
    check_same("[\"AA\", \"KK\"]", "KK+");
    check_refused(CT_HOLDEM, "{\"AA\": 50}", CT_ERR_SYNTAX, "0 to 1");
    check_refused(CT_HOLDEM, "{\"AA\": {\"call\": 1}}", CT_ERR_SYNTAX, "a weight is a number");
    check_refused(CT_HOLDEM, "{\"AA:0.5\": 1}", CT_ERR_SYNTAX, "two weights");
    check_refused(CT_HOLDEM, "{\"raise\": 1}", CT_ERR_SYNTAX, "'raise'");
    check_refused(CT_HOLDEM, "{\"\": 1}", CT_ERR_SYNTAX, "not a hand");
}

TEST(doubtful_readings_get_a_note) {
    static const char *const CASES[][2] = {{"65s+", "65s-AKs"},
                                           {"22+,KQ+,T9o+", "'KQ+'"},
                                           {"A4s 50%", "'50%'"},
                                           {"12.2%, 22+ A9s+", "12.2%:1"},
                                           {"AA,AsAh:0.5", "AsAh already"},
                                           {"{'AK': 1, 'AKs': 0.5}", "AcKc already"},
                                           {"64s+,AKs+,22+"},
                                           {"15%"},
                                           {"15%:1,A4s"},
                                           {"15%,77:0"},
                                           {"AA,AA"},
                                           {"AA,AsAh:0,AsAh:0.5"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        ct_range *range;
        CHECK_EQ(parse(CT_HOLDEM, CASES[i][0], &range, NULL), CT_OK);
        CHECK_EQ(ct_range_note(range, 0) != NULL, CASES[i][1] != NULL);
        if (CASES[i][1])
            CHECK_CONTAINS(ct_range_note(range, 0), CASES[i][1]);
        CHECK(!ct_range_note(range, 1));
        ct_range_free(range);
    }
}

TEST(text_has_a_limit) {
    static char text[(1 << 20) + 2];
    memset(text, ',', 1 << 20);
    text[0] = text[1] = 'A';
    CHECK_EQ(read_range(CT_HOLDEM, text).count, 6);
    text[1 << 20] = ',';
    check_refused(CT_HOLDEM, text, CT_ERR_ARGUMENT, "1 MiB");
}

TEST(weights_in_every_form) {
    static const char *const QUARTERS[] = {
        "AA:.25",
        "AA : 0.250",
        "AA:2.5e-1",
        "AA:25E-02",
        "AA:0.025e+1",
        "AA:25%",
        "AA@25",
        "AA @ 25.0%",
        "[25]AA[/25.00]",
        "[25,0] AA, [/25,0]",
        "[50]AA[/50],AA:0.25",
        "KK,AA:0.25,KK:0",
        "AA:0.2500000000000000000000000000000000000000000000000000000001"};
    for (size_t i = 0; i < sizeof QUARTERS / sizeof *QUARTERS; i++) {
        weights range = read_range(CT_HOLDEM, QUARTERS[i]);
        CHECK_EQ(range.count, 6);
        CHECK(range.total == 1.5);
    }
    CHECK(read_range(CT_HOLDEM, "AsAh@33.3").total == 0.333);
    CHECK(read_range(CT_HOLDEM, "AsAh:1.4e-45").total == 1.4e-45);
    CHECK_EQ(read_range(CT_HOLDEM, "AA:0").count, 0);
    check_same("[75]AA[/75][22]KK,22[/22]QQ", "AA:0.75 KK:0.22 22:0.22 QQ");
    check_same("AA:1,22,KK:0,75s,QQ:0, 33,JJ:0.0,44", "AA 22 75s 33 44");
}

TEST(weights_ignore_the_locale) {
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8") && !setlocale(LC_NUMERIC, "fr_FR.UTF-8"))
        check_skip("no locale with a decimal comma is installed");
    double total = read_range(CT_HOLDEM, "AA:0.5,22").total;
    setlocale(LC_NUMERIC, "C");
    CHECK(total == 9);
}

TEST(percentages_take_whole_classes) {
    CHECK_EQ(read_range(CT_HOLDEM, "0%").count, 0);
    check_same("0.1%", "AA");
    check_same("0.46%", "KK+"); /* AA is 0.452% */
    check_same("3.4 %:0.5", "88+:0.5,AKs:0.5");
    check_same("100%", "random");
}

TEST(errors_name_the_piece) {
    static const char *const CASES[][2] = {
        {"", "empty"},
        {" ,{};", "empty"},
        {"AA,AKx,KK", "'AKx'"},
        {"AA Ah KK", "'Ah': a hand needs two cards"},
        {"AhKhQsQd", "two cards"},
        {"AAKK", "'AAKK'"},
        {"AAo", "pair"},
        {"AK s", "'s'"},
        {"AKs-AQo", "alike"},
        {"AA-AKo", "alike"},
        {"KK,99-,22", "'99-'"},
        {"AA\n- KK", "'-'"},
        {"22+-55", "'22+-55'"},
        {"AA:", "'AA:'"},
        {"AA:-0.5", "'AA:-0.5'"},
        {"AA:nan", "'AA:nan'"},
        {"AA:0.5KK", "'AA:0.5KK'"},
        {"AA:1e", "'AA:1e'"},
        {"AA:1e-999", "too small"},
        {"AA:1e99999999999999999999", "0 to 1"},
        {"AA@101", "0 to 100"},
        {"AQs:0,75", "'AQs:0,75': ambiguous"},
        {"AA:0,75%", "'AA:0,75%': ambiguous"},
        {"QQ@12,5%", "'QQ@12,5%': ambiguous"},
        {"22,5%", "'22,5%': ambiguous"},
        {"AK (75)", "'(75)'"},
        {"AK[75]", "'[75]'"},
        {"{AA,KK}:0.5", "':0.5'"},
        {"[50]AA[/60]", "'[/60]'"},
        {"AA[/50]", "'[/50]'"},
        {"[50]AA,[25]KK[/25][/50]", "'[25]KK"},
        {"[50]AA:0.5[/50]", "two weights"},
        {"[150]AA[/150]", "0 to 100"},
        {"[AA", "never closed"},
        {"75]AA", "']AA'"},
        {"101%", "0 to 100"},
        {"10%-20%", "'10%-20%'"},
        {"randomly", "'randomly'"},
        {"A\x1B[0m\xFF", "'A?[0m?'"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        check_refused(CT_HOLDEM, CASES[i][0], CT_ERR_SYNTAX, CASES[i][1]);
    check_refused((ct_game)99, "AA", CT_ERR_ARGUMENT, "game");
}

TEST(short_deck) {
    CHECK_EQ(read_range(CT_SHORTDECK, "random").count, 36 * 35 / 2);
    CHECK_EQ(read_range(CT_SHORTDECK_TRIPS, "66+,A6s+").count, 9 * 6 + 8 * 4);
    static const char *const TOO_LOW[] = {"22+", "A5s+", "99-55", "As5s", "T9s-65s"};
    for (size_t i = 0; i < sizeof TOO_LOW / sizeof *TOO_LOW; i++)
        check_refused(CT_SHORTDECK, TOO_LOW[i], CT_ERR_INVALID_HAND, "below six");
    check_refused(CT_SHORTDECK, "15%", CT_ERR_UNSUPPORTED, "Hold'em only");
}

TEST(omaha) {
    ct_range *range;
    uint8_t cards[CT_MAX_HOLE_CARDS];
    CHECK_EQ(parse(CT_OMAHA, "2c As 2d Kh 3c", &range, NULL), CT_OK);
    CHECK_EQ(ct_range_cards_per_combo(range), 5);
    CHECK(ct_range_combo(range, 0, cards) == 1 && ct_range_combo(range, 1, cards) == 0);
    CHECK(memcmp(cards, (uint8_t[]){51, 46, 4, 1, 0}, 5) == 0);
    ct_range_free(range);

    CHECK_EQ(parse(CT_OMAHA, " {Random} ", &range, NULL), CT_OK);
    CHECK_EQ(ct_range_cards_per_combo(range) + ct_range_combo_count(range), 0);
    ct_range_free(range);

    check_refused(CT_OMAHA, "AsKsAsJh", CT_ERR_INVALID_HAND, "repeated");
}

/* Writes a random class or combo with a weight, and gives that weight to its combos. */
static int write_piece(char *text, weights *expected) {
    int first = (int)check_random_below(52),
        second = (first + 1 + (int)check_random_below(51)) % 52;
    int high = first > second ? first : second, low = first + second - high;
    int eighths = (int)check_random_below(9);
    bool whole_class = check_random_below(2), suited = high % 4 == low % 4;
    for (int a = 0; a < 52; a++)
        for (int b = 0; b < a; b++)
            if (whole_class ? a / 4 == high / 4 && b / 4 == low / 4 && (a % 4 == b % 4) == suited
                            : a == high && b == low)
                expected->of[a][b] = eighths / 8.0;

    char hand[5] = {RANKS[first / 4], SUITS[first % 4], RANKS[second / 4], SUITS[second % 4]};
    if (whole_class)
        sprintf(hand, "%c%c%s", RANKS[first / 4], RANKS[second / 4],
                high / 4 == low / 4 ? ""
                : suited            ? "s"
                                    : "o");
    double percent = 12.5 * eighths;
    switch (check_random_below(3)) {
    case 0:
        return sprintf(text, "%s:%.3f,", hand, percent / 100);
    case 1:
        return sprintf(text, "%s@%g ", hand, percent);
    default:
        return sprintf(text, "[%g]%s[/%g];", percent, hand, percent);
    }
}

TEST(the_last_weight_wins_in_random_lists) {
    for (int round = 0; round < 100; round++) {
        weights expected = {0};
        char text[8192] = "", *end = text;
        for (uint32_t pieces = 1 + check_random_below(200); pieces > 0; pieces--)
            end += write_piece(end, &expected);
        check_weights(text, &expected);
    }
}

TEST(a_range_from_card_numbers) {
    ct_range *range;
    uint8_t cards[CT_MAX_HOLE_CARDS];
    CHECK_EQ(ct_range_of_hand(CT_OMAHA, (uint8_t[]){3, 51, 0, 20}, 4, &range, NULL), CT_OK);
    CHECK_EQ(ct_range_combo_count(range), 1);
    CHECK(ct_range_combo(range, 0, cards) == 1 && memcmp(cards, (uint8_t[]){51, 20, 3, 0}, 4) == 0);
    ct_range_free(range);
    CHECK_EQ(ct_range_of_hand(CT_SHORTDECK, NULL, 0, &range, NULL), CT_OK);
    CHECK_EQ(ct_range_combo_count(range), 36 * 35 / 2);
    ct_range_free(range);

    CHECK_EQ(ct_range_of_hand(CT_HOLDEM, cards, 4, &range, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_range_of_hand((ct_game)99, cards, 2, &range, NULL), CT_ERR_ARGUMENT);
    static const uint8_t BAD[][2] = {{40, 40}, {40, 52}, {40, 15}};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        CHECK_EQ(ct_range_of_hand(CT_SHORTDECK, BAD[i], 2, &range, NULL), CT_ERR_INVALID_HAND);
        CHECK(!range);
    }
}
