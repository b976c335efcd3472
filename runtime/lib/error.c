#include "error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

void ct_error_set(ct_error *error, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (char *at = error->message, *end = at + strlen(at); at < end;) {
        uint32_t character;
        size_t size = ct_utf8_decode(at, (size_t)(end - at), &character);
        if (size > 0 && !ct_utf8_is_control(character))
            at += size;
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
            "CARDTABLE_KERNEL must name a kernel that can run here: scalar, avx2, avx512, neon",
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
