#include "input/tokens.h"

#include "base/cpu.h"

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

/* A dash or a slash is regular only between two cards. Alone it would mark an empty seat. */
static bool joins_cards(uint8_t before, const uint8_t *text, size_t size) {
    return (text[0] == '-' || text[0] == '/') && BYTE_CODES[before] >> 6 == CODE_SUIT >> 6 &&
           size > 1 && (BYTE_CODES[text[1]] >> 6 == CODE_RANK >> 6 || text[1] == '1');
}

/* Gives the letter for a suit symbol, and returns its size with its selector. Any other byte is
 * left as it is, and takes 1. U+2660 to U+2667 run spade, heart, diamond, club, twice. */
static inline size_t spell_suit(const uint8_t *text, size_t size, uint8_t *letter) {
    if (size < 3 || text[0] != 0xE2 || text[1] != 0x99 || (text[2] & ~7) != 0xA0)
        return 1;
    *letter = (uint8_t) "shdc"[text[2] % 4];
    bool has_selector = size >= 6 && text[3] == 0xEF && text[4] == 0xB8 && (text[5] & ~1) == 0x8E;
    return has_selector ? 6 : 3;
}

static uint8_t *scan_portably(const uint8_t *text, size_t size, size_t *position, uint8_t *tokens) {
    size_t at = *position;
    for (uint8_t before = text[at - 1]; at < size;) {
        uint8_t byte = text[at];
        size_t length = byte < 0x80 ? 1 : spell_suit(text + at, size - at, &byte);
        if (!may_follow(before, byte)) {
            if (!joins_cards(before, text + at, size - at))
                break;
            byte = ' ';
        }
        uint8_t code = BYTE_CODES[byte];
        uint8_t card = (uint8_t)(BYTE_CODES[before] - CODE_RANK + code - CODE_SUIT);
        *tokens = code >= TOKEN_BAR ? code : card;
        tokens += code >> 7;
        before = byte;
        at += length;
    }
    *position = at;
    return tokens;
}

static size_t scan_lines(const token_scanner *scanner, const uint8_t *bytes, size_t size,
                         uint8_t *tokens, size_t *count) {
    *count = 0;
    if (size == 0 || !may_follow('\n', bytes[0]))
        return 0;
    uint8_t *end = tokens;
    if (BYTE_CODES[bytes[0]] & TOKEN_MARK)
        *end++ = BYTE_CODES[bytes[0]];
    size_t at = 1;
    if (scanner->scan)
        end = scanner->scan(bytes, size, &at, end);
    end = scan_portably(bytes, size, &at, end);

    while (end > tokens && end[-1] != TOKEN_END)
        end--;
    while (at > 0 && bytes[at - 1] != '\n')
        at--;
    *count = (size_t)(end - tokens);
    return at;
}

/* False unless the text starts with a short regular line. "10" is wider than other ranks. */
static bool learn_pattern(const uint8_t *text, line_pattern *pattern) {
    *pattern = (line_pattern){0};
    for (size_t at = 0; at < LONGEST_PATTERN; at++) {
        uint8_t before = at > 0 ? text[at - 1] : '\n';
        uint8_t byte = joins_cards(before, text + at, LONGEST_PATTERN - at) ? ' ' : text[at];
        uint8_t code = BYTE_CODES[byte];
        if (byte == '1' || !may_follow(before, byte))
            return false;
        pattern->bytes[at] = text[at];
        pattern->fixed[at] = code == CODE_NOTHING || code >= TOKEN_BAR ? 0xFF : 0;
        if (code >= TOKEN_BAR) {
            pattern->marks[pattern->token_count++] = code;
        } else if (code >= CODE_SUIT) {
            pattern->card_places[pattern->card_count] = (uint8_t)(at - 1);
            pattern->card_tokens[pattern->card_count++] = (uint8_t)pattern->token_count++;
        }
        pattern->size++;
        if (code == TOKEN_END)
            return true;
    }
    return false;
}

static inline bool read_patterned_line(const line_pattern *pattern, const uint8_t *line,
                                       uint8_t *restrict tokens) {
    uint64_t faults = 0;
    for (size_t at = 0; at < pattern->size; at += sizeof(uint64_t)) {
        faults |= (load_word(line + at) ^ load_word(pattern->bytes + at)) &
                  load_word(pattern->fixed + at);
        memcpy(tokens + at, pattern->marks + at, sizeof(uint64_t));
    }
    for (size_t i = 0; i < pattern->card_count; i++) {
        const uint8_t *card = line + pattern->card_places[i];
        unsigned rank = BYTE_CODES[card[0]] ^ CODE_RANK, suit = BYTE_CODES[card[1]] ^ CODE_SUIT;
        faults |= (rank & ~RANK_BITS) | (suit & ~SUIT_BITS) | (card[0] == '0');
        tokens[pattern->card_tokens[i]] = (uint8_t)(rank | suit);
    }
    return faults == 0;
}

static size_t repeat_portably(const line_pattern *pattern, const uint8_t *text, size_t most,
                              uint8_t *tokens) {
    size_t lines = 0;
    while (lines < most && read_patterned_line(pattern, text + lines * pattern->size,
                                               tokens + lines * pattern->token_count))
        lines++;
    return lines;
}

const token_scanner *tokens_scanner(const char *kernel) {
    static const token_scanner PORTABLE = {.repeat = repeat_portably};
    static const token_scanner *const SCANNERS[CT_BACKEND_COUNT] = {
        [CT_BACKEND_PORTABLE] = &PORTABLE,
#ifdef CT_X86
        [CT_BACKEND_AVX2] = &tokens_avx2,
#endif
#ifdef CT_ARM
        [CT_BACKEND_NEON] = &tokens_neon,
#endif
    };
    ct_backend backend;
    if (!ct_backend_choose(kernel, &backend))
        return &PORTABLE;
    while (!SCANNERS[backend])
        backend = ct_backends[backend].fallback;
    return SCANNERS[backend];
}

size_t tokens_scan(const token_scanner *scanner, const char *text, size_t size, uint8_t *tokens,
                   size_t *count) {
    const uint8_t *bytes = (const uint8_t *)text;
    size_t done = 0, made = 0;
    line_pattern pattern;
    if (size >= LONGEST_PATTERN && learn_pattern(bytes, &pattern)) {
        size_t most = (size - LONGEST_PATTERN) / pattern.size + 1;
        size_t lines = scanner->repeat(&pattern, bytes, most, tokens);
        done = lines * pattern.size;
        made = lines * pattern.token_count;
    }
    done += scan_lines(scanner, bytes + done, size - done, tokens + made, count);
    *count += made;
    return done;
}
