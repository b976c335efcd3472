#include "output/buffer.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void ct_buffer_grow(ct_buffer *out, size_t room) {
    size_t needed = out->size + room + 1, doubled = 2 * out->capacity + 64;
    out->capacity = needed > doubled ? needed : doubled;
    out->bytes = reallocate(out->bytes, out->capacity);
}

void ct_buffer_free(ct_buffer *out) {
    free(out->bytes);
    *out = (ct_buffer){0};
}

void ct_buffer_vprintf(ct_buffer *out, const char *format, va_list arguments) {
    for (size_t room = 128;;) {
        va_list copy;
        va_copy(copy, arguments);
        int length = vsnprintf(ct_buffer_reserve(out, room), room, format, copy);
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

void ct_buffer_printf(ct_buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ct_buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

void ct_buffer_long_integer(ct_buffer *out, uint64_t value) {
    size_t digits = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        digits++;
    char *start = ct_buffer_reserve(out, digits);
    out->size += digits;
    for (; digits > 0; value /= 10)
        start[--digits] = (char)('0' + value % 10);
}

void ct_buffer_fraction(ct_buffer *out, uint64_t numerator, uint64_t power_of_ten) {
    /* An added leading digit keeps the zeros in front, and then gives its place to the point. */
    ct_buffer_integer(out, numerator / power_of_ten);
    size_t point = out->size;
    ct_buffer_integer(out, power_of_ten + numerator % power_of_ten);
    out->bytes[point] = '.';
    while (out->bytes[out->size - 1] == '0')
        out->size--;
    out->size -= out->size == point + 1;
}

/* Rounds a value from 1/64 to 1 to ever more places, in exact integers, until the decimal is
 * within half a step of the double. printf and strtod take ten times as long. */
static void add_exact_fraction(ct_buffer *out, double value) {
    typedef unsigned __int128 wide;
    int exponent;
    uint64_t mantissa = (uint64_t)ldexp(frexp(value, &exponent), DBL_MANT_DIG);
    int shift = DBL_MANT_DIG - exponent;
    for (uint64_t scale = 1000000000000000;; scale *= 10) {
        wide exact = (wide)mantissa * scale, digits = (exact + ((wide)1 << (shift - 1))) >> shift;
        wide written = digits << shift;
        if (2 * (written > exact ? written - exact : exact - written) < scale) {
            ct_buffer_fraction(out, (uint64_t)digits, scale);
            return;
        }
    }
}

void ct_buffer_real(ct_buffer *out, double value) {
    if (value >= 0 && value < 1e15 && value == (double)(uint64_t)value) {
        ct_buffer_integer(out, (uint64_t)value);
        return;
    }
    if (value >= 1.0 / 64 && value < 1) {
        add_exact_fraction(out, value);
        return;
    }
    char digits[32] = "null";
    for (int precision = 15; isfinite(value) && precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value)
            break;
    }
    ct_buffer_text(out, digits);
}

void buffer_cards(ct_buffer *out, const uint8_t *cards, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            ct_buffer_char(out, ' ');
        ct_buffer_add(out, ct_card_name(cards[i]), 2);
    }
}
