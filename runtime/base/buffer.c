#include "base/buffer.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"

__attribute__((weak)) void ct_buffer_out_of_memory(void) {}

bool ct_buffer_grow(ct_buffer *out, size_t room) {
    size_t needed = out->size + room + 1, doubled = 2 * out->capacity + 64;
    if (out->fixed || needed <= out->capacity)
        return needed <= out->capacity;
    size_t capacity = needed > doubled ? needed : doubled;
    char *bytes = realloc(out->bytes, capacity);
    if (bytes) {
        *out = (ct_buffer){.bytes = bytes, .size = out->size, .capacity = capacity};
    } else {
        out->fixed = true;
        ct_buffer_out_of_memory();
    }
    return bytes;
}

void ct_buffer_free(ct_buffer *out) {
    free(out->bytes);
    *out = (ct_buffer){0};
}

static size_t room_left(const ct_buffer *out) {
    return out->size < out->capacity ? out->capacity - out->size : 0;
}

void ct_buffer_add_past_capacity(ct_buffer *out, const char *bytes, size_t size) {
    size_t stored = ct_buffer_grow(out, size) ? size : room_left(out);
    if (stored > 0)
        memcpy(out->bytes + out->size, bytes, stored);
    out->size += size;
    out->last = bytes[size - 1];
}

char *ct_buffer_string(ct_buffer *out) {
    bool fits = ct_buffer_grow(out, 0);
    if (out->capacity > 0)
        out->bytes[fits ? out->size : out->capacity - 1] = '\0';
    return out->bytes;
}

void ct_buffer_vprintf(ct_buffer *out, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    char piece[256];
    int length = vsnprintf(piece, sizeof piece, format, copy);
    va_end(copy);
    if (length < (int)sizeof piece) {
        ct_buffer_add(out, piece, length > 0 ? (size_t)length : 0);
        return;
    }
    if (ct_buffer_grow(out, (size_t)length) || room_left(out) > 0)
        vsnprintf(out->bytes + out->size, room_left(out), format, arguments);
    out->size += (size_t)length;
    out->last = format[strlen(format) - 1];
}

void ct_buffer_printf(ct_buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ct_buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

void ct_buffer_long_integer(ct_buffer *out, uint64_t value) {
    char digits[20], *end = digits + sizeof digits, *first = end;
    do
        *--first = (char)('0' + value % 10);
    while ((value /= 10) > 0);
    ct_buffer_add(out, first, (size_t)(end - first));
}

void ct_buffer_fraction(ct_buffer *out, uint64_t numerator, uint64_t power_of_ten) {
    ct_buffer_integer(out, numerator / power_of_ten);
    /* An added leading digit keeps the zeros in front, and then gives its place to the point. */
    char digits[24];
    ct_buffer decimals = ct_buffer_on(digits, sizeof digits);
    ct_buffer_long_integer(&decimals, power_of_ten + numerator % power_of_ten);
    digits[0] = '.';
    while (digits[decimals.size - 1] == '0')
        decimals.size--;
    ct_buffer_add(out, digits, decimals.size > 1 ? decimals.size : 0);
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
        ct_os_print_real(digits, sizeof digits, precision, value);
        if (ct_os_read_real(digits, NULL) == value)
            break;
    }
    ct_buffer_text(out, digits);
}
