/* Cards as text. */
#include <stdbool.h>

#include "error.h"
#include "games.h"

/* One more than the rank or suit that a byte names, or 0. */
static const uint8_t RANK_OF[256] = {
    ['2'] = 1,  ['3'] = 2,  ['4'] = 3,  ['5'] = 4,  ['6'] = 5,  ['7'] = 6,
    ['8'] = 7,  ['9'] = 8,  ['T'] = 9,  ['t'] = 9,  ['J'] = 10, ['j'] = 10,
    ['Q'] = 11, ['q'] = 11, ['K'] = 12, ['k'] = 12, ['A'] = 13, ['a'] = 13};
static const uint8_t SUIT_OF[256] = {
    ['c'] = 1, ['C'] = 1, ['d'] = 2, ['D'] = 2, ['h'] = 3, ['H'] = 3, ['s'] = 4, ['S'] = 4};

static const bool IS_SEPARATOR[128] = {
    [' '] = 1, ['\t'] = 1, ['\r'] = 1, ['\n'] = 1, [','] = 1, [';'] = 1,  ['['] = 1, [']'] = 1,
    ['('] = 1, [')'] = 1,  ['{'] = 1,  ['}'] = 1,  ['"'] = 1, ['\''] = 1, ['`'] = 1};

enum { TEN = 8, LONGEST_QUOTE = 32 };

typedef const unsigned char *position;

/* The character at `at` if it takes three bytes of UTF-8, else 0. */
static unsigned wide_character(position at, position end) {
    if (end - at < 3 || (at[0] & 0xF0) != 0xE0 || (at[1] & 0xC0) != 0x80 || (at[2] & 0xC0) != 0x80)
        return 0;
    return (at[0] & 0x0FU) << 12 | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU);
}

static bool is_wide_separator(unsigned code) {
    bool is_space = (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x205F ||
                    code == 0x2060 || code == 0x3000 || code == 0xFEFF;
    bool is_curly_quote = code >= 0x2018 && code <= 0x201F;
    return is_space || is_curly_quote;
}

/* These three give the bytes that the thing takes at `at`, or 0 when it is not there. */

static size_t separator_length(position at, position end) {
    if (*at < 0x80)
        return IS_SEPARATOR[*at];
    if (*at == 0xC2) /* the no-break space and angled quotes */
        return end - at >= 2 && (at[1] == 0xA0 || at[1] == 0xAB || at[1] == 0xBB) ? 2 : 0;
    return is_wide_separator(wide_character(at, end)) ? 3 : 0;
}

static size_t read_rank(position at, position end, unsigned *rank) {
    if (*at == '1' && end - at >= 2 && at[1] == '0') {
        *rank = TEN;
        return 2;
    }
    *rank = RANK_OF[*at] - 1U;
    return RANK_OF[*at] != 0;
}

static size_t read_suit(position at, position end, unsigned *suit) {
    if (at < end && SUIT_OF[*at]) {
        *suit = SUIT_OF[*at] - 1U;
        return 1;
    }
    /* U+2660 to U+2667 run spade, heart, diamond, club, twice: each is filled once, hollow once. */
    unsigned symbol = wide_character(at, end);
    if (symbol < 0x2660 || symbol > 0x2667)
        return 0;
    *suit = 3 - symbol % CT_SUITS;
    unsigned selector = wide_character(at + 3, end);
    return selector == 0xFE0E || selector == 0xFE0F ? 6 : 3;
}

/* Quotes the word that holds the fault. The cards of that word before `fault` were sound. */
static ct_status fail_syntax(position word, position fault, position end, ct_error *error) {
    position word_end = fault;
    while (word_end < end && word_end - fault < LONGEST_QUOTE && !separator_length(word_end, end))
        word_end++;
    bool cut = word_end < end && !separator_length(word_end, end);
    while (cut && word_end > fault + 1 && (*word_end & 0xC0) == 0x80)
        word_end--;

    if (fault - word > LONGEST_QUOTE)
        word = fault;
    char quote[2 * LONGEST_QUOTE + 1] = "";
    for (position at = word; at < word_end; at++)
        quote[at - word] = *at ? (char)*at : '?';
    const char *bad = quote + (fault - word), *more = cut ? "..." : "";

    unsigned rank;
    size_t rank_length = read_rank(fault, end, &rank);
    const char *reason = !rank_length ? "a rank is 2 to 9, T or 10, J, Q, K or A"
                         : fault + rank_length == word_end ? "it has no suit (c, d, h or s)"
                                                           : "a suit is c, d, h or s";
    if (word == fault)
        return CT_FAIL(error, CT_ERR_SYNTAX, "'%s%s' is not a card: %s", bad, more, reason);
    return CT_FAIL(error, CT_ERR_SYNTAX, "'%s%s' in '%s%s' is not a card: %s", bad, more, quote,
                   more, reason);
}

ct_status ct_cards_parse(const char *text, size_t length, uint8_t *cards, size_t capacity,
                         size_t *count, ct_error *error) {
    *count = 0;
    if (length == 0)
        return CT_OK;
    position at = (position)text, end = at + length, word = at;
    uint64_t seen = 0;
    size_t found = 0;
    ct_status status = CT_OK;
    while (at < end) {
        unsigned rank, suit;
        size_t rank_length = read_rank(at, end, &rank);
        size_t gap = rank_length ? 0 : separator_length(at, end);
        if (gap) {
            word = at += gap;
            continue;
        }
        size_t suit_length = rank_length ? read_suit(at + rank_length, end, &suit) : 0;
        if (!suit_length) {
            status = fail_syntax(word, at, end, error);
            break;
        }
        uint8_t card = (uint8_t)(CT_SUITS * rank + suit);
        if (seen >> card & 1) {
            status = CT_FAIL(error, CT_ERR_INVALID_HAND, "'%.*s' is a repeated card",
                             (int)(rank_length + suit_length), (const char *)at);
            break;
        }
        seen |= UINT64_C(1) << card;
        if (found < capacity)
            cards[found] = card;
        found++;
        at += rank_length + suit_length;
    }
    *count = found < capacity ? found : capacity;
    if (status == CT_OK && found > capacity)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "too many cards: found %zu, and the limit is %zu",
                       found, capacity);
    return status;
}

#define FOUR_SUITS(rank) rank "c", rank "d", rank "h", rank "s"

const char *ct_card_name(uint8_t card) {
    static const char NAMES[CT_CARDS + 1][3] = {FOUR_SUITS("2"), FOUR_SUITS("3"),
                                                FOUR_SUITS("4"), FOUR_SUITS("5"),
                                                FOUR_SUITS("6"), FOUR_SUITS("7"),
                                                FOUR_SUITS("8"), FOUR_SUITS("9"),
                                                FOUR_SUITS("T"), FOUR_SUITS("J"),
                                                FOUR_SUITS("Q"), FOUR_SUITS("K"),
                                                FOUR_SUITS("A"), "??"};
    return NAMES[card < CT_CARDS ? card : CT_CARDS];
}
