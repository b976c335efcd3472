/* Ranks every hand of 5, 6 and 7 cards. The hands of one size are kept by their colexicographic
 * number, so that each of the next size can be compared with its best subset. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/subsets.h"
#include "commands/table/verify.h"
#include "operands.h"
#include "terminal.h"

enum { SMALLEST = 5, LARGEST = 7, SIZES = LARGEST - SMALLEST + 1, ANY_RANK = UINT16_MAX + 1 };

/* Counted from the rules by rank pattern; the categories run from high card to royal flush. */
typedef struct known_totals {
    uint32_t distinct_ranks, hands[CT_ROYAL_FLUSH];
} known_totals;

static const known_totals KNOWN[][SIZES] = {
    [CT_HOLDEM] = {{7462, {1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4}},
                   {6075,
                    {6612900, 9730740, 2532816, 732160, 361620, 205792, 165984, 14664, 1656, 188}},
                   {4824,
                    {23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848,
                     37260, 4324}}},
    [CT_SHORTDECK] = {{1404, {122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 20, 4}},
                      {1060,
                       {261300, 914400, 453600, 129024, 122100, 13220, 48960, 4464, 600, 124}},
                      {752,
                       {233100, 2316600, 3157056, 607200, 1169940, 175560, 633024, 44640, 8700,
                        1860}}},
    [CT_SHORTDECK_TRIPS] = {
        {1404, {122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 20, 4}},
        {1060, {261300, 914400, 453600, 129024, 122100, 13220, 48960, 4464, 600, 124}},
        {762, {233100, 2316600, 3157056, 637560, 1139580, 175560, 633024, 44640, 8700, 1860}}}};

typedef struct sweep {
    const verification *run;
    card_list deck;
    size_t size;
    uint32_t number_part[LARGEST + 1][DECK_CARDS]; /* [k][card]: (place in the deck) choose k */
    uint16_t *smaller_hands;                       /* NULL for five cards */
    uint16_t *hands;                               /* NULL for seven */
    atomic_int next_top;
    _Atomic uint64_t hands_done;
    double hands_in_all;
} sweep;

typedef struct worker {
    sweep *shared;
    pthread_t thread;
    uint32_t hands_of_rank[ANY_RANK];
    uint64_t unlike_between_kernels, unlike_expected;
} worker;

/* For `count` hands from `hand` on that differ only in their first card, which rises by one. */
static uint64_t count_unlike_best_subset(const sweep *all, const uint8_t *hand, size_t count,
                                         const uint16_t *ranks) {
    /* Start without the first card; then swap each card for the one before it. */
    uint32_t number = 0;
    for (size_t i = 1; i < all->size; i++)
        number += all->number_part[i][hand[i]];
    uint16_t without_first = all->smaller_hands[number];
    const uint16_t *without[LARGEST];
    for (size_t i = 1; i < all->size; i++) {
        number += all->number_part[i][hand[i - 1]] - all->number_part[i][hand[i]];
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
    uint16_t others[BATCH_HANDS];
    ct_rank_batch(other, hands, size, count, others);
    uint64_t unlike = 0;
    if (memcmp(ranks, others, count * sizeof *ranks) != 0)
        for (size_t i = 0; i < count; i++)
            unlike += ranks[i] != others[i];
    return unlike;
}

/* A hand that a kernel calls invalid is in no category, so the totals catch it. */
static void check_batch(worker *self, const uint8_t *hands, size_t count, uint16_t *ranks) {
    const sweep *all = self->shared;
    const verification *run = all->run;
    ct_rank_batch(run->kernels[0], hands, all->size, count, ranks);
    for (size_t i = 1; i < run->kernel_count; i++)
        self->unlike_between_kernels +=
            count_unlike(run->kernels[i], hands, all->size, count, ranks);
    for (size_t i = 0; i < count; i++)
        self->hands_of_rank[ranks[i]]++;
    for (size_t i = 0, alike; all->smaller_hands && i < count; i += alike) {
        const uint8_t *hand = hands + i * all->size;
        alike = (size_t)(hand[1] - hand[0]);
        alike = alike < count - i ? alike : count - i;
        self->unlike_expected += count_unlike_best_subset(all, hand, alike, ranks + i);
    }
    if (!all->smaller_hands && run->reference)
        self->unlike_expected += count_unlike(run->reference, hands, all->size, count, ranks);
}

/* Takes the hands of one top card at a time. */
static void *work(void *context) {
    worker *self = context;
    sweep *all = self->shared;
    uint8_t hands[BATCH_HANDS * LARGEST];
    uint16_t ranks[BATCH_HANDS];
    for (int top; (top = all->next_top--) >= 0;) {
        card_list lower = all->deck;
        lower.count = (size_t)top;
        ct_subsets walk = ct_subsets_of(lower.cards, lower.count, all->size - 1);
        batch_end_with(hands, all->size, &all->deck.cards[top], 1);
        size_t number = ct_choose(lower.count, all->size);
        for (size_t count; (count = ct_subsets_fill(&walk, hands, all->size, BATCH_HANDS));) {
            check_batch(self, hands, count, all->hands ? all->hands + number : ranks);
            number += count;
            uint64_t done = atomic_fetch_add(&all->hands_done, count);
            progress_update((double)done / all->hands_in_all);
        }
    }
    return NULL;
}

/* Leaves the sums in the first worker. Threads that cannot start leave their share to the rest. */
static void run_workers(worker *workers, size_t count) {
    size_t started = 1;
    while (started < count &&
           pthread_create(&workers[started].thread, NULL, work, &workers[started]) == 0)
        started++;
    work(workers);
    for (size_t i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        for (size_t rank = 0; rank < ANY_RANK; rank++)
            workers->hands_of_rank[rank] += workers[i].hands_of_rank[rank];
        workers->unlike_between_kernels += workers[i].unlike_between_kernels;
        workers->unlike_expected += workers[i].unlike_expected;
    }
}

static void add_checks(verification *run, size_t size, const worker *sums) {
    const known_totals *known = &KNOWN[ct_evaluator_game(run->kernels[0])][size - SMALLEST];
    uint64_t hands[CT_ROYAL_FLUSH + 1] = {0}, distinct_ranks = 0;
    for (size_t rank = 0; rank < ANY_RANK; rank++) {
        hands[ct_rank_category(run->kernels[0], (uint16_t)rank)] += sums->hands_of_rank[rank];
        distinct_ranks += sums->hands_of_rank[rank] > 0;
    }
    char group[16];
    snprintf(group, sizeof group, "%zu cards", size);
    /* As in published totals, the straight flushes include the royal ones. */
    add_check(run, group, "straight flush", hands[CT_STRAIGHT_FLUSH] + hands[CT_ROYAL_FLUSH],
              known->hands[CT_STRAIGHT_FLUSH - 1] + known->hands[CT_ROYAL_FLUSH - 1]);
    add_check(run, group, "of them royal", hands[CT_ROYAL_FLUSH], known->hands[CT_ROYAL_FLUSH - 1]);
    for (ct_category category = CT_FOUR_OF_A_KIND; category >= CT_HIGH_CARD; category--)
        add_check(run, group, ct_category_name(category), hands[category],
                  known->hands[category - 1]);
    add_check(run, group, "distinct ranks", distinct_ranks, known->distinct_ranks);

    uint64_t total = ct_choose(sums->shared->deck.count, size);
    if (size > SMALLEST || run->reference)
        add_check(run, group,
                  size > SMALLEST ? "equal to their best subset" : "equal to the built-in table",
                  total - sums->unlike_expected, total);
    if (run->kernel_count > 1)
        add_check(run, group, "differences between kernels", sums->unlike_between_kernels, 0);
}

void verify_every_hand(verification *run) {
    sweep all = {.run = run, .deck = cards_left(ct_evaluator_game(run->kernels[0]), 0)};
    for (size_t k = 0; k <= LARGEST; k++)
        for (size_t place = 0; place < all.deck.count; place++)
            all.number_part[k][all.deck.cards[place]] = (uint32_t)ct_choose(place, k);
    for (size_t size = SMALLEST; size <= LARGEST; size++)
        all.hands_in_all += (double)ct_choose(all.deck.count, size);

    size_t threads = run->threads < all.deck.count ? run->threads : all.deck.count;
    worker *workers = reallocate(NULL, threads * sizeof *workers);
    for (all.size = SMALLEST; all.size <= LARGEST; all.size++) {
        size_t bytes = ct_choose(all.deck.count, all.size) * sizeof *all.hands;
        all.hands = all.size < LARGEST ? reallocate(NULL, bytes) : NULL;
        all.next_top = (int)all.deck.count - 1;
        memset(workers, 0, threads * sizeof *workers);
        for (size_t i = 0; i < threads; i++)
            workers[i].shared = &all;
        run_workers(workers, threads);
        add_checks(run, all.size, workers);
        free(all.smaller_hands);
        all.smaller_hands = all.hands;
    }
    free(workers);
}
