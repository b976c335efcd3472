/* Ranking random hands: every kernel beside the naive method, the peers and the memory limit.
 * The first peer is each group's baseline; with none, the naive method or the scalar kernel is. */
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"
#include "peer.h"
#include "rank_jobs.h"
#include "sweep.h"

enum { IN_CACHE = 1 << 15, IN_MEMORY = 16000000, MAX_ENTRIES = BENCH_MAX_PEERS + 16 };

/* One group of contenders, on the same hands. */
typedef struct field {
    rank_job shared;
    uint8_t *cards;
    size_t count;
    rank_job jobs[MAX_ENTRIES];
    char names[MAX_ENTRIES][80];
    bench_contender contenders[MAX_ENTRIES];
} field;

static void open_field(field *group, size_t cards_per_hand, size_t hand_count, unsigned threads) {
    hand_count = bench_quick() ? 1024 : hand_count;
    group->count = 0;
    group->cards = bench_deal(CT_HOLDEM, cards_per_hand, hand_count);
    group->shared = (rank_job){.input = group->cards,
                               .cards_per_hand = cards_per_hand,
                               .hand_count = hand_count,
                               .threads = threads,
                               .ranks = bench_allocate(hand_count * sizeof(uint16_t)),
                               .scores = bench_allocate(IN_CACHE * sizeof(uint32_t))};
}

static rank_job *enter(field *group, const char *name, const char *note, rank_method *method) {
    size_t place = group->count++;
    group->jobs[place] = group->shared;
    group->jobs[place].method = method;
    snprintf(group->names[place], sizeof *group->names, "%s%s", name, note);
    group->contenders[place] =
        (bench_contender){.name = group->names[place],
                          .run = run_rank_job,
                          .checksum = method == copy_only ? NULL : rank_job_checksum,
                          .context = &group->jobs[place]};
    return &group->jobs[place];
}

static void enter_kernels(field *group, ct_evaluator *const kernels[BENCH_KERNEL_COUNT],
                          const char *note, rank_method *method) {
    for (size_t i = 0; i < BENCH_KERNEL_COUNT; i++)
        if (kernels[i])
            enter(group, BENCH_KERNELS[i], note, method)->evaluator = kernels[i];
}

static void enter_batch_peers(field *group) {
    for (size_t i = 0; i < bench_peer_count(); i++) {
        bench_function function = bench_peer_function(i, "peer_rank_batch");
        const rank_job *job = &group->shared;
        if (function && ((__typeof__(peer_rank_batch) *)function)(group->cards, job->cards_per_hand,
                                                                  1, job->ranks) == 0)
            enter(group, bench_peer_name(i), "", rank_cards_by_peer)->peer = function;
    }
}

static void race(field *group, const char *title) {
    for (size_t i = 0; i < group->count; i++)
        group->contenders[i].units = (double)group->jobs[i].hand_count;
    bench_compare(title, "hands", group->contenders, group->count);
    free(group->cards);
    free(group->shared.ranks);
    free(group->shared.scores);
}

static void compare_cards(const char *title, ct_evaluator *const kernels[BENCH_KERNEL_COUNT],
                          size_t cards_per_hand, size_t hand_count, unsigned threads) {
    if (!bench_wanted(title))
        return;
    field group;
    open_field(&group, cards_per_hand, hand_count, threads);
    enter_batch_peers(&group);
    rank_job *naive = enter(&group, "naive", "", rank_naively);
    naive->hand_count = naive->hand_count < IN_CACHE ? naive->hand_count : IN_CACHE;
    enter_kernels(&group, kernels, "", rank_cards);
    if (hand_count == IN_MEMORY)
        enter(&group, "copy loop", "", copy_only);
    race(&group, title);
}

static void compare_masks(const char *title, ct_evaluator *const kernels[BENCH_KERNEL_COUNT],
                          size_t hand_count, unsigned threads) {
    if (!bench_wanted(title))
        return;
    field group;
    open_field(&group, 7, hand_count, threads);
    size_t count = group.shared.hand_count;
    void *prepared[BENCH_MAX_PEERS] = {NULL};
    for (size_t i = 0; threads == 1 && i < bench_peer_count(); i++) {
        __typeof__(peer_prepare) *prepare =
            (__typeof__(prepare))bench_peer_function(i, "peer_prepare");
        bench_function function = bench_peer_function(i, "peer_rank_prepared");
        if (prepare && function) {
            group.shared.input = prepared[i] = prepare(group.cards, count);
            enter(&group, bench_peer_name(i), ", prebuilt hands", rank_prepared_by_peer)->peer =
                function;
        }
    }

    uint64_t *masks = bench_allocate(count * sizeof *masks);
    for (size_t i = 0; i < 7 * count; i++)
        masks[i / 7] |= UINT64_C(1) << (16 * (group.cards[i] % 4) + group.cards[i] / 4);
    group.shared.input = masks;
    enter_kernels(&group, kernels, "", rank_masks);
    if (hand_count == IN_MEMORY)
        enter(&group, "copy loop", "", copy_only)->cards_per_hand = sizeof *masks;
    race(&group, title);
    free(masks);
    for (size_t i = 0; i < BENCH_MAX_PEERS; i++)
        free(prepared[i]);
}

static void compare_single_calls(ct_evaluator *const kernels[BENCH_KERNEL_COUNT]) {
    field group;
    open_field(&group, 7, IN_CACHE, 1);
    for (size_t i = 0; i < bench_peer_count(); i++) {
        bench_function function = bench_peer_function(i, "peer_rank_one");
        if (function)
            enter(&group, bench_peer_name(i), "", rank_singly_by_peer)->peer = function;
    }
    enter_kernels(&group, kernels, "", rank_singly);
    race(&group, "rank: one hand a call");
}

/* No peer plays short deck, so the yardstick is Hold'em. */
static void compare_short_deck(ct_evaluator *const holdem[BENCH_KERNEL_COUNT]) {
    const char *title = "rank: short deck beside Hold'em, from memory";
    if (!bench_wanted(title))
        return;
    field group;
    open_field(&group, 7, IN_MEMORY, 1);
    enter_batch_peers(&group);
    enter_kernels(&group, holdem, ", Hold'em", rank_cards);

    ct_evaluator *kernels[BENCH_KERNEL_COUNT] = {NULL};
    uint8_t *cards = bench_deal(CT_SHORTDECK, 7, group.shared.hand_count);
    group.shared.input = cards;
    for (size_t i = 0; i < BENCH_KERNEL_COUNT && holdem[i]; i++)
        kernels[i] = bench_open(CT_SHORTDECK, BENCH_KERNELS[i]);
    size_t first = group.count;
    enter_kernels(&group, kernels, ", short deck", rank_cards);
    for (size_t i = first; i < group.count; i++)
        group.contenders[i].own_checksum = true;
    race(&group, title);
    free(cards);
    for (size_t i = 0; i < BENCH_KERNEL_COUNT; i++)
        ct_evaluator_close(kernels[i]);
}

static void open_and_close(void *context) {
    (void)context;
    ct_evaluator_close(bench_open(CT_HOLDEM, NULL));
}

void suite_rank(void) {
    ct_evaluator *kernels[BENCH_KERNEL_COUNT];
    for (size_t i = 0; i < BENCH_KERNEL_COUNT; i++)
        kernels[i] = bench_open(CT_HOLDEM, BENCH_KERNELS[i]);

    compare_cards("rank: 7 cards, in cache", kernels, 7, IN_CACHE, 1);
    compare_cards("rank: 7 cards, from memory", kernels, 7, IN_MEMORY, 1);
    compare_cards("rank: 7 cards, all threads", kernels, 7, IN_MEMORY, ct_cpu_count());
    compare_cards("rank: 6 cards, in cache", kernels, 6, IN_CACHE, 1);
    compare_cards("rank: 5 cards, in cache", kernels, 5, IN_CACHE, 1);
    compare_masks("rank: masks, in cache", kernels, IN_CACHE, 1);
    compare_masks("rank: masks, from memory", kernels, IN_MEMORY, 1);
    compare_masks("rank: masks, all threads", kernels, IN_MEMORY, ct_cpu_count());
    compare_single_calls(kernels);
    compare_sweeps(kernels);
    compare_short_deck(kernels);
    bench_compare(
        "rank: opening the built-in table", "opens",
        &(bench_contender){.name = "ct_evaluator_open", .run = open_and_close, .units = 1}, 1);

    for (size_t i = 0; i < BENCH_KERNEL_COUNT; i++)
        ct_evaluator_close(kernels[i]);
}
