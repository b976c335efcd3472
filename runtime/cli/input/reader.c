#include "input/reader.h"

#include "base/csv.h"
#include "base/utf8.h"

static bool starts_cell(const framing *rules, ct_span line, size_t at) {
    while (at > 0 && line.text[at - 1] == ' ' && rules->delimiters[0] != ' ')
        at--;
    return at == 0 || ct_is_among(line.text[at - 1], rules->delimiters);
}

/* Such a line may be free text, or a row with an id such as #A1. A # that is a cell by itself names
 * a column. */
static bool may_be_comment(const framing *rules, ct_span line) {
    return !rules->has_no_comments && ct_span_starts_with(line, "#") && line_is_comment(line) &&
           !line_starts_with_id(line) &&
           !(line.length > 1 && line.text[1] != ' ' && strchr(rules->delimiters, line.text[1]));
}

static bool ends_cell(const framing *rules, ct_span rest) {
    ct_skip_any(&rest, rules->delimiters[0] == ' ' ? "" : " ");
    return rest.length == 0 || ct_is_among(*rest.text, rules->delimiters) ||
           ct_is_among(*rest.text, "\r\n");
}

typedef enum quoting { QUOTES_SOUND, QUOTE_UNCLOSED, QUOTE_STRAY } quoting;

/* Moves `*end` from the first line break to the first that is outside quotes. */
static quoting pass_quotes(const framing *rules, ct_span text, size_t *end) {
    quoting found = QUOTES_SOUND;
    for (size_t at = 0;;) {
        const char *quote = memchr(text.text + at, '"', *end - at);
        if (!quote)
            return found;
        at = (size_t)(quote - text.text);
        size_t size = starts_cell(rules, text, at) ? ct_csv_quoted_size(ct_span_from(text, at)) : 1;
        if (size == 0) {
            *end = text.length;
            return found == QUOTE_STRAY ? found : QUOTE_UNCLOSED;
        }
        at += size;
        if (at > *end) {
            found = ends_cell(rules, ct_span_from(text, at)) ? found : QUOTE_STRAY;
            *end = at + ct_span_line_length(ct_span_from(text, at));
        }
    }
}

/* Returns whether the end is certain. In what may be a comment, a quote holds a line break only if
 * it is closed soon, and at the end of a cell. */
static bool find_row_end(const framing *rules, ct_span text, size_t *end) {
    enum { LONGEST_HASH_ROW = MAX_LINE_BYTES / 2 };
    size_t first_break = *end = ct_span_line_length(text);
    ct_span first_line = ct_span_trim((ct_span){text.text, first_break});
    if (!may_be_comment(rules, first_line)) {
        pass_quotes(rules, text, end);
        return *end < text.length;
    }
    if (first_break >= LONGEST_HASH_ROW || ct_span_starts_with(first_line, "# "))
        return first_break < text.length;
    ct_span near = {text.text, text.length < LONGEST_HASH_ROW ? text.length : LONGEST_HASH_ROW};
    quoting found = pass_quotes(rules, near, end);
    bool is_too_long = *end == LONGEST_HASH_ROW;
    bool is_certain = *end < near.length || is_too_long || found == QUOTE_STRAY;
    if (found != QUOTES_SOUND || is_too_long)
        *end = first_break;
    return is_certain;
}

bool frame_line(const framing *rules, ct_span text, framed_line *line) {
    if (rules->record_size > 0) {
        size_t size = text.length < rules->record_size ? text.length : rules->record_size;
        *line = (framed_line){{text.text, size}, size, 1};
        return size == rules->record_size;
    }
    size_t mark =
        ct_span_starts_with(text, CT_UTF8_BYTE_ORDER_MARK) ? strlen(CT_UTF8_BYTE_ORDER_MARK) : 0;
    text = ct_span_from(text, mark);
    bool has_cells = rules->delimiters[0] != '\0';
    size_t end = has_cells ? 0 : ct_span_line_length(text);
    bool is_certain = has_cells ? find_row_end(rules, text, &end) : end < text.length;
    line->text = (ct_span){text.text, end};
    line->size = mark + ct_span_line_size(text, end);
    line->line_count = 1 + (has_cells ? ct_span_line_breaks(line->text) : 0);
    return is_certain;
}

/* Only reading from the start tells whether a line break is in quotes. */
static size_t whole_rows_size(const reader *from, ct_span text) {
    const char *delimiters = from->rules.delimiters;
    framed_line line;
    for (size_t size = 0;; size += line.size) {
        if (!delimiters[1])
            size += from->scanner->measure_plain_csv(text.text + size, text.length - size,
                                                     delimiters[0]);
        if (!frame_line(&from->rules, ct_span_from(text, size), &line))
            return size;
    }
}

static size_t whole_lines_size(const reader *from, ct_span text) {
    const framing *rules = &from->rules;
    if (rules->record_size > 0)
        return text.length - text.length % rules->record_size;
    if (rules->delimiters[0] && memchr(text.text, '"', text.length))
        return whole_rows_size(from, text);
    size_t size = text.length;
    for (; size > 0; size--)
        if (text.text[size - 1] == '\n' || text.text[size - 1] == '\r')
            break;
    return size;
}

bool reader_open(reader *from, const char *path) {
    *from = (reader){.scanner = scanner_choose(NULL)};
    if (!source_open(&from->input, path))
        return false;
    ct_buffer_reserve(&from->ahead, 0);
    return true;
}

void reader_close(reader *from) {
    source_close(&from->input);
    ct_buffer_free(&from->ahead);
}

static ct_span unused_text(const reader *from) {
    return ct_span_from(ct_buffer_span(&from->ahead), from->start);
}

/* Adds to `text`, which is the start of one line. It never holds more than the longest line allowed
 * and one byte of its end, so that the limit is exact wherever reads happen to stop. */
static bool read_more(reader *from, ct_buffer *text, size_t size) {
    if (text->size > MAX_LINE_BYTES) {
        bool in_quotes = ct_span_line_length(ct_buffer_span(text)) < text->size;
        return fail(&from->error, "the line is too long: the limit is 1 MiB (%d bytes)%s",
                    MAX_LINE_BYTES, in_quotes ? "; is a quote left open?" : "");
    }
    size_t room = MAX_LINE_BYTES + 1 - text->size < size ? MAX_LINE_BYTES + 1 - text->size : size;
    char *end = ct_buffer_reserve(text, room);
    ptrdiff_t added = source_read(&from->input, end, room, &from->error);
    if (added < 0)
        return false;
    bool is_file_start = from->input.bytes_given == (uint64_t)added;
    if (is_file_start && from->rules.record_size == 0 &&
        !line_check_format((ct_span){end, (size_t)added}, &from->error))
        return false;
    from->at_end = added == 0;
    if (added > 0 && from->after_return && *end == '\n')
        memmove(end, end + 1, (size_t)--added);
    from->after_return = false;
    text->size += (size_t)added;
    return true;
}

bool reader_has_line(const reader *from, framed_line *line) {
    return frame_line(&from->rules, unused_text(from), line) || (from->at_end && line->size > 0);
}

read_result reader_peek(reader *from, framed_line *line) {
    while (!reader_has_line(from, line)) {
        if (from->at_end)
            return READ_END;
        ct_span unused = unused_text(from);
        memmove(from->ahead.bytes, unused.text, unused.length);
        from->ahead.size = unused.length;
        from->start = 0;
        if (!read_more(from, &from->ahead, SOURCE_BUFFER_SIZE))
            return READ_FAILED;
    }
    return READ_OK;
}

static void note_last_byte_given(reader *from, char last) {
    from->after_return =
        last == '\r' && from->start == from->ahead.size && from->rules.record_size == 0;
}

void reader_skip(reader *from, const framed_line *line) {
    from->start += line->size;
    note_last_byte_given(from, from->ahead.bytes[from->start - 1]);
}

/* Marks out a block by reading only the bytes around its end. `lines` holds a line's start. */
static bool mark_out_block(reader *from, block *lines, size_t size) {
    if (!source_allows_jumps(&from->input) || from->rules.delimiters[0] || from->after_return)
        return false;
    char probe[512]; /* longer than most lines */
    ct_error ignored;
    if (!source_read_at(&from->input, from->input.file.offset + size, probe, sizeof probe,
                        &ignored))
        return false;
    if (from->rules.record_size > 0) {
        size -= (lines->text.size + size) % from->rules.record_size;
    } else {
        const char *feed = memchr(probe, '\n', sizeof probe);
        if (!feed)
            return false;
        size += (size_t)(feed - probe) + 1;
    }
    if (lines->text.size + size > MAX_LINE_BYTES)
        return false;
    lines->unread_offset = from->input.file.offset;
    lines->unread_size = size;
    source_jump(&from->input, from->input.file.offset + size);
    return true;
}

read_result reader_take_block(reader *from, block *lines, size_t size) {
    ct_buffer *text = &lines->text;
    ct_span unused = unused_text(from);
    text->size = lines->unread_size = 0;
    ct_buffer_reserve(text, unused.length);
    ct_buffer_add(text, unused.text, unused.length);
    from->ahead.size = from->start = 0;

    size_t whole;
    while ((whole = whole_lines_size(from, ct_buffer_span(text))) == 0) {
        if (from->at_end)
            return text->size > 0 ? READ_OK : READ_END;
        if (mark_out_block(from, lines, size))
            return READ_OK;
        if (!read_more(from, text, size))
            return READ_FAILED;
    }
    ct_buffer_add(&from->ahead, text->bytes + whole, text->size - whole);
    text->size = whole;
    note_last_byte_given(from, text->bytes[whole - 1]);
    return READ_OK;
}

bool reader_fill_block(const reader *from, block *lines, ct_error *error) {
    char *end = ct_buffer_reserve(&lines->text, lines->unread_size);
    lines->text.size += lines->unread_size;
    return source_read_at(&from->input, lines->unread_offset, end, lines->unread_size, error);
}

double reader_position(const reader *from) {
    const source *input = &from->input;
    if (input->bytes_given == 0)
        return 0;
    double share_given_out = 1 - (double)unused_text(from).length / (double)input->bytes_given;
    return (double)(input->file.offset - input->stream.avail_in) * share_given_out;
}
