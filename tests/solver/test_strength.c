/* Strength, against known sums and against playing out every runout and every opponent. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "deals.h"
#include "kernels.h"

enum { SCORES = 1981, RANGES = CT_STRENGTH_MAX_RANGES };

static const char *const RANGE_TEXTS[RANGES] = {
    "random",        "AA",           "AKs", "AKo",         "22+",         "TT+,AQs+,KQo:0.25",
    "72o:0.001,32s", "A2s+:0.3,76s", "30%", "KK:0.000001", "JTs,T9s,98s", "55-22",
    "K2o+",          "Q2s+,QQ:0.5",  "5%",  "43s,43o:0.75"};

static const ct_range *const *all_ranges(void) {
    static ct_range *ranges[RANGES];
    for (size_t i = 0; i < RANGES && !ranges[i]; i++)
        CHECK_EQ(
            ct_range_parse(CT_HOLDEM, RANGE_TEXTS[i], strlen(RANGE_TEXTS[i]), ranges + i, NULL),
            CT_OK);
    return (const ct_range *const *)ranges;
}

static ct_strength_query query_of(size_t board_count, unsigned bins, size_t range_count) {
    return (ct_strength_query){
        sizeof(ct_strength_query), board_count, bins, all_ranges(), range_count, .threads = 1};
}

static ct_strength_layout layout_of(ct_strength_query query) {
    ct_strength_layout layout = {.size = sizeof layout};
    CHECK_EQ(ct_strength_layout_of(shared_evaluator(CT_HOLDEM), &query, &layout, NULL), CT_OK);
    return layout;
}

static void strength_of(ct_strength_query query, const uint8_t *cards, size_t count, void *rows) {
    CHECK_EQ(ct_strength_hands(shared_evaluator(CT_HOLDEM), &query, cards, count, rows, NULL),
             CT_OK);
}

static void table_of(ct_strength_query query, uint64_t first, size_t count, void *rows) {
    CHECK_EQ(ct_strength_table(shared_evaluator(CT_HOLDEM), &query, first, count, rows, NULL),
             CT_OK);
}

/* ---- Brute force ---- */

typedef struct played {
    uint32_t runouts[SCORES];
    double points[52][52], games[52][52]; /* by the opponent's cards, the higher first */
} played;

static void play_out(uint8_t *cards, size_t count, uint8_t lowest, played *all) {
    if (count < 7) {
        for (uint8_t card = lowest; card < 52; card++)
            if (!memchr(cards, card, count)) {
                cards[count] = card;
                play_out(cards, count + 1, card, all);
            }
        return;
    }
    const ct_evaluator *evaluator = shared_evaluator(CT_HOLDEM);
    uint8_t rival[7], live[52], live_count = 0;
    for (uint8_t card = 0; card < 52; card++)
        if (!memchr(cards, card, 7))
            live[live_count++] = card;
    memcpy(rival, cards, 7);
    unsigned own = ct_rank(evaluator, cards, 7), score = 0;
    for (size_t high = 0; high < live_count; high++)
        for (size_t low = 0; low < high; low++) {
            rival[0] = live[high];
            rival[1] = live[low];
            unsigned rank = ct_rank(evaluator, rival, 7), points = (own < rank) + (own <= rank);
            score += points;
            all->points[rival[0]][rival[1]] += points;
            all->games[rival[0]][rival[1]]++;
        }
    all->runouts[score]++;
}

static void check_means(const uint8_t *cards, size_t board_count, const uint32_t *runouts) {
    double count = 0, sum = 0, squares = 0;
    for (unsigned score = 0; score < SCORES; score++) {
        count += runouts[score];
        sum += runouts[score] * (score / 1980.0);
        squares += runouts[score] * (score / 1980.0) * (score / 1980.0);
    }
    float means[2];
    strength_of(query_of(board_count, 0, 0), cards, 1, means);
    CHECK_NEAR(means[0], sum / count, 4e-8);
    CHECK_NEAR(means[1], squares / count, 4e-8);
}

static void histogram_of(const uint8_t *cards, size_t board_count, unsigned bins,
                         uint32_t *counts) {
    union {
        uint8_t turn[SCORES];
        uint16_t flop[SCORES];
        uint32_t preflop[SCORES];
    } row;
    strength_of(query_of(board_count, bins, 0), cards, 1, &row);
    for (unsigned bin = 0; bin < bins; bin++)
        counts[bin] = board_count == 4 ? row.turn[bin]
                      : board_count    ? row.flop[bin]
                                       : row.preflop[bin];
}

static void check_bins(const uint8_t *cards, size_t board_count, const uint32_t *runouts,
                       unsigned bins) {
    uint32_t expected[SCORES] = {0}, counts[SCORES];
    for (unsigned score = 0; score < SCORES; score++)
        expected[score * bins / SCORES] += runouts[score];
    histogram_of(cards, board_count, bins, counts);
    CHECK(memcmp(counts, expected, bins * sizeof *counts) == 0);
}

static void check_against(const uint8_t *cards, size_t board_count, const played *all) {
    ct_strength_query query = query_of(board_count, 0, 1 + check_random_below(RANGES));
    for (ct_evaluator *const *kernel = every_kernel(CT_HOLDEM); *kernel; kernel++) {
        float row[RANGES];
        CHECK_EQ(ct_strength_hands(*kernel, &query, cards, 1, row, NULL), CT_OK);
        for (size_t range = 0; range < query.against_count; range++) {
            double points = 0, games = 0, weight;
            uint8_t combo[CT_MAX_HOLE_CARDS];
            for (size_t i = 0; (weight = ct_range_combo(query.against[range], i, combo)) > 0; i++) {
                points += weight * all->points[combo[0]][combo[1]];
                games += weight * all->games[combo[0]][combo[1]];
            }
            if (games > 0)
                CHECK_NEAR(row[range], points / games / 2, 4e-8);
            else
                CHECK(isnan(row[range]));
        }
    }
}

static void check_street(size_t board_count, size_t hands) {
    for (size_t hand = 0; hand < hands * (check_full() ? 10 : 1); hand++) {
        uint8_t cards[52];
        skewed_deck(CT_HOLDEM, cards);
        static played all;
        memset(&all, 0, sizeof all);
        play_out(cards, 2 + board_count, 0, &all);
        check_against(cards, board_count, &all);
        if (board_count == 5) {
            uint16_t score;
            strength_of(query_of(5, 0, 0), cards, 1, &score);
            CHECK_EQ(all.runouts[score], 1);
        } else {
            check_means(cards, board_count, all.runouts);
            check_bins(cards, board_count, all.runouts, SCORES);
            check_bins(cards, board_count, all.runouts, 1 + check_random_below(100));
        }
    }
}

TEST(rivers_equal_brute_force) {
    check_street(5, 300);
}

TEST(turns_equal_brute_force) {
    check_street(4, 60);
}

TEST(flops_equal_brute_force) {
    check_street(3, 6);
}

TEST(known_flops) {
    FILE *file = fopen("tests/cases/solver.tsv", "r");
    CHECK(file);
    size_t rows = 0, count;
    for (char line[256]; fgets(line, sizeof line, file);) {
        if (line[0] == '#')
            continue;
        uint8_t cards[5];
        uint32_t runouts[SCORES];
        char *figures = strchr(strchr(line, '\t') + 1, '\t');
        CHECK_EQ(ct_cards_parse(line, (size_t)(figures - line), cards, 5, &count, NULL), CT_OK);
        histogram_of(cards, 3, SCORES, runouts);
        for (int power = 0; power < 3; power++) {
            double sum = 0;
            for (unsigned score = 0; score < SCORES; score++)
                sum += runouts[score] * pow(score, power);
            CHECK_EQ(sum, strtod(figures, &figures));
        }
        check_means(cards, 3, runouts);
        rows++;
    }
    fclose(file);
    CHECK_EQ(rows, 2);
}

/* ---- One street against the next ---- */

/* Each runout of a hand is reached once for each way to pick its next cards first. */
static void check_against_next_street(const uint8_t *hand, size_t board_count, unsigned ways) {
    size_t size = 2 + board_count, next_size = board_count ? size + 1 : 5, count = 0;
    uint8_t *hands = malloc(52 * 52 * 52);
    for (int a = 0; a < 52; a++)
        for (int b = 0; b < (board_count ? 1 : a); b++)
            for (int c = 0; c < (board_count ? 1 : b); c++) {
                uint8_t *next = memcpy(hands + count * next_size, hand, size);
                memcpy(next + size, (uint8_t[]){a, b, c}, 3);
                count += ct_cards_check(CT_HOLDEM, next, next_size, NULL) == CT_OK;
            }
    uint32_t runouts[SCORES] = {0};
    void *rows = malloc(count * SCORES * sizeof(uint16_t));
    strength_of(query_of(next_size - 2, SCORES, 0), hands, count, rows);
    for (size_t i = 0; i < count * SCORES; i++)
        runouts[i % SCORES] += board_count ? ((uint8_t *)rows)[i] : ((uint16_t *)rows)[i];
    free(rows);
    free(hands);
    for (unsigned score = 0; score < SCORES; score++)
        runouts[score] /= ways;
    check_bins(hand, board_count, runouts, SCORES);
    check_means(hand, board_count, runouts);
}

TEST(a_flop_is_the_sum_of_its_turns) {
    for (int hand = 0; hand < 200; hand++) {
        uint8_t cards[52];
        skewed_deck(CT_HOLDEM, cards);
        check_against_next_street(cards, 3, 2);
    }
}

TEST(a_starting_hand_is_the_sum_of_its_flops) {
    check_against_next_street((uint8_t[]){51, 50}, 0, 10);
    check_against_next_street((uint8_t[]){20, 16}, 0, 10);
    if (check_full())
        check_against_next_street((uint8_t[]){1, 42}, 0, 10);
}

TEST(preflop_equity_against_a_random_hand_is_the_mean_score) {
    const uint8_t cards[] = {51, 50, 0, 21, 3, 7};
    float means[3][2], equities[3][2];
    strength_of(query_of(0, 0, 2), cards, 3, equities);
    for (size_t i = 0; i < 3; i++) {
        strength_of(query_of(0, 0, 0), cards + 2 * i, 1, means[i]);
        CHECK_NEAR(equities[i][0], means[i][0], 1e-7);
    }
    CHECK_NEAR(equities[0][0], 0.852, 0.0005);
    CHECK_NEAR(equities[0][1], 0.5, 1e-7);
}

/* ---- Tables ---- */

static void check_stretch(ct_strength_query query, uint64_t first, size_t count) {
    size_t bytes = count * layout_of(query).row_bytes, size = 2 + query.board_count;
    ct_indexer *indexer;
    CHECK_EQ(ct_indexer_open(CT_HOLDEM, (uint8_t[]){2, size - 2}, size > 2 ? 2 : 1, &indexer, NULL),
             CT_OK);
    CHECK_EQ(layout_of(query).rows, ct_indexer_size(indexer));
    uint8_t *cards = malloc(count * size), *from_table = malloc(bytes), *from_hands = malloc(bytes);
    for (size_t i = 0; i < count; i++)
        ct_indexer_cards(indexer, &(uint64_t){first + i}, 1, cards + i * size);
    strength_of(query, cards, count, from_hands);
    query.threads = 3;
    table_of(query, first, count, from_table);
    bool same = memcmp(from_table, from_hands, bytes) == 0;
    free(cards);
    free(from_table);
    free(from_hands);
    ct_indexer_close(indexer);
    CHECK(same);
}

TEST(a_table_row_is_that_of_its_class) {
    for (size_t board_count = 3; board_count <= 5; board_count++) {
        ct_strength_query query = query_of(board_count, board_count == 4 ? 7 : 0, 0);
        size_t count = board_count == 3 ? 1500 : 10000;
        uint64_t last = layout_of(query).rows - count;
        for (uint64_t part = 0; part <= 20; part++)
            check_stretch(query, last * part / 20, count);
    }
    check_stretch(query_of(0, 5, 0), 89, 3);
    check_stretch(query_of(0, 0, 3), 0, 169);
    check_stretch(query_of(3, 0, 5), 300000, 20);
    if (check_full()) {
        check_stretch(query_of(4, 0, 16), 7000000, 3000);
        check_stretch(query_of(5, 0, 3), 60000000, 1000000);
    }
}

/* The figures are those of tests/cases/solver.tsv. */
TEST(the_whole_river_table) {
    if (!check_full())
        check_skip("only in test-full");
    enum { PART = 1 << 20 };
    static uint16_t scores[PART];
    uint64_t rows = layout_of(query_of(5, 0, 0)).rows, sum = 0, squares = 0, best = 0, worst = 0;
    CHECK_EQ(rows, 123156254);
    for (uint64_t first = 0; first < rows; first += PART) {
        size_t count = rows - first < PART ? rows - first : PART;
        table_of(query_of(5, 0, 0), first, count, scores);
        for (size_t i = 0; i < count; i++) {
            sum += scores[i];
            squares += scores[i] * scores[i];
            best += scores[i] == 1980;
            worst += scores[i] == 0;
        }
    }
    CHECK_EQ(sum, 122651847650);
    CHECK_EQ(squares, 164512572623550);
    CHECK_EQ(best, 547870);
    CHECK_EQ(worst, 13);
}

/* ---- Refusals ---- */

static void check_refusal(ct_game game, ct_strength_query query, const char *reason) {
    ct_error error;
    CHECK(ct_strength_table(shared_evaluator(game), &query, 0, 0, NULL, &error) != CT_OK);
    CHECK_CONTAINS(error.message, reason);
}

static void check_range_refusal(ct_game game, const char *text, const char *reason) {
    ct_range *range;
    CHECK_EQ(ct_range_parse(game, text, strlen(text), &range, NULL), CT_OK);
    ct_strength_query query = query_of(3, 0, 2);
    query.against = (const ct_range *[]){all_ranges()[0], range};
    check_refusal(CT_HOLDEM, query, reason);
    ct_range_free(range);
}

TEST(bad_queries_are_refused) {
    check_refusal(CT_SHORTDECK, query_of(3, 0, 0), "for Hold'em");
    check_refusal(CT_OMAHA, query_of(3, 0, 0), "for Hold'em");
    check_refusal(CT_HOLDEM, (ct_strength_query){0}, "size");
    check_refusal(CT_HOLDEM, query_of(2, 0, 0), "not 2");
    check_refusal(CT_HOLDEM, query_of(6, 0, 0), "not 6");
    check_refusal(CT_HOLDEM, query_of(3, 1982, 0), "at most 1981 bins");
    check_refusal(CT_HOLDEM, query_of(5, 10, 0), "the river has none");
    check_refusal(CT_HOLDEM, query_of(3, 10, 1), "do not go with ranges");
    check_refusal(CT_HOLDEM, query_of(3, 0, 17), "at most 16 ranges");
    check_range_refusal(CT_HOLDEM, "AKs,AhKh:0.5", "range 2 weighs AsKs and AhKh differently");
    check_range_refusal(CT_HOLDEM, "2d2c", "treat the suits alike");
    check_range_refusal(CT_HOLDEM, "AA:0", "range 2 is empty");
    check_range_refusal(CT_SHORTDECK, "AA", "range 2 is of another game");
}

TEST(bad_rows_are_refused) {
    const ct_evaluator *evaluator = shared_evaluator(CT_HOLDEM);
    ct_strength_query query = query_of(0, 0, 0);
    ct_error error;
    float rows[4];
    CHECK_EQ(ct_strength_hands(evaluator, &query, (uint8_t[]){1, 2, 3, 3}, 2, rows, &error),
             CT_ERR_INVALID_HAND);
    CHECK_CONTAINS(error.message, "row 1: ");
    CHECK_EQ(ct_strength_hands(evaluator, &query, (uint8_t[]){1, 52}, 1, rows, NULL),
             CT_ERR_INVALID_HAND);
    CHECK_EQ(ct_strength_table(evaluator, &query, 168, 2, rows, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_strength_table(evaluator, &query, UINT64_MAX, 2, rows, NULL), CT_ERR_ARGUMENT);
    CHECK_EQ(ct_strength_table(evaluator, &query, 169, 0, NULL, NULL), CT_OK);
}
