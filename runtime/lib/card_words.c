#include "card_words.h"

#include "base/span.h"

/* Letter case does not matter. A word comes before any other that it starts with. */
static const char *const RANK_WORDS[CT_RANKS] = {"two|deuce", "three|trey", "four", "five", "six",
                                                 "seven",     "eight",      "nine", "ten",  "jack",
                                                 "queen",     "king",       "ace"};
static const char *const SUIT_WORDS[CT_SUITS] = {"clubs|club", "diamonds|diamond", "hearts|heart",
                                                 "spades|spade"};
static const char JOINERS[] = "-|/|\u2010|\u2011|\u2013|\u2014|\u2212";
static const char MISSING_VALUES[] = "nan|na|n/a|<na>|null|none|nil|\\n|---|--|-|\u2013|\u2014";
static const char UNSHOWN_WORDS[] = "folded|folds|fold|mucked|mucks|muck";
#define UNSHOWN_LETTERS "?xX*"

static ct_span span_between(ct_position at, ct_position end) {
    return (ct_span){(const char *)at, (size_t)(end - at)};
}

static size_t length_of_one_of(const char *words, ct_position at, ct_position end) {
    ct_span rest = span_between(at, end);
    return ct_take(&rest, words) ? (size_t)(end - at) - rest.length : 0;
}

static size_t read_word(const char *const *words, unsigned count, ct_position at, ct_position end,
                        unsigned *place) {
    size_t length = 0;
    for (unsigned i = 0; i < count && !length; i++) {
        length = length_of_one_of(words[i], at, end);
        *place = i;
    }
    return length;
}

static size_t read_any_rank(ct_position at, ct_position end, unsigned *rank) {
    if (at == end)
        return 0;
    bool may_be_word = end - at > 2 && ct_is_letter(at[0]) && ct_is_letter(at[1]);
    size_t length = may_be_word ? read_word(RANK_WORDS, CT_RANKS, at, end, rank) : 0;
    return length ? length : ct_read_rank(at, end, rank);
}

static size_t read_any_suit(ct_position at, ct_position end, unsigned *suit) {
    bool may_be_word = end - at > 2 && ct_is_letter(at[1]) && !CT_RANK_OF[at[1]];
    size_t length = may_be_word ? read_word(SUIT_WORDS, CT_SUITS, at, end, suit) : 0;
    return length ? length : ct_read_suit(at, end, suit);
}

/* Passes what may stand between the rank and the suit of one card. */
static ct_position skip_gap(ct_position at, ct_position end) {
    for (size_t gap; at < end; at += gap) {
        gap = *at == '_' || *at == '-' ? 1 : ct_separator_length(at, end);
        if (!gap)
            break;
    }
    return at;
}

size_t ct_read_card_in_words(ct_position at, ct_position end, uint8_t *card) {
    unsigned rank, suit;
    size_t rank_length = read_any_rank(at, end, &rank);
    if (!rank_length)
        return 0;
    ct_position next = skip_gap(at + rank_length, end);
    next = skip_gap(next + length_of_one_of("of", next, end), end);
    size_t suit_length = read_any_suit(next, end, &suit);
    /* A lone letter is too likely to start some other word. */
    if (suit_length < 2)
        return 0;
    *card = (uint8_t)(CT_SUITS * rank + suit);
    return (size_t)(next - at) + suit_length;
}

size_t ct_read_card_suit_first(ct_position at, ct_position end, uint8_t *card) {
    unsigned rank, suit;
    size_t suit_length = read_any_suit(at, end, &suit);
    if (!suit_length)
        return 0;
    ct_position next = skip_gap(at + suit_length, end);
    size_t rank_length = read_any_rank(next, end, &rank);
    if (!rank_length)
        return 0;
    *card = (uint8_t)(CT_SUITS * rank + suit);
    return (size_t)(next - at) + rank_length;
}

size_t ct_joiner_length(ct_position at, ct_position end) {
    return length_of_one_of(JOINERS, at, end);
}

static size_t if_whole_word(size_t length, ct_position at, ct_position end) {
    return at + length == end || ct_separator_length(at + length, end) ? length : 0;
}

size_t ct_missing_value_length(ct_position at, ct_position end) {
    return if_whole_word(length_of_one_of(MISSING_VALUES, at, end), at, end);
}

size_t ct_unshown_length(ct_position at, ct_position end) {
    ct_span rest = span_between(at, end);
    size_t letters = ct_skip_any(&rest, UNSHOWN_LETTERS);
    letters += letters ? ct_skip_any(&rest, UNSHOWN_LETTERS "-/") : 0;
    return if_whole_word(letters ? letters : length_of_one_of(UNSHOWN_WORDS, at, end), at, end);
}
