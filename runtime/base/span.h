/* A piece of someone else's text. It has no terminator, and nothing here depends on the locale. */
#ifndef CT_SPAN_H
#define CT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct ct_span {
    const char *text;
    size_t length;
} ct_span;

static inline ct_span ct_span_of(const char *text) {
    return (ct_span){text, strlen(text)};
}

static inline ct_span ct_span_from(ct_span whole, size_t start) {
    return (ct_span){whole.text + start, whole.length - start};
}

static inline void ct_skip(ct_span *span, size_t count) {
    *span = ct_span_from(*span, count);
}

static inline bool ct_is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static inline char ct_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

/* This is quicker than a call of strchr for small sets, and NUL is in none. */
static inline bool ct_is_among(char letter, const char *letters) {
    while (*letters && *letters != letter)
        letters++;
    return *letters;
}

static inline bool ct_span_starts_with(ct_span text, const char *prefix) {
    return text.length >= strlen(prefix) && memcmp(text.text, prefix, strlen(prefix)) == 0;
}

static inline bool ct_span_equals(ct_span text, const char *word) {
    return text.length == strlen(word) && ct_span_starts_with(text, word);
}

/* These two ignore letter case. */
bool ct_span_matches(ct_span one, ct_span other);
static inline bool ct_span_is(ct_span text, const char *word) {
    return text.length == strlen(word) && ct_span_matches(text, ct_span_of(word));
}

/* Takes the next item from a list that is split by '|', such as "hit|stand". */
bool ct_next_choice(const char **choices, ct_span *choice);

/* Removes the first of the choices that the span starts with, in any letter case. */
bool ct_take(ct_span *span, const char *choices);

/* Removes the ASCII characters of this set from the start, and returns how many there were. */
size_t ct_skip_any(ct_span *span, const char *letters);

/* The kinds of character that can be stripped from the start of a span, or from both ends. */
enum { CT_SPACES = 1, CT_DELIMITERS = 2, CT_QUOTES = 4, CT_BARS = 8 };
ct_span ct_span_strip_start(ct_span text, unsigned kinds);
ct_span ct_span_strip(ct_span text, unsigned kinds);

static inline ct_span ct_span_trim(ct_span text) {
    return ct_span_strip(text, CT_SPACES);
}

/* Lines end in LF, CRLF or CR. These measure the first line without its end, and with it. */
size_t ct_span_line_length(ct_span text);
static inline size_t ct_span_line_size(ct_span text, size_t length) {
    if (length == text.length)
        return length;
    return length + (ct_span_starts_with(ct_span_from(text, length), "\r\n") ? 2 : 1);
}

size_t ct_span_line_breaks(ct_span text);

#endif
