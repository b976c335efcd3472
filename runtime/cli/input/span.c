#include "input/span.h"

#include <ctype.h>
#include <strings.h>

#include "base/utf8.h"

enum { SPACE = 1, DELIMITER = 2, QUOTE = 4, BAR = 8 };

static unsigned kind_of(uint32_t character) {
    static const uint8_t ASCII[128] = {
        [' '] = SPACE,     ['\t'] = SPACE,    ['\r'] = SPACE, ['\n'] = SPACE, ['\f'] = SPACE,
        [','] = DELIMITER, [';'] = DELIMITER, ['"'] = QUOTE,  ['\''] = QUOTE, ['|'] = BAR};
    if (character < 128)
        return ASCII[character];
    bool is_space = character == 0xA0 || (character >= 0x2000 && character <= 0x200B) ||
                    character == 0x202F || character == 0x3000 || character == 0xFEFF;
    return is_space ? SPACE : 0;
}

/* The size of the character at the start, if it is of one of these kinds, or else 0. */
static inline size_t size_if_kind(ct_span text, unsigned kinds) {
    uint32_t character = (uint8_t)text.text[0];
    size_t size = character < 128 ? 1 : ct_utf8_decode(text.text, text.length, &character);
    return kind_of(character) & kinds ? size : 0;
}

static inline ct_span trim_start(ct_span text, unsigned kinds) {
    for (size_t size; text.length > 0 && (size = size_if_kind(text, kinds)) > 0;)
        text = ct_span_from(text, size);
    return text;
}

static inline ct_span trim(ct_span text, unsigned kinds) {
    text = trim_start(text, kinds);
    while (text.length > 0) {
        size_t last = text.length - 1;
        while (last > 0 && (text.text[last] & 0xC0) == 0x80)
            last--;
        if (size_if_kind(ct_span_from(text, last), kinds) != text.length - last)
            break;
        text.length = last;
    }
    return text;
}

bool ct_span_is(ct_span text, const char *word) {
    return text.length == strlen(word) && strncasecmp(text.text, word, text.length) == 0;
}

ct_span ct_span_trim(ct_span text) {
    return trim(text, SPACE);
}

bool line_is_empty(ct_span line) {
    return trim_start(line, SPACE | DELIMITER | QUOTE | BAR).length == 0;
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
    line = trim_start(line, SPACE | QUOTE);
    return line.length > 0 && line.text[0] == '#' && !starts_with_formula_error(line);
}

bool line_starts_with_id(ct_span line) {
    line = trim_start(line, SPACE | QUOTE);
    return line.length > 1 && line.text[0] == '#' && isdigit((uint8_t)line.text[1]);
}

ct_span line_content(ct_span line) {
    const char *comment = memchr(line.text, '#', line.length);
    if (comment && !starts_with_formula_error(ct_span_from(line, (size_t)(comment - line.text))))
        line.length = (size_t)(comment - line.text);
    if (line_is_empty(line))
        return (ct_span){line.text, 0};
    ct_span bare = trim(line, SPACE | DELIMITER | QUOTE);
    if (bare.length == line.length)
        return bare;
    bool several_quoted =
        memchr(bare.text, '"', bare.length) || memchr(bare.text, '\'', bare.length);
    return several_quoted ? trim(line, SPACE | DELIMITER) : bare;
}

char line_declared_delimiter(ct_span line) {
    line = trim_start(line, SPACE | QUOTE);
    size_t at = strlen("sep=");
    bool declared = line.length > at && ct_span_is((ct_span){line.text, at}, "sep=") &&
                    line.text[at] != '\0' && strchr(",;|:\t", line.text[at]) &&
                    line_is_empty(ct_span_from(line, at + 1));
    return declared ? line.text[at] : '\0';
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
