/* Writes one line of a row's answer in the row's format: cells split by tabs, CSV cells, or a JSON
 * object. The user's kept columns come first. */
#ifndef CLI_RECORD_H
#define CLI_RECORD_H

#include "row.h"

static inline void record_begin(input_row *row) {
    if (row->format == FORMAT_JSON)
        ct_buffer_char(row->out, '{');
    row->record_has_fields = row->kept_columns != NULL;
    if (row->kept_columns)
        ct_buffer_add(row->out, row->kept_columns->bytes, row->kept_columns->size);
}

/* Starts a field. The caller writes its value to `row->out`, in a form that suits the format. */
static inline void record_field(input_row *row, const char *name) {
    if (row->record_has_fields)
        ct_buffer_char(row->out, field_separator(row->format));
    row->record_has_fields = true;
    if (row->format == FORMAT_JSON) {
        ct_buffer_char(row->out, '"');
        ct_buffer_text(row->out, name);
        ct_buffer_text(row->out, "\":");
    }
}

static inline void record_text(input_row *row, const char *name, const char *text, size_t length) {
    record_field(row, name);
    buffer_cell(row->out, row->format, text, length);
}

static inline void record_integer(input_row *row, const char *name, uint64_t value) {
    record_field(row, name);
    ct_buffer_integer(row->out, value);
}

static inline void record_real(input_row *row, const char *name, double value) {
    record_field(row, name);
    ct_buffer_real(row->out, value);
}

static inline void record_end(input_row *row) {
    if (row->format == FORMAT_JSON)
        ct_buffer_char(row->out, '}');
    ct_buffer_char(row->out, '\n');
}

#endif
