/* Stakes as people write them. */
#include <math.h>

#include "base/os.h"
#include "base/span.h"
#include "base/utf8.h"
#include "card_words.h"
#include "error.h"

enum { LONGEST_AMOUNT = 40 };

#define CURRENCIES "$|€|£|¥"

static bool is_missing(ct_span item) {
    ct_position at = (ct_position)item.text;
    return item.length == 0 || ct_missing_value_length(at, at + item.length) == item.length;
}

static ct_span without_currency(ct_span item) {
    ct_take(&item, CURRENCIES);
    for (size_t length = 1; length < item.length; length++) {
        ct_span end = ct_span_from(item, length);
        if (ct_take(&end, CURRENCIES) && end.length == 0)
            item.length = length;
    }
    return ct_span_trim(item);
}

static bool precedes_three_digits(const char *mark, const char *end) {
    size_t digits = 0;
    while (mark + 1 + digits < end && ct_is_digit(mark[1 + digits]))
        digits++;
    return digits == 3;
}

static bool has_decimal_comma(ct_span text) {
    for (const char *at = text.text, *end = at + text.length; at < end; at++)
        if (*at == ',' && !precedes_three_digits(at, end))
            return true;
    return false;
}

/* The last comma or point marks the decimals, unless its kind comes more than once. */
static const char *decimal_mark(const char *text) {
    const char *comma = strrchr(text, ','), *point = strrchr(text, '.');
    const char *last = !comma || (point && point > comma) ? point : comma;
    return last && last == strchr(text, *last) ? last : NULL;
}

/* As in 1,500. A point is taken for the decimals unless something speaks against that. */
static bool is_ambiguous(const char *text, bool doubts_point) {
    const char *mark = decimal_mark(text);
    return mark && mark == strpbrk(text, ",.") && precedes_three_digits(mark, strchr(mark, '\0')) &&
           (*mark == ',' || (doubts_point && mark > text && text[0] != '0'));
}

/* Leaves a point for the decimals. False if another mark is not at a place of thousands. */
static bool drop_thousands_marks(char *text) {
    const char *decimals = decimal_mark(text), *end = strchr(text, '\0');
    char *kept = text;
    for (const char *at = text; at < end; at++) {
        if (at == decimals)
            *kept++ = '.';
        else if (!ct_is_among(*at, ",."))
            *kept++ = *at;
        else if (!precedes_three_digits(at, end))
            return false;
    }
    *kept = '\0';
    return true;
}

static ct_status read_amount(ct_span item, bool among_decimal_commas, double *amount,
                             ct_error *error) {
    *amount = NAN;
    if (is_missing(item))
        return CT_OK;
    int shown = (int)ct_utf8_cut(item.text, item.length, LONGEST_AMOUNT);
    ct_span number = without_currency(item);
    char text[LONGEST_AMOUNT + 1] = "", *end = text;
    if (number.length <= LONGEST_AMOUNT && !memchr(number.text, '\0', number.length))
        memcpy(text, number.text, number.length);
    if (is_ambiguous(text, among_decimal_commas || number.length < item.length))
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "the %s in the stake '%.*s' may mark thousands or decimals: leave it out, "
                       "or write a point and other than three decimals",
                       strchr(text, ',') ? "comma" : "point", shown, item.text);
    if (drop_thousands_marks(text) && text[0] != '-' && !text[strspn(text, "0123456789.eE+-")])
        *amount = ct_os_read_real(text, &end);
    if (end == text || *end || !isfinite(*amount))
        return CT_FAIL(error, CT_ERR_SYNTAX, "'%.*s' is not a stake: give a number of 0 or more",
                       shown, item.text);
    return CT_OK;
}

/* Nobody writes a stake of 50 as 050, so in 1,050 the comma marks thousands. */
static bool has_thousands_comma(ct_span text) {
    for (const char *at = text.text, *end = at + text.length; at < end; at++)
        if (*at == ',' && precedes_three_digits(at, end) && at[1] == '0')
            return true;
    return false;
}

/* The first of these that the text has is what parts its amounts. */
static char separator_of(ct_span text) {
    const char *choice = "|;,/\t ";
    while (choice[1] && !memchr(text.text, *choice, text.length))
        choice++;
    return *choice;
}

static ct_span without_brackets(ct_span text) {
    if (text.length >= 2 && ct_is_among(text.text[0], "[({") &&
        ct_is_among(text.text[text.length - 1], "])}"))
        return ct_span_trim((ct_span){text.text + 1, text.length - 2});
    return text;
}

ct_status ct_stakes_parse(const char *text, size_t length, double *stakes, size_t capacity,
                          size_t *count, ct_error *error) {
    *count = 0;
    ct_span rest = without_brackets(ct_span_trim((ct_span){length ? text : "", length}));
    if (is_missing(rest))
        return CT_FAIL(error, CT_ERR_SYNTAX, "there are no stakes");
    char separator = separator_of(rest);
    if (separator == ',' && has_thousands_comma(rest))
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "commas part the stakes, and one seems to mark thousands: leave it out, or "
                       "part the stakes with ;");
    for (bool decimal_commas = separator != ',' && has_decimal_comma(rest);; ++*count) {
        if (*count == capacity)
            return CT_FAIL(error, CT_ERR_ARGUMENT, "there are more than %zu stakes", capacity);
        const char *end = memchr(rest.text, separator, rest.length);
        ct_span item = {rest.text, end ? (size_t)(end - rest.text) : rest.length};
        ct_status status = read_amount(ct_span_strip(item, CT_SPACES | CT_QUOTES), decimal_commas,
                                       &stakes[*count], error);
        if (status != CT_OK || !end) {
            *count += status == CT_OK;
            return status;
        }
        rest = ct_span_trim(ct_span_from(rest, item.length + 1));
    }
}
