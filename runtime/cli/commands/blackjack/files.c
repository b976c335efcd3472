#include "files.h"

#include "base/buffer.h"
#include "input/reader.h"

enum { MAX_SETTING_MIB = 1, MAX_RESULTS_MIB = 256 };

typedef struct whole_file {
    const char *name;
    size_t limit_mib;
    bool drops_comments; /* not in CSV, where what looks like one may end a quoted cell */
    ct_buffer text;
    uint64_t lines;
} whole_file;

static int add_line(whole_file *file, ct_span line) {
    if (file->text.size + line.length >= file->limit_mib << 20)
        return report_error("%s: the file is larger than the limit of %zu MiB", file->name,
                            file->limit_mib);
    /* A comment stays as an empty line, so that line numbers hold. */
    if (!(file->drops_comments && line_is_comment(line)))
        ct_buffer_add(&file->text, line.text, line.length);
    ct_buffer_char(&file->text, '\n');
    file->lines++;
    return STATUS_OK;
}

static whole_file file_at(const char *path, size_t limit_mib) {
    return (whole_file){strcmp(path, "-") == 0 ? "<stdin>" : path, .limit_mib = limit_mib};
}

static int read_every_line(whole_file *file, const char *path) {
    reader from;
    if (!reader_open(&from, path))
        return STATUS_FAILED;
    int status = STATUS_OK;
    framed_line line;
    for (read_result got; status == STATUS_OK && (got = reader_peek(&from, &line)) != READ_END;) {
        if (got == READ_FAILED || !line_check_encoding(line.text, &from.error)) {
            status = report_error_at(file->name, file->lines + 1, "%s", from.error.message);
        } else {
            status = add_line(file, line.text);
            reader_skip(&from, &line);
        }
    }
    reader_close(&from);
    return status;
}

static int report_fault(const whole_file *file, size_t line, const ct_error *error) {
    return line ? report_error_at(file->name, line, "%s", error->message)
                : report_error("%s: %s", file->name, error->message);
}

int set_from_file(ct_blackjack *game, ct_blackjack_setting setting, const char *path) {
    whole_file file = file_at(path, MAX_SETTING_MIB);
    size_t line;
    ct_error error;
    int status = read_every_line(&file, path);
    if (status == STATUS_OK &&
        ct_blackjack_set(game, setting, file.text.bytes, file.text.size, &line, &error) != CT_OK)
        status = report_fault(&file, line, &error);
    ct_buffer_free(&file.text);
    return status;
}

int merge_file(ct_blackjack_result **merged, const char *path) {
    whole_file file = file_at(path, MAX_RESULTS_MIB);
    file.drops_comments = true;
    size_t line;
    ct_error error;
    ct_blackjack_result *more = NULL;
    int status = read_every_line(&file, path);
    if (status == STATUS_OK &&
        ct_blackjack_from_json(file.text.bytes, file.text.size, *merged ? &more : merged, &line,
                               &error) != CT_OK)
        status = report_fault(&file, line, &error);
    if (more && ct_blackjack_merge(*merged, more, &error) != CT_OK)
        status = report_fault(&file, 0, &error);
    ct_blackjack_result_close(more);
    ct_buffer_free(&file.text);
    return status;
}
