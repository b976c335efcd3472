/* Omaha's notation, against known counts and against trying every order of a hand's cards. */
#include <cardtable.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "reference.h"

static ct_error error;

static ct_status parse(ct_game game, const char *text, size_t size, ct_range **range) {
    const ct_range_options options = {.size = sizeof options, .hole_cards = size};
    return ct_range_parse_with(game, text, strlen(text), &options, range, &error);
}

static ct_range *range_of(const char *text, size_t size) {
    ct_range *range;
    if (parse(CT_OMAHA, text, size, &range) != CT_OK)
        FAIL("%s: %s", text, error.message);
    return range;
}

static double weight_of(const char *text, size_t size) {
    ct_range *range = range_of(text, size);
    double weight = ct_range_weight(range);
    ct_range_free(range);
    return weight;
}

static void check_same(const char *text, const char *plain) {
    ct_range *one = range_of(text, 0), *other = range_of(plain, 0);
    CHECK(ct_range_combo_count(other) > 0);
    for (size_t i = 0; i <= ct_range_combo_count(other);
         i += 1 + (i + 2000 < ct_range_combo_count(other)) * 96) {
        uint8_t a[CT_MAX_HOLE_CARDS] = {0}, b[CT_MAX_HOLE_CARDS] = {0};
        if (ct_range_combo(one, i, a) != ct_range_combo(other, i, b) || memcmp(a, b, sizeof a) != 0)
            FAIL("%s differs from %s at combo %zu", text, plain, i);
    }
    ct_range_free(one);
    ct_range_free(other);
}

TEST(known_counts) {
    FILE *file = fopen("tests/cases/omaha-ranges.tsv", "r");
    CHECK(file);
    int rows = 0;
    for (char line[256]; fgets(line, sizeof line, file);) {
        if (line[0] == '#')
            continue;
        const char *text = strtok(line, "\t");
        if (weight_of(text, 0) != strtod(strtok(NULL, "\n"), NULL))
            FAIL("%s has %g combos", text, weight_of(text, 0));
        rows++;
    }
    fclose(file);
    CHECK(rows >= 18);
    CHECK_EQ(weight_of("AA", 6), 6 * 194580 + 4 * 17296 + 1128);
    CHECK_EQ(weight_of("AAxxx", 5), 6 * 17296 + 4 * 1128 + 48);
    CHECK_EQ(weight_of("$np", 5), 1287 * 1024);
    CHECK_EQ(weight_of("AsKsQsJsTs, 2c3c4c5c6c@50", 0) * 2, 3);
}

TEST(spans_lists_and_macros) {
    static const char *const CASES[][2] = {
        {"QQ+", "QQ,KK,AA"},
        {"TT-QQ", "QQ,JJ,TT"},
        {"T987-7654", "T987,9876,8765,7654"},
        {"AxJx+", "AxJx,AxQx,AxKx"},
        {"QJ9+", "QJ9,KQT,AKJ"},
        {"654-", "654,543,432"},
        {"AAK-AAJ", "AAK,AAQ,AAJ"},
        {"[T9-87][33-22]", "T933,T922,9833,9822,8733,8722"},
        {"AA[K-Q][2,3h]", "AAK2,AAQ2,AAK3h,AAQ3h"},
        {"[A,K]s2", "As2,Ks2"},
        {"KKxx+", "KK,AA"},
        {"{$W$W$W$W}", "A234,A235,A245,A345,2345"},
        {"{****}", "RONP"},
        {"$B$M$Z$F", "[A-J][T-7][6-2][K-J]"},
        {"$L$N$R", "[A,8-][K-9][T+]"},
        {"AA$ss$nt", "AA:xxyz!AAA"},
        {"K$op$s", "K:RRON:xx"},
        {"$tp$o", "RROO"},
        {"$0g", "AKQJ-5432"},
        {"A:$1g", "AKQT,AKJT,AQJT"},
        {"A:$2g", "AKQ9,AKT9,AJT9"},
        {"!A", "*!A"},
        {"AA,KK:xxyy", "AA,(KK:xxyy)"},
        {"aa ! ( k,\nq )", "AA!K!Q"},
        {"A♠ K♠ 10♦;\r\nQQQ\n", "AsKsTd,QQQ"},
        {"AAAA:0.5,KKK,KKKK:0", "AAAA@50,KKK!KKKK"},
        {"{\"AAA,KKK\": 0.5, \"QQQ\": 1}", "(AAA,KKK)@50,QQQ"},
        {"5%-10%", "10%!5%"},
        {"AA:1%", "1%:AA"},
        {"100%", "*"},
        {"AA(2A)\r\n0.5;-1.2\r\n(AK)(QJ)\r\n1.0;30\r\nKK(23)\r\n0.0;0\r\nT987\r\n1;0",
         "AxAyAz2z@50,AxKxQyJy,Tw9x8y7z"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        check_same(CASES[i][0], CASES[i][1]);
}

TEST(percentages_take_whole_classes) {
    check_same("0.001%", "AxAyTxTy");
    check_same("99.9995%-100%", "2222");
    double weight = weight_of("15%", 0);
    CHECK(weight >= 0.15 * 270725 && weight < 0.15 * 270725 + 24);
}

static double equity_of_first(const ct_evaluator *omaha, const char *text) {
    ct_range *range = range_of(text, 0), *any = range_of("random", 0);
    const ct_equity_query query = {.size = sizeof query,
                                   .players = (const ct_range *[]){range, any},
                                   .player_count = 2,
                                   .samples = 200000,
                                   .threads = 1};
    ct_equity_result result = {.size = sizeof result};
    CHECK_EQ(ct_equity(omaha, &query, &result, NULL), CT_OK);
    ct_range_free(range);
    ct_range_free(any);
    return result.equity[0];
}

TEST(the_order_follows_sampled_equity) {
    ct_evaluator *omaha;
    CHECK_EQ(ct_evaluator_open(CT_OMAHA, NULL, &omaha), CT_OK);
    static const char *const BANDS[] = {"2%-2.1%",     "10%-11%:RR",  "20%-21%:$ds", "35%-36%:wxyz",
                                        "50%-51%:xxx", "70%-71%:$np", "90%-91%:RR"};
    double previous = 1;
    for (size_t i = 0; i < sizeof BANDS / sizeof *BANDS; i++) {
        double equity = equity_of_first(omaha, BANDS[i]);
        CHECK(equity < previous);
        previous = equity;
    }
    ct_evaluator_close(omaha);
}

TEST(errors_and_limits) {
    static const char *const CASES[][2] = {
        {"", "empty"},
        {"AA KK", "comma"},
        {"AAKKQ", "--hole-cards"},
        {"AKQJds", "$ before"},
        {"hero", "'hero'"},
        {"(AA", "not closed"},
        {"AA)", "'AA)'"},
        {"[A,K", "not closed"},
        {"{AK", "not closed"},
        {"AA:", "not a hand"},
        {"(AA@50,KK)", "after the brackets"},
        {"AK-T8", "move together"},
        {"AA$zz9q2", "more cards"},
        {"xx+", "needs ranks"},
        {"20%-10%", "upwards"},
        {"AA@101", "0 to 100"},
        {"AsAs", "repeated"},
        {"15%6h", "one random hand"},
        {"AAKK\n1.0;0\nAAK\n1.0;0", "as many cards"},
        {"AAKK\n1.0;0\nAAQQ\n", "weight;EV"},
        {"(((((((((((((((((((((((((((((((((A)))))))))))))))))))))))))))))))))", "limit is 32"}};
    ct_range *range;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        CHECK(parse(CT_OMAHA, CASES[i][0], 0, &range) != CT_OK && !range);
        CHECK_CONTAINS(error.message, CASES[i][1]);
    }
    CHECK_EQ(parse(CT_OMAHA, "15%", 5, &range), CT_ERR_UNSUPPORTED);
    CHECK_EQ(parse(CT_OMAHA, "AA", 7, &range), CT_ERR_ARGUMENT);
    CHECK_EQ(parse(CT_HOLDEM, "AA", 4, &range), CT_ERR_ARGUMENT);
    static char chain[20000] = "A";
    for (size_t i = 1; i + 2 < sizeof chain; i += 2)
        memcpy(chain + i, ":K", sizeof ":K");
    CHECK_EQ(parse(CT_OMAHA, chain, 0, &range), CT_ERR_ARGUMENT);
}

TEST(notes) {
    static const char *const CASES[][2] = {{"AAxx", "any card"},
                                           {"AAds", "$ds"},
                                           {"AA@50,KK", "another weight"},
                                           {"15%", "Omaha high"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        ct_range *range;
        CHECK_EQ(parse(CT_OMAHA8, CASES[i][0], 0, &range), CT_OK);
        CHECK(ct_range_note(range, 0));
        CHECK_CONTAINS(ct_range_note(range, 0), CASES[i][1]);
        ct_range_free(range);
    }
    ct_range *range = range_of("AAyy,Axx,15%,22!A!15%@50", 0);
    CHECK(!ct_range_note(range, 0));
    ct_range_free(range);
}

/* ---- Random ranges ---- */

/* A card is a rank and a suit, each as it is written; a space is left unwritten. */
typedef struct pattern {
    size_t count;
    char ranks[CT_MAX_HOLE_CARDS], suits[CT_MAX_HOLE_CARDS];
} pattern;

static bool agrees(const char *written, size_t count, const char *variables, const char *actual) {
    for (size_t i = 0; i < count; i++) {
        bool is_variable = strchr(variables, written[i]);
        if (!is_variable && !strchr("* ", written[i]) && written[i] != actual[i])
            return false;
        if (is_variable && memchr(written, actual[i], count))
            return false;
        for (size_t j = 0; is_variable && j < i; j++)
            if (strchr(variables, written[j]) &&
                (written[i] == written[j]) != (actual[i] == actual[j]))
                return false;
    }
    return true;
}

static bool matches(const pattern *shape, const uint8_t *hand, size_t size, size_t placed,
                    unsigned taken, pattern actual) {
    if (placed == shape->count)
        return agrees(shape->ranks, placed, "RON", actual.ranks) &&
               agrees(shape->suits, placed, "wyz", actual.suits);
    for (size_t i = 0; i < size; i++) {
        actual.ranks[placed] = ct_card_name(hand[i])[0];
        actual.suits[placed] = ct_card_name(hand[i])[1];
        if (!(taken >> i & 1) && matches(shape, hand, size, placed + 1, taken | 1U << i, actual))
            return true;
    }
    return false;
}

enum { PROBES = 200 };
static uint8_t probes[PROBES][CT_MAX_HOLE_CARDS];

/* Writes a random range, and says which of the probes are in it. */
static char *write_range(char *text, size_t size, unsigned depth, bool *inside) {
    if (depth > 0 && check_random_below(3)) {
        bool other[PROBES];
        char sign = ",:!"[check_random_below(3)];
        *text++ = '(';
        text = write_range(text, size, depth - 1, inside);
        *text++ = sign;
        text = write_range(text, size, depth - 1, other);
        for (size_t i = 0; i < PROBES; i++)
            inside[i] =
                sign == ',' ? inside[i] || other[i] : inside[i] && other[i] == (sign == ':');
        return text + sprintf(text, ")");
    }
    pattern shape = {.count = 1 + check_random_below(1 + check_random_below((uint32_t)size))};
    for (size_t i = 0; i < shape.count; i++) {
        *text++ = shape.ranks[i] = "****RROONAK72"[check_random_below(13)];
        bool is_named = strchr("AK72", shape.ranks[i]) && memchr(shape.ranks, shape.ranks[i], i);
        shape.suits[i] = "    yyzzwsh"[check_random_below(is_named ? 9 : 11)];
        if (shape.suits[i] != ' ')
            *text++ = shape.suits[i];
    }
    *text = '\0';
    for (size_t i = 0; i < PROBES; i++)
        inside[i] = matches(&shape, probes[i], size, 0, 0, shape);
    return text;
}

static int highest_first(const void *a, const void *b) {
    return *(const uint8_t *)b - *(const uint8_t *)a;
}

static double weight_in(const ct_range *range, const uint8_t *hand, size_t size) {
    for (size_t low = 0, high = ct_range_combo_count(range); low < high;) {
        uint8_t cards[CT_MAX_HOLE_CARDS];
        double weight = ct_range_combo(range, (low + high) / 2, cards);
        int order = memcmp(cards, hand, size);
        if (order == 0)
            return weight;
        *(order < 0 ? &low : &high) = (low + high) / 2 + (order < 0);
    }
    return 0;
}

TEST(random_ranges_hold_the_hands_that_match) {
    for (unsigned round = 0; round < (check_full() ? 150 : 60); round++) {
        size_t size = round % 30 == 29 ? 6 : round % 6 == 5 ? 5 : 4;
        for (size_t i = 0; i < PROBES; i++) {
            reference_deal(CT_OMAHA, probes[i], size);
            qsort(probes[i], size, 1, highest_first);
        }
        char text[1000], *end = text;
        double weights[PROBES] = {0};
        for (unsigned pieces = 1 + check_random_below(3); pieces > 0; pieces--) {
            bool inside[PROBES];
            unsigned percent = check_random_below(2) ? 100 : 25 * check_random_below(4);
            end = write_range(end, size, 2, inside);
            end += sprintf(end, "@%u, ", percent);
            for (size_t i = 0; i < PROBES; i++)
                weights[i] = inside[i] ? percent / 100.0 : weights[i];
        }
        ct_range *range = range_of(text, size);
        for (size_t i = 0; i < PROBES; i++)
            if (weight_in(range, probes[i], size) != weights[i])
                FAIL("%s of %zu cards: probe %zu should weigh %g", text, size, i, weights[i]);
        ct_range_free(range);
    }
}
