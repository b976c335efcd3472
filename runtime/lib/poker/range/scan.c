#include "poker/range/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/span.h"
#include "error.h"

enum { LONGEST_QUOTE = 48, HUGE_EXPONENT = 100000 };

static bool at_one_of(const ct_scanner *text, const char *characters) {
    return text->at < text->end && ct_is_among((char)*text->at, characters);
}

static bool at_digit(const ct_scanner *text) {
    return text->at < text->end && ct_is_digit((char)*text->at);
}

static bool advance(ct_scanner *text, size_t length) {
    text->at += length;
    return length != 0;
}

/* Brackets can hold a weight, and "AK (75)" must not be read as two hands. */
static size_t separator_length(const ct_scanner *text) {
    return text->at == text->end || at_one_of(text, "[]()")
               ? 0
               : ct_separator_length(text->at, text->end);
}

static size_t space_length(const ct_scanner *text) {
    bool may_be_space = at_one_of(text, " \t") || (text->at < text->end && *text->at >= 0x80);
    return may_be_space ? separator_length(text) : 0;
}

void ct_skip_spaces(ct_scanner *text) {
    while (advance(text, space_length(text))) {
    }
}

void ct_skip_blanks(ct_scanner *text) {
    do
        ct_skip_spaces(text);
    while (advance(text, at_one_of(text, "\r\n")));
}

void ct_skip_separators(ct_scanner *text) {
    while (advance(text, separator_length(text))) {
    }
}

static size_t quote_length(const ct_scanner *text) {
    unsigned code = ct_wide_character(text->at, text->end);
    return code >= 0x2018 && code <= 0x201F ? 3 : at_one_of(text, "\"'");
}

static bool scan_key(ct_scanner *text, ct_scanner *key) {
    ct_scanner ahead = *text;
    if (!advance(&ahead, quote_length(&ahead)))
        return false;
    *key = ahead;
    while (ahead.at < ahead.end && !quote_length(&ahead))
        ahead.at++;
    key->end = ahead.at;
    advance(&ahead, quote_length(&ahead));
    ct_skip_blanks(&ahead);
    if (!at_one_of(&ahead, ":"))
        return false;
    ahead.piece = text->at;
    *text = ahead;
    return true;
}

bool ct_skip_to_key(ct_scanner *text, ct_scanner *key) {
    do {
        if (scan_key(text, key))
            return true;
    } while (advance(text, separator_length(text)));
    return false;
}

bool ct_at_piece_end(const ct_scanner *text) {
    return text->at == text->end || at_one_of(text, "[]") || separator_length(text);
}

bool ct_scan_char(ct_scanner *text, char wanted) {
    return advance(text, text->at < text->end && *text->at == (unsigned char)wanted);
}

bool ct_scan_word(ct_scanner *text, const char *lower_case) {
    size_t length = 0;
    for (; lower_case[length]; length++)
        if (text->at + length == text->end || (text->at[length] | 0x20) != lower_case[length])
            return false;
    return advance(text, length);
}

bool ct_scan_rank(ct_scanner *text, unsigned *rank) {
    return text->at < text->end && advance(text, ct_read_rank(text->at, text->end, rank));
}

bool ct_scan_suit(ct_scanner *text, unsigned *suit) {
    return advance(text, ct_read_suit(text->at, text->end, suit));
}

bool ct_scan_sign(ct_scanner *text, char wanted) {
    ct_scanner ahead = *text;
    ct_skip_spaces(&ahead);
    return ct_scan_char(&ahead, wanted) && advance(text, (size_t)(ahead.at - text->at));
}

bool ct_scan_dash(ct_scanner *text) {
    ct_scanner ahead = *text;
    ct_skip_spaces(&ahead);
    /* Word processors turn a hyphen into one of the dashes from U+2010 on, or a minus sign. */
    unsigned code = ct_wide_character(ahead.at, ahead.end);
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
        return advance(text, (size_t)(ahead.at - text->at) + 3);
    return ct_scan_sign(text, '-');
}

/* Adds a run of digits to the number, and gives how many there were. */
static long scan_digits(ct_scanner *text, ct_number *number) {
    ct_position start = text->at;
    for (size_t kept = strlen(number->digits); at_digit(text); text->at++) {
        if (kept == CT_NUMBER_DIGITS)
            number->exponent++;
        else if (kept || *text->at != '0')
            number->digits[kept++] = (char)*text->at;
    }
    return text->at - start;
}

static void scan_exponent(ct_scanner *text, ct_number *number) {
    ct_scanner ahead = *text;
    if (!ct_scan_word(&ahead, "e"))
        return;
    bool negative = !ct_scan_char(&ahead, '+') && ct_scan_char(&ahead, '-');
    if (!at_digit(&ahead))
        return;
    long exponent = 0;
    for (; at_digit(&ahead); ahead.at++)
        if (exponent < HUGE_EXPONENT)
            exponent = 10 * exponent + (*ahead.at - '0');
    number->exponent += negative ? -exponent : exponent;
    *text = ahead;
}

bool ct_scan_number(ct_scanner *text, const char *points, ct_number *number) {
    ct_scanner ahead = *text;
    *number = (ct_number){0};
    long whole_digits = scan_digits(&ahead, number), fraction_digits = 0;
    if (advance(&ahead, at_one_of(&ahead, points)))
        fraction_digits = scan_digits(&ahead, number);
    if (whole_digits + fraction_digits == 0)
        return false;
    number->exponent -= fraction_digits;
    scan_exponent(&ahead, number);
    number->is_bare_integer = ahead.at - text->at == whole_digits;
    *text = ahead;
    return true;
}

double ct_number_value(const ct_number *number, int shift) {
    /* With no decimal point in it, the text means the same in every locale. */
    char plain[CT_NUMBER_DIGITS + 32];
    snprintf(plain, sizeof plain, "0%se%ld", number->digits, number->exponent + shift);
    return strtod(plain, NULL);
}

ct_status ct_scan_fail(const ct_scanner *text, ct_status status, const char *reason) {
    ct_scanner rest = *text;
    while (rest.at < rest.end && rest.at - rest.piece <= LONGEST_QUOTE && !separator_length(&rest))
        rest.at++;
    size_t length = (size_t)(rest.at - rest.piece);
    bool cut = length > LONGEST_QUOTE;
    if (cut)
        for (length = LONGEST_QUOTE; length > 1 && (rest.piece[length] & 0xC0) == 0x80;)
            length--;
    char quote[LONGEST_QUOTE + 1] = "";
    for (size_t i = 0; i < length; i++)
        quote[i] = rest.piece[i] ? (char)rest.piece[i] : '?';
    return CT_FAIL(text->error, status, "'%s%s': %s", quote, cut ? "..." : "", reason);
}

bool ct_is_any_hand(ct_scanner text) {
    ct_skip_separators(&text);
    bool found = ct_scan_word(&text, CT_ANY_HAND);
    ct_skip_separators(&text);
    return found && text.at == text.end;
}
