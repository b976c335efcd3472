/* The scanner of tokens.c, 32 bytes at a time. */
#include "deals/tokens.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <pthread.h>

#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define STEP TARGET static inline __attribute__((always_inline))

enum { ASCII_ROWS = 8, ROW_SIZE = 16 };

/* For each set of eight bytes, the shuffle that moves the chosen ones to the front. */
static uint8_t packing_shuffles[256][8];
/* Each row of 16 byte codes, XORed with the row before. */
static uint8_t row_changes[ASCII_ROWS][ROW_SIZE];

static void prepare_tables(void) {
    for (unsigned chosen = 0; chosen < 256; chosen++)
        for (uint8_t place = 0, count = 0; place < 8; place++)
            if (chosen >> place & 1)
                packing_shuffles[chosen][count++] = place;
    for (unsigned byte = 0; byte < ASCII_ROWS * ROW_SIZE; byte++)
        row_changes[byte / ROW_SIZE][byte % ROW_SIZE] =
            BYTE_CODES[byte] ^ (byte < ROW_SIZE ? 0 : BYTE_CODES[byte - ROW_SIZE]);
}

STEP __m256i all(int byte) {
    return _mm256_set1_epi8((char)byte);
}

/* A shuffle gives 0 for a negative index. So a byte of row n picks up the changes of rows 0 to n,
 * which cancel to its own code, and a byte above 127 picks up nothing. */
STEP __m256i look_up_codes(__m256i bytes) {
    __m256i codes = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (int row = 0; row < ASCII_ROWS; row++) {
        __m256i changes =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)row_changes[row]));
        codes = _mm256_xor_si256(codes, _mm256_shuffle_epi8(changes, bytes));
        bytes = _mm256_subs_epi8(bytes, all(ROW_SIZE));
    }
    return codes;
}

/* The last of `earlier`, then all but the last of `later`. */
STEP __m256i shift_in(__m256i earlier, __m256i later) {
    return _mm256_alignr_epi8(later, _mm256_permute2x128_si256(earlier, later, 0x21), 15);
}

STEP __m256i equal(__m256i bytes, int byte) {
    return _mm256_cmpeq_epi8(bytes, all(byte));
}

STEP bool has_fault(__m256i before, __m256i bytes, __m256i codes, __m256i after_rank) {
    __m256i is_suit = _mm256_cmpgt_epi8(all(CODE_SUIT + 4), codes);
    __m256i half_card = _mm256_xor_si256(after_rank, is_suit);
    __m256i half_ten = _mm256_xor_si256(equal(before, '1'), equal(bytes, '0'));
    __m256i lone_return = _mm256_andnot_si256(equal(bytes, '\n'), equal(before, '\r'));
    __m256i faults = _mm256_or_si256(_mm256_or_si256(half_card, half_ten),
                                     _mm256_or_si256(lone_return, equal(codes, CODE_IRREGULAR)));
    return _mm256_movemask_epi8(faults) != 0;
}

/* Each suit becomes its card. */
STEP __m256i join_cards(__m256i codes_before, __m256i codes, __m256i after_rank) {
    __m256i ranks = _mm256_xor_si256(codes_before, all(CODE_RANK | CODE_SUIT));
    return _mm256_xor_si256(codes, _mm256_and_si256(ranks, after_rank));
}

STEP uint8_t *append_eight(uint8_t *tokens, __m128i values, uint8_t chosen) {
    __m128i shuffle = _mm_loadl_epi64((const void *)packing_shuffles[chosen]);
    _mm_storel_epi64((void *)tokens, _mm_shuffle_epi8(values, shuffle));
    return tokens + _mm_popcnt_u32(chosen);
}

STEP uint8_t *append_sixteen(uint8_t *tokens, __m128i values, uint32_t chosen) {
    tokens = append_eight(tokens, values, (uint8_t)chosen);
    return append_eight(tokens, _mm_unpackhi_epi64(values, values), (uint8_t)(chosen >> 8));
}

TARGET uint8_t *tokens_scan_avx2(const uint8_t *text, size_t size, size_t *position,
                                 uint8_t *tokens) {
    static pthread_once_t prepared = PTHREAD_ONCE_INIT;
    pthread_once(&prepared, prepare_tables);
    size_t at = *position;
    __m256i last_codes = all(BYTE_CODES[text[at - 1]]);
    for (; at + sizeof(__m256i) <= size; at += sizeof(__m256i)) {
        __m256i bytes = _mm256_loadu_si256((const void *)(text + at));
        __m256i before = _mm256_loadu_si256((const void *)(text + at - 1));
        __m256i codes = look_up_codes(bytes), codes_before = shift_in(last_codes, codes);
        __m256i after_rank = _mm256_cmpgt_epi8(codes_before, all(CODE_RANK - 1));
        if (has_fault(before, bytes, codes, after_rank))
            break;
        __m256i values = join_cards(codes_before, codes, after_rank);
        uint32_t chosen = (uint32_t)_mm256_movemask_epi8(codes);
        tokens = append_sixteen(tokens, _mm256_castsi256_si128(values), chosen);
        tokens = append_sixteen(tokens, _mm256_extracti128_si256(values, 1), chosen >> 16);
        last_codes = codes;
    }
    *position = at;
    return tokens;
}
#endif
