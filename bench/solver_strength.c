/* Whole strength tables in memory, on one thread and from a new evaluator each time, so that
 * building the river scores is timed too. Those that go hand by hand score an even sample of the
 * classes, which are handed to them as cards. */
#include "solver.h"

enum { RIVER_HAND = 7, BINS = 50, SAMPLE = 1 << 15, QUICK_ROWS = 64 };

typedef struct job {
    ct_strength_query query;
    void (*peer_function)(void);
    size_t count;
    uint64_t step; /* from one sampled class to the next */
    const uint8_t *cards;
    void *rows;
} job;

static void run_table(void *context) {
    const job *work = context;
    ct_evaluator *evaluator;
    ct_error error = {"the evaluator did not open"};
    if (ct_evaluator_open(CT_HOLDEM, NULL, &evaluator) != CT_OK ||
        ct_strength_table(evaluator, &work->query, 0, work->count, work->rows, &error) != CT_OK)
        bench_fail("%s", error.message);
    ct_evaluator_close(evaluator);
}

static void run_batch(void *context) {
    const job *work = context;
    ct_strength_hands(bench_evaluator(CT_HOLDEM), &work->query, work->cards, work->count,
                      work->rows, NULL);
}

static void run_peer(void *context) {
    const job *work = context;
    ((__typeof__(&peer_river_scores))work->peer_function)(work->cards, work->count, work->rows);
}

static size_t sample_size(void) {
    return settings.quick ? QUICK_ROWS : SAMPLE;
}

/* It covers the sampled classes alone, so that a table and a peer can be compared. */
static uint64_t checksum(void *context) {
    const job *work = context;
    uint16_t *sample = bench_allocate(sample_size() * sizeof *sample);
    for (size_t i = 0; i < sample_size(); i++)
        sample[i] = ((const uint16_t *)work->rows)[i * work->step];
    return bench_checksum(sample, sample_size() * sizeof *sample);
}

static job table_job(size_t board_count, unsigned bins) {
    job work = {.query = {sizeof work.query, board_count, bins, .threads = 1}};
    ct_strength_layout layout = {.size = sizeof layout};
    ct_strength_layout_of(bench_evaluator(CT_HOLDEM), &work.query, &layout, NULL);
    work.count = settings.quick ? QUICK_ROWS : (size_t)layout.rows;
    work.step = work.count / sample_size();
    work.rows = bench_allocate(work.count * layout.row_bytes);
    return work;
}

static const uint8_t *sample_rivers(uint64_t step) {
    ct_indexer *indexer;
    if (ct_indexer_open(CT_HOLDEM, (const uint8_t[]){2, 5}, 2, &indexer, NULL) != CT_OK)
        bench_fail("the indexer did not open");
    uint8_t *cards = bench_allocate(sample_size() * RIVER_HAND);
    for (size_t i = 0; i < sample_size(); i++)
        ct_indexer_cards(indexer, &(uint64_t){i * step}, 1, cards + i * RIVER_HAND);
    ct_indexer_close(indexer);
    return cards;
}

static job *add_sample(const char *name, void (*run)(void *), job work) {
    work.rows = bench_allocate(work.count * sizeof(uint16_t));
    return bench_add((bench_contender){name, run, checksum, .units = (double)work.count}, &work,
                     sizeof work);
}

static void compare_rivers(void) {
    if (!bench_begin("rows", "solver: river table"))
        return;
    job table = table_job(5, 0);
    job sample = {table.query, .count = sample_size(), 1, sample_rivers(table.step)};
    for (bench_entrant peer = {0}; bench_next_peer(&peer, "peer_river_scores");) {
        sample.peer_function = peer.function;
        add_sample(peer.name, run_peer, sample);
    }
    job *batch = add_sample("a batch of hands", run_batch, sample);
    run_batch(batch);
    run_table(&table);
    if (checksum(batch) != checksum(&table))
        bench_fail("the river table and a batch of its hands disagree");
    bench_add(
        (bench_contender){"the whole table", run_table, checksum, .units = (double)table.count},
        &table, sizeof table);
    bench_finish();
}

static void add_table(const char *name, size_t board_count, unsigned bins) {
    job work = table_job(board_count, bins);
    bench_add((bench_contender){name, run_table, .units = 1}, &work, sizeof work);
}

void solver_strength(void) {
    compare_rivers();
    if (!bench_begin("tables", "solver: whole streets"))
        return;
    add_table("river", 5, 0);
    add_table("turn, 50 bins", 4, BINS);
    add_table("flop, 50 bins", 3, BINS);
    bench_finish();
}
