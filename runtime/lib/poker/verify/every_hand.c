/* Ranks every hand of every size. The hands of one size are kept by their colexicographic
 * number, so that each of the next size can be compared with its best subset. */
#include <stdlib.h>
#include <string.h>

#include "poker/verify/checks.h"

enum { LARGEST = 7, SIZES = 3, CATEGORIES = CT_FOUR_CARD + 1, RANK_SLOTS = 8192 };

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

/* The same by category, where the lowest hand wins. */
typedef struct known_lowball {
    uint32_t distinct_ranks, hands[CATEGORIES];
} known_lowball;

static const known_lowball KNOWN_LOWBALL[][SIZES] = {[CT_RAZZ] =
                                                         {
                                                             {6175,
                                                              {[CT_FIVE_LOW] = 1024,
                                                               [CT_SIX_LOW] = 5120,
                                                               [CT_SEVEN_LOW] = 15360,
                                                               [CT_EIGHT_LOW] = 35840,
                                                               [CT_NINE_LOW] = 71680,
                                                               [CT_TEN_LOW] = 129024,
                                                               [CT_JACK_LOW] = 215040,
                                                               [CT_QUEEN_LOW] = 337920,
                                                               [CT_KING_LOW] = 506880,
                                                               [CT_PAIR] = 1098240,
                                                               [CT_TWO_PAIR] = 123552,
                                                               [CT_THREE_OF_A_KIND] = 54912,
                                                               [CT_FULL_HOUSE] = 3744,
                                                               [CT_FOUR_OF_A_KIND] = 624}},
                                                             {6019,
                                                              {[CT_FIVE_LOW] = 40448,
                                                               [CT_SIX_LOW] = 181760,
                                                               [CT_SEVEN_LOW] = 483840,
                                                               [CT_EIGHT_LOW] = 985600,
                                                               [CT_NINE_LOW] = 1684480,
                                                               [CT_TEN_LOW] = 2515968,
                                                               [CT_JACK_LOW] = 3333120,
                                                               [CT_QUEEN_LOW] = 3886080,
                                                               [CT_KING_LOW] = 3801600,
                                                               [CT_PAIR] = 3203200,
                                                               [CT_TWO_PAIR] = 226512,
                                                               [CT_THREE_OF_A_KIND] = 13728,
                                                               [CT_FULL_HOUSE] = 2184}},
                                                             {5083,
                                                              {[CT_FIVE_LOW] = 781824,
                                                               [CT_SIX_LOW] = 3151360,
                                                               [CT_SEVEN_LOW] = 7426560,
                                                               [CT_EIGHT_LOW] = 13171200,
                                                               [CT_NINE_LOW] = 19174400,
                                                               [CT_TEN_LOW] = 23675904,
                                                               [CT_JACK_LOW] = 24837120,
                                                               [CT_QUEEN_LOW] = 21457920,
                                                               [CT_KING_LOW] = 13939200,
                                                               [CT_PAIR] = 5948800,
                                                               [CT_TWO_PAIR] = 219648,
                                                               [CT_FULL_HOUSE] = 624}},
                                                         },
                                                     [CT_DEUCE_TO_SEVEN] =
                                                         {
                                                             {7462,
                                                              {[CT_SEVEN_LOW] = 4080,
                                                               [CT_EIGHT_LOW] = 14280,
                                                               [CT_NINE_LOW] = 34680,
                                                               [CT_TEN_LOW] = 70380,
                                                               [CT_JACK_LOW] = 127500,
                                                               [CT_QUEEN_LOW] = 213180,
                                                               [CT_KING_LOW] = 335580,
                                                               [CT_ACE_LOW] = 503880,
                                                               [CT_PAIR] = 1098240,
                                                               [CT_TWO_PAIR] = 123552,
                                                               [CT_THREE_OF_A_KIND] = 54912,
                                                               [CT_STRAIGHT] = 9180,
                                                               [CT_FLUSH] = 5112,
                                                               [CT_FULL_HOUSE] = 3744,
                                                               [CT_FOUR_OF_A_KIND] = 624,
                                                               [CT_STRAIGHT_FLUSH] = 36}},
                                                         },
                                                     [CT_BADUGI] = {
                                                         {1092,
                                                          {[CT_FOUR_CARD] = 17160,
                                                           [CT_THREE_CARD] = 154440,
                                                           [CT_TWO_CARD] = 96252,
                                                           [CT_ONE_CARD] = 2873}},
                                                     }};

typedef struct counts {
    uint32_t hands_of_rank[RANK_SLOTS]; /* what is no rank counts in slot 0 */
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
        self->hands_of_rank[ranks[i] < RANK_SLOTS ? ranks[i] : 0]++;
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
    for (size_t rank = 0; rank < RANK_SLOTS; rank++)
        all->sums.hands_of_rank[rank] += found->hands_of_rank[rank];
    all->sums.unlike_between_kernels += found->unlike_between_kernels;
    all->sums.unlike_expected += found->unlike_expected;
    /* The largest hands are nearly all of the work. */
    return all->hands ? 0
                      : (double)ct_choose(top + 1, all->size) /
                            (double)ct_choose(all->deck_size, all->size);
}

/* A game that shares a table has its owner's totals. */
static const known_totals *known_of(const ct_rules *rules) {
    ct_game owner = 0;
    while (strcmp(CT_GAMES[owner].name, rules->shares ? rules->shares : rules->name) != 0)
        owner++;
    return KNOWN[owner];
}

static void check_high_totals(ct_verifier *run, const char *group, const known_totals *known,
                              const uint64_t *hands, uint64_t distinct_ranks) {
    /* As in published totals, the straight flushes include the royal ones. */
    ct_add_check(run, group, "straight flush", hands[CT_STRAIGHT_FLUSH] + hands[CT_ROYAL_FLUSH],
                 known->hands[CT_STRAIGHT_FLUSH - 1] + known->hands[CT_ROYAL_FLUSH - 1], 0);
    ct_add_check(run, group, "of them royal", hands[CT_ROYAL_FLUSH],
                 known->hands[CT_ROYAL_FLUSH - 1], 0);
    for (ct_category category = CT_FOUR_OF_A_KIND; category >= CT_HIGH_CARD; category--)
        ct_add_check(run, group, ct_category_name(category), hands[category],
                     known->hands[category - 1], 0);
    ct_add_check(run, group, "distinct ranks", distinct_ranks, known->distinct_ranks, 0);
}

static void check_lowball_totals(ct_verifier *run, const char *group, const known_lowball *known,
                                 const uint64_t *hands, uint64_t distinct_ranks) {
    for (unsigned i = 0; i < CATEGORIES; i++) {
        ct_category category = (CT_FIVE_LOW + i) % CATEGORIES;
        if (known->hands[category])
            ct_add_check(run, group, ct_category_name(category), hands[category],
                         known->hands[category], 0);
    }
    ct_add_check(run, group, "distinct ranks", distinct_ranks, known->distinct_ranks, 0);
}

static void add_checks(ct_verifier *run, size_t size, uint64_t total, const counts *sums) {
    ct_game game = ct_evaluator_game(run->kernels[0]);
    size_t spare = size - CT_GAMES[game].shape.min_hand;
    uint64_t hands[CATEGORIES] = {0}, distinct_ranks = 0;
    for (size_t rank = 0; rank < RANK_SLOTS; rank++) {
        hands[ct_rank_category(run->kernels[0], (uint16_t)rank)] += sums->hands_of_rank[rank];
        distinct_ranks += sums->hands_of_rank[rank] > 0;
    }
    char group[16];
    snprintf(group, sizeof group, "%zu cards", size);
    if (CT_GAMES[game].shape.lowball)
        check_lowball_totals(run, group, &KNOWN_LOWBALL[game][spare], hands, distinct_ranks);
    else
        check_high_totals(run, group, &known_of(&CT_GAMES[game])[spare], hands, distinct_ranks);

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
