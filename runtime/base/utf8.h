#ifndef CT_UTF8_H
#define CT_UTF8_H

#include <stddef.h>
#include <stdint.h>

#define CT_UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The size in bytes of the character that starts `text`, or 0 where that is not UTF-8. */
size_t ct_utf8_decode(const char *text, size_t length, uint32_t *character);

/* How many bytes at the start are UTF-8 with no NUL, which UTF-16 and binary files are full of. */
size_t ct_utf8_text_length(const char *text, size_t length);

/* The length of the text, cut between characters to at most `most` bytes. */
size_t ct_utf8_cut(const char *text, size_t length, size_t most);

#endif
