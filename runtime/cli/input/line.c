#include "input/line.h"

#include "base/utf8.h"

bool line_is_empty(ct_span line) {
    return ct_span_strip_start(line, CT_SPACES | CT_DELIMITERS | CT_QUOTES | CT_BARS).length == 0;
}

bool starts_with_formula_error(ct_span text) {
    static const char *const ERRORS[] = {"#N/A",   "#REF!", "#VALUE!", "#NAME?", "#DIV/0!",
                                         "#NULL!", "#NUM!", "#SPILL!", "#CALC!", "#ERROR!"};
    for (size_t i = 0; i < sizeof ERRORS / sizeof *ERRORS; i++)
        if (ct_span_starts_with(text, ERRORS[i]))
            return true;
    return false;
}

bool line_is_comment(ct_span line) {
    line = ct_span_strip_start(line, CT_SPACES | CT_QUOTES);
    return line.length > 0 && line.text[0] == '#' && !starts_with_formula_error(line);
}

bool line_starts_with_id(ct_span line) {
    line = ct_span_strip_start(line, CT_SPACES | CT_QUOTES);
    return line.length > 1 && line.text[0] == '#' && ct_is_digit(line.text[1]);
}

ct_span line_content(ct_span line) {
    const char *comment = memchr(line.text, '#', line.length);
    if (comment && !starts_with_formula_error(ct_span_from(line, (size_t)(comment - line.text))))
        line.length = (size_t)(comment - line.text);
    if (line_is_empty(line))
        return (ct_span){line.text, 0};
    ct_span bare = ct_span_strip(line, CT_SPACES | CT_DELIMITERS | CT_QUOTES);
    if (bare.length == line.length)
        return bare;
    bool several_quoted =
        memchr(bare.text, '"', bare.length) || memchr(bare.text, '\'', bare.length);
    return several_quoted ? ct_span_strip(line, CT_SPACES | CT_DELIMITERS) : bare;
}

char line_declared_delimiter(ct_span line) {
    line = ct_span_strip_start(line, CT_SPACES | CT_QUOTES);
    bool declared = ct_take(&line, "sep=") && line.length > 0 &&
                    ct_is_among(line.text[0], ",;|:\t") && line_is_empty(ct_span_from(line, 1));
    return declared ? line.text[0] : '\0';
}

static bool has_utf16_mark(ct_span line) {
    return ct_span_starts_with(line, "\xFF\xFE") || ct_span_starts_with(line, "\xFE\xFF");
}

bool line_is_binary(ct_span line) {
    return has_utf16_mark(line) || memchr(line.text, '\0', line.length);
}

bool line_check_encoding(ct_span line, ct_error *error) {
    size_t sound = ct_utf8_text_length(line.text, line.length);
    if (sound == line.length)
        return true;
    if (line_is_binary(line))
        return fail(error, "the text is not UTF-8 (it looks like %s): save it as UTF-8 text",
                    has_utf16_mark(line) ? "UTF-16" : "UTF-16 or binary data");
    return fail(error, "the text is not UTF-8 (byte %zu of the line is 0x%02X): save it as UTF-8",
                sound + 1, (uint8_t)line.text[sound]);
}
