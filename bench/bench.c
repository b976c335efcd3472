#include "bench.h"

#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"
#include "base/random.h"

enum { MAX_CONTENDERS = BENCH_MAX_PEERS + 16, MAX_BLOCKS = 128, MAX_GAMES = 16, MAX_KERNELS = 8 };

typedef struct entry {
    bench_contender contender;
    char name[80];
    _Alignas(max_align_t) char job[8192];
    size_t loops;
    double rates[BENCH_MAX_REPEATS];
    uint64_t checksum;
} entry;

static struct {
    char title[120];
    const char *unit;
    entry entries[MAX_CONTENDERS];
    void *blocks[MAX_BLOCKS];
    size_t entry_count, block_count;
} group;

bool bench_begin(const char *unit, const char *title, ...) {
    va_list arguments;
    va_start(arguments, title);
    vsnprintf(group.title, sizeof group.title, title, arguments);
    va_end(arguments);
    group.unit = unit;
    group.entry_count = 0;
    return !settings.only || strstr(group.title, settings.only);
}

void *bench_allocate(size_t bytes) {
    void *block = group.block_count < MAX_BLOCKS ? calloc(bytes + 1, 1) : NULL;
    if (!block)
        bench_fail("out of memory");
    return group.blocks[group.block_count++] = block;
}

void *bench_add(bench_contender contender, const void *job, size_t job_size) {
    entry *added = &group.entries[group.entry_count++];
    if (group.entry_count > MAX_CONTENDERS || job_size > sizeof added->job)
        bench_fail("%s: no room for %s", group.title, contender.name);
    added->contender = contender;
    snprintf(added->name, sizeof added->name, "%s", contender.name);
    return memcpy(added->job, job, job_size);
}

static double seconds_for(entry *timed) {
    double start = ct_os_seconds();
    for (size_t i = 0; i < timed->loops; i++)
        timed->contender.run(timed->job);
    return ct_os_seconds() - start;
}

/* Finding how many loops fill a sample also warms caches, pages and the clock speed. */
static void warm_up(entry *timed) {
    double shortest_sample = settings.quick ? 0 : 0.02;
    timed->loops = 1;
    if (seconds_for(timed) < 10 * shortest_sample)
        while (seconds_for(timed) < shortest_sample)
            timed->loops *= 2;
    timed->checksum = timed->contender.checksum ? timed->contender.checksum(timed->job) : 0;
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The median of rates[i] / divisors[i]. Dividing within each round cancels the machine's drift. */
static double median(const double *rates, const double *divisors) {
    double values[BENCH_MAX_REPEATS];
    size_t count = settings.repeats;
    for (size_t i = 0; i < count; i++)
        values[i] = rates[i] / (divisors ? divisors[i] : 1);
    qsort(values, count, sizeof *values, ascending);
    return (values[count / 2] + values[(count - 1) / 2]) / 2;
}

static bool must_agree(const bench_contender *a, const bench_contender *b) {
    return a->checksum && b->checksum && !a->own_checksum && !b->own_checksum &&
           a->units == b->units;
}

void bench_finish(void) {
    entry *first = group.entries, *end = first + group.entry_count;
    for (entry *at = first; at < end; at++) {
        warm_up(at);
        for (const entry *other = first; other < at; other++)
            if (must_agree(&at->contender, &other->contender) && at->checksum != other->checksum)
                bench_fail("%s: %s and %s disagree", group.title, at->name, other->name);
    }
    for (size_t round = 0; round < settings.repeats; round++)
        for (entry *at = first; at < end; at++)
            at->rates[round] = at->contender.units * (double)at->loops / seconds_for(at);
    for (const entry *at = first; at < end; at++)
        report_rate(group.title, at->name, median(at->rates, NULL), group.unit,
                    median(at->rates, first->rates), first->name,
                    at->contender.checksum ? &at->checksum : NULL);
    while (group.block_count > 0)
        free(group.blocks[--group.block_count]);
}

void bench_figure(const char *name, double value, const char *unit) {
    report_figure(group.title, name, value, unit);
}

uint8_t *bench_deal(ct_game game, size_t cards_per_hand, size_t hand_count) {
    uint8_t *cards = bench_allocate(cards_per_hand * hand_count), *next = cards;
    ct_random random = ct_random_stream(1, 0);
    for (uint64_t hand = 0, lowest = ct_game_lowest_card(game); hand < hand_count; hand++) {
        uint64_t dealt = 0;
        for (const uint8_t *end = next + cards_per_hand; next < end;) {
            uint64_t card = lowest + ((ct_random_next(&random) >> 32) * (52 - lowest) >> 32);
            *next = (uint8_t)card;
            next += !(dealt >> card & 1);
            dealt |= UINT64_C(1) << card;
        }
    }
    return cards;
}

uint64_t bench_checksum(const void *bytes, size_t size) {
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return hash;
}

/* `place` is 0 for the default kernel. The result is NULL for a kernel that the CPU lacks. */
static const ct_evaluator *open_once(ct_game game, size_t place, const char *kernel) {
    static ct_evaluator *opened[MAX_GAMES][MAX_KERNELS];
    static bool lacking[MAX_KERNELS];
    if (opened[game][place] || lacking[place])
        return opened[game][place];
    ct_evaluator_options options = {.size = sizeof options, .kernel = kernel};
    ct_status status = ct_evaluator_open_with(game, &options, &opened[game][place]);
    lacking[place] = status == CT_ERR_KERNEL && kernel;
    if (lacking[place])
        report_unmeasured(kernel, "this CPU lacks the kernel's instructions");
    else if (status != CT_OK)
        bench_fail("%s", ct_status_message(status));
    return opened[game][place];
}

const ct_evaluator *bench_evaluator(ct_game game) {
    return open_once(game, 0, NULL);
}

bool bench_next_kernel(bench_entrant *kernel, ct_game game) {
    while ((kernel->name = ct_kernel_name(kernel->next++)))
        if ((kernel->evaluator = open_once(game, kernel->next, kernel->name)))
            return true;
    return false;
}

bool bench_next_peer(bench_entrant *peer, const char *symbol) {
    while (peer->next < settings.peer_count) {
        peer->name = settings.peers[peer->next].name;
        peer->library = settings.peers[peer->next++].library;
        if ((peer->function = (void (*)(void))dlsym(peer->library, symbol)))
            return true;
    }
    return false;
}
