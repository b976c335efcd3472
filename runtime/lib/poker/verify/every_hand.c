/* Ranks every hand of every size. The hands of one size are kept by their colexicographic
 * number, so that each of the next size can be compared with its best subset. */
#include <stdlib.h>
#include <string.h>

#include "poker/verify/checks.h"

enum { LARGEST = 7 };

typedef struct counts {
    uint32_t hands_of_rank[CT_VERIFY_RANKS]; /* what is no rank counts in slot 0 */
    uint64_t unlike_between_kernels, unlike_expected;
} counts;

typedef struct sweep {
    const ct_verifier *run;
    uint8_t deck[CT_CARDS];
    size_t deck_size, size;
    uint16_t *smaller_hands; /* NULL for the smallest size */
    uint16_t *hands;         /* NULL for the largest */
    counts sums;
} sweep;

/* What a card adds to a hand's number as its k-th lowest. */
static uint32_t number_part(const sweep *all, size_t k, uint8_t card) {
    return (uint32_t)ct_choose(card - all->deck[0], k);
}

/* For `count` hands from `hand` on that differ only in their first card, which rises by one. */
static uint64_t count_unlike_best_subset(const sweep *all, const uint8_t *hand, size_t count,
                                         const uint16_t *ranks) {
    /* Start without the first card; then swap each card for the one before it. */
    uint32_t number = 0;
    for (size_t i = 1; i < all->size; i++)
        number += number_part(all, i, hand[i]);
    uint16_t without_first = all->smaller_hands[number];
    const uint16_t *without[LARGEST];
    for (size_t i = 1; i < all->size; i++) {
        number += number_part(all, i, hand[i - 1]) - number_part(all, i, hand[i]);
        without[i] = all->smaller_hands + number;
    }
    uint64_t unlike = 0;
    for (size_t step = 0; step < count; step++) {
        uint16_t best = without_first;
        for (size_t i = 1; i < all->size; i++)
            best = without[i][step] < best ? without[i][step] : best;
        unlike += ranks[step] != best;
    }
    return unlike;
}

static uint64_t count_unlike(const ct_evaluator *other, const uint8_t *hands, size_t size,
                             size_t count, const uint16_t *ranks) {
    uint16_t others[CT_VERIFY_BATCH];
    ct_rank_batch(other, hands, size, count, others);
    uint64_t unlike = 0;
    if (memcmp(ranks, others, count * sizeof *ranks) != 0)
        for (size_t i = 0; i < count; i++)
            unlike += ranks[i] != others[i];
    return unlike;
}

/* A hand that a kernel calls invalid is in no category, so the totals catch it. */
static void check_batch(const sweep *all, counts *self, const uint8_t *hands, size_t count,
                        uint16_t *ranks) {
    const ct_verifier *run = all->run;
    ct_rank_batch(run->kernels[0], hands, all->size, count, ranks);
    for (size_t i = 1; i < run->kernel_count; i++)
        self->unlike_between_kernels +=
            count_unlike(run->kernels[i], hands, all->size, count, ranks);
    for (size_t i = 0; i < count; i++)
        self->hands_of_rank[ranks[i] < CT_VERIFY_RANKS ? ranks[i] : 0]++;
    for (size_t i = 0, alike; all->smaller_hands && i < count; i += alike) {
        const uint8_t *hand = hands + i * all->size;
        alike = (size_t)(hand[1] - hand[0]);
        alike = alike < count - i ? alike : count - i;
        self->unlike_expected += count_unlike_best_subset(all, hand, alike, ranks + i);
    }
    if (!all->smaller_hands && run->reference)
        self->unlike_expected += count_unlike(run->reference, hands, all->size, count, ranks);
}

/* A job is the hands with one top card. */
static void check_top_card(void *context, uint64_t top, ct_worker *worker) {
    const sweep *all = context;
    uint8_t hands[CT_VERIFY_BATCH * LARGEST];
    uint16_t ranks[CT_VERIFY_BATCH];
    memset(hands, all->deck[top], sizeof hands);
    ct_subsets walk = ct_subsets_of(all->deck, top, all->size - 1);
    size_t number = ct_choose(top, all->size);
    for (size_t count; (count = ct_subsets_fill(&walk, hands, all->size, CT_VERIFY_BATCH)) &&
                       ct_worker_continues(worker, 20 * count);
         number += count)
        check_batch(all, worker->result, hands, count, all->hands ? all->hands + number : ranks);
}

static double add_counts(void *context, uint64_t top, void *result, void *scratch) {
    (void)scratch;
    sweep *all = context;
    const counts *found = result;
    for (size_t rank = 0; rank < CT_VERIFY_RANKS; rank++)
        all->sums.hands_of_rank[rank] += found->hands_of_rank[rank];
    all->sums.unlike_between_kernels += found->unlike_between_kernels;
    all->sums.unlike_expected += found->unlike_expected;
    /* The largest hands are nearly all of the work. */
    return all->hands ? 0
                      : (double)ct_choose(top + 1, all->size) /
                            (double)ct_choose(all->deck_size, all->size);
}

static void add_checks(ct_verifier *run, size_t size, uint64_t total, const counts *sums) {
    ct_game game = ct_evaluator_game(run->kernels[0]);
    size_t spare = size - CT_GAMES[game].shape.min_hand;
    char group[16];
    snprintf(group, sizeof group, "%zu cards", size);
    ct_verify_totals(run, group, size, sums->hands_of_rank);
    if (spare > 0 || run->reference)
        ct_add_check(run, group,
                     spare > 0 ? "equal to their best subset" : "equal to the built-in table",
                     total - sums->unlike_expected, total, 0);
    if (run->kernel_count > 1)
        ct_add_check(run, group, "differences between kernels", sums->unlike_between_kernels, 0, 0);
}

ct_status ct_verify_every_hand(ct_verifier *run) {
    const ct_game_shape *shape = ct_game_shape_of(ct_evaluator_game(run->kernels[0]));
    sweep all = {.run = run};
    for (unsigned card = ct_game_lowest_card(ct_evaluator_game(run->kernels[0])); card < CT_CARDS;
         card++)
        all.deck[all.deck_size++] = card;
    const ct_jobs jobs = {all.deck_size,   run->threads,          sizeof(counts),
                          .context = &all, .run = check_top_card, .merge = add_counts,
                          run->progress,   run->progress_context};
    ct_status status = CT_OK;
    for (all.size = shape->min_hand; all.size <= shape->max_hand && status == CT_OK; all.size++) {
        uint64_t total = ct_choose(all.deck_size, all.size);
        all.hands = all.size < shape->max_hand ? malloc(total * sizeof *all.hands) : NULL;
        all.sums = (counts){0};
        status = all.hands || all.size == shape->max_hand ? ct_status_of_jobs(ct_jobs_run(&jobs))
                                                          : CT_ERR_MEMORY;
        if (status == CT_OK)
            add_checks(run, all.size, total, &all.sums);
        free(all.smaller_hands);
        all.smaller_hands = all.hands;
    }
    free(all.smaller_hands);
    return status;
}
