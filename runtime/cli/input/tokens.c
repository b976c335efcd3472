#include "input/tokens.h"

#include "base/cpu.h"
#include "base/span.h"

static inline bool is_rank(uint8_t byte) {
    return BYTE_CODES[byte] >> 6 == CODE_RANK >> 6;
}

static inline bool is_suit(uint8_t byte) {
    return BYTE_CODES[byte] >> 6 == CODE_SUIT >> 6;
}

static inline bool is_separator(uint8_t byte) {
    return BYTE_CODES[byte] == CODE_NOTHING && byte != '1' && byte != '\r';
}

static inline bool is_joiner(uint8_t byte) {
    return byte == '-' || byte == '/';
}

/* The readers take text that ends in LF, which stops each of them. They return the end of what
 * they read, or NULL if it is not there. */

static inline const uint8_t *read_rank(const uint8_t *at, unsigned *card) {
    if (at[0] == '1' && at[1] == '0')
        at++;
    else if (!is_rank(*at) || *at == '0')
        return NULL;
    *card += BYTE_CODES[*at] - CODE_RANK;
    return at + 1;
}

/* A letter, or a symbol from U+2660 to U+2667, which a variation selector may follow. */
static inline const uint8_t *read_suit(const uint8_t *at, unsigned *card) {
    if (is_suit(*at)) {
        *card += BYTE_CODES[*at] - CODE_SUIT;
        return at + 1;
    }
    if (at[0] != 0xE2 || at[1] != 0x99 || (at[2] & ~7) != 0xA0)
        return NULL;
    *card += suit_of_symbol(at[2]);
    bool has_selector = at[3] == 0xEF && at[4] == 0xB8 && (at[5] & ~1) == 0x8E;
    return CT_UNLIKELY(has_selector) ? at + 6 : at + 3;
}

/* One digit or two, with no branch on which, since that cannot be predicted. */
static inline const uint8_t *read_number(const uint8_t *at, unsigned *number) {
    if (!ct_is_digit((char)at[0]))
        return NULL;
    unsigned first = at[0] - '0', second = at[1] - '0', has_second = second < 10;
    *number = first + ((9 * first + second) & -has_second);
    at += 1 + has_second;
    return ct_is_digit((char)*at) ? NULL : at;
}

static inline const uint8_t *skip_separators(const uint8_t *at) {
    while (is_separator(*at))
        at++;
    return at;
}

/* A suit from 1 to 4, and then a rank from 1 to 13 that starts with the ace. */
static inline const uint8_t *read_uci_pair(const uint8_t *at, unsigned *card) {
    static const char SUITS[] = "hsdc", RANKS[] = "A23456789TJQK";
    unsigned suit = at[0] - '1', rank;
    if (suit >= strlen(SUITS) || !is_separator(at[1]) ||
        !(at = read_number(skip_separators(at + 2), &rank)) || rank - 1 >= strlen(RANKS))
        return NULL;
    *card = BYTE_CODES[(uint8_t)RANKS[rank - 1]] - CODE_RANK + BYTE_CODES[(uint8_t)SUITS[suit]] -
            CODE_SUIT;
    return at;
}

CT_INLINE const uint8_t *read_card(ct_notation notation, const uint8_t *at, uint8_t *token) {
    unsigned card = 0;
    if (notation == CT_RANK_FIRST)
        at = (at = read_rank(at, &card)) ? read_suit(at, &card) : NULL;
    else if (notation == CT_SUIT_FIRST)
        at = (at = read_suit(at, &card)) ? read_rank(at, &card) : NULL;
    else if (notation == CT_CARD_NUMBERS)
        at = (at = read_number(at, &card)) && card < sizeof((ct_deal){0}.cards) ? at : NULL;
    else
        at = read_uci_pair(at, &card);
    *token = (uint8_t)card;
    return at;
}

size_t tokens_card_size(ct_notation notation, const uint8_t *text) {
    const uint8_t *end = read_card(notation, text, &(uint8_t){0});
    return end ? (size_t)(end - text) : 0;
}

/* The commonest marks of an empty seat, where nothing else is in the group. */
static const uint8_t *read_no_hand(const uint8_t *at) {
    if (*at == '-')
        at++;
    else if (at[0] == 'N' && at[1] == 'A')
        at += 2;
    else if (*at != '?')
        return NULL;
    else
        while (*at == '?' || is_separator(*at))
            at++;
    at = skip_separators(at);
    return *at == '|' || *at == '\n' || *at == '\r' ? at : NULL;
}

/* Adds a line's tokens. A dash or a slash may join cards that are not numbers. */
CT_INLINE const uint8_t *read_line(ct_notation notation, const uint8_t *at, uint8_t **tokens) {
    const bool has_joiners = notation == CT_RANK_FIRST || notation == CT_SUIT_FIRST;
    bool after_joiner = false;
    for (uint8_t *first = *tokens, *next = first;;) {
        const uint8_t *end = read_card(notation, at, next);
        if (end) {
            next++;
            after_joiner = has_joiners && is_joiner(*end);
            at = end;
            if (*at == ' ' || *at == ',' || after_joiner)
                at++;
        } else if (after_joiner) {
            return NULL;
        } else if (*at == '\n') {
            *next = TOKEN_END;
            *tokens = next + 1;
            return at + 1;
        } else if (is_separator(*at) || (at[0] == '\r' && at[1] == '\n')) {
            at++;
        } else if (*at == '|') {
            *next++ = TOKEN_BAR;
            at++;
        } else {
            if (next == first || next[-1] != TOKEN_BAR || !(at = read_no_hand(at)))
                return NULL;
            *next++ = TOKEN_NO_HAND;
        }
    }
}

/* Each scan adds the tokens of whole lines from the start of the text, and returns their size. The
 * first reads every regular line, and the second is quicker. */

CT_INLINE size_t scan_by_cards(ct_notation notation, const uint8_t *text, size_t size,
                               uint8_t **tokens) {
    size_t done = 0;
    for (const uint8_t *end; done < size && (end = read_line(notation, text + done, tokens));)
        done = (size_t)(end - text);
    return done;
}

static size_t whole_lines_size(const uint8_t *text, size_t size) {
    while (size > 0 && text[size - 1] != '\n')
        size--;
    return size;
}

/* A scanner judges each byte by the one before, so the first is judged here. */
static bool may_start_line(uint8_t byte) {
    return BYTE_CODES[byte] != CODE_IRREGULAR && !is_suit(byte) && byte != '0';
}

static size_t scan_by_vectors(const text_scanner *scanner, const uint8_t *text, size_t size,
                              uint8_t **tokens) {
    if (!scanner->scan || size == 0 || !may_start_line(text[0]))
        return 0;
    uint8_t *end = *tokens;
    if (BYTE_CODES[text[0]] & TOKEN_MARK)
        *end++ = BYTE_CODES[text[0]];
    size_t at = 1;
    end = scanner->scan(text, size, &at, end);
    while (end > *tokens && end[-1] != TOKEN_END)
        end--;
    *tokens = end;
    return whole_lines_size(text, at);
}

size_t tokens_scan(const text_scanner *scanner, ct_notation notation, const char *text, size_t size,
                   uint8_t *tokens, size_t *count) {
    const uint8_t *bytes = (const uint8_t *)text;
    uint8_t *end = tokens;
    size_t done = 0;
    size = whole_lines_size(bytes, size);
    if (notation == CT_RANK_FIRST) {
        done = scan_by_vectors(scanner, bytes, size, &end);
        done += scan_by_cards(CT_RANK_FIRST, bytes + done, size - done, &end);
    } else {
        done = notation == CT_SUIT_FIRST     ? scan_by_cards(CT_SUIT_FIRST, bytes, size, &end)
               : notation == CT_CARD_NUMBERS ? scan_by_cards(CT_CARD_NUMBERS, bytes, size, &end)
                                             : scan_by_cards(CT_UCI_PAIRS, bytes, size, &end);
    }
    *count = (size_t)(end - tokens);
    return done;
}
