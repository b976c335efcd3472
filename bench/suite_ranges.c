/* Omaha ranges: parsing, sampling beside a random hand, and an exact flop. */
#include <string.h>

#include "bench.h"
#include "suites.h"

enum { SAMPLES = 2000000, QUICK_SAMPLES = 10000 };

static const char HERO[] = "KsQsJhTh9d8d";

typedef struct job {
    const char *text, *board;
    size_t size;
    uint64_t samples;
} job;

static ct_range *parse(const char *text, size_t length, size_t size) {
    const ct_range_options options = {.size = sizeof options, .hole_cards = size};
    ct_range *range;
    ct_error error;
    if (ct_range_parse_with(CT_OMAHA, text, length, &options, &range, &error) != CT_OK)
        bench_fail("%s", error.message);
    return range;
}

static void run_parse(void *context) {
    const job *run = context;
    ct_range_free(parse(run->text, strlen(run->text), run->size));
}

/* From text to answer, on one thread. */
static void run_equity(void *context) {
    const job *run = context;
    ct_range *hero = parse(HERO, 2 * run->size, run->size);
    ct_range *rival = parse(run->text, strlen(run->text), run->size);
    uint8_t board[5];
    ct_equity_query query = {.size = sizeof query,
                             .players = (const ct_range *[]){hero, rival},
                             .player_count = 2,
                             .board = board,
                             .method = run->samples ? CT_EQUITY_SAMPLED : CT_EQUITY_EXACT,
                             .samples = run->samples,
                             .threads = 1};
    ct_equity_result result = {.size = sizeof result};
    ct_error error;
    if (ct_cards_parse(run->board, strlen(run->board), board, 5, &query.board_count, &error) !=
            CT_OK ||
        ct_equity(bench_evaluator(CT_OMAHA), &query, &result, &error) != CT_OK)
        bench_fail("%s", error.message);
    ct_range_free(hero);
    ct_range_free(rival);
}

static void compare(void (*run)(void *), job asked, const char *const *texts) {
    for (; *texts; texts++) {
        asked.text = *texts;
        bench_add(
            (bench_contender){*texts, run, NULL, asked.samples ? (double)asked.samples : 1, true},
            &asked, sizeof asked);
    }
    bench_finish();
}

void suite_ranges(void) {
    uint64_t samples = settings.quick ? QUICK_SAMPLES : SAMPLES;
    for (size_t size = 4; size <= (settings.quick ? 4 : 6); size += 2) {
        const char *percent = size == 4 ? "15%" : NULL;
        if (bench_begin("ranges", "Omaha ranges: parse, %zu cards", size))
            compare(
                run_parse, (job){.size = size},
                (const char *[]){"AA", "*", "(TT+,T987-7654):$ds", "xxyy!RR@50,A", percent, NULL});
        if (bench_begin("deals", "Omaha ranges: sampled, %zu cards", size))
            compare(run_equity, (job){.board = "", .size = size, .samples = samples},
                    (const char *[]){"random", "AA", "AA22:xxyy", "A@50,KK", percent, NULL});
    }
    /* About as many deals as the default error needs, so reading the range weighs less. */
    if (!settings.quick && bench_begin("deals", "Omaha ranges: sampled ten times as long, 6 cards"))
        compare(run_equity, (job){.board = "", .size = 6, .samples = 10 * samples},
                (const char *[]){"random", "A@50,KK", "*!AA", NULL});
    if (bench_begin("spots", "Omaha ranges: exact, a hand on a flop"))
        compare(run_equity, (job){.board = "9s7h2c", .size = 4}, (const char *[]){"AA", NULL});
}
