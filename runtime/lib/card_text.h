/* The symbols that cards and ranges are written in. */
#ifndef CT_CARD_TEXT_H
#define CT_CARD_TEXT_H

#include "base/utf8.h"
#include "games.h"

/* One more than the rank or suit that a byte names, or 0. */
static const uint8_t CT_RANK_OF[256] = {
    ['2'] = 1,  ['3'] = 2,  ['4'] = 3,  ['5'] = 4,  ['6'] = 5,  ['7'] = 6,
    ['8'] = 7,  ['9'] = 8,  ['T'] = 9,  ['t'] = 9,  ['J'] = 10, ['j'] = 10,
    ['Q'] = 11, ['q'] = 11, ['K'] = 12, ['k'] = 12, ['A'] = 13, ['a'] = 13};
static const uint8_t CT_SUIT_OF[256] = {
    ['c'] = 1, ['C'] = 1, ['d'] = 2, ['D'] = 2, ['h'] = 3, ['H'] = 3, ['s'] = 4, ['S'] = 4};

static const bool CT_IS_SEPARATOR[128] = {
    [' '] = 1, ['\t'] = 1, ['\r'] = 1, ['\n'] = 1, [','] = 1, [';'] = 1,  ['['] = 1, [']'] = 1,
    ['('] = 1, [')'] = 1,  ['{'] = 1,  ['}'] = 1,  ['"'] = 1, ['\''] = 1, ['`'] = 1};

enum { CT_TEN = 8 };

typedef const unsigned char *ct_position;

/* The character at `at` if it takes three bytes of UTF-8, else 0. */
static inline unsigned ct_wide_character(ct_position at, ct_position end) {
    uint32_t code;
    return at < end && ct_utf8_decode((const char *)at, (size_t)(end - at), &code) == 3 ? code : 0;
}

/* These three give the bytes that the thing takes at `at`, or 0 when it is not there. */

static inline size_t ct_separator_length(ct_position at, ct_position end) {
    if (*at < 0x80)
        return CT_IS_SEPARATOR[*at];
    uint32_t code;
    size_t size = ct_utf8_decode((const char *)at, (size_t)(end - at), &code);
    bool is_quote = code == U'«' || code == U'»' || (code >= 0x2018 && code <= 0x201F);
    return is_quote || ct_utf8_is_wide_space(code) ? size : 0;
}

static inline size_t ct_read_rank(ct_position at, ct_position end, unsigned *rank) {
    if (*at == '1' && end - at >= 2 && at[1] == '0') {
        *rank = CT_TEN;
        return 2;
    }
    *rank = CT_RANK_OF[*at] - 1U;
    return CT_RANK_OF[*at] != 0;
}

static inline size_t ct_read_suit(ct_position at, ct_position end, unsigned *suit) {
    if (at < end && CT_SUIT_OF[*at]) {
        *suit = CT_SUIT_OF[*at] - 1U;
        return 1;
    }
    /* U+2660 to U+2667 run spade, heart, diamond, club, twice: each is filled once, hollow once. */
    unsigned symbol = ct_wide_character(at, end);
    if (symbol < 0x2660 || symbol > 0x2667)
        return 0;
    *suit = 3 - symbol % CT_SUITS;
    unsigned selector = ct_wide_character(at + 3, end);
    return selector == 0xFE0E || selector == 0xFE0F ? 6 : 3;
}

#endif
