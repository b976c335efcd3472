#include "io/csv.h"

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

char csv_guess_delimiter(const char *line) {
    char found = ',';
    for (bool quoted = false; *line && found != '\t'; line++)
        if (*line == '"')
            quoted = !quoted;
        else if (!quoted && (*line == '\t' || *line == ';'))
            found = *line;
    return found;
}

size_t csv_split(char *line, char delimiter, char **cells, size_t capacity) {
    csv_cursor cursor = {.rest = {line, strlen(line)}, .delimiter = delimiter};
    buffer scratch = {0};
    size_t count = 0;
    span cell;
    for (size_t index = 0; csv_next(&cursor, &cell); index++) {
        span text = span_trim(csv_unquote(cell, &scratch));
        char *start = line + (cell.text - line);
        memmove(start, text.text, text.length);
        start[text.length] = '\0';
        if (index < capacity)
            cells[index] = start;
        if (text.length > 0)
            count = index + 1;
    }
    buffer_free(&scratch);
    return count;
}
