/* Cards as text. */
#include "cards.h"

#include "card_words.h"
#include "error.h"

enum { LONGEST_QUOTE = 32 };

const char *ct_notation_name(ct_notation notation) {
    static const char *const NAMES[] = {"rank-first", "suit-first", "numbers", "uci"};
    return (unsigned)notation < sizeof NAMES / sizeof *NAMES ? NAMES[notation] : NULL;
}

/* The readers give the bytes that a card takes at `at`, or 0 when there is none. */

static inline size_t read_rank_first(ct_position at, ct_position end, uint8_t *card) {
    unsigned rank, suit;
    size_t rank_length = ct_read_rank(at, end, &rank);
    size_t suit_length = rank_length ? ct_read_suit(at + rank_length, end, &suit) : 0;
    if (!suit_length)
        return ct_read_card_in_words(at, end, card);
    *card = (uint8_t)(CT_SUITS * rank + suit);
    ct_position next = at + rank_length + suit_length;
    /* "Ace" and "2clubs" start as short cards do. */
    bool word_goes_on = next < end && ct_is_letter(*next) && !CT_RANK_OF[*next];
    size_t in_words = word_goes_on ? ct_read_card_in_words(at, end, card) : 0;
    return in_words ? in_words : rank_length + suit_length;
}

/* A data frame writes 12 as "12.0" in a column that has a missing value. */
static size_t read_number(ct_position at, ct_position end, unsigned *number) {
    ct_position next = at;
    for (*number = 0; next < end && ct_is_digit((char)*next) && *number < CT_CARDS; next++)
        *number = 10 * *number + (*next - '0');
    if (next > at && end - next >= 2 && next[0] == '.' && next[1] == '0')
        next += 2;
    bool ends = next == end || ct_separator_length(next, end) || ct_joiner_length(next, end);
    return ends ? (size_t)(next - at) : 0;
}

static size_t read_card_number(ct_position at, ct_position end, uint8_t *card) {
    unsigned number;
    size_t length = read_number(at, end, &number);
    *card = (uint8_t)number;
    return number < CT_CARDS ? length : 0;
}

static ct_position skip_separators(ct_position at, ct_position end) {
    for (size_t gap; at < end && (gap = ct_separator_length(at, end));)
        at += gap;
    return at;
}

static size_t read_uci_pair(ct_position at, ct_position end, uint8_t *card) {
    static const char SUITS[] = "hsdc";
    unsigned suit, rank;
    size_t suit_length = read_number(at, end, &suit);
    ct_position next = skip_separators(at + suit_length, end);
    size_t rank_length = suit_length ? read_number(next, end, &rank) : 0;
    if (!rank_length || suit < 1 || suit > CT_SUITS || rank < 1 || rank > CT_RANKS)
        return 0;
    unsigned from_deuce = (rank + CT_RANKS - 2) % CT_RANKS;
    *card = (uint8_t)(CT_SUITS * from_deuce + CT_SUIT_OF[(uint8_t)SUITS[suit - 1]] - 1);
    return (size_t)(next - at) + rank_length;
}

static inline size_t read_card(ct_notation notation, ct_position at, ct_position end,
                               uint8_t *card) {
    return notation == CT_RANK_FIRST     ? read_rank_first(at, end, card)
           : notation == CT_SUIT_FIRST   ? ct_read_card_suit_first(at, end, card)
           : notation == CT_CARD_NUMBERS ? read_card_number(at, end, card)
                                         : read_uci_pair(at, end, card);
}

static const char *why_no_card(ct_notation notation, ct_position word, ct_position word_end) {
    if (notation == CT_SUIT_FIRST)
        return "write a suit (c, d, h or s) and then a rank, as in SA or H10";
    if (notation == CT_CARD_NUMBERS)
        return "cards are numbered from 0 (2c) to 51 (As)";
    if (notation == CT_UCI_PAIRS)
        return "a card is a suit from 1 to 4 and then a rank from 1 to 13";
    unsigned rank;
    size_t rank_length = ct_read_rank(word, word_end, &rank);
    return !rank_length                     ? "a rank is 2 to 9, T or 10, J, Q, K or A"
           : word + rank_length == word_end ? "it has no suit (c, d, h or s)"
                                            : "a suit is c, d, h or s";
}

static ct_position end_of_word(ct_position at, ct_position limit, ct_position end) {
    while (at < limit && !ct_separator_length(at, end))
        at++;
    return at;
}

/* Quotes the word that holds the fault. The cards of that word before `fault` were sound. */
static ct_status fail_syntax(ct_notation notation, ct_position word, ct_position fault,
                             ct_position end, ct_error *error) {
    if (!error)
        return CT_ERR_SYNTAX;
    ct_position limit = end - fault > LONGEST_QUOTE ? fault + LONGEST_QUOTE : end;
    ct_position word_end = end_of_word(fault, limit, end);
    ct_position next_word = skip_separators(word_end, end);
    if (notation == CT_UCI_PAIRS && next_word < limit)
        word_end = end_of_word(next_word, limit, end);
    bool cut = word_end < end && !ct_separator_length(word_end, end);
    while (cut && word_end > fault + 1 && (*word_end & 0xC0) == 0x80)
        word_end--;

    if (fault - word > LONGEST_QUOTE)
        word = fault;
    char quote[2 * LONGEST_QUOTE + 1] = "";
    for (ct_position at = word; at < word_end; at++)
        quote[at - word] = *at ? (char)*at : '?';
    const char *bad = quote + (fault - word), *more = cut ? "..." : "";
    const char *reason = why_no_card(notation, fault, word_end);
    if (word == fault)
        return CT_FAIL(error, CT_ERR_SYNTAX, "'%s%s' is not a card: %s", bad, more, reason);
    return CT_FAIL(error, CT_ERR_SYNTAX, "'%s%s' in '%s%s' is not a card: %s", bad, more, quote,
                   more, reason);
}

/* The length of a dash or slash that a card follows. In "12 -1" the dash is a minus sign. */
static size_t joiner_length(ct_notation notation, bool starts_word, ct_position at,
                            ct_position end) {
    size_t length = ct_joiner_length(at, end);
    ct_position next = skip_separators(at + length, end);
    bool is_sign = notation >= CT_CARD_NUMBERS && starts_word && next == at + length;
    uint8_t card;
    return length && !is_sign && next < end && read_card(notation, next, end, &card) ? length : 0;
}

static bool has_only_marks(ct_position at, ct_position end) {
    for (size_t length = 1; length && (at = skip_separators(at, end)) < end; at += length) {
        length = ct_unshown_length(at, end);
        length = length ? length : ct_missing_value_length(at, end);
    }
    return at == end;
}

/* The length of the marks that stand for no card at the start of a word. */
static size_t marks_length(bool after_card, ct_position at, ct_position end) {
    size_t length = ct_missing_value_length(at, end);
    return length || after_card || !has_only_marks(at, end) ? length : (size_t)(end - at);
}

/* With a NULL `has_mark`, only cards are taken. */
/* Most text is short cards with single spaces or nothing between them. This reads such a text whole
 * and gives the count, or gives 0 for any other. */
static inline size_t read_plain_cards(ct_position at, ct_position end, uint8_t *cards,
                                      size_t capacity) {
    uint64_t seen = 0;
    size_t found = 0;
    for (at += *at == ' '; end - at >= 2 && found < capacity; at += at < end && *at == ' ') {
        unsigned rank = CT_RANK_OF[at[0]], suit = CT_SUIT_OF[at[1]];
        unsigned card = CT_SUITS * (rank - 1) + suit - 1;
        if (!rank || !suit || seen >> card & 1)
            return 0;
        seen |= UINT64_C(1) << card;
        cards[found++] = (uint8_t)card;
        at += 2;
    }
    return at == end ? found : 0;
}

ct_status ct_group_parse(ct_notation notation, ct_span text, uint8_t *cards, size_t capacity,
                         size_t *count, bool *has_mark, ct_error *error) {
    *count = 0;
    if ((unsigned)notation > CT_UCI_PAIRS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the notation of the cards is unknown");
    if (text.length == 0)
        return CT_OK;
    ct_position at = (ct_position)text.text, end = at + text.length, word = at;
    if (notation == CT_RANK_FIRST && (*count = read_plain_cards(at, end, cards, capacity)))
        return CT_OK;
    uint64_t seen = 0;
    size_t found = 0;
    ct_status status = CT_OK;
    for (size_t length; at < end && status == CT_OK; at += length) {
        uint8_t card = 0;
        if ((length = ct_separator_length(at, end))) {
            word = at + length;
        } else if ((length = read_card(notation, at, end, &card))) {
            if (seen >> card & 1) {
                status = CT_FAIL(error, CT_ERR_INVALID_HAND, "'%.*s' is a repeated card",
                                 (int)length, (const char *)at);
                break;
            }
            seen |= UINT64_C(1) << card;
            if (found < capacity)
                cards[found] = card;
            found++;
        } else if (has_mark && at == word && (length = marks_length(found > 0, at, end))) {
            *has_mark = true;
        } else if (!found || !(length = joiner_length(notation, at == word, at, end))) {
            status = fail_syntax(notation, word, at, end, error);
        }
    }
    *count = found < capacity ? found : capacity;
    if (status == CT_OK && found > capacity)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "too many cards: found %zu, and the limit is %zu",
                       found, capacity);
    return status;
}

ct_status ct_cards_parse_as(ct_notation notation, const char *text, size_t length, uint8_t *cards,
                            size_t capacity, size_t *count, ct_error *error) {
    return ct_group_parse(notation, (ct_span){text, length}, cards, capacity, count, NULL, error);
}

ct_status ct_cards_parse(const char *text, size_t length, uint8_t *cards, size_t capacity,
                         size_t *count, ct_error *error) {
    return ct_cards_parse_as(CT_RANK_FIRST, text, length, cards, capacity, count, error);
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
