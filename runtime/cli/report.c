#include "report.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "terminal.h"

static const char *command_name;
static bool is_strict;
static atomic_bool error_reported;

__attribute__((format(printf, 4, 0))) static void print_message(const char *file, uint64_t line,
                                                                const char *label,
                                                                const char *format,
                                                                va_list arguments) {
    ct_buffer raw = {0}, shown = {0};
    if (file)
        ct_buffer_printf(&raw, "%s:%" PRIu64 ": ", file, line);
    ct_buffer_text(&raw, label);
    ct_buffer_vprintf(&raw, format, arguments);
    ct_buffer_text(&shown, "cardtable: ");
    ct_buffer_printable(&shown, raw.bytes, raw.size);
    ct_buffer_char(&shown, '\n');
    progress_clear();
    fwrite(shown.bytes, 1, shown.size, stderr);
    ct_buffer_free(&raw);
    ct_buffer_free(&shown);
}

#define PRINT_MESSAGE(file, line, label, format)             \
    do {                                                     \
        va_list arguments;                                   \
        va_start(arguments, format);                         \
        print_message(file, line, label, format, arguments); \
        va_end(arguments);                                   \
    } while (0)

int report_error_at(const char *file, uint64_t line, const char *format, ...) {
    PRINT_MESSAGE(file, line, "", format);
    error_reported = true;
    return STATUS_FAILED;
}

void report_note(const char *format, ...) {
    PRINT_MESSAGE(NULL, 0, "", format);
}

static const char *caution_label(void) {
    return is_strict ? "with --strict: " : "note: ";
}

static bool passes_caution(void) {
    if (is_strict)
        error_reported = true;
    return !is_strict;
}

bool report_caution(const char *format, ...) {
    PRINT_MESSAGE(NULL, 0, caution_label(), format);
    return passes_caution();
}

bool report_caution_at(const char *file, uint64_t line, const char *format, ...) {
    PRINT_MESSAGE(file, line, caution_label(), format);
    return passes_caution();
}

void report_set_strict(bool strict) {
    is_strict = strict;
}

void usage_error(const char *format, ...) {
    PRINT_MESSAGE(NULL, 0, "", format);
    if (command_name)
        fprintf(stderr, "Try 'cardtable %s --help'.\n", command_name);
    else
        fputs("Try 'cardtable --help'.\n", stderr);
    ct_os_exit(STATUS_USAGE);
}

void report_set_command(const char *name) {
    command_name = name;
}

int report_status(void) {
    return error_reported ? STATUS_FAILED : STATUS_OK;
}

bool fail(ct_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

void ct_buffer_out_of_memory(void) {
    fputs("cardtable: out of memory\n", stderr);
    ct_os_exit(STATUS_FAILED);
}

void *reallocate(void *memory, size_t bytes) {
    memory = realloc(memory, bytes ? bytes : 1);
    if (!memory)
        ct_buffer_out_of_memory();
    return memory;
}

void *allocate_zeroed(size_t bytes) {
    return memset(reallocate(NULL, bytes), 0, bytes);
}
