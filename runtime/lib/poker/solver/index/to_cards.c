#include "poker/solver/index/to_cards.h"

#include <math.h>
#include <string.h>

enum { BLOCK = 64 };

typedef struct split_class {
    const ct_suit_pattern *pattern;
    uint32_t numbers[CT_SUITS];
} split_class;

/* The largest member of the multiset of `size` numbers, 2 to 4, that has this colex number. */
CT_INLINE uint32_t largest_member(int64_t multiset, unsigned size, uint32_t limit) {
    if (size == 2)
        return (uint32_t)(((int64_t)sqrt((double)(8 * multiset + 1)) - 1) >> 1);
    uint32_t member = 0;
    for (uint32_t step = 1U << (31 - __builtin_clz(limit)); step > 0; step /= 2)
        member += step * (ct_multisets(member + step, size) <= (uint64_t)multiset);
    return member;
}

CT_INLINE const ct_suit_pattern *pattern_of(const ct_indexer *indexer, uint64_t index) {
    const ct_suit_pattern *pattern =
        &indexer->patterns[indexer->pattern_hints[index >> indexer->hint_shift]];
    while (CT_UNLIKELY(pattern[1].first_index <= index))
        pattern++;
    return pattern;
}

/* Indices are below 2^42, so with a half added, multiplying by a reciprocal divides exactly. */
CT_INLINE void split_index(const ct_indexer *indexer, uint64_t index, split_class *split) {
    const ct_suit_pattern *pattern = split->pattern = pattern_of(indexer, index);
    int64_t rest = (int64_t)(index - pattern->first_index), multiset = 0;
    double dividend = (double)rest + 0.5;
#pragma GCC unroll 4
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        bool is_last = suit == CT_SUITS - 1;
        int64_t higher = is_last ? 0 : (int64_t)(dividend * pattern->inverse_places[suit]);
        multiset += rest - higher * (int64_t)pattern->radices[suit];
        rest = higher;
        unsigned depth = pattern->depths[suit];
        if (is_last || depth == 1) {
            split->numbers[suit] = (uint32_t)multiset;
            multiset = 0;
        } else {
            uint32_t limit = indexer->shapes[pattern->shapes[suit]].size;
            split->numbers[suit] = largest_member(multiset, depth, limit);
            multiset -= (int64_t)ct_multisets(split->numbers[suit], depth);
        }
    }
}

/* Adds one suit to each round's mask. Ranks are counted among those that earlier rounds left. */
CT_INLINE void add_suit(const ct_indexer *indexer, unsigned round_count, const ct_suit_shape *shape,
                        uint64_t number, unsigned suit, uint64_t *sets) {
#pragma GCC unroll 4
    for (unsigned round = 0; round < round_count; round++) {
        uint64_t later = round + 1 < round_count
                             ? number * shape->rounds[round].reciprocal >> CT_RECIPROCAL_BITS
                             : 0;
        uint64_t digit = number - later * shape->rounds[round].choices;
        sets[round] |= (uint64_t)indexer->rank_sets[shape->rounds[round].first_set + digit]
                       << 16 * suit;
        number = later;
    }
}

/* Moves the cards of `set` up past `used_count` cards of an earlier round, lowest first. The
 * subtraction sets the bits from that card to its suit's end, and adding them doubles them. */
CT_INLINE uint64_t step_over(uint64_t set, uint64_t used, unsigned used_count) {
    const uint64_t suit_ends = UINT64_C(0x8000800080008000);
#pragma GCC unroll 5
    for (unsigned i = 0; i < used_count; i++, used &= used - 1)
        set += set & (suit_ends - (used & -used));
    return set;
}

CT_INLINE void write_cards(const ct_indexer *indexer, ct_rounds rounds, const split_class *split,
                           uint8_t *cards) {
    uint64_t sets[CT_INDEX_MAX_ROUNDS] = {0};
#pragma GCC unroll 4
    for (unsigned suit = 0; suit < CT_SUITS; suit++)
        add_suit(indexer, rounds.count, &indexer->shapes[split->pattern->shapes[suit]],
                 split->numbers[suit], suit, sets);
#pragma GCC unroll 4
    for (unsigned round = 0; round < rounds.count; round++) {
        uint64_t set = sets[round];
#pragma GCC unroll 3
        for (unsigned earlier = round; earlier > 0; earlier--)
            set = step_over(set, sets[earlier - 1], rounds.cards[earlier - 1]);
#pragma GCC unroll 5
        for (unsigned i = 0; i < rounds.cards[round]; i++, set &= set - 1)
            *cards++ = indexer->card_at_bit[__builtin_ctzll(set)];
    }
}

/* Two short loops over a block keep more hands in flight than one long loop would. */
CT_INLINE bool write_hands(const ct_indexer *indexer, ct_rounds rounds, const uint64_t *indices,
                           size_t count, uint8_t *cards) {
    size_t stride = (size_t)rounds.cards[0] + rounds.cards[1] + rounds.cards[2] + rounds.cards[3];
    bool all_valid = true;
    for (size_t done = 0; done < count; done += BLOCK, indices += BLOCK) {
        size_t size = count - done < BLOCK ? count - done : BLOCK;
        split_class classes[BLOCK];
        for (size_t i = 0; i < size; i++)
            split_index(indexer, indices[i] < indexer->size ? indices[i] : 0, &classes[i]);
        for (size_t i = 0; i < size; i++, cards += stride) {
            write_cards(indexer, rounds, &classes[i], cards);
            if (CT_UNLIKELY(indices[i] >= indexer->size)) {
                memset(cards, UINT8_MAX, stride);
                all_valid = false;
            }
        }
    }
    return all_valid;
}

CT_INLINE bool write_any_rounds(const ct_indexer *indexer, const uint64_t *indices, size_t count,
                                uint8_t *cards) {
#define CASE(round_count, ...)                                                     \
    if (ct_rounds_equal(indexer->rounds, (ct_rounds){round_count, {__VA_ARGS__}})) \
        return write_hands(indexer, (ct_rounds){round_count, {__VA_ARGS__}}, indices, count, cards);
    CT_EACH_COMMON_ROUNDS(CASE)
#undef CASE
    return write_hands(indexer, indexer->rounds, indices, count, cards);
}

bool ct_index_cards_portable(const ct_indexer *indexer, const uint64_t *indices, size_t count,
                             uint8_t *cards) {
    return write_any_rounds(indexer, indices, count, cards);
}

#ifdef CT_X86
CT_TARGET_AVX2 bool ct_index_cards_bmi2(const ct_indexer *indexer, const uint64_t *indices,
                                        size_t count, uint8_t *cards) {
    return write_any_rounds(indexer, indices, count, cards);
}
#endif

ct_status ct_indexer_cards(const ct_indexer *indexer, const uint64_t *indices, size_t count,
                           uint8_t *cards) {
    return indexer->kernel.cards(indexer, indices, count, cards) ? CT_OK : CT_ERR_ARGUMENT;
}

/* Swapping two suits of the same shape and number gives the same hand. */
static uint8_t count_members(const split_class *split) {
    unsigned members = CT_SUIT_ORDERS;
    for (unsigned suit = 1, alike = 1; suit < CT_SUITS; suit++) {
        bool repeats = split->pattern->depths[suit - 1] > 1 &&
                       split->numbers[suit] == split->numbers[suit - 1];
        alike = repeats ? alike + 1 : 1;
        members /= alike;
    }
    return (uint8_t)members;
}

ct_status ct_indexer_members(const ct_indexer *indexer, const uint64_t *indices, size_t count,
                             uint8_t *members) {
    ct_status status = CT_OK;
    for (size_t i = 0; i < count; i++) {
        if (indices[i] < indexer->size) {
            split_class split;
            split_index(indexer, indices[i], &split);
            members[i] = count_members(&split);
        } else {
            members[i] = 0;
            status = CT_ERR_ARGUMENT;
        }
    }
    return status;
}

/* From one index to the next, only the least number of the first group rises, until it reaches the
 * one before it. This writes such a run, or `most` hands of it, and returns how many. */
static size_t walk_run(const ct_indexer *indexer, uint64_t first, size_t most,
                       ct_hand_masks *hands) {
    split_class split;
    split_index(indexer, first, &split);
    const uint8_t *shapes = split.pattern->shapes;
    unsigned rising = split.pattern->depths[0] - 1U;
    uint64_t fixed[2] = {0};
    for (unsigned suit = 0; suit < CT_SUITS; suit++)
        if (suit != rising)
            add_suit(indexer, 2, &indexer->shapes[shapes[suit]], split.numbers[suit], suit, fixed);

    const ct_suit_shape shape = indexer->shapes[shapes[0]];
    uint32_t start = split.numbers[rising];
    size_t count = (rising ? split.numbers[rising - 1] + 1 : shape.size) - start;
    count = count < most ? count : most;
    for (size_t i = 0; i < count; i++) {
        uint64_t sets[2] = {fixed[0], fixed[1]};
        add_suit(indexer, 2, &shape, start + i, rising, sets);
        hands[i] = (ct_hand_masks){sets[0], step_over(sets[1], sets[0], 2)};
    }
    return count;
}

void ct_index_walk(const ct_indexer *indexer, uint64_t first, size_t count, ct_hand_masks *hands) {
    for (size_t done = 0; done < count;)
        done += walk_run(indexer, first + done, count - done, hands + done);
}
