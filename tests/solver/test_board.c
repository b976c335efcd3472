/* Boards against brute force: every pair of combos on every runout. */
#include <float.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "deals.h"
#include "guard.h"
#include "kernels.h"
#include "reference.h"

enum { N = CT_COMBOS, WEIGHT_STYLES = 12 };

/* For one combo against each other: the runouts that it wins, loses, and meets it on. */
typedef struct record {
    size_t combo;
    int wins[N], losses[N], met[N];
} record;

static uint8_t highs[N], lows[N];

__attribute__((constructor)) static void list_combos(void) {
    for (size_t high = 1, combo = 0; high < 52; high++) {
        for (size_t low = 0; low < high; low++, combo++) {
            highs[combo] = (uint8_t)high;
            lows[combo] = (uint8_t)low;
        }
    }
}

static uint64_t cards_of(size_t combo) {
    return UINT64_C(1) << highs[combo] | UINT64_C(1) << lows[combo];
}

/* Rivers are ranked by the reference. More would be slow, and other tests hold ct_rank to it. */
static void play_out(ct_game game, uint8_t *hand, size_t count, unsigned below, bool by_reference,
                     record *records, size_t record_count) {
    if (count < 5) {
        for (hand[count] = ct_game_lowest_card(game); hand[count] < below; hand[count]++)
            if (!memchr(hand, hand[count], count))
                play_out(game, hand, count + 1, hand[count], false, records, record_count);
        return;
    }
    uint16_t ranks[N];
    for (size_t i = 0; i < N; i++) {
        hand[5] = highs[i];
        hand[6] = lows[i];
        ranks[i] = ct_rank(shared_evaluator(game), hand, 7);
        if (by_reference && ranks[i] != CT_RANK_INVALID)
            ranks[i] = reference_rank(game, hand, 7);
    }
    for (record *at = records; at < records + record_count; at++) {
        for (size_t i = 0; i < N && ranks[at->combo] != CT_RANK_INVALID; i++) {
            bool meets = ranks[i] != CT_RANK_INVALID && !(cards_of(i) & cards_of(at->combo));
            at->met[i] += meets;
            at->wins[i] += meets && ranks[at->combo] < ranks[i];
            at->losses[i] += meets && ranks[at->combo] > ranks[i];
        }
    }
}

static double random_share(void) {
    return (double)(check_random() >> 11) / 0x1p53;
}

/* The large weights fall on the cards of `chosen`, where sums are most likely to cancel. */
static double weight_in_style(size_t style, size_t combo, size_t chosen, bool is_float) {
    double share = random_share(), huge = is_float ? 1e30 : 1e200;
    bool has_high = cards_of(combo) >> highs[chosen] & 1;
    bool has_low = cards_of(combo) >> lows[chosen] & 1;
    const double weights[WEIGHT_STYLES] = {share,
                                           0,
                                           combo == chosen ? share : 0,
                                           combo == chosen ? huge : share,
                                           has_high ? huge * share : share,
                                           has_high || has_low ? huge * share : share,
                                           has_high  ? huge * share
                                           : has_low ? sqrt(huge) * share
                                                     : share / huge,
                                           pow(huge, 2 * share - 1),
                                           share - 0.5,
                                           (is_float ? FLT_MAX : DBL_MAX) / 1000 * share,
                                           (is_float ? FLT_MIN : DBL_MIN) * share,
                                           has_high ? huge * (share - 0.5) : share};
    return is_float ? (float)weights[style] : weights[style];
}

static void check_sums(const record *at, const double *weights, double value, double unblocked,
                       bool is_float) {
    double margin = 0, sum = 0, size = 0;
    for (size_t i = 0; i < N; i++) {
        if (at->met[i]) {
            margin += weights[i] * ((double)(at->wins[i] - at->losses[i]) / at->met[i]);
            sum += weights[i];
            size += fabs(weights[i]);
        }
    }
    double tolerance = size * (is_float ? 1e-7 : 1e-12);
    CHECK_NEAR(value, margin, tolerance);
    CHECK_NEAR(unblocked, sum, tolerance);
}

/* Works in place, at the very end of readable memory. */
static void ask(__typeof__(ct_board_values) *question, const ct_board *board, const double *weights,
                bool is_float, double *results) {
    float *floats = (float *)(guarded_region() + GUARDED_BYTES) - N;
    double *doubles = (double *)(guarded_region() + GUARDED_BYTES) - N;
    for (size_t i = 0; i < N; i++)
        if (is_float)
            floats[i] = (float)weights[i];
        else
            doubles[i] = weights[i];
    void *array = is_float ? (void *)floats : doubles;
    CHECK_EQ(question(board, is_float ? CT_FLOAT32 : CT_FLOAT64, array, 1, array, NULL), CT_OK);
    for (size_t i = 0; i < N; i++)
        results[i] = is_float ? floats[i] : doubles[i];
}

static void check_matrix(const ct_board *board, bool is_float, const record *records,
                         size_t count) {
    static double doubles[N][N];
    static float floats[N][N];
    CHECK_EQ(is_float ? ct_board_matrix(board, CT_FLOAT32, floats)
                      : ct_board_matrix(board, CT_FLOAT64, doubles),
             CT_OK);
    for (const record *at = records; at < records + count; at++) {
        for (size_t i = 0; i < N; i++) {
            double points = at->met[i] + at->wins[i] - at->losses[i];
            double equity = at->met[i] ? points / (2 * at->met[i]) : 0;
            CHECK(is_float ? floats[at->combo][i] == (float)equity
                           : doubles[at->combo][i] == equity);
        }
    }
}

static void check_board(ct_game game, size_t card_count, size_t record_count, size_t style,
                        size_t style_count) {
    uint8_t cards[52];
    size_t deck = skewed_deck(game, cards), kernel_count = 0;
    uint8_t one = cards[deck - 1], other = cards[deck - 2];
    size_t chosen = one > other ? one * (one - 1) / 2 + other : other * (other - 1) / 2 + one;
    record *records = calloc(record_count, sizeof *records);
    for (size_t i = 0; i < record_count; i++)
        records[i].combo = (chosen + i * 25) % N;
    play_out(game, cards, card_count, 52, true, records, record_count);

    ct_board *boards[8];
    for (ct_evaluator *const *kernel = every_kernel(game); *kernel; kernel++)
        CHECK_EQ(ct_board_open(*kernel, cards, card_count, &boards[kernel_count++], NULL), CT_OK);
    CHECK(kernel_count > 0);
    check_matrix(boards[check_random_below(kernel_count)], check_random() % 2, records,
                 record_count);
    for (; style_count-- > 0; style++) {
        bool is_float = check_random() % 2;
        double weights[N], values[N], unblocked[N], again[N];
        for (size_t i = 0; i < N; i++)
            weights[i] = weight_in_style(style % WEIGHT_STYLES, i, chosen, is_float);
        ask(ct_board_values, boards[0], weights, is_float, values);
        ask(ct_board_unblocked, boards[0], weights, is_float, unblocked);
        for (const record *at = records; at < records + record_count; at++)
            check_sums(at, weights, values[at->combo], unblocked[at->combo], is_float);
        for (size_t kernel = 1; kernel < kernel_count; kernel++) {
            ask(ct_board_values, boards[kernel], weights, is_float, again);
            for (size_t i = 0; i < N; i++)
                CHECK(again[i] == values[i]);
        }
    }
    while (kernel_count > 0)
        ct_board_close(boards[--kernel_count]);
    free(records);
}

static const ct_game GAMES[] = {CT_HOLDEM, CT_SHORTDECK, CT_HOLDEM, CT_SHORTDECK_TRIPS};

TEST(rivers_match_brute_force) {
    for (size_t trial = 0; trial < (check_full() ? 96 : 24); trial++)
        check_board(GAMES[trial % 4], 5, N, 5 * trial, 4);
}

/* Among three whole batches and a rest, one vector is of a style that may need care. */
TEST(a_vector_has_the_same_values_alone_and_among_others) {
    enum { VECTORS = 14 };
    static union {
        float floats[VECTORS * N];
        double doubles[VECTORS * N];
    } together, alone;
    for (size_t trial = 0; trial < 120; trial++) {
        uint8_t cards[52];
        skewed_deck(GAMES[trial % 4], cards);
        bool is_float = check_random() % 2;
        ct_real_type type = is_float ? CT_FLOAT32 : CT_FLOAT64;
        size_t bytes = N * (is_float ? sizeof(float) : sizeof(double));
        size_t odd = check_random_below(VECTORS), chosen = check_random_below(N);
        for (ct_evaluator *const *kernel = every_kernel(GAMES[trial % 4]); *kernel; kernel++) {
            for (size_t i = 0; i < VECTORS * N; i++) {
                size_t style = i / N == odd ? trial % WEIGHT_STYLES : 0;
                double weight = weight_in_style(style, i % N, chosen, is_float);
                if (cards_of(i % N) >> cards[0] & 1)
                    weight = NAN;
                if (is_float)
                    together.floats[i] = (float)weight;
                else
                    together.doubles[i] = weight;
            }
            ct_board *board;
            CHECK_EQ(ct_board_open(*kernel, cards, 5, &board, NULL), CT_OK);
            for (size_t at = 0; at < VECTORS * bytes; at += bytes)
                CHECK_EQ(ct_board_values(board, type, (char *)&together + at, 1,
                                         (char *)&alone + at, NULL),
                         CT_OK);
            CHECK_EQ(ct_board_values(board, type, &together, VECTORS, &together, NULL), CT_OK);
            CHECK(memcmp(&together, &alone, VECTORS * bytes) == 0);
            ct_board_close(board);
        }
    }
}

TEST(turns_match_brute_force) {
    for (size_t trial = 0; trial < (check_full() ? 8 : 4); trial++)
        check_board(GAMES[trial % 4], 4, check_full() ? N : 120, 0, WEIGHT_STYLES);
}

TEST(flops_match_brute_force) {
    for (size_t trial = 0; trial < (check_full() ? 3 : 2); trial++)
        check_board(GAMES[trial % 4], 3, check_full() ? 60 : 12, 6 * trial, 6);
}

static ct_board *open_text(const char *text) {
    uint8_t cards[5];
    size_t count;
    ct_board *board;
    CHECK_EQ(ct_cards_parse(text, strlen(text), cards, 5, &count, NULL), CT_OK);
    CHECK_EQ(ct_board_open(shared_evaluator(CT_HOLDEM), cards, count, &board, NULL), CT_OK);
    return board;
}

static size_t combo_named(const char *text) {
    uint8_t cards[2];
    size_t count;
    CHECK_EQ(ct_cards_parse(text, strlen(text), cards, 2, &count, NULL), CT_OK);
    return cards[0] * (cards[0] - 1) / 2 + cards[1];
}

TEST(known_answers) {
    FILE *cases = fopen("tests/cases/solver.tsv", "r");
    CHECK(cases);
    char line[256], cards[11], one[5], other[5], first[16], second[16];
    size_t found = 0;
    while (fgets(line, sizeof line, cases)) {
        double reach[N], values[N];
        if (sscanf(line,
                   "# On %10s with reach[i] = i + 1, values() is %15s for %4s and %15s for %4s",
                   cards, first, one, second, other) == 5) {
            ct_board *board = open_text(cards);
            for (size_t i = 0; i < N; i++)
                reach[i] = (double)i + 1;
            ask(ct_board_values, board, reach, true, values);
            CHECK_NEAR(values[combo_named(one)], strtod(first, NULL), 0);
            CHECK_NEAR(values[combo_named(other)], strtod(second, NULL), 0);
            ct_board_close(board);
            found++;
        } else if (sscanf(line, "# On %6s, %4s against %4s wins %15s runouts and loses %15s", cards,
                          one, other, first, second) == 5) {
            ct_board *board = open_text(cards);
            for (size_t i = 0; i < N; i++)
                reach[i] = i == combo_named(other) ? 990 : 0;
            ask(ct_board_values, board, reach, false, values);
            CHECK_NEAR(values[combo_named(one)], strtod(first, NULL) - strtod(second, NULL), 0);
            ct_board_close(board);
            found++;
        }
    }
    fclose(cases);
    CHECK_EQ(found, 2);
}

TEST(ties_are_worth_exactly_nothing) {
    ct_board *board = open_text("As Ks Qs Js Ts");
    double reach[N], values[N];
    for (size_t i = 0; i < N; i++)
        reach[i] = random_share();
    ask(ct_board_values, board, reach, false, values);
    for (size_t i = 0; i < N; i++)
        CHECK(values[i] == 0);
    ct_board_close(board);
}

TEST(a_weight_must_be_finite_unless_it_is_blocked) {
    const char *const texts[] = {"Kd 7h 2h 9c 3s", "Kd 7h 2h 9h 3s", "Kd 7h 2h 9c"};
    for (size_t i = 0; i < 3; i++) {
        ct_board *board = open_text(texts[i]);
        double reach[2][N] = {{0}}, values[2][N];
        ct_error error;
        reach[0][combo_named("AsKd")] = NAN;
        reach[1][combo_named("AsAh")] = i ? INFINITY : NAN;
        CHECK_EQ(ct_board_values(board, CT_FLOAT64, reach, 2, values, &error), CT_ERR_ARGUMENT);
        CHECK_CONTAINS(error.message, "row 1: the weight of AsAh is ");
        CHECK(values[0][combo_named("QsQh")] == 0);
        CHECK_EQ(ct_board_unblocked(board, CT_FLOAT64, reach, 2, values, NULL), CT_ERR_ARGUMENT);
        CHECK_EQ(ct_board_values(board, (ct_real_type)2, reach, 1, values, NULL), CT_ERR_ARGUMENT);
        ct_board_close(board);
    }
}

typedef struct shared_work {
    const ct_board *board;
    double reach[8][N], values[8][N];
} shared_work;

static void *work_on_board(void *context) {
    shared_work *work = context;
    ct_board_values(work->board, CT_FLOAT64, work->reach, 8, work->values, NULL);
    return NULL;
}

TEST(threads_share_a_board) {
    static shared_work works[3];
    pthread_t threads[3];
    ct_board *board = open_text("Kd 7h 2h 9c");
    for (size_t i = 0; i < 3; i++) {
        works[i].board = board;
        for (size_t j = 0; j < 8 * N; j++)
            works[i].reach[j / N][j % N] = random_share();
    }
    for (size_t i = 0; i < 3; i++)
        CHECK_EQ(pthread_create(&threads[i], NULL, work_on_board, &works[i]), 0);
    for (size_t i = 0; i < 3; i++)
        pthread_join(threads[i], NULL);
    for (size_t i = 0; i < 3 * 8; i++) {
        double alone[N];
        ask(ct_board_values, board, works[i / 8].reach[i % 8], false, alone);
        for (size_t j = 0; j < N; j++)
            CHECK(alone[j] == works[i / 8].values[i % 8][j]);
    }
    ct_board_close(board);
}
