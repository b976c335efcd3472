/* The text scanner, 32 bytes or four patterned lines at a time. */
#include "base/cpu.h"
#include "input/scanner.h"

#ifdef CT_X86
#include <immintrin.h>
#include <pthread.h>

#define TARGET CT_TARGET_AVX2
#define STEP TARGET CT_INLINE

enum { ASCII_ROWS = 8, ROW_SIZE = 16, DIGIT_ROW = '0' / 16, LETTER_ROW = 'A' / 16 };

static uint8_t packing_shuffles[256][8];
/* Each row of 16 byte codes, XORed with the row before. */
static uint8_t row_changes[ASCII_ROWS][ROW_SIZE];

static pthread_once_t prepared = PTHREAD_ONCE_INIT;

static void prepare_tables(void) {
    list_packing_shuffles(packing_shuffles);
    for (unsigned byte = 0; byte < ASCII_ROWS * ROW_SIZE; byte++)
        row_changes[byte / ROW_SIZE][byte % ROW_SIZE] =
            BYTE_CODES[byte] ^ (byte < ROW_SIZE ? 0 : BYTE_CODES[byte - ROW_SIZE]);
}

STEP __m256i all(int byte) {
    return _mm256_set1_epi8((char)byte);
}

STEP __m256i in_both_lanes(const uint8_t row[ROW_SIZE]) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)row));
}

/* A shuffle gives 0 for a negative index. So a byte picks up the changes of the rows up to its own,
 * which cancel to its code, and a byte above 127 or below the first row picks up nothing. */
STEP __m256i look_up_codes(__m256i bytes, int first_row) {
    bytes = _mm256_subs_epi8(bytes, all(first_row * ROW_SIZE));
    __m256i codes = _mm256_shuffle_epi8(in_both_lanes(BYTE_CODES + first_row * ROW_SIZE), bytes);
#pragma GCC unroll 8
    for (int row = first_row + 1; row < ASCII_ROWS; row++) {
        bytes = _mm256_subs_epi8(bytes, all(ROW_SIZE));
        codes ^= _mm256_shuffle_epi8(in_both_lanes(row_changes[row]), bytes);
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

TARGET static uint8_t *scan(const uint8_t *text, size_t size, size_t *position, uint8_t *tokens) {
    pthread_once(&prepared, prepare_tables);
    size_t at = *position;
    __m256i last_codes = all(BYTE_CODES[text[at - 1]]);
    for (; at + sizeof(__m256i) <= size; at += sizeof(__m256i)) {
        __m256i bytes = _mm256_loadu_si256((const void *)(text + at));
        __m256i before = _mm256_loadu_si256((const void *)(text + at - 1));
        __m256i codes = look_up_codes(bytes, 0), codes_before = shift_in(last_codes, codes);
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

/* A window for two lines side by side, each in parts of 16 bytes. */
enum { WINDOW_PARTS = WINDOW_BYTES / ROW_SIZE };

typedef struct vector_window {
    __m256i bytes[WINDOW_PARTS], fixed[WINDOW_PARTS];
    __m256i gather[WINDOW_PARTS]; /* ranks to the low 8 bytes of a lane, and suits to the high 8 */
} vector_window;

STEP vector_window spread_window(const card_window *window, int parts) {
    __m256i places =
        _mm256_unpacklo_epi64(_mm256_set1_epi64x((long long)load_word(window->rank_places)),
                              _mm256_set1_epi64x((long long)load_word(window->suit_places)));
    vector_window spread;
#pragma GCC unroll 3
    for (int part = 0; part < parts; part++) {
        spread.bytes[part] = in_both_lanes(window->bytes + part * ROW_SIZE);
        spread.fixed[part] = in_both_lanes(window->fixed + part * ROW_SIZE);
        /* A place in another part becomes negative, for which a shuffle gives 0. */
        spread.gather[part] =
            _mm256_adds_epu8(_mm256_sub_epi8(places, all(part * ROW_SIZE)), all(0x80 - ROW_SIZE));
    }
    return spread;
}

/* The rank and suit letters of two lines. Adds to `faults` where their other bytes differ. */
STEP __m256i gather_letters(const vector_window *window, int parts, const uint8_t *one,
                            const uint8_t *other, __m256i *faults) {
    __m256i letters = _mm256_setzero_si256();
#pragma GCC unroll 3
    for (int part = 0; part < parts; part++) {
        __m256i bytes = _mm256_loadu2_m128i((const void *)(other + part * ROW_SIZE),
                                            (const void *)(one + part * ROW_SIZE));
        *faults |= (bytes ^ window->bytes[part]) & window->fixed[part];
        letters |= _mm256_shuffle_epi8(bytes, window->gather[part]);
    }
    return letters;
}

/* Adds to `faults` where the letters are no card. */
STEP __m256i read_cards(__m256i rank_letters, __m256i suit_letters, bool has_symbols,
                        __m256i *faults) {
    __m256i ranks = look_up_codes(rank_letters, DIGIT_ROW) ^ all(CODE_RANK);
    __m256i suits = has_symbols ? ~suit_letters & all(SUIT_BITS)
                                : look_up_codes(suit_letters, LETTER_ROW) ^ all(CODE_SUIT);
    *faults |= (ranks & all(~RANK_BITS)) | (suits & all(~SUIT_BITS)) | equal(rank_letters, '0');
    return ranks | suits;
}

STEP void store_two_words(uint8_t *cards, size_t stride, __m128i words) {
    uint64_t second = (uint64_t)_mm_extract_epi64(words, 1);
    _mm_storel_epi64((void *)cards, words);
    memcpy(cards + stride, &second, sizeof second);
}

STEP size_t repeat_in_parts(const card_window *window, int parts, const uint8_t *text, size_t most,
                            uint8_t *cards, size_t stride) {
    const vector_window spread = spread_window(window, parts);
    const size_t size = window->line_size;
    const bool has_symbols = window->has_symbols;
    size_t lines = 0;
    for (; lines + 4 <= most; lines += 4, text += 4 * size, cards += 4 * stride) {
        __m256i faults = _mm256_setzero_si256();
        __builtin_prefetch(text + PREFETCH_DISTANCE);
        __builtin_prefetch(text + PREFETCH_DISTANCE + 64);
        __m256i even = gather_letters(&spread, parts, text, text + 2 * size, &faults);
        __m256i odd = gather_letters(&spread, parts, text + size, text + 3 * size, &faults);
        __m256i found = read_cards(_mm256_unpacklo_epi64(even, odd),
                                   _mm256_unpackhi_epi64(even, odd), has_symbols, &faults);
        if (!_mm256_testz_si256(faults, faults))
            break;
        store_two_words(cards, stride, _mm256_castsi256_si128(found));
        store_two_words(cards + 2 * stride, stride, _mm256_extracti128_si256(found, 1));
    }
    return lines;
}

TARGET static size_t repeat(const card_window *window, const uint8_t *text, size_t most,
                            uint8_t *cards, size_t stride) {
    pthread_once(&prepared, prepare_tables);
    return window->size <= ROW_SIZE       ? repeat_in_parts(window, 1, text, most, cards, stride)
           : window->size <= 2 * ROW_SIZE ? repeat_in_parts(window, 2, text, most, cards, stride)
                                          : repeat_in_parts(window, 3, text, most, cards, stride);
}

STEP __m256i half_of(const uint8_t *chunk, size_t half) {
    return _mm256_loadu_si256((const void *)(chunk + half * sizeof(__m256i)));
}

STEP uint64_t find_byte(const uint8_t *chunk, uint8_t byte) {
    uint64_t low = (uint32_t)_mm256_movemask_epi8(equal(half_of(chunk, 0), byte));
    uint64_t high = (uint32_t)_mm256_movemask_epi8(equal(half_of(chunk, 1), byte));
    return low | high << 32;
}

STEP size_t lowest_bit(uint64_t bits) {
    return _tzcnt_u64(bits);
}

STEP bool is_ascii(const uint8_t *chunk) {
    __m256i least = _mm256_min_epi8(half_of(chunk, 0), half_of(chunk, 1));
    return _mm256_movemask_epi8(_mm256_cmpgt_epi8(least, all(0))) == -1;
}

#include "input/cells_template.h"

const text_scanner scanner_avx2 = {repeat, scan, measure_plain_csv, index_plain_csv};
#endif
