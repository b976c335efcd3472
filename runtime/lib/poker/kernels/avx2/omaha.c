/* The vector Omaha kernel: 32 hands at a time, with a vector of bytes for each card's place. */
#include "poker/kernels/vector/omaha_run.h"

#ifdef CT_X86
#include <immintrin.h>

#include "base/unroll.h"

#define TARGET CT_TARGET_AVX2
#define STEP TARGET CT_INLINE

enum { BLOCK = CT_OMAHA_BLOCK };

/* The boards, or the holes, of a block. */
typedef struct group {
    __m256i cards[CT_OMAHA_MAX_HOLE]; /* ascending, and at most 51 */
    __m256i invalid;
    __m256i suit_counts[2]; /* a nibble a suit */
} group;

STEP __m256i in_both_lanes(const uint8_t table[16]) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
}

/* Sixteen hands fill `size` chunks of a lane. Each place takes its bytes from every chunk. */
STEP void transpose(const uint8_t *packed, size_t size, __m256i *cards) {
    typedef uint8_t bytes __attribute__((vector_size(32)));
    const bytes hands = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                         0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    UNROLLED_FOR (size_t chunk = 0; chunk < size; chunk++) {
        __m256i loaded = _mm256_loadu2_m128i((const __m128i *)packed + size + chunk,
                                             (const __m128i *)packed + chunk);
        UNROLLED_FOR (size_t place = 0; place < size; place++) {
            bytes at = hands * (uint8_t)size + (uint8_t)(place - 16 * chunk);
            __m256i picked = _mm256_shuffle_epi8(loaded, (__m256i)(at | (bytes)(at > 15)));
            cards[place] = chunk ? _mm256_or_si256(cards[place], picked) : picked;
        }
    }
}

STEP void broadcast(const uint8_t *hand, size_t size, __m256i *cards) {
    UNROLLED_FOR (size_t i = 0; i < size; i++)
        cards[i] = _mm256_set1_epi8((char)hand[i]);
}

STEP void sort(__m256i *cards, size_t size) {
    /* Without the pairs that reach past `size`, this sorts fewer cards too. */
    static const uint8_t NETWORK[][2] = {{0, 5}, {1, 3}, {2, 4}, {1, 2}, {3, 4}, {0, 3},
                                         {2, 5}, {0, 1}, {2, 3}, {4, 5}, {1, 2}, {3, 4}};
    UNROLLED_FOR (size_t i = 0; i < sizeof NETWORK / sizeof *NETWORK; i++) {
        if (NETWORK[i][1] >= size)
            continue;
        __m256i one = cards[NETWORK[i][0]], other = cards[NETWORK[i][1]];
        cards[NETWORK[i][0]] = _mm256_min_epu8(one, other);
        cards[NETWORK[i][1]] = _mm256_max_epu8(one, other);
    }
}

/* Sorts and checks the cards. A suit that reaches `for_flush` cards sets its nibble's top bit. */
STEP void inspect(group *hands, size_t size, unsigned for_flush) {
    const __m256i last_card = _mm256_set1_epi8(CT_CARDS - 1);
    const __m256i one_of_suit[] = {_mm256_set1_epi32(0x1001), _mm256_set1_epi32(0x10010000)};
    sort(hands->cards, size);
    __m256i highest = hands->cards[size - 1];
    hands->invalid = ~_mm256_cmpeq_epi8(_mm256_min_epu8(highest, last_card), highest);
    hands->suit_counts[0] = hands->suit_counts[1] =
        _mm256_set1_epi8((char)(0x11 * (8 - for_flush)));
    UNROLLED_FOR (size_t i = 0; i < size; i++) {
        __m256i card = hands->cards[i] = _mm256_min_epu8(hands->cards[i], last_card);
        if (i > 0)
            hands->invalid |= _mm256_cmpeq_epi8(card, hands->cards[i - 1]);
        UNROLLED_FOR (size_t half = 0; half < 2; half++)
            hands->suit_counts[half] = _mm256_add_epi8(
                hands->suit_counts[half], _mm256_shuffle_epi8(one_of_suit[half], card));
    }
}

STEP __m256i ranks_of(__m256i cards) {
    return _mm256_srli_epi16(cards, 2) & _mm256_set1_epi8(15);
}

STEP void store_rows(const ct_omaha *omaha, const group *boards, size_t size, uint16_t *rows) {
    __m256i front = _mm256_set1_epi16((short)ct_omaha_first_plain_row(size)), back = front;
    UNROLLED_FOR (size_t i = 0; i < size; i++) {
        __m256i ranks = ranks_of(boards->cards[i]);
        __m256i low = _mm256_shuffle_epi8(in_both_lanes(omaha->plain_steps[i][0]), ranks);
        __m256i high = _mm256_shuffle_epi8(in_both_lanes(omaha->plain_steps[i][1]), ranks);
        front = _mm256_add_epi16(front, _mm256_unpacklo_epi8(low, high));
        back = _mm256_add_epi16(back, _mm256_unpackhi_epi8(low, high));
    }
    _mm256_storeu2_m128i((__m128i *)rows + 2, (__m128i *)rows, front);
    _mm256_storeu2_m128i((__m128i *)rows + 3, (__m128i *)rows + 1, back);
}

STEP void store_columns(const ct_omaha *omaha, const group *holes, size_t size, ct_omaha_run *run,
                        size_t at) {
    UNROLLED_FOR (size_t i = 0; i < size; i++) {
        __m256i ranks = ranks_of(holes->cards[i]);
        _mm256_store_si256((__m256i *)&run->lows[i][at], ranks);
        _mm256_store_si256((__m256i *)&run->highs[i][at],
                           _mm256_shuffle_epi8(in_both_lanes(omaha->plain_columns[0]), ranks));
    }
}

/* A bit for each hand. */

STEP uint32_t invalid_hands(const group *boards, const group *holes, ct_hands deals) {
    __m256i invalid = boards->invalid | holes->invalid;
    UNROLLED_FOR (size_t i = 0; i < deals.board_size; i++)
        UNROLLED_FOR (size_t j = 0; j < deals.hole_size; j++)
            invalid |= _mm256_cmpeq_epi8(boards->cards[i], holes->cards[j]);
    return (uint32_t)_mm256_movemask_epi8(invalid);
}

STEP uint32_t flush_hands(const group *boards, const group *holes) {
    __m256i both = (boards->suit_counts[0] & holes->suit_counts[0]) |
                   (boards->suit_counts[1] & holes->suit_counts[1]);
    return (uint32_t)_mm256_movemask_epi8(both | _mm256_slli_epi16(both, 4));
}

#include "poker/kernels/vector/omaha_runs.h"

static bool rank_hands(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
    return ct_omaha_rank_runs(tables, hands, ct_omaha_look_up_row, ranks);
}

const ct_kernel ct_omaha_avx2 = {.rank_hands = rank_hands};
#endif
