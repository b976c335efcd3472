#include "deals/tokens.h"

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

/* Every rule of a regular line is about two neighbouring bytes. */
static inline bool may_follow(uint8_t before, uint8_t byte) {
    uint8_t code = BYTE_CODES[byte];
    bool after_rank = BYTE_CODES[before] >> 6 == CODE_RANK >> 6,
         is_suit = code >> 6 == CODE_SUIT >> 6;
    return (code != CODE_IRREGULAR) & (after_rank == is_suit) & ((before == '1') == (byte == '0')) &
           ((before != '\r') | (byte == '\n'));
}

static uint8_t *scan_portably(const uint8_t *text, size_t size, size_t *position, uint8_t *tokens) {
    size_t at = *position;
    for (; at < size && may_follow(text[at - 1], text[at]); at++) {
        uint8_t code = BYTE_CODES[text[at]];
        uint8_t card = (uint8_t)(BYTE_CODES[text[at - 1]] - CODE_RANK + code - CODE_SUIT);
        *tokens = code >= TOKEN_BAR ? code : card;
        tokens += code >> 7;
    }
    *position = at;
    return tokens;
}

size_t tokens_scan(bool use_avx2, const char *text, size_t size, uint8_t *tokens, size_t *count) {
    const uint8_t *bytes = (const uint8_t *)text;
    *count = 0;
    if (size == 0 || !may_follow('\n', bytes[0]))
        return 0;
    uint8_t *end = tokens;
    if (BYTE_CODES[bytes[0]] & TOKEN_MARK)
        *end++ = BYTE_CODES[bytes[0]];
    size_t at = 1;
#ifdef __x86_64__
    if (use_avx2)
        end = tokens_scan_avx2(bytes, size, &at, end);
#else
    (void)use_avx2;
#endif
    end = scan_portably(bytes, size, &at, end);

    while (end > tokens && end[-1] != TOKEN_END)
        end--;
    while (at > 0 && bytes[at - 1] != '\n')
        at--;
    *count = (size_t)(end - tokens);
    return at;
}
