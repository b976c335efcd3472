/* The words, ranks and numbers that blackjack's settings are written in. */
#ifndef CT_BLACKJACK_WORDS_H
#define CT_BLACKJACK_WORDS_H

#include "base/buffer.h"

/* The arguments of "%.*s", cut short so that the rest of a message fits. */
#define CT_SHOW(span) (int)((span).length < 40 ? (span).length : 40), (span).text

/* Whether the span is one of the choices, which are in lower case and split by '|', apart from
 * spaces, line breaks, -, _ and 's. */
bool ct_is_word(ct_span span, const char *choices);

/* Without spaces, quotes and a byte-order mark at its ends. */
ct_span ct_trim(ct_span span);

/* Removes the first of the choices that the span ends with, in any case, and spaces before it. */
bool ct_take_last(ct_span *span, const char *choices);

/* Removes and returns the text up to the first separator outside quotes, which goes too. */
ct_span ct_take_field(ct_span *span, const char *separators);

bool ct_has_separator(ct_span span, const char *separators);

/* The value of the card that the whole span names, or -1. An ace may be 11. */
int ct_read_value(ct_span span);

/* A number with a decimal point or comma, up to a million, in whole hundredths. */
bool ct_read_hundredths(ct_span span, int *hundredths);

/* Writes no needless decimals. */
void ct_write_hundredths(ct_buffer *out, int hundredths);

#endif
