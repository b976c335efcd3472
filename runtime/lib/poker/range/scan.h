/* The punctuation and the numbers of range text. */
#ifndef CT_RANGE_SCAN_H
#define CT_RANGE_SCAN_H

#include "card_text.h"

typedef struct ct_scanner {
    ct_position at, end;
    ct_position piece; /* where the text that an error quotes begins */
    ct_error *error;
} ct_scanner;

static inline ct_scanner ct_scanner_of(const char *text, size_t length, ct_error *error) {
    ct_position start = (ct_position)(length ? text : "");
    return (ct_scanner){.at = start, .end = start + length, .piece = start, .error = error};
}

#define CT_ANY_HAND "random"

/* Whether the text is that word alone. */
bool ct_is_any_hand(ct_scanner text);

/* Each of these moves past the thing and gives true, or stays and gives false. */
bool ct_scan_char(ct_scanner *text, char wanted);
bool ct_scan_word(ct_scanner *text, const char *lower_case);
bool ct_scan_rank(ct_scanner *text, unsigned *rank);
bool ct_scan_suit(ct_scanner *text, unsigned *suit);
/* These also take spaces before the thing, but no line break. */
bool ct_scan_sign(ct_scanner *text, char wanted);
bool ct_scan_dash(ct_scanner *text);

enum { CT_NUMBER_DIGITS = 40 };

/* digits * 10^exponent */
typedef struct ct_number {
    char digits[CT_NUMBER_DIGITS + 1]; /* no leading zeros, so none at all for 0 */
    long exponent;
    bool is_bare_integer; /* written with neither a point nor an exponent */
} ct_number;

/* A number with no sign, whose decimal point is any character of `points`. */
bool ct_scan_number(ct_scanner *text, const char *points, ct_number *number);

/* The double nearest to number * 10^shift. */
double ct_number_value(const ct_number *number, int shift);

void ct_skip_spaces(ct_scanner *text);
/* Spaces and line breaks. */
void ct_skip_blanks(ct_scanner *text);
/* All that may come between pieces: blanks, commas, semicolons, braces and quotes. */
void ct_skip_separators(ct_scanner *text);

/* Skips separators up to a quoted key and its colon, as in JSON, or else all of them. After a key
 * it gives true, with `key` on the text between the quotes. */
bool ct_skip_to_key(ct_scanner *text, ct_scanner *key);

bool ct_at_piece_end(const ct_scanner *text);

/* Words the error as the piece being read, in quotes, and the reason. Gives `status`. */
ct_status ct_scan_fail(const ct_scanner *text, ct_status status, const char *reason);

static inline ct_status ct_refuse(const ct_scanner *text, const char *reason) {
    return ct_scan_fail(text, CT_ERR_SYNTAX, reason);
}

#endif
