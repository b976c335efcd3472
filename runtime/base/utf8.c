#include "base/utf8.h"

#include <string.h>

size_t ct_utf8_decode(const char *text, size_t length, uint32_t *character) {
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

static bool is_plain_ascii(const char text[8]) {
    const uint64_t ones = 0x0101010101010101;
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return ((word | (word - ones)) & 0x80 * ones) == 0;
}

size_t ct_utf8_text_length(const char *text, size_t length) {
    for (size_t at = 0, size; at < length; at += size) {
        uint32_t character;
        if (length - at >= 8 && is_plain_ascii(text + at))
            size = 8;
        else if ((size = ct_utf8_decode(text + at, length - at, &character)) == 0 || character == 0)
            return at;
    }
    return length;
}

size_t ct_utf8_cut(const char *text, size_t length, size_t most) {
    if (length <= most)
        return length;
    while (most > 0 && (text[most] & 0xC0) == 0x80)
        most--;
    return most;
}
