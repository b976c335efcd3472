/* The text scanner, 16 bytes or two patterned lines at a time. */
#include "base/cpu.h"
#include "input/scanner.h"

#ifdef CT_ARM
#include <arm_neon.h>
#include <pthread.h>

#define TARGET
#define STEP CT_INLINE

enum { TABLE_SIZE = 64 };

static uint8_t packing_shuffles[256][8], set_sizes[256];
static pthread_once_t prepared = PTHREAD_ONCE_INIT;

static void prepare_tables(void) {
    list_packing_shuffles(packing_shuffles);
    for (unsigned chosen = 0; chosen < 256; chosen++)
        set_sizes[chosen] = (uint8_t)__builtin_popcount(chosen);
}

/* A look-up gives 0 for an index past its table, so a byte above 127 is irregular. */
typedef struct ascii_codes {
    uint8x16x4_t signs, letters;
} ascii_codes;

STEP ascii_codes load_codes(void) {
    return (ascii_codes){vld1q_u8_x4(BYTE_CODES), vld1q_u8_x4(BYTE_CODES + TABLE_SIZE)};
}

STEP uint8x16_t look_up_letters(const ascii_codes *codes, uint8x16_t bytes) {
    return vqtbl4q_u8(codes->letters, bytes - TABLE_SIZE);
}

STEP uint8x16_t look_up_codes(const ascii_codes *codes, uint8x16_t bytes) {
    return vqtbl4q_u8(codes->signs, bytes) | look_up_letters(codes, bytes);
}

STEP uint8x16_t equal(uint8x16_t bytes, uint8_t byte) {
    return vceqq_u8(bytes, vdupq_n_u8(byte));
}

STEP bool has_any(uint8x16_t bytes) {
    return vgetq_lane_u64((uint64x2_t)vpmaxq_u8(bytes, bytes), 0) != 0;
}

STEP bool has_fault(uint8x16_t before, uint8x16_t bytes, uint8x16_t codes, uint8x16_t after_rank) {
    uint8x16_t half_card =
        after_rank ^ vcltq_s8((int8x16_t)codes, vdupq_n_s8((int8_t)(CODE_SUIT + 4)));
    uint8x16_t half_ten = equal(before, '1') ^ equal(bytes, '0');
    uint8x16_t lone_return = equal(before, '\r') & ~equal(bytes, '\n');
    return has_any(half_card | half_ten | lone_return | equal(codes, CODE_IRREGULAR));
}

STEP uint8_t *append_eight(uint8_t *tokens, uint8x8_t values, uint64_t is_token) {
    /* The product gathers a bit of every byte in its top byte. */
    size_t chosen = (is_token & UINT64_C(0x8040201008040201)) * UINT64_C(0x0101010101010101) >> 56;
    vst1_u8(tokens, vtbl1_u8(values, vld1_u8(packing_shuffles[chosen])));
    return tokens + set_sizes[chosen];
}

static uint8_t *scan(const uint8_t *text, size_t size, size_t *position, uint8_t *tokens) {
    pthread_once(&prepared, prepare_tables);
    const ascii_codes table = load_codes();
    size_t at = *position;
    uint8x16_t last_codes = vdupq_n_u8(BYTE_CODES[text[at - 1]]);
    for (; at + sizeof(uint8x16_t) <= size; at += sizeof(uint8x16_t)) {
        uint8x16_t bytes = vld1q_u8(text + at), codes = look_up_codes(&table, bytes);
        uint8x16_t codes_before = vextq_u8(last_codes, codes, 15);
        uint8x16_t after_rank = vcgeq_s8((int8x16_t)codes_before, vdupq_n_s8(CODE_RANK));
        if (has_fault(vld1q_u8(text + at - 1), bytes, codes, after_rank))
            break;
        /* Each suit becomes its card. */
        uint8x16_t values = codes ^ ((codes_before ^ (CODE_RANK | CODE_SUIT)) & after_rank);
        uint64x2_t is_token = (uint64x2_t)vcltzq_s8((int8x16_t)codes);
        tokens = append_eight(tokens, vget_low_u8(values), is_token[0]);
        tokens = append_eight(tokens, vget_high_u8(values), is_token[1]);
        last_codes = codes;
    }
    *position = at;
    return tokens;
}

typedef struct vector_window {
    uint8x16x3_t bytes, fixed;
    uint8x16_t gather; /* ranks to the low 8 bytes, and suits to the high 8 */
} vector_window;

STEP vector_window spread_window(const card_window *window) {
    return (vector_window){vld1q_u8_x3(window->bytes), vld1q_u8_x3(window->fixed),
                           vcombine_u8(vld1_u8(window->rank_places), vld1_u8(window->suit_places))};
}

/* The rank and suit letters of a line. Adds to `faults` where its other bytes differ. */
STEP uint64x2_t gather_letters(const vector_window *window, const uint8_t *text,
                               uint8x16_t *faults) {
    uint8x16x3_t bytes = vld1q_u8_x3(text);
#pragma GCC unroll 3
    for (int part = 0; part < 3; part++)
        *faults |= (bytes.val[part] ^ window->bytes.val[part]) & window->fixed.val[part];
    return (uint64x2_t)vqtbl3q_u8(bytes, window->gather);
}

/* Adds to `faults` where the letters are no card. */
STEP uint8x16_t read_cards(const ascii_codes *table, uint8x16_t rank_letters,
                           uint8x16_t suit_letters, bool has_symbols, uint8x16_t *faults) {
    uint8x16_t ranks = look_up_codes(table, rank_letters) ^ CODE_RANK;
    uint8x16_t suits =
        has_symbols ? ~suit_letters & SUIT_BITS : look_up_letters(table, suit_letters) ^ CODE_SUIT;
    *faults |=
        (ranks & (uint8_t)~RANK_BITS) | (suits & (uint8_t)~SUIT_BITS) | equal(rank_letters, '0');
    return ranks | suits;
}

static size_t repeat(const card_window *window, const uint8_t *text, size_t most, uint8_t *cards,
                     size_t stride) {
    const ascii_codes table = load_codes();
    const vector_window spread = spread_window(window);
    const size_t size = window->line_size;
    const bool has_symbols = window->has_symbols;
    size_t lines = 0;
    for (; lines + 2 <= most; lines += 2, text += 2 * size, cards += 2 * stride) {
        uint8x16_t faults = vdupq_n_u8(0);
        uint64x2_t one = gather_letters(&spread, text, &faults);
        uint64x2_t other = gather_letters(&spread, text + size, &faults);
        uint8x16_t found = read_cards(&table, (uint8x16_t)vzip1q_u64(one, other),
                                      (uint8x16_t)vzip2q_u64(one, other), has_symbols, &faults);
        if (has_any(faults))
            break;
        vst1_u8(cards, vget_low_u8(found));
        vst1_u8(cards + stride, vget_high_u8(found));
    }
    return lines;
}

/* Each byte that matches keeps one bit, and sums of neighbours bring eight such bits together. */
STEP uint64_t find_byte(const uint8_t *chunk, uint8_t byte) {
    const uint8x16_t bits = (uint8x16_t)vdupq_n_u64(UINT64_C(0x8040201008040201));
    uint8x16x4_t bytes = vld1q_u8_x4(chunk);
    uint8x16_t low = vpaddq_u8(equal(bytes.val[0], byte) & bits, equal(bytes.val[1], byte) & bits);
    uint8x16_t high = vpaddq_u8(equal(bytes.val[2], byte) & bits, equal(bytes.val[3], byte) & bits);
    uint8x16_t fours = vpaddq_u8(low, high);
    return vgetq_lane_u64((uint64x2_t)vpaddq_u8(fours, fours), 0);
}

STEP size_t lowest_bit(uint64_t bits) {
    return bits ? (size_t)__builtin_ctzll(bits) : 64;
}

STEP bool is_ascii(const uint8_t *chunk) {
    int8x16x4_t bytes = vld1q_s8_x4((const int8_t *)chunk);
    return vminvq_s8(vminq_s8(vminq_s8(bytes.val[0], bytes.val[1]),
                              vminq_s8(bytes.val[2], bytes.val[3]))) > 0;
}

#include "input/cells_template.h"

const text_scanner scanner_neon = {repeat, scan, measure_plain_csv, index_plain_csv};
#endif
