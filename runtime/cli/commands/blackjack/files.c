#include "files.h"

#include "base/buffer.h"
#include "base/os.h"
#include "input/reader.h"

enum { MAX_SETTING_MIB = 1, MAX_RESULTS_MIB = 256 };

static int report_fault(const char *path, size_t line, const char *message) {
    const char *name = strcmp(path, "-") == 0 ? "<stdin>" : path;
    return line ? report_error_at(name, line, "%s", message)
                : report_error("%s: %s", name, message);
}

/* Comments are kept in CSV, where what looks like one may end a quoted cell. Elsewhere each becomes
 * an empty line, so that line numbers hold. */
static int read_file(const char *path, size_t limit_mib, bool is_csv, ct_buffer *text) {
    reader from;
    if (!reader_open(&from, path))
        return STATUS_FAILED;
    int status = STATUS_OK;
    framed_line line;
    read_result got;
    for (size_t number = 1; status == STATUS_OK && (got = reader_peek(&from, &line)) != READ_END;
         number++) {
        if (got == READ_FAILED || !line_check_encoding(line.text, &from.error)) {
            status = report_fault(path, number, from.error.message);
        } else if (text->size + line.text.length >= limit_mib << 20) {
            fail(&from.error, "the file is larger than the limit of %zu MiB", limit_mib);
            status = report_fault(path, 0, from.error.message);
        } else {
            if (is_csv || !line_is_comment(line.text))
                ct_buffer_add(text, line.text.text, line.text.length);
            ct_buffer_char(text, '\n');
            reader_skip(&from, &line);
        }
    }
    reader_close(&from);
    return status;
}

/* A bare word that names no file is likely a built-in name, mistyped. */
static void hint_at_names(ct_blackjack_setting setting, const char *path) {
    if (!strpbrk(path, "./\\") && strcmp(path, "-") != 0 &&
        ct_os_describe(path).kind == CT_OS_OTHER)
        report_note("note: besides a file, %s",
                    setting == CT_BLACKJACK_INDICES
                        ? "--indices takes hi-lo"
                        : "--strategy takes basic, best or composition");
}

int set_from_file(ct_blackjack *game, ct_blackjack_setting setting, const char *path) {
    ct_buffer text = {0};
    size_t line;
    ct_error error;
    int status = read_file(path, MAX_SETTING_MIB, true, &text);
    if (status != STATUS_OK)
        hint_at_names(setting, path);
    if (status == STATUS_OK &&
        ct_blackjack_set(game, setting, text.bytes, text.size, &line, &error) != CT_OK)
        status = report_fault(path, line, error.message);
    ct_buffer_free(&text);
    return status;
}

int merge_file(ct_blackjack_merger *merger, const char *path) {
    ct_buffer text = {0};
    size_t line;
    ct_error error;
    int status = read_file(path, MAX_RESULTS_MIB, false, &text);
    if (status == STATUS_OK &&
        ct_blackjack_merger_read(merger, text.bytes, text.size, &line, &error) != CT_OK)
        status = report_fault(path, line, error.message);
    ct_buffer_free(&text);
    return status;
}
