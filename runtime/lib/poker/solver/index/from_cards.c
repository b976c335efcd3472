#include "poker/solver/index/from_cards.h"

/* A suit's key is its shape above its number, so that sorting keys sorts by both. */
enum { SHAPE_SHIFT = 24, NUMBER_MASK = (1 << SHAPE_SHIFT) - 1, BLOCK = 64 };

/* The keys of a block of hands, by suit, so that the compiler can sort them with vectors. */
typedef struct suit_keys {
    uint32_t of[CT_SUITS][BLOCK];
    uint32_t shapes[BLOCK]; /* a byte a suit */
    uint32_t patterns[BLOCK];
} suit_keys;

/* Stores each suit's number and shape. False unless the cards differ and are in the deck. */
CT_INLINE bool number_suits(const ct_indexer *indexer, ct_rounds rounds, const uint8_t *card,
                            suit_keys *keys, size_t hand) {
    uint64_t used = 0;
    uint32_t shapes = 0, numbers[CT_SUITS] = {0};
    int card_count = 0;
#pragma GCC unroll 4
    for (unsigned round = 0; round < rounds.count; round++) {
        /* Each card moves down past the lower cards of its suit from earlier rounds. */
        uint64_t earlier = used, sets = 0;
        uint32_t counts = 0;
#pragma GCC unroll 5
        for (unsigned i = 0; i < rounds.cards[round]; i++, card++, card_count++) {
            uint64_t bit = indexer->card_bits[*card];
            sets |= bit >> __builtin_popcountll(earlier & indexer->lower_ranks[*card]);
            used |= bit;
            counts += indexer->suit_counts[*card];
        }
#pragma GCC unroll 4
        for (unsigned suit = 0; suit < CT_SUITS; suit++) {
            uint32_t place = round ? indexer->places[round][(uint8_t)(shapes >> 8 * suit)] : 1;
            numbers[suit] += place * indexer->set_numbers[(uint16_t)(sets >> 16 * suit)];
        }
        shapes = shapes * (rounds.cards[round] + 1U) + counts;
    }
#pragma GCC unroll 4
    for (unsigned suit = 0; suit < CT_SUITS; suit++)
        keys->of[suit][hand] = numbers[suit];
    keys->shapes[hand] = shapes;
    return __builtin_popcountll(used) == card_count;
}

CT_INLINE void put_in_order(uint32_t *higher, uint32_t *lower) {
    uint32_t one = *higher, other = *lower;
    *higher = one > other ? one : other;
    *lower = one > other ? other : one;
}

/* Leaves the numbers in descending order of key, and finds each hand's pattern key. */
CT_INLINE void sort_suits(suit_keys *keys) {
    for (size_t hand = 0; hand < BLOCK; hand++) {
        uint32_t key[CT_SUITS];
#pragma GCC unroll 4
        for (unsigned suit = 0; suit < CT_SUITS; suit++)
            key[suit] = keys->shapes[hand] >> 8 * suit << SHAPE_SHIFT | keys->of[suit][hand];
        put_in_order(&key[0], &key[1]);
        put_in_order(&key[2], &key[3]);
        put_in_order(&key[0], &key[2]);
        put_in_order(&key[1], &key[3]);
        put_in_order(&key[1], &key[2]);
#pragma GCC unroll 4
        for (unsigned suit = 0; suit < CT_SUITS; suit++)
            keys->of[suit][hand] = key[suit] & NUMBER_MASK;
        keys->patterns[hand] =
            ct_pattern_key(key[1] >> SHAPE_SHIFT, key[2] >> SHAPE_SHIFT, key[3] >> SHAPE_SHIFT);
    }
}

/* A suit's depth is at most the count of suits from it on, which bounds its polynomial. */
CT_INLINE uint64_t combine_suits(const ct_indexer *indexer, const suit_keys *keys, size_t hand) {
    const ct_suit_pattern *pattern =
        &indexer->patterns[indexer->pattern_by_key[keys->patterns[hand]]];
    uint64_t sum = 0;
#pragma GCC unroll 4
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        uint64_t term = 0;
#pragma GCC unroll 4
        for (unsigned power = CT_SUITS - suit; power > 0; power--)
            term = (term + pattern->terms[suit][power - 1]) * keys->of[suit][hand];
        sum += term;
    }
    return pattern->first_index + sum / CT_SUIT_ORDERS;
}

CT_INLINE bool index_hands(const ct_indexer *indexer, ct_rounds rounds, const uint8_t *cards,
                           size_t count, uint64_t *indices) {
    size_t stride = (size_t)rounds.cards[0] + rounds.cards[1] + rounds.cards[2] + rounds.cards[3];
    suit_keys keys = {0};
    bool all_valid = true;
    for (size_t done = 0; done < count; done += BLOCK, indices += BLOCK) {
        size_t size = count - done < BLOCK ? count - done : BLOCK;
        uint64_t invalid = 0;
        for (size_t hand = 0; hand < size; hand++, cards += stride)
            if (CT_UNLIKELY(!number_suits(indexer, rounds, cards, &keys, hand)))
                invalid |= UINT64_C(1) << hand;
        sort_suits(&keys);
        for (size_t hand = 0; hand < size; hand++)
            indices[hand] = combine_suits(indexer, &keys, hand);
        for (; invalid; invalid &= invalid - 1, all_valid = false)
            indices[__builtin_ctzll(invalid)] = CT_INDEX_INVALID;
    }
    return all_valid;
}

CT_INLINE bool index_any_rounds(const ct_indexer *indexer, const uint8_t *cards, size_t count,
                                uint64_t *indices) {
#define CASE(round_count, ...)                                                     \
    if (ct_rounds_equal(indexer->rounds, (ct_rounds){round_count, {__VA_ARGS__}})) \
        return index_hands(indexer, (ct_rounds){round_count, {__VA_ARGS__}}, cards, count, indices);
    CT_EACH_COMMON_ROUNDS(CASE)
#undef CASE
    return index_hands(indexer, indexer->rounds, cards, count, indices);
}

bool ct_index_portable(const ct_indexer *indexer, const uint8_t *cards, size_t count,
                       uint64_t *indices) {
    return index_any_rounds(indexer, cards, count, indices);
}

#ifdef CT_X86
CT_TARGET_AVX2 bool ct_index_bmi2(const ct_indexer *indexer, const uint8_t *cards, size_t count,
                                  uint64_t *indices) {
    return index_any_rounds(indexer, cards, count, indices);
}
#endif

ct_status ct_indexer_index(const ct_indexer *indexer, const uint8_t *cards, size_t hand_count,
                           uint64_t *indices) {
    return indexer->kernel.index(indexer, cards, hand_count, indices) ? CT_OK : CT_ERR_INVALID_HAND;
}
