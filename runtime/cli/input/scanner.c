/* The portable scanner, and the choice among them all. */
#include "input/scanner.h"

#include "base/cpu.h"

#define TARGET
#define STEP CT_INLINE

#define RANK(rank) (CODE_RANK + 4 * (rank))

/* In "10", the 1 gives nothing and the 0 is the rank. */
/* clang-format off */
const uint8_t BYTE_CODES[256] = {
    ['2'] = RANK(0), ['3'] = RANK(1), ['4'] = RANK(2), ['5'] = RANK(3), ['6'] = RANK(4),
    ['7'] = RANK(5), ['8'] = RANK(6), ['9'] = RANK(7), ['1'] = CODE_NOTHING, ['0'] = RANK(8),
    ['T'] = RANK(8), ['J'] = RANK(9), ['Q'] = RANK(10), ['K'] = RANK(11), ['A'] = RANK(12),
    ['t'] = RANK(8), ['j'] = RANK(9), ['q'] = RANK(10), ['k'] = RANK(11), ['a'] = RANK(12),
    ['c'] = CODE_SUIT, ['d'] = CODE_SUIT + 1, ['h'] = CODE_SUIT + 2, ['s'] = CODE_SUIT + 3,
    ['C'] = CODE_SUIT, ['D'] = CODE_SUIT + 1, ['H'] = CODE_SUIT + 2, ['S'] = CODE_SUIT + 3,
    [' '] = CODE_NOTHING, ['\t'] = CODE_NOTHING, [','] = CODE_NOTHING, [';'] = CODE_NOTHING,
    ['['] = CODE_NOTHING, [']'] = CODE_NOTHING, ['"'] = CODE_NOTHING, ['\''] = CODE_NOTHING,
    ['\r'] = CODE_NOTHING, ['|'] = TOKEN_BAR, ['\n'] = TOKEN_END};
/* clang-format on */

static inline bool read_window(const card_window *window, const uint8_t *text,
                               uint8_t *restrict cards) {
    uint64_t faults = 0;
    for (size_t at = 0; at < window->size; at += sizeof(uint64_t))
        faults |=
            (load_word(text + at) ^ load_word(window->bytes + at)) & load_word(window->fixed + at);
    for (size_t i = 0; i < window->card_count; i++) {
        uint8_t rank_byte = text[window->rank_places[i]], suit_byte = text[window->suit_places[i]];
        unsigned rank = BYTE_CODES[rank_byte] ^ CODE_RANK;
        unsigned suit =
            window->has_symbols ? suit_of_symbol(suit_byte) : BYTE_CODES[suit_byte] ^ CODE_SUIT;
        faults |= (rank & ~RANK_BITS) | (suit & ~SUIT_BITS) | (rank_byte == '0');
        cards[i] = (uint8_t)(rank | suit);
    }
    return faults == 0;
}

static size_t repeat(const card_window *window, const uint8_t *text, size_t most, uint8_t *cards,
                     size_t stride) {
    size_t lines = 0;
    while (lines < most &&
           read_window(window, text + lines * window->line_size, cards + lines * stride))
        lines++;
    return lines;
}

static const uint64_t EACH_BYTE = 0x0101010101010101, TOP_BITS = 0x8080808080808080;

/* The top bit of each byte that is 0. */
STEP uint64_t zero_bytes(uint64_t word) {
    return ~(((word & ~TOP_BITS) + ~TOP_BITS) | word) & TOP_BITS;
}

STEP uint64_t find_byte(const uint8_t *chunk, uint8_t byte) {
    /* The product gathers the top bit of every byte in its top byte. */
    const uint64_t gather = 0x0002040810204081;
    uint64_t found = 0;
#pragma GCC unroll 8
    for (size_t at = 0; at < CSV_CHUNK; at += sizeof(uint64_t))
        found |= zero_bytes(load_word(chunk + at) ^ byte * EACH_BYTE) * gather >> 56 << at;
    return found;
}

STEP size_t lowest_bit(uint64_t bits) {
    return (size_t)__builtin_ctzll(bits | UINT64_C(1) << 63);
}

STEP bool is_ascii(const uint8_t *chunk) {
    uint64_t faults = 0;
    for (size_t at = 0; at < CSV_CHUNK; at += sizeof(uint64_t))
        faults |= load_word(chunk + at) | (load_word(chunk + at) - EACH_BYTE);
    return (faults & TOP_BITS) == 0;
}

#include "input/cells_template.h"

const text_scanner *scanner_choose(const char *kernel) {
    static const text_scanner PORTABLE = {repeat, NULL, measure_plain_csv, index_plain_csv};
    static const text_scanner *const SCANNERS[CT_BACKEND_COUNT] = {
        [CT_BACKEND_PORTABLE] = &PORTABLE,
#ifdef CT_X86
        [CT_BACKEND_AVX2] = &scanner_avx2,
#endif
#ifdef CT_ARM
        [CT_BACKEND_NEON] = &scanner_neon,
#endif
    };
    ct_backend backend;
    if (!ct_backend_choose(kernel, &backend))
        return &PORTABLE;
    while (!SCANNERS[backend])
        backend = ct_backends[backend].fallback;
    return SCANNERS[backend];
}
