/* The suit-isomorphism index and its inverse, on random hands. Ours check their input. */
#include "solver.h"

typedef struct job {
    void *indexer;
    void (*peer_function)(void);
    const ct_indexer *ours;
    size_t count;
    uint8_t *cards;
    uint64_t *indices;
} job;

static void run_index(void *context) {
    const job *work = context;
    ct_indexer_index(work->ours, work->cards, work->count, work->indices);
}

static void run_inverse(void *context) {
    const job *work = context;
    ct_indexer_cards(work->ours, work->indices, work->count, work->cards);
}

static void run_peer_index(void *context) {
    const job *work = context;
    ((__typeof__(&peer_index))work->peer_function)(work->indexer, work->cards, work->count,
                                                   work->indices);
}

static void run_peer_inverse(void *context) {
    const job *work = context;
    ((__typeof__(&peer_unindex))work->peer_function)(work->indexer, work->indices, work->count,
                                                     work->cards);
}

static uint64_t checksum_indices(void *context) {
    const job *work = context;
    return bench_checksum(work->indices, work->count * sizeof *work->indices);
}

/* Any hand of a class will do, so the hands are compared by their indices. */
static uint64_t checksum_classes(void *context) {
    job work = *(const job *)context;
    work.indices = bench_allocate(work.count * sizeof *work.indices);
    run_index(&work);
    return checksum_indices(&work);
}

static void add(const char *name, void (*run)(void *), bool inverse, job work) {
    if (inverse)
        work.cards = bench_allocate(work.count * CT_INDEX_MAX_CARDS);
    else
        work.indices = bench_allocate(work.count * sizeof *work.indices);
    bench_add((bench_contender){name, run, inverse ? checksum_classes : checksum_indices,
                                .units = (double)work.count},
              &work, sizeof work);
}

static void compare(const char *title, const uint8_t *rounds, size_t round_count, bool inverse) {
    if (!bench_begin("hands", "solver: %s, rounds %s", inverse ? "inverse index" : "index", title))
        return;
    ct_indexer *ours;
    ct_error error;
    if (ct_indexer_open(CT_HOLDEM, rounds, round_count, &ours, &error) != CT_OK)
        bench_fail("%s", error.message);
    job work = {.ours = ours, .count = settings.quick ? 256 : 65536};
    work.cards = bench_deal(CT_HOLDEM, 7, work.count);
    work.indices = bench_allocate(work.count * sizeof *work.indices);
    run_index(&work);

    void *opened[BENCH_MAX_PEERS];
    size_t peers = 0;
    bench_entrant opener = {0}, closer = {0}, peer = {0};
    while (bench_next_peer(&opener, "peer_indexer_open") &&
           bench_next_peer(&peer, inverse ? "peer_unindex" : "peer_index")) {
        work.indexer = ((__typeof__(&peer_indexer_open))opener.function)(rounds, round_count);
        work.peer_function = peer.function;
        opened[peers++] = work.indexer;
        add(peer.name, inverse ? run_peer_inverse : run_peer_index, inverse, work);
    }
    add("cardtable", inverse ? run_inverse : run_index, inverse, work);
    bench_finish();
    for (size_t i = 0; i < peers && bench_next_peer(&closer, "peer_indexer_close"); i++)
        ((__typeof__(&peer_indexer_close))closer.function)(opened[i]);
    ct_indexer_close(ours);
}

void solver_index(void) {
    for (int inverse = 0; inverse < 2; inverse++) {
        compare("2,5", (const uint8_t[]){2, 5}, 2, inverse);
        compare("2,3,1,1", (const uint8_t[]){2, 3, 1, 1}, 4, inverse);
    }
}
