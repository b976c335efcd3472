/* Standard output, checked. A failed write ends the program: quietly for a closed pipe, and with an
 * error otherwise. A short report may use printf too, since main calls output_flush. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"
#include "report.h"

typedef enum output_format { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSON, FORMAT_SVG } output_format;

static inline char field_separator(output_format format) {
    return format == FORMAT_TEXT ? '\t' : ',';
}

/* Writes any text, escaped as the format needs. */
static inline void buffer_cell(ct_buffer *out, output_format format, const char *text,
                               size_t length) {
    if (format == FORMAT_JSON)
        ct_buffer_json(out, text, length);
    else if (format == FORMAT_CSV)
        ct_buffer_csv(out, text, length);
    else
        ct_buffer_tsv(out, text, length);
}

/* Writes the text at once, after whatever printf still holds, and empties the buffer. */
void output_write(ct_buffer *text);

/* Writes what printf still holds. */
void output_flush(void);

/* Writes "As Ks Qs". */
void buffer_cards(ct_buffer *out, const uint8_t *cards, size_t count);

/* How many of the five places from ct_best_five or ct_best_low hold a card. */
static inline size_t playing_count(const uint8_t five[5]) {
    const uint8_t *end = memchr(five, CT_NO_CARD, 5);
    return end ? (size_t)(end - five) : 5;
}

#endif
