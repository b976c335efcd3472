#include "writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

ct_writer ct_writer_on(char *text, size_t capacity) {
    if (capacity)
        *text = 0;
    return (ct_writer){text, capacity, 0, "\n"};
}

void ct_write(ct_writer *writer, const char *format, ...) {
    size_t room = writer->length < writer->capacity ? writer->capacity - writer->length : 0;
    va_list arguments;
    va_start(arguments, format);
    writer->length +=
        (size_t)vsnprintf(room ? writer->text + writer->length : NULL, room, format, arguments);
    va_end(arguments);
}

void ct_write_hundredths(ct_writer *writer, int hundredths) {
    int size = abs(hundredths);
    ct_write(writer, "%s%d", hundredths < 0 ? "-" : "", size / 100);
    if (size % 10)
        ct_write(writer, ".%02d", size % 100);
    else if (size % 100)
        ct_write(writer, ".%d", size % 100 / 10);
}
