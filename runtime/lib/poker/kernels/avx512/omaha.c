/* The lookup step of the vector Omaha kernel for one board, with AVX-512. */
#include "poker/kernels/vector/omaha_run.h"

#ifdef CT_X86
#include <immintrin.h>

#include "base/unroll.h"

#define STEP CT_TARGET_AVX512 CT_INLINE

STEP __m512i widen_block(const uint8_t *bytes) {
    return _mm512_cvtepu8_epi16(_mm256_load_si256((const __m256i *)bytes));
}

/* One board's row fits three registers. */
STEP void permute_best(const ct_omaha *omaha, const ct_omaha_run *run, size_t hole_size,
                       uint16_t *ranks) {
    const uint16_t *row = omaha->plain[run->rows[0]];
    __m512i first = _mm512_loadu_si512(row), second = _mm512_loadu_si512(row + 32);
    __m512i third = _mm512_maskz_loadu_epi16((1U << (CT_OMAHA_PLAIN_COLUMNS - 64)) - 1, row + 64);
    for (size_t at = 0; at < run->count; at += CT_OMAHA_BLOCK) {
        __m512i best = _mm512_set1_epi16(-1);
        UNROLLED_FOR (size_t j = 1; j < hole_size; j++) {
            UNROLLED_FOR (size_t i = 0; i < j; i++) {
                __m512i columns = _mm512_add_epi16(widen_block(&run->highs[j][at]),
                                                   widen_block(&run->lows[i][at]));
                __mmask32 in_third = _mm512_test_epi16_mask(columns, _mm512_set1_epi16(64));
                __m512i found = _mm512_permutex2var_epi16(first, columns, second);
                best = _mm512_min_epu16(
                    best, _mm512_mask_permutexvar_epi16(found, in_third, columns, third));
            }
        }
        _mm512_storeu_si512(ranks + at, best);
    }
}

CT_TARGET_AVX512 static void look_up_row(const ct_omaha *omaha, const ct_omaha_run *run,
                                         uint16_t *ranks) {
    CT_OMAHA_FOR_HOLE_SIZE(permute_best, omaha, run, ranks);
}

static bool rank_hands(const ct_kernel_tables *tables, const ct_hands *hands, uint16_t *ranks) {
    return ct_omaha_rank_runs(tables, hands, look_up_row, ranks);
}

const ct_kernel ct_omaha_avx512 = {.rank_hands = rank_hands};
#endif
