/* Builds an indexer's tables. */
#include <stdlib.h>

#include "error.h"
#include "poker/solver/index/from_cards.h"
#include "poker/solver/index/to_cards.h"

/* Where a back end has no kernel, its fallback's serves. */
static const ct_index_kernel KERNELS[CT_BACKEND_COUNT] = {
    [CT_BACKEND_PORTABLE] = {ct_index_portable, ct_index_cards_portable},
#ifdef CT_X86
    [CT_BACKEND_AVX2] = {ct_index_bmi2, ct_index_cards_bmi2},
#endif
};

/* 24 times ct_multisets(n, size), as the coefficients of n, n^2, n^3 and n^4. */
static const uint8_t MULTISET_TERMS[CT_SUITS + 1][CT_SUITS] = {
    [1] = {24}, [2] = {12, 12}, [3] = {8, 12, 4}, [4] = {6, 11, 6, 1}};

/* A round may be larger than ct_choose allows. */
static uint32_t count_rank_sets(unsigned ranks, unsigned size) {
    uint32_t count = 1;
    for (unsigned i = 0; i < size; i++)
        count = count * (ranks - i) / (i + 1);
    return count;
}

static uint32_t first_set_of_size(unsigned size) {
    uint32_t first = 0;
    while (size-- > 0)
        first += count_rank_sets(CT_RANKS, size);
    return first;
}

static unsigned count_shapes(ct_rounds rounds) {
    unsigned count = 1;
    for (unsigned round = 0; round < rounds.count; round++)
        count *= rounds.cards[round] + 1U;
    return count;
}

/* A shape's count of cards in each round, a byte each, with the first round in the lowest. */
static uint32_t counts_of_shape(ct_rounds rounds, unsigned shape) {
    uint32_t counts = 0;
    for (unsigned round = rounds.count; round-- > 0; shape /= rounds.cards[round] + 1U)
        counts = counts << 8 | shape % (rounds.cards[round] + 1U);
    return counts;
}

/* Counts the patterns and, unless `patterns` is NULL, writes their shapes in ascending order. */
static size_t list_patterns(ct_rounds rounds, ct_suit_pattern *patterns) {
    unsigned whole = count_shapes(rounds) - 1;
    uint32_t counts[CT_MAX_SHAPES] = {0};
    for (unsigned shape = 0; shape <= whole; shape++)
        counts[shape] = counts_of_shape(rounds, shape);
    size_t found = 0;
    for (unsigned a = 0; a <= whole; a++)
        for (unsigned b = 0; b <= a && a + b <= whole; b++)
            for (unsigned c = 0; c <= b && a + b + c <= whole; c++) {
                unsigned d = whole - a - b - c;
                if (d > c || counts[a] + counts[b] + counts[c] + counts[d] != counts[whole])
                    continue;
                if (patterns)
                    patterns[found] = (ct_suit_pattern){.shapes = {a, b, c, d}};
                found++;
            }
    return found;
}

static void fill_cards(ct_indexer *indexer, unsigned lowest_rank) {
    for (unsigned byte = 0; byte < 256; byte++)
        indexer->suit_counts[byte] = 1;
    for (unsigned card = CT_SUITS * lowest_rank; card < CT_CARDS; card++) {
        unsigned suit = card % CT_SUITS, bit = 16 * suit + card / CT_SUITS - lowest_rank;
        indexer->card_bits[card] = UINT64_C(1) << bit;
        indexer->lower_ranks[card] = (UINT64_C(1) << bit) - (UINT64_C(1) << 16 * suit);
        indexer->suit_counts[card] = 1U << 8 * suit;
        indexer->card_at_bit[bit] = (uint8_t)card;
    }
}

/* Sets of one size are in colex order when their masks ascend. */
static void fill_rank_sets(ct_indexer *indexer) {
    uint32_t firsts[CT_RANKS + 1], found[CT_RANKS + 1] = {0};
    for (unsigned size = 0; size <= CT_RANKS; size++)
        firsts[size] = first_set_of_size(size);
    for (unsigned set = 0; set < CT_RANK_SETS; set++) {
        int size = __builtin_popcount(set);
        indexer->set_numbers[set] = (uint16_t)found[size];
        indexer->rank_sets[firsts[size] + found[size]++] = (uint16_t)set;
    }
}

static void fill_shape(ct_indexer *indexer, unsigned number, unsigned ranks) {
    ct_suit_shape *shape = &indexer->shapes[number];
    uint32_t counts = counts_of_shape(indexer->rounds, number);
    shape->size = 1;
    for (unsigned round = 0, earlier = 0; round < indexer->rounds.count; round++, counts >>= 8) {
        unsigned cards = counts & 0xFF;
        uint32_t choices = count_rank_sets(ranks, cards);
        shape->rounds[round].choices = choices;
        shape->rounds[round].first_set = first_set_of_size(cards);
        shape->rounds[round].reciprocal = (UINT64_C(1) << CT_RECIPROCAL_BITS) / choices + 1;
        indexer->places[round][earlier] = shape->size;
        shape->size *= choices;
        earlier = earlier * (indexer->rounds.cards[round] + 1U) + cards;
        ranks -= cards;
    }
}

/* Returns how many classes the pattern has. */
static uint64_t fill_pattern(const ct_indexer *indexer, ct_suit_pattern *pattern) {
    const uint8_t *shapes = pattern->shapes;
    uint64_t place = 1, classes = 1;
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        uint8_t depth = 1;
        while (suit + depth < CT_SUITS && shapes[suit + depth] == shapes[suit])
            depth++;
        pattern->depths[suit] = depth;
        pattern->radices[suit] = 1;
        if (suit == 0 || shapes[suit] != shapes[suit - 1]) {
            place = classes;
            pattern->radices[suit] = ct_multisets(indexer->shapes[shapes[suit]].size, depth);
            classes *= pattern->radices[suit];
        }
        pattern->inverse_places[suit] = 1 / (double)classes;
        for (unsigned power = 0; power < CT_SUITS; power++)
            pattern->terms[suit][power] = place * MULTISET_TERMS[depth][power];
    }
    return classes;
}

static void fill_patterns(ct_indexer *indexer) {
    size_t count = list_patterns(indexer->rounds, indexer->patterns);
    for (size_t i = 0; i < count; i++) {
        ct_suit_pattern *pattern = &indexer->patterns[i];
        const uint8_t *shapes = pattern->shapes;
        indexer->pattern_by_key[ct_pattern_key(shapes[1], shapes[2], shapes[3])] = (uint16_t)i;
        pattern->first_index = indexer->size;
        indexer->size += fill_pattern(indexer, pattern);
    }
    indexer->patterns[count].first_index = indexer->size;

    while (indexer->size >> indexer->hint_shift >= CT_PATTERN_HINTS)
        indexer->hint_shift++;
    uint16_t pattern = 0;
    for (uint64_t hint = 0; hint << indexer->hint_shift < indexer->size; hint++) {
        while (indexer->patterns[pattern + 1].first_index <= hint << indexer->hint_shift)
            pattern++;
        indexer->pattern_hints[hint] = pattern;
    }
}

static ct_status read_rounds(const uint8_t *cards, size_t count, ct_rounds *rounds,
                             ct_error *error) {
    if (count < 1 || count > CT_INDEX_MAX_ROUNDS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "an indexer takes 1 to %d rounds, not %zu",
                       CT_INDEX_MAX_ROUNDS, count);
    *rounds = (ct_rounds){.count = (unsigned)count};
    unsigned total = 0;
    for (size_t round = 0; round < count; round++) {
        if (cards[round] == 0)
            return CT_FAIL(error, CT_ERR_ARGUMENT, "round %zu has no cards", round + 1);
        total += rounds->cards[round] = cards[round];
    }
    if (total > CT_INDEX_MAX_CARDS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "an indexer takes at most %d cards in all, not %u",
                       CT_INDEX_MAX_CARDS, total);
    return CT_OK;
}

ct_status ct_indexer_open(ct_game game, const uint8_t *cards_per_round, size_t round_count,
                          ct_indexer **opened, ct_error *error) {
    *opened = NULL;
    if ((size_t)game >= CT_GAME_COUNT)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "%d is not a game", (int)game);
    ct_rounds rounds;
    ct_status status = read_rounds(cards_per_round, round_count, &rounds, error);
    if (status != CT_OK)
        return status;
    ct_backend backend;
    if (!ct_backend_choose(NULL, &backend))
        return CT_FAIL_PLAINLY(error, CT_ERR_KERNEL);
    while (!KERNELS[backend].index)
        backend = ct_backends[backend].fallback;

    size_t patterns = list_patterns(rounds, NULL) + 1;
    ct_indexer *indexer = calloc(1, sizeof *indexer + patterns * sizeof *indexer->patterns);
    if (!indexer)
        return CT_FAIL_PLAINLY(error, CT_ERR_MEMORY);
    indexer->kernel = KERNELS[backend];
    indexer->rounds = rounds;
    fill_cards(indexer, CT_GAMES[game].lowest_rank);
    fill_rank_sets(indexer);
    for (unsigned shape = 0; shape < count_shapes(rounds); shape++)
        fill_shape(indexer, shape, CT_RANKS - CT_GAMES[game].lowest_rank);
    fill_patterns(indexer);
    *opened = indexer;
    return CT_OK;
}

void ct_indexer_close(ct_indexer *indexer) {
    free(indexer);
}

uint64_t ct_indexer_size(const ct_indexer *indexer) {
    return indexer->size;
}
