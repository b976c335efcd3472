#include "io/lines.h"

#include "io/reader.h"

int lines_read(const char *path, int (*take)(void *context, input_line *line), void *context) {
    reader from;
    if (!reader_open(&from, path))
        return STATUS_FAILED;
    buffer copy = {0};
    int status = STATUS_OK;
    for (uint64_t number = 1; status == STATUS_OK; number++) {
        framed_line line;
        read_result result = reader_peek(&from, &line);
        if (result == READ_END)
            break;
        if (result == READ_FAILED || !line_check_encoding(line.text, &from.error)) {
            status = report_error_at(from.input.name, number, "%s", from.error.message);
            break;
        }
        reader_skip(&from, &line);
        if (line_is_empty(line.text) || line_is_comment(line.text) ||
            line_declared_delimiter(line.text))
            continue;
        copy.size = 0;
        buffer_add(&copy, line.text.text, line.text.length);
        status =
            take(context, &(input_line){from.input.name, number, buffer_string(&copy), copy.size});
    }
    buffer_free(&copy);
    reader_close(&from);
    return status;
}
