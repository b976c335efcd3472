#ifndef CT_UTF8_H
#define CT_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CT_UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The size in bytes of the character that starts `text`, or 0 where that is not UTF-8. */
size_t ct_utf8_decode(const char *text, size_t length, uint32_t *character);

/* How many bytes at the start are UTF-8 with no NUL, which UTF-16 and binary files are full of. */
size_t ct_utf8_text_length(const char *text, size_t length);

/* The length of the text, cut between characters to at most `most` bytes. */
size_t ct_utf8_cut(const char *text, size_t length, size_t most);

static inline bool ct_utf8_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

/* True for the spaces beyond ASCII, those of no width and the byte-order mark among them. */
static inline bool ct_utf8_is_wide_space(uint32_t character) {
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x205F || character == 0x2060 ||
           character == 0x3000 || character == 0xFEFF;
}

#endif
