/* The lookup step of the vector Omaha kernel, with AVX2. It does without gathers, which many CPUs
 * run slower than plain loads. */
#include "poker/kernels/vector/omaha_run.h"

#ifdef CT_X86
#include <immintrin.h>

#include "base/unroll.h"

#define STEP CT_TARGET_AVX2 CT_INLINE

enum { LANES = 16, CHUNKS = (CT_OMAHA_PLAIN_COLUMNS + LANES - 1) / LANES, FETCH_AHEAD = 12 };

/* All ones, but for the lane of one rank. */
#define ALL_BUT(r)                                                                                 \
    {                                                                                              \
        -((r) != 0), -((r) != 1), -((r) != 2), -((r) != 3), -((r) != 4), -((r) != 5), -((r) != 6), \
            -((r) != 7), -((r) != 8), -((r) != 9), -((r) != 10), -((r) != 11), -((r) != 12), -1,   \
            -1, -1                                                                                 \
    }
static const _Alignas(32) int16_t OTHER_RANKS[CT_RANKS][LANES] = {
    ALL_BUT(0), ALL_BUT(1), ALL_BUT(2), ALL_BUT(3),  ALL_BUT(4),  ALL_BUT(5), ALL_BUT(6),
    ALL_BUT(7), ALL_BUT(8), ALL_BUT(9), ALL_BUT(10), ALL_BUT(11), ALL_BUT(12)};

/* The columns that share a high rank lie side by side, a lane for each low rank. So each card takes
 * one load, with the lanes of the ranks that no earlier card has blanked out. */
STEP uint16_t best_in_row(const uint16_t *row, const ct_omaha_run *run, size_t hand,
                          size_t hole_size) {
    __m256i best = _mm256_set1_epi16(-1), blank = best;
    UNROLLED_FOR (size_t i = 1; i < hole_size; i++) {
        blank &= _mm256_load_si256((const __m256i *)OTHER_RANKS[run->lows[i - 1][hand]]);
        __m256i entries = blank | _mm256_loadu_si256((const __m256i *)(row + run->highs[i][hand]));
        best = i == 1 ? entries : _mm256_min_epu16(best, entries);
    }
    __m128i halves = _mm_min_epu16(_mm256_castsi256_si128(best), _mm256_extracti128_si256(best, 1));
    return (uint16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(halves));
}

/* Three cache lines hold nearly all of a row. */
STEP void fetch_row(const uint16_t *row) {
    UNROLLED_FOR (size_t column = 14; column < CT_OMAHA_PLAIN_COLUMNS; column += 32)
        __builtin_prefetch(row + column);
}

STEP void load_best(const ct_omaha *omaha, const ct_omaha_run *run, size_t hole_size,
                    uint16_t *ranks) {
    for (size_t hand = 0, count = run->count; hand < count; hand++) {
        if (hand + FETCH_AHEAD < count)
            fetch_row(omaha->plain[run->rows[hand + FETCH_AHEAD]]);
        ranks[hand] = best_in_row(omaha->plain[run->rows[hand]], run, hand, hole_size);
    }
}

CT_TARGET_AVX2 void ct_omaha_look_up_rows(const ct_omaha *omaha, const ct_omaha_run *run,
                                          uint16_t *ranks) {
    CT_OMAHA_FOR_HOLE_SIZE(load_best, omaha, run, ranks);
}

/* A row as tables for byte shuffles. A shuffle gives 0 for a column before its chunk but wraps for
 * one after it, so each chunk holds its difference from the one before, and the picks are XORed. */
typedef struct shuffled_row {
    __m256i low_bytes[CHUNKS], high_bytes[CHUNKS];
} shuffled_row;

STEP shuffled_row split_row(const uint16_t *row) {
    shuffled_row split;
    __m256i before = _mm256_setzero_si256();
    UNROLLED_FOR (size_t chunk = 0; chunk < CHUNKS; chunk++) {
        __m256i entries = _mm256_loadu_si256((const __m256i *)row + chunk),
                change = entries ^ before;
        __m256i bytes =
            _mm256_packus_epi16(change & _mm256_set1_epi16(0xFF), _mm256_srli_epi16(change, 8));
        split.low_bytes[chunk] = _mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(2, 0, 2, 0));
        split.high_bytes[chunk] = _mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 3, 1));
        before = entries;
    }
    return split;
}

STEP void keep_better(const shuffled_row *row, __m256i columns, __m256i best[2]) {
    __m256i low = _mm256_setzero_si256(), high = low;
    UNROLLED_FOR (size_t chunk = 0; chunk < CHUNKS; chunk++) {
        low ^= _mm256_shuffle_epi8(row->low_bytes[chunk], columns);
        high ^= _mm256_shuffle_epi8(row->high_bytes[chunk], columns);
        columns = _mm256_sub_epi8(columns, _mm256_set1_epi8(LANES));
    }
    best[0] = _mm256_min_epu16(best[0], _mm256_unpacklo_epi8(low, high));
    best[1] = _mm256_min_epu16(best[1], _mm256_unpackhi_epi8(low, high));
}

CT_TARGET_AVX2 void ct_omaha_look_up_row(const ct_omaha *omaha, const ct_omaha_run *run,
                                         uint16_t *ranks) {
    shuffled_row row = split_row(omaha->plain[run->rows[0]]);
    for (size_t at = 0; at < run->count; at += CT_OMAHA_BLOCK) {
        __m256i best[] = {_mm256_set1_epi16(-1), _mm256_set1_epi16(-1)};
        for (size_t j = 1; j < run->hole_size; j++)
            for (size_t i = 0; i < j; i++)
                keep_better(&row,
                            _mm256_add_epi8(_mm256_load_si256((const __m256i *)&run->highs[j][at]),
                                            _mm256_load_si256((const __m256i *)&run->lows[i][at])),
                            best);
        __m128i *eights = (__m128i *)(ranks + at);
        _mm256_storeu2_m128i(eights + 2, eights, best[0]);
        _mm256_storeu2_m128i(eights + 3, eights + 1, best[1]);
    }
}

#endif
