/* Pieces of a caller's text, and the words and numbers in them. */
#ifndef CT_BLACKJACK_SPAN_H
#define CT_BLACKJACK_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct ct_span {
    const char *text;
    size_t length;
} ct_span;

/* The arguments of "%.*s", cut short so that the rest of a message fits. */
#define CT_SHOW(span) (int)((span).length < 40 ? (span).length : 40), (span).text

static inline ct_span ct_span_of(const char *text) {
    return (ct_span){text, strlen(text)};
}

static inline void ct_skip(ct_span *span, size_t count) {
    span->text += count;
    span->length -= count;
}

static inline bool ct_is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static inline bool ct_is_among(char letter, const char *letters) {
    return letter && strchr(letters, letter);
}

/* A list of choices is split by '|' and in lower case. The text may be in any case. */

/* Removes the first choice that the span starts with. */
bool ct_take(ct_span *span, const char *choices);

/* Whether the span is one of the choices, apart from spaces, line breaks, -, _ and 's. */
bool ct_is_word(ct_span span, const char *choices);

/* Without spaces, quotes and a byte-order mark at its ends. */
ct_span ct_trim(ct_span span);

/* Removes and returns the text up to the first separator outside quotes, which goes too. */
ct_span ct_take_field(ct_span *span, const char *separators);

bool ct_has_separator(ct_span span, const char *separators);

/* Removes a rank, 2 to 9, T, 10, J, Q, K or A, and returns its capital letter, or 0. */
char ct_take_rank(ct_span *span);
unsigned ct_rank_value(char letter);

/* The value of the card that the whole span names, or -1. An ace may be 11. */
int ct_read_value(ct_span span);

/* A number with a decimal point or comma, up to a million, in whole hundredths. */
bool ct_read_hundredths(ct_span span, int *hundredths);

#endif
