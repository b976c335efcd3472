#include "error.h"

#include <stdarg.h>
#include <stdio.h>

/* The length of the printable UTF-8 character at `text`, or 0. */
static size_t printable_length(const unsigned char *text) {
    static const uint32_t SMALLEST[] = {0, 0, 0xA0, 0x800, 0x10000};
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;
    if (text[0] < 0xC0 || text[0] >= 0xF8)
        return 0;
    size_t length = text[0] >= 0xF0 ? 4 : text[0] >= 0xE0 ? 3 : 2;
    uint32_t code = text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    return code >= SMALLEST[length] && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11 ? length : 0;
}

void ct_error_set(ct_error *error, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (unsigned char *at = (unsigned char *)error->message; *at;) {
        size_t length = printable_length(at);
        if (length)
            at += length;
        else
            *at++ = '?';
    }
}

const char *ct_status_message(ct_status status) {
    static const char *const MESSAGES[] = {
        [CT_OK] = "success",
        [CT_ERR_ARGUMENT] = "an argument is out of range",
        [CT_ERR_INVALID_HAND] = "a hand has a repeated card or a card that is not in the deck",
        [CT_ERR_SYNTAX] = "the text is not understood",
        [CT_ERR_IMPOSSIBLE] = "no deal fits",
        [CT_ERR_UNSUPPORTED] = "not supported for this game",
        [CT_ERR_CANCELLED] = "cancelled",
        [CT_ERR_MEMORY] = "out of memory",
        [CT_ERR_THREAD] = "a thread could not be started",
        [CT_ERR_KERNEL] =
            "CARDTABLE_KERNEL must name a kernel that can run here: scalar, avx2, avx512",
        [CT_ERR_IO] = "the file could not be read",
        [CT_ERR_NOT_A_TABLE] = "not a cardtable table file",
        [CT_ERR_TABLE_TRUNCATED] = "the table file is truncated",
        [CT_ERR_TABLE_CORRUPT] = "the table file is corrupt",
        [CT_ERR_TABLE_TOO_LARGE] = "the table is too large: the limit is 16 MiB",
        [CT_ERR_TABLE_VERSION] = "the table file has a newer format version: upgrade cardtable",
        [CT_ERR_TABLE_GAME] = "the table file is for another game",
    };
    return (size_t)status < sizeof MESSAGES / sizeof *MESSAGES ? MESSAGES[status]
                                                               : "unknown status";
}
