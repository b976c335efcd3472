#include "json.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DEPTH = 16, MAX_DIGITS = 38, MAX_NUMBER_BYTES = 48 };
#define EXACT_IN_DOUBLE (INT64_C(1) << 53)

bool ct_json_more(ct_span *text) {
    while (text->length && ct_is_among(*text->text, " \t\r\n"))
        ct_skip(text, 1);
    return text->length > 0;
}

static bool take_mark(ct_span *text, char mark) {
    bool found = ct_json_more(text) && *text->text == mark;
    ct_skip(text, found);
    return found;
}

static bool take_string(ct_span *text) {
    if (!take_mark(text, '"'))
        return false;
    while (text->length && *text->text != '"' && *text->text != '\n')
        ct_skip(text, *text->text == '\\' && text->length > 1 ? 2 : 1);
    return ct_take(text, "\"");
}

static bool take_scalar(ct_span *text) {
    const char *start = text->text;
    if (ct_take(text, "true|false|null"))
        return true;
    while (text->length && ct_is_among(*text->text, "0123456789+-.eE"))
        ct_skip(text, 1);
    return text->text != start;
}

static bool take_value(ct_span *text, int depth) {
    if (!ct_json_more(text) || depth > MAX_DEPTH)
        return false;
    bool object = take_mark(text, '{');
    if (!object && !take_mark(text, '['))
        return *text->text == '"' ? take_string(text) : take_scalar(text);
    char close = object ? '}' : ']';
    if (take_mark(text, close))
        return true;
    do {
        if ((object && !(take_string(text) && take_mark(text, ':'))) ||
            !take_value(text, depth + 1))
            return false;
    } while (take_mark(text, ','));
    return take_mark(text, close);
}

bool ct_json_take(ct_span *text, ct_span *value) {
    ct_json_more(text);
    value->text = text->text;
    bool taken = take_value(text, 0);
    value->length = (size_t)(text->text - value->text);
    return taken;
}

ct_span ct_json_member(ct_span object, const char *key) {
    ct_span name, value;
    for (char mark = '{'; take_mark(&object, mark) && ct_json_take(&object, &name) &&
                          take_mark(&object, ':') && ct_json_take(&object, &value);
         mark = ',')
        if (ct_json_is((ct_span){name.text + 1, name.length - 2}, key))
            return value;
    return ct_span_of("");
}

bool ct_json_next(ct_span *array, ct_span *element) {
    return (take_mark(array, '[') || take_mark(array, ',')) && ct_json_take(array, element);
}

bool ct_json_is(ct_span value, const char *literal) {
    return value.length == strlen(literal) && memcmp(value.text, literal, value.length) == 0;
}

/* The caller's locale may have a decimal comma. Until leave_c_locale, this thread's does not. */
static locale_t enter_c_locale(void) {
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_c_locale(locale_t before) {
    locale_t ours = uselocale(before);
    if (ours != before)
        freelocale(ours);
}

bool ct_json_real(ct_span value, double *real) {
    char digits[MAX_NUMBER_BYTES] = {0}, *end;
    if (!value.length || value.length >= sizeof digits)
        return false;
    memcpy(digits, value.text, value.length);
    locale_t before = enter_c_locale();
    *real = strtod(digits, &end);
    leave_c_locale(before);
    return end == digits + value.length;
}

/* Tools that read numbers as doubles may write 1e+15 or 12.0, and lose the digits past 2^53. */
bool ct_json_integer(ct_span value, ct_wide *integer) {
    double real;
    if (ct_json_real(value, &real)) {
        bool exact = fabs(real) < EXACT_IN_DOUBLE && real == floor(real);
        *integer = exact ? (int64_t)real : 0;
        return exact;
    }
    if (!ct_take(&value, "\""))
        return false;
    int sign = ct_take(&value, "-") ? -1 : 1, digits = 0;
    for (*integer = 0; digits < MAX_DIGITS && ct_is_digit(*value.text);
         ct_skip(&value, 1), digits++)
        *integer = *integer * 10 + sign * (*value.text - '0');
    return digits > 0 && ct_json_is(value, "\"");
}

static int take_escape(ct_span *text) {
    if (ct_take(text, "n"))
        return '\n';
    if (!ct_take(text, "u00") || text->length < 2)
        return -1;
    char hex[] = {text->text[0], text->text[1], 0}, *end;
    long code = strtol(hex, &end, 16);
    ct_skip(text, 2);
    return *end || code > 0x7F ? -1 : (int)code;
}

bool ct_json_string(ct_span value, char *text, size_t *length) {
    if (!ct_take(&value, "\""))
        return false;
    value.length--;
    for (*length = 0; value.length;) {
        int letter = (unsigned char)*value.text;
        ct_skip(&value, 1);
        if (letter == '\\' && (letter = take_escape(&value)) < 0)
            return false;
        text[(*length)++] = (char)letter;
    }
    return true;
}

void ct_json_write_integer(ct_writer *writer, ct_wide integer) {
    ct_wide size = integer < 0 ? -integer : integer;
    const char *quote = size < EXACT_IN_DOUBLE ? "" : "\"";
    char digits[MAX_NUMBER_BYTES], *first = digits + sizeof digits;
    *--first = 0;
    do
        *--first = (char)('0' + size % 10);
    while ((size /= 10) > 0);
    ct_write(writer, "%s%s%s%s", quote, integer < 0 ? "-" : "", first, quote);
}

void ct_json_write_real(ct_writer *writer, double real) {
    char digits[MAX_NUMBER_BYTES] = "null";
    locale_t before = enter_c_locale();
    for (int precision = 15; precision <= 17 && isfinite(real); precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, real);
        if (strtod(digits, NULL) == real)
            break;
    }
    leave_c_locale(before);
    ct_write(writer, "%s", digits);
}
