#include "base/json_read.h"

#include <math.h>
#include <stdlib.h>

#include "base/os.h"

enum { MAX_DEPTH = 16, MAX_DIGITS = 38, MAX_NUMBER_BYTES = 48 };
#define EXACT_IN_DOUBLE (INT64_C(1) << 53)

bool ct_json_more(ct_span *text) {
    if (text->length && (unsigned char)*text->text <= ' ')
        ct_skip_any(text, " \t\r\n");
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
    return text->length && *text->text == '"' && take_mark(text, '"');
}

static bool take_value(ct_span *text, int depth) {
    if (!ct_json_more(text) || depth > MAX_DEPTH)
        return false;
    bool object = take_mark(text, '{');
    if (!object && !take_mark(text, '['))
        return *text->text == '"'
                   ? take_string(text)
                   : ct_skip_any(text, "0123456789+-.eE") || ct_take(text, "true|false|null");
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

void ct_json_members(ct_span object, const char *const *keys, size_t count, ct_span *values) {
    for (size_t i = 0; i < count; i++)
        values[i] = ct_span_of("");
    ct_span name, value;
    size_t found = 0;
    for (char mark = '{';
         found < count && take_mark(&object, mark) && ct_json_take(&object, &name) &&
         take_mark(&object, ':') && ct_json_take(&object, &value);
         mark = ',')
        for (size_t i = 0; i < count; i++)
            if (!values[i].length &&
                ct_span_equals((ct_span){name.text + 1, name.length - 2}, keys[i])) {
                values[i] = value;
                found++;
            }
}

ct_span ct_json_member(ct_span object, const char *key) {
    ct_span value;
    ct_json_members(object, &key, 1, &value);
    return value;
}

bool ct_json_next(ct_span *array, ct_span *element) {
    return (take_mark(array, '[') || take_mark(array, ',')) && ct_json_take(array, element);
}

bool ct_json_read_real(ct_span value, double *real) {
    char digits[MAX_NUMBER_BYTES] = {0}, *end;
    if (!value.length || value.length >= sizeof digits)
        return false;
    memcpy(digits, value.text, value.length);
    *real = ct_os_read_real(digits, &end);
    return end == digits + value.length;
}

/* Tools that read numbers as doubles may write 1e+15 or 12.0, and lose the digits past 2^53. */
bool ct_json_read_integer(ct_span value, __int128 *integer) {
    double real;
    if (ct_json_read_real(value, &real)) {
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
    return digits > 0 && ct_span_equals(value, "\"");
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

bool ct_json_read_string(ct_span value, char *text, size_t *length) {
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
