/* The writers of buffer.h that keep a user's text from being taken for anything else. */
#include "base/buffer.h"
#include "base/utf8.h"

void ct_buffer_printable(ct_buffer *out, const char *text, size_t length) {
    for (size_t at = 0, size; at < length; at += size) {
        uint32_t character;
        size = ct_utf8_decode(text + at, length - at, &character);
        if (size > 0 && !ct_utf8_is_control(character) && !ct_utf8_is_layout_mark(character)) {
            ct_buffer_add(out, text + at, size);
        } else {
            ct_buffer_printf(out, "\\x%02X", (uint8_t)text[at]);
            size = 1;
        }
    }
}

/* What both JSON and tab-separated text leave as it is. */
static size_t plain_length(const char *text, size_t length) {
    size_t at = 0;
    while (at < length && text[at] >= ' ' && text[at] <= '~' && text[at] != '"' && text[at] != '\\')
        at++;
    return at;
}

/* Returns how many bytes the character took. */
static size_t add_json_character(ct_buffer *out, const char *text, size_t length) {
    uint32_t character;
    size_t size = ct_utf8_decode(text, length, &character);
    if (size == 0) {
        ct_buffer_text(out, "\\ufffd");
        return 1;
    }
    if (character == '"' || character == '\\')
        ct_buffer_add(out, (char[]){'\\', (char)character}, 2);
    else if (character == '\n' || character == '\t')
        ct_buffer_text(out, character == '\n' ? "\\n" : "\\t");
    else if (ct_utf8_is_control(character) || ct_utf8_is_layout_mark(character))
        ct_buffer_printf(out, "\\u%04x", (unsigned)character);
    else
        ct_buffer_add(out, text, size);
    return size;
}

void ct_buffer_json(ct_buffer *out, const char *text, size_t length) {
    ct_buffer_char(out, '"');
    for (size_t at = 0; at < length;) {
        size_t plain = plain_length(text + at, length - at);
        ct_buffer_add(out, text + at, plain);
        at += plain;
        if (at < length)
            at += add_json_character(out, text + at, length - at);
    }
    ct_buffer_char(out, '"');
}

/* What follows the sign of a number as a spreadsheet shows it: -1,5, +1e-3, -4%, -$2.50. */
static bool is_signed_number(ct_span rest) {
    ct_skip(&rest, ct_span_starts_with(rest, "$"));
    ct_skip_any(&rest, ".,");
    if (!ct_skip_any(&rest, "0123456789.,"))
        return false;
    if (rest.length > 0 && ct_take(&rest, "e-|e+|e") && !ct_skip_any(&rest, "0123456789"))
        return false;
    ct_skip(&rest, ct_span_starts_with(rest, "%"));
    ct_skip_any(&rest, " ");
    return rest.length == 0;
}

static bool opens_formula(ct_span cell) {
    if (ct_is_among(*cell.text, "\t\r"))
        return true;
    cell = ct_span_strip_start(cell, CT_SPACES);
    /* Spreadsheets for Chinese and Japanese run the full-width forms of = + - and @ too. */
    if (ct_span_starts_with(cell, "\xEF"))
        return ct_take(&cell, "\uFF1D|\uFF0B|\uFF0D|\uFF20");
    if (cell.length > 1 && ct_is_among(*cell.text, "+-"))
        return !is_signed_number(ct_span_from(cell, 1));
    return cell.length > 0 && ct_is_among(*cell.text, "=@");
}

static inline bool is_formula(const char *text, size_t length) {
    bool starts_as_most_do = length == 0 || (int8_t)text[0] > '@' || ct_is_digit(text[0]);
    return !starts_as_most_do && opens_formula((ct_span){text, length});
}

/* Semicolons and tabs count too: some spreadsheets split on them. */
static bool needs_quotes(const char *text, size_t length) {
    static const bool IS_MARK[256] = {[','] = true, ['"'] = true, [';'] = true};
    bool found = false;
    for (size_t at = 0; at < length; at++)
        found |= IS_MARK[(uint8_t)text[at]] | ((uint8_t)text[at] < ' ');
    return found;
}

void ct_buffer_csv(ct_buffer *out, const char *text, size_t length) {
    bool quoted = needs_quotes(text, length);
    if (quoted)
        ct_buffer_char(out, '"');
    if (is_formula(text, length))
        ct_buffer_char(out, '\'');
    if (!quoted) {
        ct_buffer_add(out, text, length);
        return;
    }
    for (size_t at = 0; at < length; at++) {
        if (text[at] == '"')
            ct_buffer_char(out, '"');
        ct_buffer_char(out, text[at]);
    }
    ct_buffer_char(out, '"');
}

void ct_buffer_tsv(ct_buffer *out, const char *text, size_t length) {
    /* A spreadsheet takes opening quotes away before it looks for a formula. */
    size_t quotes = 0;
    while (quotes < length && text[quotes] == '"')
        quotes++;
    if (is_formula(text + quotes, length - quotes))
        ct_buffer_char(out, '\'');
    size_t plain = plain_length(text, length);
    ct_buffer_add(out, text, plain);
    for (size_t at = plain, size; at < length; at += size) {
        uint32_t character = (uint8_t)text[at];
        size = character < 0x80 ? 1 : ct_utf8_decode(text + at, length - at, &character);
        if (size == 0 || ct_utf8_is_control(character))
            ct_buffer_char(out, ' ');
        else if (size == 1)
            ct_buffer_char(out, text[at]);
        else
            ct_buffer_add(out, text + at, size);
        size += size == 0;
    }
}
