#include "input/titles.h"

#include <ctype.h>

#include "base/utf8.h"
#include "input/line.h"

/* A title may name a flop, but no more cards than that. */
enum { MOST_CARDS_IN_TITLE = 3, FEWEST_CARDS_IN_HAND = 5, LONGEST_CARD = 8 };

typedef struct word_counts {
    size_t words, cards;
    size_t card_words;         /* words that are cards, or nearly */
    size_t leading_card_words; /* of those, how many come before any other word */
    size_t ranks, others;      /* letters and digits */
} word_counts;

static bool is_rank(char letter) {
    return ct_is_among(ct_lower(letter), "23456789tjqka");
}

static bool is_suit(char letter) {
    return ct_is_among(ct_lower(letter), "cdhs");
}

/* The size of the card that starts the text, or 0. */
static size_t card_size(ct_span text) {
    size_t size = 0, count;
    uint8_t card;
    for (size_t tried = 2; tried <= LONGEST_CARD && tried <= text.length; tried++)
        if (ct_cards_parse(text.text, tried, &card, 1, &count, NULL) == CT_OK && count == 1)
            size = tried;
    return size;
}

/* Xs, 1h, Ax and 10x are nearly cards. Names such as c1, K2 and p1 are not. */
static bool is_nearly_card(ct_span word) {
    size_t rank_size = ct_span_starts_with(word, "10") ? 2 : 1;
    if (word.length <= rank_size)
        return false;
    uint32_t suit;
    ct_span rest = ct_span_from(word, rank_size);
    if (ct_utf8_decode(rest.text, rest.length, &suit) != rest.length || ct_is_digit(rest.text[0]))
        return false;
    return rank_size == 2 || is_rank(word.text[0]) || is_suit(rest.text[0]);
}

/* Ordinary words hold cards by chance (Cash, stacks), so a few count only at the word's start. */
static size_t cards_in_word(ct_span word) {
    size_t cards = 0, leading = 0, covered = 0;
    for (size_t at = 0; at < word.length;) {
        size_t size =
            is_rank(word.text[at]) || word.text[at] == '1' ? card_size(ct_span_from(word, at)) : 0;
        cards += size > 0;
        leading += size > 0 && covered == at;
        covered += size;
        at += size > 0 ? size : 1;
    }
    return covered == word.length || leading >= 2 || cards >= 3 ? cards : 0;
}

/* Other people's notations: the suit first, as in SA and ♠10, or a numbered rank, as in 14s. */
static bool is_foreign_card(ct_span word) {
    uint32_t first;
    ct_span rest = ct_span_from(word, ct_utf8_decode(word.text, word.length, &first));
    bool rank_follows = ct_span_is(rest, "10") || (rest.length == 1 && is_rank(rest.text[0]));
    if (first >= U'♠' && first <= U'♧')
        return rank_follows;
    if (is_suit(word.text[0])) /* C2 and S3 are as likely to name columns */
        return rank_follows && !ct_is_digit(rest.text[0]);
    return first == '1' && rest.length == 2 && ct_is_digit(rest.text[0]) && is_suit(rest.text[1]);
}

/* A whole hand with no spaces, each card of which is right or nearly: AxKxQxJsTs. */
static bool is_nearly_hand(ct_span word) {
    bool nearly = word.length % 2 == 0 && word.length / 2 >= FEWEST_CARDS_IN_HAND;
    for (size_t at = 0; nearly && at < word.length; at += 2)
        nearly = is_nearly_card((ct_span){word.text + at, 2});
    return nearly;
}

static void count_word(word_counts *seen, ct_span word) {
    size_t cards = is_nearly_hand(word) ? word.length / 2 : cards_in_word(word);
    bool is_card_word = cards > 0 || is_nearly_card(word) || is_foreign_card(word);
    seen->leading_card_words += cards > 0 && seen->leading_card_words == seen->words;
    seen->card_words += is_card_word;
    seen->cards += cards;
    seen->words++;
    for (size_t at = 0; at < word.length; at++)
        *(is_rank(word.text[at]) ? &seen->ranks : &seen->others) += 1;
}

static bool is_in_word(char byte) {
    return isalnum((uint8_t)byte) || (uint8_t)byte >= 0x80;
}

static word_counts count_words(const char *text, size_t length) {
    word_counts seen = {0};
    for (size_t start = 0, end; start < length; start = end + 1) {
        for (end = start; end < length && is_in_word(text[end]);)
            end++;
        if (end > start)
            count_word(&seen, (ct_span){text + start, end - start});
    }
    return seen;
}

size_t count_cards_in(const char *text, size_t length) {
    return count_words(text, length).cards;
}

bool names_cards(const char *text, size_t length) {
    for (ct_span rest = {text, length}; rest.length > 0; ct_skip(&rest, 1))
        if (ct_take(&rest, "hand|card|hole|board|flop"))
            return true;
    return false;
}

bool is_title_above_cards(const char *text, size_t length) {
    const char *mark = memchr(text, '#', length);
    if (mark && starts_with_formula_error((ct_span){mark, length - (size_t)(mark - text)}))
        return false;
    word_counts seen = count_words(text, length);
    bool mostly_cards = 2 * seen.card_words > seen.words && (seen.cards > 0 || seen.words > 2);
    bool ranks_without_suits = seen.others == 0 && seen.ranks >= FEWEST_CARDS_IN_HAND;
    return !(seen.cards > MOST_CARDS_IN_TITLE || seen.leading_card_words >= 2 || mostly_cards ||
             ranks_without_suits);
}
