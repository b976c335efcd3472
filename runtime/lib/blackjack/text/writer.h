/* Text written in pieces into a caller's buffer, with the contract of snprintf. */
#ifndef CT_BLACKJACK_WRITER_H
#define CT_BLACKJACK_WRITER_H

#include <stddef.h>

typedef struct ct_writer {
    char *text;
    size_t capacity;
    size_t length;       /* of the whole text, stored or not */
    const char *newline; /* JSON strings need it escaped */
} ct_writer;

ct_writer ct_writer_on(char *text, size_t capacity);
__attribute__((format(printf, 2, 3))) void ct_write(ct_writer *writer, const char *format, ...);

/* Without needless decimals. */
void ct_write_hundredths(ct_writer *writer, int hundredths);

#endif
