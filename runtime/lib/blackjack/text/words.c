#include "words.h"

#include <stdlib.h>

#include "blackjack/rules/hand.h"

static bool same_word(ct_span one, ct_span other) {
    for (;; ct_skip(&one, 1), ct_skip(&other, 1)) {
        while (ct_take(&one, " |-|_|\r|\n|'s|\u2019s") || ct_take(&other, " |-|_"))
            continue;
        if (!one.length || !other.length)
            return one.length == other.length;
        if (ct_lower(*one.text) != *other.text)
            return false;
    }
}

bool ct_is_word(ct_span span, const char *choices) {
    for (ct_span choice; ct_next_choice(&choices, &choice);)
        if (same_word(span, choice))
            return true;
    return false;
}

ct_span ct_trim(ct_span span) {
    return ct_span_strip(span, CT_SPACES | CT_QUOTES);
}

bool ct_take_last(ct_span *span, const char *choices) {
    for (ct_span choice; ct_next_choice(&choices, &choice);)
        if (choice.length <= span->length &&
            ct_span_matches(ct_span_from(*span, span->length - choice.length), choice)) {
            *span = ct_span_trim((ct_span){span->text, span->length - choice.length});
            return true;
        }
    return false;
}

static size_t field_length(ct_span span, const char *separators) {
    bool quoted = false;
    size_t length = 0;
    for (; length < span.length && (quoted || !ct_is_among(span.text[length], separators));
         length++)
        quoted ^= span.text[length] == '"';
    return length;
}

ct_span ct_take_field(ct_span *span, const char *separators) {
    ct_span field = {span->text, field_length(*span, separators)};
    ct_skip(span, field.length + (field.length < span->length));
    return ct_trim(field);
}

bool ct_has_separator(ct_span span, const char *separators) {
    return field_length(span, separators) < span.length;
}

int ct_read_value(ct_span span) {
    int hundredths;
    if (ct_read_hundredths(span, &hundredths))
        return hundredths % 100 || hundredths < 200 || hundredths > 1100 ? -1
                                                                         : hundredths / 100 - 2;
    if (ct_is_word(span, "a|ace"))
        return CT_ACE_VALUE;
    return ct_is_word(span, "t|ten") ? CT_TEN_VALUE : -1;
}

bool ct_read_hundredths(ct_span span, int *hundredths) {
    enum { LIMIT = 100000000 };
    bool negative = !ct_take(&span, "+") && ct_take(&span, "-|\u2212|\u2013");
    long value = 0;
    size_t digits = 0;
    for (; span.length && ct_is_digit(*span.text) && value <= LIMIT; ct_skip(&span, 1), digits++)
        value = value * 10 + (*span.text - '0') * 100L;
    if (ct_take(&span, ".|,")) {
        /* Three decimals are refused: 1,000 may well be a thousand. */
        if (span.length == 3)
            return false;
        for (long worth = 10; span.length && ct_is_digit(*span.text); worth /= 10, digits++) {
            if (!worth && *span.text != '0')
                return false;
            value += (*span.text - '0') * worth;
            ct_skip(&span, 1);
        }
    }
    if (!digits || span.length || value > LIMIT)
        return false;
    *hundredths = (int)(negative ? -value : value);
    return true;
}

void ct_write_hundredths(ct_buffer *out, int hundredths) {
    ct_buffer_text(out, hundredths < 0 ? "-" : "");
    ct_buffer_fraction(out, (uint64_t)abs(hundredths), 100);
}
