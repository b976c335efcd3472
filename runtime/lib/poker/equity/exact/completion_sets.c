#include "poker/equity/exact/completion_sets.h"

#include <string.h>

#include "poker/equity/exact/ledger.h"

/* Counts of completions: of all, of those that beat a low, and of those that beat or tie it. */
typedef struct counts {
    uint32_t all, beat, beat_or_tie;
} counts;

CT_INLINE counts count_word(counts sum, uint64_t open, const ct_completion_set *lows, size_t word,
                            bool split) {
    sum.all += (uint32_t)__builtin_popcountll(open);
    if (split) {
        sum.beat += (uint32_t)__builtin_popcountll(open & lows[0].words[word]);
        sum.beat_or_tie += (uint32_t)__builtin_popcountll(open & lows[1].words[word]);
    }
    return sum;
}

CT_INLINE void compare(const ct_completion_sets *sets, const ct_completion_set *blocked,
                       const ct_completion_set *also_blocked, unsigned rank,
                       const ct_completion_set *lows, bool split, ct_standings *standings) {
    const size_t ends[] = {sets->better_than[rank], sets->better_than[rank + 1], sets->count};
    counts whole_words = {0}, before = {0};
    size_t word = 0;
#pragma GCC unroll 3
    for (size_t high = 0; high < CT_COMPARISONS; high++) {
#pragma GCC unroll 2
        for (; word < ends[high] / 64; word++)
            whole_words =
                count_word(whole_words, ~(blocked->words[word] | also_blocked->words[word]), lows,
                           word, split);
        uint64_t open = ~(blocked->words[word] | also_blocked->words[word]);
        counts now = count_word(whole_words, open & ((UINT64_C(1) << ends[high] % 64) - 1), lows,
                                word, split);
        uint32_t beat = now.beat - before.beat, beat_or_tie = now.beat_or_tie - before.beat_or_tie;
        standings->counts[high][CT_BEATS] = beat;
        standings->counts[high][CT_TIES] = beat_or_tie - beat;
        standings->counts[high][CT_LOSES] = now.all - before.all - beat_or_tie;
        before = now;
    }
}

#define DEFINE_COMPARE(name, target, split)                                                        \
    target static void name(const ct_completion_sets *sets, const ct_completion_set *blocked,      \
                            const ct_completion_set *also_blocked, unsigned rank, unsigned low,    \
                            ct_standings *standings) {                                             \
        compare(sets, blocked, also_blocked, rank, &sets->with_better_low[low], split, standings); \
    }

DEFINE_COMPARE(compare_highs_portable, , false)
DEFINE_COMPARE(compare_halves_portable, , true)
#ifdef CT_X86
DEFINE_COMPARE(compare_highs_popcnt, CT_TARGET_POPCNT, false)
DEFINE_COMPARE(compare_halves_popcnt, CT_TARGET_POPCNT, true)
#endif

static ct_compare_completions *comparison_for(const ct_spot *spot) {
    static ct_compare_completions *const KERNELS[CT_BACKEND_COUNT][2] = {
        [CT_BACKEND_PORTABLE] = {compare_highs_portable, compare_halves_portable},
#ifdef CT_X86
        [CT_BACKEND_POPCNT] = {compare_highs_popcnt, compare_halves_popcnt},
#endif
    };
    ct_backend backend = spot->evaluator->backend;
    while (!KERNELS[backend][0])
        backend = ct_backends[backend].fallback;
    return KERNELS[backend][ct_spot_is_split(spot)];
}

size_t ct_cards_so_far(const ct_spot *spot, unsigned player, uint8_t *cards) {
    size_t count = 0;
    for (; count < spot->query->board_count; count++)
        cards[count] = spot->query->board[count];
    for (size_t i = 0; i < spot->hole_count - spot->seats[player].to_come; i++)
        cards[count++] = spot->seats[player].combos->cards[i];
    return count;
}

static void draw_and_rank(ct_completion_sets *sets, const ct_spot *spot, unsigned player,
                          uint64_t chunk) {
    uint8_t known[CT_MAX_KNOWN_CARDS];
    size_t known_count = ct_cards_so_far(spot, player, known), size = spot->seats[player].to_come;
    if (size == 0) {
        sets->count = 1;
        ct_spot_rank(spot, (ct_hands){NULL, 0, 0, known, known_count, 1}, sets->ranks, sets->lows);
        return;
    }
    ct_subsets walk = ct_subsets_of(spot->free_cards, spot->free_count, size);
    ct_subset_at(walk.places, size, chunk * CT_CHUNK_COMPLETIONS);
    sets->count = ct_subsets_fill(&walk, sets->drawn, size, CT_CHUNK_COMPLETIONS);
    ct_spot_rank(spot, (ct_hands){known, known_count, 0, sets->drawn, size, sets->count},
                 sets->ranks, sets->lows);
}

/* A counting sort, after which `ranks` holds each completion's place in the order. */
static void sort_by_rank(ct_completion_sets *sets, size_t rank_count) {
    uint16_t *ends = sets->better_than;
    memset(ends, 0, (rank_count + 3) * sizeof *ends);
    for (size_t i = 0; i < sets->count; i++)
        ends[sets->ranks[i]]++;
    for (size_t rank = 1, sum = 0; rank < rank_count + 3; rank++)
        ends[rank] = (uint16_t)(sum += ends[rank]);
    for (size_t i = 0; i < sets->count; i++)
        sets->ranks[i] = --ends[sets->ranks[i]];
}

static void empty_sets(ct_completion_set *sets, size_t count, size_t word_count) {
    for (size_t i = 0; i < count; i++)
        memset(sets[i].words, 0, word_count * sizeof(uint64_t));
}

static void add_member(ct_completion_set *set, unsigned place) {
    set->words[place / 64] |= UINT64_C(1) << place % 64;
}

static void mark_cards(ct_completion_sets *sets, size_t size) {
    empty_sets(sets->with_card, CT_CARDS, sets->word_count);
    const uint8_t *card = sets->drawn;
    for (size_t i = 0; i < sets->count; i++)
        for (size_t drawn = 0; drawn < size; drawn++)
            add_member(&sets->with_card[*card++], sets->ranks[i]);
}

/* A low is better than every place from its own number on. Set 0 collects those with none. */
static void mark_lows(ct_completion_sets *sets) {
    ct_completion_set *lows = sets->with_better_low;
    empty_sets(lows, CT_LOW_COUNT + 2, sets->word_count);
    for (size_t i = 0; i < sets->count; i++)
        add_member(&lows[sets->lows[i]], sets->ranks[i]);
    empty_sets(lows, 1, sets->word_count);
    for (size_t place = 2; place < CT_LOW_COUNT + 2; place++)
        for (size_t word = 0; word < sets->word_count; word++)
            lows[place].words[word] |= lows[place - 1].words[word];
}

void ct_completion_sets_make(ct_completion_sets *sets, const ct_spot *spot, unsigned player,
                             uint64_t chunk, bool may_be_blocked) {
    sets->compare = comparison_for(spot);
    draw_and_rank(sets, spot, player, chunk);
    sets->word_count = sets->count / 64 + 1;
    sort_by_rank(sets, spot->evaluator->rank_count);
    if (may_be_blocked)
        mark_cards(sets, spot->seats[player].to_come);
    if (ct_spot_is_split(spot))
        mark_lows(sets);
}
