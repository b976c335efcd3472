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

/* A comma before three digits marks thousands, and any other one the decimals. False if a lone
 * comma could be either, as in 1,500. */
static bool drop_commas(char *text) {
    const char *first = strchr(text, ',');
    bool is_lone = first && first == strrchr(text, ',') && !strchr(text, '.');
    char *end = text;
    for (const char *at = text; *at; at++) {
        bool marks_thousands = *at == ',' && strspn(at + 1, "0123456789") == 3;
        if (marks_thousands && is_lone)
            return false;
        if (!marks_thousands)
            *end++ = (char)(*at == ',' && is_lone ? '.' : *at);
    }
    *end = '\0';
    return true;
}

static ct_status read_amount(ct_span item, double *amount, ct_error *error) {
    *amount = NAN;
    if (is_missing(item))
        return CT_OK;
    int shown = (int)ct_utf8_cut(item.text, item.length, LONGEST_AMOUNT);
    ct_span number = without_currency(item);
    char text[LONGEST_AMOUNT + 1] = "", *end = text;
    if (number.length <= LONGEST_AMOUNT && !memchr(number.text, '\0', number.length))
        memcpy(text, number.text, number.length);
    if (!drop_commas(text))
        return CT_FAIL(
            error, CT_ERR_SYNTAX,
            "the comma in the stake '%.*s' may mark thousands or decimals: leave it out, "
            "or write a point",
            shown, item.text);
    if (text[0] != '-' && !text[strspn(text, "0123456789.eE+-")])
        *amount = ct_os_read_real(text, &end);
    if (end == text || *end || !isfinite(*amount))
        return CT_FAIL(error, CT_ERR_SYNTAX, "'%.*s' is not a stake: give a number of 0 or more",
                       shown, item.text);
    return CT_OK;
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
    for (char separator = separator_of(rest);; ++*count) {
        if (*count == capacity)
            return CT_FAIL(error, CT_ERR_ARGUMENT, "there are more than %zu stakes", capacity);
        const char *end = memchr(rest.text, separator, rest.length);
        ct_span item = {rest.text, end ? (size_t)(end - rest.text) : rest.length};
        ct_status status =
            read_amount(ct_span_strip(item, CT_SPACES | CT_QUOTES), &stakes[*count], error);
        if (status != CT_OK || !end) {
            *count += status == CT_OK;
            return status;
        }
        rest = ct_span_trim(ct_span_from(rest, item.length + 1));
    }
}
