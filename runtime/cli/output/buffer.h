/* Text that grows as it is written. A zeroed buffer is empty. It has no terminator. */
#ifndef CLI_BUFFER_H
#define CLI_BUFFER_H

#include <stdarg.h>
#include <string.h>

#include "report.h"

typedef struct ct_buffer {
    char *bytes;
    size_t size, capacity;
} ct_buffer;

void ct_buffer_grow(ct_buffer *out, size_t room);
void ct_buffer_free(ct_buffer *out);

/* The end of the text, with at least `room` bytes to write there. The caller adds to `size`. */
static inline char *ct_buffer_reserve(ct_buffer *out, size_t room) {
    if (out->capacity - out->size <= room)
        ct_buffer_grow(out, room);
    return out->bytes + out->size;
}

static inline void ct_buffer_add(ct_buffer *out, const void *bytes, size_t size) {
    if (size > 0)
        memcpy(ct_buffer_reserve(out, size), bytes, size);
    out->size += size;
}

static inline void ct_buffer_text(ct_buffer *out, const char *text) {
    ct_buffer_add(out, text, strlen(text));
}

static inline void ct_buffer_char(ct_buffer *out, char character) {
    *ct_buffer_reserve(out, 1) = character;
    out->size++;
}

/* The text with a terminator after it, good until the next write. */
static inline char *ct_buffer_string(ct_buffer *out) {
    *ct_buffer_reserve(out, 1) = '\0';
    return out->bytes;
}

PRINTF_LIKE(2) void ct_buffer_printf(ct_buffer *out, const char *format, ...);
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
    if (value > 9999) {
        ct_buffer_long_integer(out, value);
        return;
    }
    char *start = ct_buffer_reserve(out, sizeof(uint32_t));
    out->size += (size_t)(put_short_integer(start, (uint32_t)value) - start);
}

/* The quotient in decimals, with no zeros at the end. The power is at most 10^18. */
void ct_buffer_fraction(ct_buffer *out, uint64_t numerator, uint64_t power_of_ten);

/* Digits that read back as the same double. What is not finite is written as JSON's null. */
void ct_buffer_real(ct_buffer *out, double value);

/* "As Ks Qs". */
void buffer_cards(ct_buffer *out, const uint8_t *cards, size_t count);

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
