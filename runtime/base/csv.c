#include "base/csv.h"

static size_t leading_spaces(ct_span text) {
    size_t count = 0;
    while (count < text.length && text.text[count] == ' ')
        count++;
    return count;
}

size_t ct_csv_quoted_size(ct_span text) {
    for (size_t at = 1; at < text.length; at++)
        if (text.text[at] == '"' && (++at == text.length || text.text[at] != '"'))
            return at;
    return 0;
}

bool ct_csv_next(ct_csv_cursor *cursor, ct_span *cell) {
    if (cursor->at_end)
        return false;
    ct_span rest = cursor->rest;
    size_t quoted_end = cursor->delimiter == ' ' ? 0 : leading_spaces(rest);
    bool quoted = quoted_end < rest.length && rest.text[quoted_end] == '"';
    if (quoted) {
        size_t size = ct_csv_quoted_size(ct_span_from(rest, quoted_end));
        if (size == 0)
            cursor->fault = "a quote is opened and never closed";
        quoted_end = size > 0 ? quoted_end + size : rest.length;
    }
    size_t end = quoted_end;
    while (end < rest.length && rest.text[end] != cursor->delimiter)
        end++;
    *cell = (ct_span){rest.text, end};
    /* "Big" Jim is harmless, but across lines it means that a stray quote has swallowed rows. */
    if (quoted && ct_span_trim(ct_span_from(*cell, quoted_end)).length > 0 &&
        ct_span_line_breaks(*cell) > 0)
        cursor->fault = "a quote is opened and not closed at the end of a cell";
    cursor->at_end = end == rest.length;
    cursor->rest = ct_span_from(rest, end + !cursor->at_end);
    return true;
}

ct_span ct_csv_unquote(ct_span cell, ct_buffer *scratch) {
    ct_span text = ct_span_from(cell, leading_spaces(cell));
    size_t size = ct_span_starts_with(text, "\"") ? ct_csv_quoted_size(text) : 0;
    if (size == 0 || ct_span_trim(ct_span_from(text, size)).length > 0)
        return cell;
    ct_span inside = {text.text + 1, size - 2};
    if (!memchr(inside.text, '"', inside.length))
        return inside;
    scratch->size = 0;
    for (size_t at = 0; at < inside.length; at += 1 + (inside.text[at] == '"'))
        ct_buffer_char(scratch, inside.text[at]);
    return (ct_span){scratch->bytes, scratch->size};
}
