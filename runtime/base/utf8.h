#ifndef CT_UTF8_H
#define CT_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CT_UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The size in bytes of the character that starts `text`, or 0 where that is not UTF-8. */
static inline size_t ct_utf8_decode(const char *text, size_t length, uint32_t *character) {
    static const uint32_t LOWEST[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t value = *character = (uint8_t)text[0];
    if (value < 0x80)
        return 1;
    size_t size = value < 0xC0 ? 0 : value < 0xE0 ? 2 : value < 0xF0 ? 3 : value < 0xF8 ? 4 : 0;
    if (size == 0 || size > length)
        return 0;
    value &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (text[i] & 0x3F);
    }
    *character = value;
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < LOWEST[size] || value > 0x10FFFF || surrogate ? 0 : size;
}

/* How many bytes at the start are UTF-8 with no NUL, which UTF-16 and binary files are full of. */
size_t ct_utf8_text_length(const char *text, size_t length);

/* The length of the text, cut between characters to at most `most` bytes. */
static inline size_t ct_utf8_cut(const char *text, size_t length, size_t most) {
    if (length <= most)
        return length;
    while (most > 0 && (text[most] & 0xC0) == 0x80)
        most--;
    return most;
}

static inline bool ct_utf8_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

/* Line separators and changes of direction, which rearrange a message as it is shown. */
static inline bool ct_utf8_is_layout_mark(uint32_t character) {
    return (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

/* True for the spaces beyond ASCII, those of no width and the byte-order mark among them. */
static inline bool ct_utf8_is_wide_space(uint32_t character) {
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x205F || character == 0x2060 ||
           character == 0x3000 || character == 0xFEFF;
}

#endif
