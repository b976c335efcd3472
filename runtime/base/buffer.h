/* Text written in pieces. A zeroed buffer is empty, and grows. One from ct_buffer_on fills an array
 * as snprintf does: it stores what fits, and `size` counts the whole text. */
#ifndef CT_BUFFER_H
#define CT_BUFFER_H

#include <stdarg.h>
#include <stdint.h>

#include "base/span.h"

#define CT_PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))

typedef struct ct_buffer {
    char *bytes; /* not terminated, until ct_buffer_string */
    size_t size, capacity;
    bool fixed; /* it cannot grow: it is on an array, or memory has run out */
    char last;  /* the last byte of a text that did not fit */
} ct_buffer;

static inline ct_buffer ct_buffer_on(char *array, size_t capacity) {
    return (ct_buffer){.bytes = array, .capacity = capacity, .fixed = true};
}

void ct_buffer_free(ct_buffer *out);

/* Called when a buffer cannot grow. The library's does nothing, and the library then finds `fixed`
 * set. A program may define its own, which ends it. */
void ct_buffer_out_of_memory(void);

/* Tries to make room for this many more bytes and a terminator. */
bool ct_buffer_grow(ct_buffer *out, size_t room);

/* The end of the text, with `room` bytes to write there. The caller adds to `size`. It cannot
 * report a failure, so it is only for programs that define ct_buffer_out_of_memory. */
static inline char *ct_buffer_reserve(ct_buffer *out, size_t room) {
    if (out->size + room >= out->capacity)
        ct_buffer_grow(out, room);
    return out->bytes + out->size;
}

/* The slow part of ct_buffer_add. */
void ct_buffer_add_past_capacity(ct_buffer *out, const char *bytes, size_t size);

static inline void ct_buffer_add(ct_buffer *out, const void *bytes, size_t size) {
    if (size > 0 && out->size + size < out->capacity) {
        memcpy(out->bytes + out->size, bytes, size);
        out->size += size;
    } else if (size > 0) {
        ct_buffer_add_past_capacity(out, bytes, size);
    }
}

static inline void ct_buffer_text(ct_buffer *out, const char *text) {
    ct_buffer_add(out, text, strlen(text));
}

static inline void ct_buffer_char(ct_buffer *out, char character) {
    ct_buffer_add(out, &character, 1);
}

static inline ct_span ct_buffer_span(const ct_buffer *text) {
    return (ct_span){text->bytes, text->size};
}

/* What is stored, with a terminator after it, good until the next write. */
char *ct_buffer_string(ct_buffer *out);

CT_PRINTF_LIKE(2) void ct_buffer_printf(ct_buffer *out, const char *format, ...);
__attribute__((format(printf, 2, 0))) void ct_buffer_vprintf(ct_buffer *out, const char *format,
                                                             va_list arguments);

void ct_buffer_long_integer(ct_buffer *out, uint64_t value);

/* Writes a number below 10,000, such as a rank, with no branch on its length. It needs four bytes
 * of room, and returns the end of the digits. */
static inline char *put_short_integer(char *at, uint32_t number) {
    uint32_t pairs = number / 100 | number % 100 << 16;
    uint32_t tens = (pairs * 103 >> 10) & 0x000F000F; /* each pair divided by 10 */
    uint32_t digits = tens | (pairs - 10 * tens) << 8;
    unsigned zeros = (unsigned)__builtin_ctz(digits | 1U << 24) / 8;
    uint32_t text = (digits + '0' * 0x01010101U) >> 8 * zeros;
    memcpy(at, &text, sizeof text);
    return at + sizeof text - zeros;
}

static inline void ct_buffer_integer(ct_buffer *out, uint64_t value) {
    if (value > 9999 || out->size + sizeof(uint32_t) >= out->capacity)
        ct_buffer_long_integer(out, value);
    else
        out->size =
            (size_t)(put_short_integer(out->bytes + out->size, (uint32_t)value) - out->bytes);
}

/* The quotient in decimals, with no zeros at the end. The power is at most 10^18. */
void ct_buffer_fraction(ct_buffer *out, uint64_t numerator, uint64_t power_of_ten);

/* Digits that read back as the same double. What is not finite is written as JSON's null. */
void ct_buffer_real(ct_buffer *out, double value);

/* The rest take any bytes that a user gave, and keep them text. */

/* A JSON string with its quotes. */
void ct_buffer_json(ct_buffer *out, const char *text, size_t length);

/* A CSV cell, quoted where needed, with an apostrophe before what would run as a formula. */
void ct_buffer_csv(ct_buffer *out, const char *text, size_t length);

/* A cell of tab-separated text: tabs and line breaks become spaces, and formulas are disarmed. */
void ct_buffer_tsv(ct_buffer *out, const char *text, size_t length);

/* For a message: control characters and bytes that are not UTF-8 are written as \xNN. */
void ct_buffer_printable(ct_buffer *out, const char *text, size_t length);

#endif
