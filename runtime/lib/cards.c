/* Cards as text. */
#include "card_text.h"
#include "error.h"

enum { LONGEST_QUOTE = 32 };

/* Quotes the word that holds the fault. The cards of that word before `fault` were sound. */
static ct_status fail_syntax(ct_position word, ct_position fault, ct_position end,
                             ct_error *error) {
    ct_position word_end = fault;
    while (word_end < end && word_end - fault < LONGEST_QUOTE &&
           !ct_separator_length(word_end, end))
        word_end++;
    bool cut = word_end < end && !ct_separator_length(word_end, end);
    while (cut && word_end > fault + 1 && (*word_end & 0xC0) == 0x80)
        word_end--;

    if (fault - word > LONGEST_QUOTE)
        word = fault;
    char quote[2 * LONGEST_QUOTE + 1] = "";
    for (ct_position at = word; at < word_end; at++)
        quote[at - word] = *at ? (char)*at : '?';
    const char *bad = quote + (fault - word), *more = cut ? "..." : "";

    unsigned rank;
    size_t rank_length = ct_read_rank(fault, end, &rank);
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
    ct_position at = (ct_position)text, end = at + length, word = at;
    uint64_t seen = 0;
    size_t found = 0;
    ct_status status = CT_OK;
    while (at < end) {
        unsigned rank, suit;
        size_t rank_length = ct_read_rank(at, end, &rank);
        size_t gap = rank_length ? 0 : ct_separator_length(at, end);
        if (gap) {
            word = at += gap;
            continue;
        }
        size_t suit_length = rank_length ? ct_read_suit(at + rank_length, end, &suit) : 0;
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
