/* How many hands each rank beats, counted by patterns of ranks and not hand by hand. */
#include <stdlib.h>

#include "omaha_counts.h"
#include "poker/evaluator.h"

enum { FLUSH = 5, LARGEST = 7 };

/* Part of a hand up to suits. ways[k] counts its suitings that have k spades. */
typedef struct pattern {
    uint64_t key;
    size_t size;
    uint32_t ways[LARGEST + 1];
} pattern;

/* For each size of hand, an entry for each rank and one before them. */
static size_t counts_at(const ct_evaluator *evaluator, size_t size) {
    return (size - evaluator->rules->shape.min_hand) * (evaluator->rank_count + 1U);
}

static pattern with_group(const pattern *before, uint64_t rank_key, size_t group) {
    static const uint32_t FROM_THREE_SUITS[] = {1, 3, 3, 1, 0};
    pattern after = {before->key + group * rank_key, before->size + group, {0}};
    for (size_t spades = 0; spades <= before->size; spades++) {
        after.ways[spades] += before->ways[spades] * FROM_THREE_SUITS[group];
        after.ways[spades + 1] += before->ways[spades] * FROM_THREE_SUITS[group - 1];
    }
    return after;
}

/* Seven cards hold at most one flush, so every suit has as many to itself as spades do. */
static uint32_t ways_without_flush(const ct_rules *rules, const pattern *hand) {
    uint32_t all = 0, spade_flushes = 0;
    for (size_t spades = 0; spades <= hand->size; spades++) {
        all += hand->ways[spades];
        spade_flushes += spades >= FLUSH ? hand->ways[spades] : 0;
    }
    return rules->order.groups_only ? all : all - CT_SUITS * spade_flushes;
}

static void count_plain(const ct_evaluator *evaluator, const pattern *hand, unsigned next_rank,
                        uint32_t *counts) {
    const ct_lookup *lookup = &evaluator->tables.lookup;
    const ct_rules *rules = evaluator->rules;
    if (hand->size >= rules->shape.min_hand)
        counts[counts_at(evaluator, hand->size) +
               ct_hash_rank(lookup->by_count[hand->size], hand->key)] +=
            ways_without_flush(rules, hand);
    for (unsigned rank = next_rank; rank < CT_RANKS; rank++) {
        for (size_t group = 1; group <= CT_SUITS && hand->size + group <= rules->shape.max_hand;
             group++) {
            pattern larger = with_group(hand, lookup->cards[CT_SUITS * rank][0], group);
            count_plain(evaluator, &larger, rank + 1, counts);
        }
    }
}

static void count_flushes(const ct_evaluator *evaluator, uint32_t *counts) {
    unsigned lowest = evaluator->rules->lowest_rank;
    uint32_t others = (CT_SUITS - 1) * (CT_RANKS - lowest);
    const uint32_t ways_to_fill[] = {1, others, others * (others - 1) / 2};
    for (unsigned ranks = 0; ranks < CT_RANK_SETS; ranks += 1U << lowest) {
        size_t suited = (size_t)__builtin_popcount(ranks);
        for (size_t size = suited; suited >= FLUSH && size <= evaluator->rules->shape.max_hand;
             size++)
            counts[counts_at(evaluator, size) + evaluator->tables.lookup.flushes[ranks]] +=
                CT_SUITS * ways_to_fill[size - suited];
    }
}

/* Suits decide most badugi hands, and there are few enough to rank them all. */
static void count_one_by_one(const ct_evaluator *evaluator, size_t size, uint32_t *counts) {
    uint8_t cards[LARGEST] = {0};
    ct_subset_first(cards, size, 0);
    do
        counts[ct_rank(evaluator, cards, size)]++;
    while (ct_subset_next(cards, size, 0, CT_CARDS));
}

/* An entry ends up as the number of hands with a higher rank, so the first counts them all. */
static ct_status count_beaten(const ct_evaluator *evaluator, void **table) {
    const ct_rules *rules = evaluator->rules;
    uint32_t *counts = *table =
        calloc(counts_at(evaluator, rules->shape.max_hand + 1U), sizeof *counts);
    if (!counts)
        return CT_ERR_MEMORY;
    if (rules->family == CT_FAMILY_BADUGI)
        count_one_by_one(evaluator, rules->shape.max_hand, counts);
    else
        count_plain(evaluator, &(pattern){.ways = {1}}, rules->lowest_rank, counts);
    if (!rules->order.groups_only)
        count_flushes(evaluator, counts);
    for (size_t size = rules->shape.min_hand; size <= rules->shape.max_hand; size++) {
        uint32_t *by_rank = counts + counts_at(evaluator, size), worse = 0;
        for (size_t rank = evaluator->rank_count + 1U; rank-- > 0;) {
            uint32_t tied = by_rank[rank];
            by_rank[rank] = worse;
            worse += tied;
        }
    }
    return CT_OK;
}

/* By board size, hole size and rank, as count_beaten has it. */
typedef uint64_t omaha_beaten[CT_OMAHA_BOARD_SIZES][CT_OMAHA_HOLE_SIZES][CT_OMAHA_NO_HAND + 1];

static void add_up_planes(uint8_t planes[][CT_OMAHA_NO_HAND], uint64_t *beaten) {
    beaten[CT_OMAHA_NO_HAND] = 0;
    for (size_t rank = CT_OMAHA_NO_HAND; rank-- > 0;) {
        beaten[rank] = beaten[rank + 1];
        for (size_t plane = 0; plane < CT_OMAHA_COUNT_PLANES; plane++)
            beaten[rank] += (uint64_t)planes[plane][rank] << 8 * plane;
    }
}

/* Omaha's deals take too long to count here, so the generator has done it. */
static ct_status load_omaha_beaten(const ct_evaluator *evaluator, void **table) {
    (void)evaluator;
    ct_table_file file;
    ct_status status = ct_table_file_open(CT_OMAHA_COUNTS_NAME, NULL, &file);
    if (status != CT_OK)
        return status;
    ct_omaha_counts *counts = malloc(sizeof *counts);
    omaha_beaten *beaten = malloc(sizeof *beaten);
    status = counts && beaten
                 ? ct_table_section_read(&file, CT_SECTION_DEALS, counts, sizeof *counts)
                 : CT_ERR_MEMORY;
    for (size_t board = 0; board < CT_OMAHA_BOARD_SIZES && status == CT_OK; board++)
        for (size_t hole = 0; hole < CT_OMAHA_HOLE_SIZES; hole++)
            add_up_planes((*counts)[board][hole], (*beaten)[board][hole]);
    ct_table_file_close(&file);
    free(counts);
    if (status == CT_OK)
        *table = beaten;
    else
        free(beaten);
    return status;
}

static double omaha_share(const uint64_t *table, uint16_t rank, size_t board, size_t hole) {
    size_t size = (board - CT_OMAHA_MIN_BOARD) * CT_OMAHA_HOLE_SIZES + hole - CT_OMAHA_MIN_HOLE;
    return (double)table[size * (CT_OMAHA_NO_HAND + 1) + rank] /
           (double)ct_omaha_deal_count(board, hole);
}

ct_status ct_hand_percentile(const ct_evaluator *evaluator, uint16_t rank, size_t board_count,
                             size_t hole_count, double *share) {
    /* An empty batch checks the counts alone. */
    if (ct_rank_holes(evaluator, NULL, board_count, NULL, hole_count, 0, NULL) != CT_OK ||
        ct_rank_category(evaluator, rank) == CT_NO_CATEGORY)
        return CT_ERR_ARGUMENT;
    bool is_omaha = evaluator->rules->family == CT_FAMILY_OMAHA;
    const void *table;
    ct_status status = ct_evaluator_extra(evaluator, CT_EXTRA_PERCENTILES,
                                          is_omaha ? load_omaha_beaten : count_beaten, &table);
    if (status != CT_OK)
        return status;
    if (is_omaha) {
        *share = omaha_share(table, rank, board_count, hole_count);
        return CT_OK;
    }
    const uint32_t *beaten =
        (const uint32_t *)table + counts_at(evaluator, board_count + hole_count);
    *share = (double)beaten[rank] / beaten[0];
    return CT_OK;
}

ct_status ct_rank_percentile(const ct_evaluator *evaluator, uint16_t rank, size_t board_count,
                             size_t hole_count, double *share) {
    if (evaluator->game == CT_OMAHA)
        return CT_ERR_UNSUPPORTED;
    return ct_hand_percentile(evaluator, rank, board_count, hole_count, share);
}
