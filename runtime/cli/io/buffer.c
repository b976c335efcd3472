#include "io/buffer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void buffer_grow(buffer *out, size_t room) {
    size_t needed = out->size + room + 1, doubled = 2 * out->capacity + 64;
    out->capacity = needed > doubled ? needed : doubled;
    out->bytes = reallocate(out->bytes, out->capacity);
}

void buffer_free(buffer *out) {
    free(out->bytes);
    *out = (buffer){0};
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments) {
    for (size_t room = 128;;) {
        va_list copy;
        va_copy(copy, arguments);
        int length = vsnprintf(buffer_reserve(out, room), room, format, copy);
        va_end(copy);
        if (length < 0)
            return;
        if ((size_t)length < room) {
            out->size += (size_t)length;
            return;
        }
        room = (size_t)length + 1;
    }
}

void buffer_printf(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

void buffer_integer(buffer *out, uint64_t value) {
    size_t digits = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        digits++;
    char *start = buffer_reserve(out, digits);
    out->size += digits;
    for (; digits > 0; value /= 10)
        start[--digits] = (char)('0' + value % 10);
}

void buffer_real(buffer *out, double value) {
    char digits[32] = "null";
    for (int precision = 15; isfinite(value) && precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value)
            break;
    }
    buffer_text(out, digits);
}

void buffer_cards(buffer *out, const uint8_t *cards, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            buffer_char(out, ' ');
        buffer_add(out, ct_card_name(cards[i]), 2);
    }
}
