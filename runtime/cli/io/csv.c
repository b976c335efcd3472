#include "io/csv.h"

#include "io/utf8.h"

static size_t leading_spaces(span text) {
    size_t count = 0;
    while (count < text.length && text.text[count] == ' ')
        count++;
    return count;
}

size_t csv_quoted_size(span text) {
    for (size_t at = 1; at < text.length; at++)
        if (text.text[at] == '"' && (++at == text.length || text.text[at] != '"'))
            return at;
    return 0;
}

static bool has_line_break(span text) {
    return memchr(text.text, '\n', text.length) || memchr(text.text, '\r', text.length);
}

bool csv_next(csv_cursor *cursor, span *cell) {
    if (cursor->at_end)
        return false;
    span rest = cursor->rest;
    size_t quoted_end = cursor->delimiter == ' ' ? 0 : leading_spaces(rest);
    bool quoted = quoted_end < rest.length && rest.text[quoted_end] == '"';
    if (quoted) {
        size_t size = csv_quoted_size(span_from(rest, quoted_end));
        if (size == 0)
            cursor->fault = "a quote is opened and never closed";
        quoted_end = size > 0 ? quoted_end + size : rest.length;
    }
    size_t end = quoted_end;
    while (end < rest.length && rest.text[end] != cursor->delimiter)
        end++;
    *cell = (span){rest.text, end};
    /* "Big" Jim is harmless, but across lines it means that a stray quote has swallowed rows. */
    if (quoted && span_trim(span_from(*cell, quoted_end)).length > 0 && has_line_break(*cell))
        cursor->fault = "a quote is opened and not closed at the end of a cell";
    cursor->at_end = end == rest.length;
    cursor->rest = span_from(rest, end + !cursor->at_end);
    return true;
}

span csv_unquote(span cell, buffer *scratch) {
    span text = span_from(cell, leading_spaces(cell));
    size_t size = span_starts_with(text, "\"") ? csv_quoted_size(text) : 0;
    if (size == 0 || span_trim(span_from(text, size)).length > 0)
        return cell;
    span inside = {text.text + 1, size - 2};
    if (!memchr(inside.text, '"', inside.length))
        return inside;
    scratch->size = 0;
    for (size_t at = 0; at < inside.length; at += 1 + (inside.text[at] == '"'))
        buffer_char(scratch, inside.text[at]);
    return (span){scratch->bytes, scratch->size};
}

/* The text of the cell at `at`, and where the cell ends. NULL if it is not plain. */
static const char *read_plain_cell(const char *at, const char *end, char delimiter, span *text) {
    if (at < end && *at == '"') {
        const char *quote = memchr(at + 1, '"', (size_t)(end - at - 1));
        if (!quote || (quote + 1 < end && quote[1] != delimiter))
            return NULL;
        *text = (span){at + 1, (size_t)(quote - at - 1)};
        return quote + 1;
    }
    span rest = {at, (size_t)(end - at)};
    if (span_starts_with(span_from(rest, leading_spaces(rest)), "\""))
        return NULL;
    const char *next = memchr(at, delimiter, rest.length);
    *text = (span){at, next ? (size_t)(next - at) : rest.length};
    return at + text->length;
}

bool csv_split_plain(span text, char delimiter, plain_line *line) {
    const char *at = text.text;
    const char *end = memchr(at, '\n', text.length < PLAIN_BYTES ? text.length : PLAIN_BYTES);
    if (!end || span_starts_with(text, UTF8_BYTE_ORDER_MARK))
        return false;
    line->size = (size_t)(end - at) + 1;
    end -= end > at && end[-1] == '\r';
    if (memchr(at, '\r', (size_t)(end - at)))
        return false;
    for (line->width = 0; line->width < PLAIN_CELLS; at++) {
        at = read_plain_cell(at, end, delimiter, &line->cells[line->width++]);
        if (!at || at == end)
            return at == end;
    }
    return false;
}
