#include "base/utf8.h"

#include <string.h>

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
