/* Standard output, checked. A failed write ends the program: quietly for a closed pipe, and with an
 * error otherwise. A short report may use printf too, since main calls output_flush. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"
#include "report.h"

typedef enum output_format { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSON } output_format;

/* Writes the text at once, after whatever printf still holds, and empties the buffer. */
void output_write(ct_buffer *text);

/* Writes what printf still holds. */
void output_flush(void);

/* "As Ks Qs". */
void buffer_cards(ct_buffer *out, const uint8_t *cards, size_t count);

#endif
