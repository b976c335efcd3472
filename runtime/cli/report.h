/* Messages on standard error, and exit statuses. A message may quote any input: control characters
 * and bytes that are not UTF-8 are escaped. Messages take no newline. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <cardtable.h>

#include "base/buffer.h"

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2, STATUS_INTERRUPTED = 130 };

/* These write "cardtable: FILE:LINE: MESSAGE" or "cardtable: MESSAGE", and give STATUS_FAILED. */
CT_PRINTF_LIKE(3) int report_error_at(const char *file, uint64_t line, const char *format, ...);
#define report_error(...) report_error_at(NULL, 0, __VA_ARGS__)

/* Writes a message about what is no failure. */
CT_PRINTF_LIKE(1) void report_note(const char *format, ...);

/* Writes a note on input that may not mean what it is read as. Under --strict that is an error, and
 * the result is false. */
CT_PRINTF_LIKE(1) bool report_caution(const char *format, ...);
CT_PRINTF_LIKE(3) bool report_caution_at(const char *file, uint64_t line, const char *format, ...);
void report_set_strict(bool strict);

/* Says what is wrong and where the help is, then exits with STATUS_USAGE. */
CT_PRINTF_LIKE(1) _Noreturn void usage_error(const char *format, ...);

/* Names the command whose help usage_error points to. */
void report_set_command(const char *name);

/* Gives STATUS_FAILED once any error has been reported, and else STATUS_OK. */
int report_status(void);

/* Writes a reason into `error` for the caller to report. Returns false. Unlike the library's
 * reasons, it keeps the bytes that it quotes, which each output then escapes in its own way. */
CT_PRINTF_LIKE(2) bool fail(ct_error *error, const char *format, ...);

/* These are realloc and calloc, but running out of memory ends the program with an error. */
void *reallocate(void *memory, size_t bytes);
void *allocate_zeroed(size_t bytes);

#endif
