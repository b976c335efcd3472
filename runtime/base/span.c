#include "base/span.h"

#include "base/utf8.h"

bool ct_span_matches(ct_span one, ct_span other) {
    size_t same = 0;
    while (one.length == other.length && same < one.length &&
           ct_lower(one.text[same]) == ct_lower(other.text[same]))
        same++;
    return same == one.length && same == other.length;
}

bool ct_next_choice(const char **choices, ct_span *choice) {
    *choice = (ct_span){*choices, strcspn(*choices, "|")};
    *choices += choice->length + ((*choices)[choice->length] == '|');
    return choice->length > 0;
}

bool ct_take(ct_span *span, const char *choices) {
    for (ct_span choice; ct_next_choice(&choices, &choice);)
        if (choice.length <= span->length &&
            ct_span_matches((ct_span){span->text, choice.length}, choice)) {
            ct_skip(span, choice.length);
            return true;
        }
    return false;
}

size_t ct_skip_any(ct_span *span, const char *letters) {
    size_t count = 0;
    for (; span->length > 0 && ct_is_among(*span->text, letters); count++)
        ct_skip(span, 1);
    return count;
}

/* The size of the character at the start, if it is of one of these kinds, or else 0. */
static inline size_t size_if_kind(ct_span text, unsigned kinds) {
    static const uint8_t ASCII[128] = {
        [' '] = CT_SPACES,  ['\t'] = CT_SPACES,    ['\r'] = CT_SPACES,    ['\n'] = CT_SPACES,
        ['\f'] = CT_SPACES, [','] = CT_DELIMITERS, [';'] = CT_DELIMITERS, ['"'] = CT_QUOTES,
        ['\''] = CT_QUOTES, ['|'] = CT_BARS};
    uint32_t character = (uint8_t)text.text[0];
    if (character < 128)
        return (ASCII[character] & kinds) != 0;
    size_t size = ct_utf8_decode(text.text, text.length, &character);
    return kinds & CT_SPACES && ct_utf8_is_wide_space(character) ? size : 0;
}

ct_span ct_span_strip_start(ct_span text, unsigned kinds) {
    for (size_t size; text.length > 0 && (size = size_if_kind(text, kinds)) > 0;)
        ct_skip(&text, size);
    return text;
}

ct_span ct_span_strip(ct_span text, unsigned kinds) {
    text = ct_span_strip_start(text, kinds);
    while (text.length > 0) {
        size_t last = ct_utf8_cut(text.text, text.length, text.length - 1);
        if (size_if_kind(ct_span_from(text, last), kinds) != text.length - last)
            break;
        text.length = last;
    }
    return text;
}

/* The search goes in steps, or a text with no LF would be read to its end for every line. */
size_t ct_span_line_length(ct_span text) {
    enum { STEP = 512 };
    for (size_t at = 0; at < text.length; at += STEP) {
        size_t size = text.length - at < STEP ? text.length - at : STEP;
        const char *start = text.text + at, *feed = memchr(start, '\n', size);
        const char *carriage = memchr(start, '\r', feed ? (size_t)(feed - start) : size);
        if (carriage || feed)
            return (size_t)((carriage ? carriage : feed) - text.text);
    }
    return text.length;
}

size_t ct_span_line_breaks(ct_span text) {
    size_t count = 0;
    for (size_t length; (length = ct_span_line_length(text)) < text.length; count++)
        ct_skip(&text, ct_span_line_size(text, length));
    return count;
}
