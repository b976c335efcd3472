#include "input/titles.h"

#include <ctype.h>

#include "base/utf8.h"
#include "input/line.h"
#include "options.h"

/* A title may name a flop, but no more cards than that. */
enum { MOST_CARDS_IN_TITLE = 3, FEWEST_CARDS_IN_HAND = 5, LONGEST_CARD = 8 };

static const char DIGITS[] = "0123456789";

typedef struct word_counts {
    size_t words, cards;
    size_t foreign_cards;      /* in a notation that needs --cards, or that is not read at all */
    size_t parts;              /* words that are a number, a rank or a suit */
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

/* How many cards the text is in this notation, or 0. A repeated card ends the count. */
static size_t cards_written(ct_notation notation, ct_span text) {
    ct_deal deal = {0};
    ct_status status = ct_deal_parse_as(notation, &deal, text.text, text.length, NULL);
    return status == CT_ERR_SYNTAX ? 0 : deal.card_count + (status != CT_OK);
}

static bool is_number(ct_span word) {
    return ct_skip_any(&word, DIGITS) > 0 && word.length == 0;
}

/* Cards as others write them: the suit first, a numbered rank as in 14s or S13, or a picture. */
static size_t foreign_cards_in(ct_span word) {
    uint32_t first;
    ct_span rest = ct_span_from(word, ct_utf8_decode(word.text, word.length, &first));
    if (first >= 0x1F0A0 && first <= 0x1F0DF)
        return word.length / strlen("\U0001F0A1");
    if (is_suit(word.text[0]) && rest.length <= 2 && is_number(rest))
        return 1;
    if (word.length == 3 && is_number((ct_span){word.text, 2}) && is_suit(word.text[2]))
        return 1;
    size_t cards = cards_written(CT_SUIT_FIRST, word);
    return cards == 2 && card_notation() != CT_SUIT_FIRST ? 0 : cards; /* as in "hack" */
}

static bool is_card_with(const char *before, ct_span word, const char *after) {
    char text[32];
    ct_buffer card = ct_buffer_on(text, sizeof text);
    ct_buffer_printf(&card, "%s%.*s%s", before, (int)word.length, word.text, after);
    return card.size < sizeof text && cards_written(CT_RANK_FIRST, ct_buffer_span(&card)) == 1;
}

/* A number, a rank or a suit, of which some programs make a card. */
static bool is_part_of_card(ct_span word) {
    return is_number(word) || is_card_with("2", word, "") || is_card_with("", word, " clubs");
}

/* A whole hand with no spaces, each card of which is right or nearly: AxKxQxJsTs. */
static bool is_nearly_hand(ct_span word) {
    bool nearly = word.length % 2 == 0 && word.length / 2 >= FEWEST_CARDS_IN_HAND;
    for (size_t at = 0; nearly && at < word.length; at += 2)
        nearly = is_nearly_card((ct_span){word.text + at, 2});
    return nearly;
}

static bool is_in_word(char byte) {
    return isalnum((uint8_t)byte) || byte == '_' || (uint8_t)byte >= 0x80;
}

/* A date or a time is one word, and so is the "12.0" of a data frame, without its ".0". */
static bool next_word(ct_span *rest, ct_span *word) {
    while (rest->length > 0 && !is_in_word(*rest->text))
        ct_skip(rest, 1);
    *word = (ct_span){rest->text, 0};
    for (bool numeric = true; word->length < rest->length; word->length++) {
        const char *at = rest->text + word->length;
        bool joins_numbers = numeric && ct_is_among(*at, "-/:") &&
                             word->length + 1 < rest->length && ct_is_digit(at[1]);
        if (!is_in_word(*at) && !joins_numbers)
            break;
        numeric &= joins_numbers || ct_is_digit(*at);
    }
    ct_skip(rest, word->length);
    if (is_number(*word))
        ct_take(rest, ".0");
    return word->length > 0;
}

/* Lengthens the word to a card that is written in several, such as "Ace of Spades". */
static bool take_card_in_words(ct_span *word, ct_span *rest) {
    enum { MOST_WORDS = 3 };
    ct_span after = *rest, last = *word;
    for (int words = 1; words <= MOST_WORDS && last.length > 0; words++, next_word(&after, &last)) {
        ct_span phrase = {word->text, (size_t)(last.text - word->text) + last.length};
        size_t cards = cards_written(CT_RANK_FIRST, phrase);
        if (cards > 1)
            return false;
        if (cards == 1) {
            *word = phrase;
            *rest = after;
            return true;
        }
    }
    return false;
}

static void count_word(word_counts *seen, ct_span word, bool is_one_card, bool may_be_foreign) {
    size_t cards = is_one_card ? 1 : is_nearly_hand(word) ? word.length / 2 : cards_in_word(word);
    size_t foreign = cards == 0 && may_be_foreign ? foreign_cards_in(word) : 0;
    seen->leading_card_words += cards > 0 && seen->leading_card_words == seen->words;
    seen->card_words += cards > 0 || foreign > 0 || is_nearly_card(word);
    seen->cards += cards;
    seen->foreign_cards += foreign;
    seen->parts += cards == 0 && may_be_foreign && is_part_of_card(word);
    seen->words++;
    for (size_t at = 0; at < word.length; at++)
        *(is_rank(word.text[at]) ? &seen->ranks : &seen->others) += 1;
}

static word_counts count_words(ct_span text, bool may_be_foreign) {
    word_counts seen = {0};
    for (ct_span word; next_word(&text, &word);) {
        bool is_one_card = take_card_in_words(&word, &text);
        count_word(&seen, word, is_one_card, may_be_foreign);
    }
    return seen;
}

bool numbers_columns(const char *text, size_t length) {
    /* The last number after each letter, or after none at place 0, plus 1. */
    unsigned next[128] = {0};
    size_t numbered = 0, runs = 0, late_runs = 0;
    for (ct_span rest = {text, length}, word; next_word(&rest, &word);) {
        uint8_t letter = ct_is_digit(*word.text) ? 0 : (uint8_t)ct_lower(*word.text);
        ct_span digits = ct_span_from(word, letter != 0);
        ct_skip_any(&digits, "_");
        if ((letter && !is_suit((char)letter)) || digits.length > 2 || !is_number(digits)) {
            if (foreign_cards_in(word) > 0)
                return false;
            continue;
        }
        unsigned number = (unsigned)(digits.text[0] - '0');
        number = digits.length == 2 ? 10 * number + (unsigned)(digits.text[1] - '0') : number;
        bool starts_run = number <= 1 || (number == 2 && letter && !next[letter]);
        if (!starts_run && number != next[letter])
            return false;
        runs += !next[letter];
        late_runs += !next[letter] && number == 2;
        next[letter] = number + 1;
        numbered++;
    }
    return numbered > 1 && (late_runs == 0 || runs == 1);
}

size_t count_cards_in(const char *text, size_t length) {
    return count_words((ct_span){text, length}, false).cards;
}

bool names_cards(const char *text, size_t length) {
    for (ct_span rest = {text, length}; rest.length > 0; ct_skip(&rest, 1))
        if (ct_take(&rest, "hand|card|hole|board|flop"))
            return true;
    return false;
}

/* In the notation that was asked for, even what could be a header is a row. */
static bool is_row_in_some_notation(ct_span line, bool may_be_foreign) {
    for (ct_notation notation = CT_SUIT_FIRST; ct_notation_name(notation); notation++)
        if (notation == card_notation()
                ? cards_written(notation, line) > 0
                : may_be_foreign && cards_written(notation, line) >= FEWEST_CARDS_IN_HAND)
            return true;
    return false;
}

bool is_title_above_cards(const char *text, size_t length) {
    const char *mark = memchr(text, '#', length);
    if (mark && starts_with_formula_error((ct_span){mark, length - (size_t)(mark - text)}))
        return false;
    bool may_be_foreign = !numbers_columns(text, length);
    if (is_row_in_some_notation((ct_span){text, length}, may_be_foreign))
        return false;
    word_counts seen = count_words((ct_span){text, length}, may_be_foreign);
    size_t fewest_parts = card_notation() >= CT_CARD_NUMBERS ? 2 : FEWEST_CARDS_IN_HAND;
    bool mostly_parts = seen.parts >= fewest_parts && 3 * seen.parts >= 2 * seen.words;
    bool mostly_cards = 2 * seen.card_words > seen.words &&
                        (seen.cards > 0 || seen.foreign_cards > 1 || seen.words > 2);
    bool ranks_without_suits = seen.others == 0 && seen.ranks >= FEWEST_CARDS_IN_HAND;
    return !(mostly_parts || seen.cards + seen.foreign_cards > MOST_CARDS_IN_TITLE ||
             seen.leading_card_words >= 2 || mostly_cards || ranks_without_suits);
}
