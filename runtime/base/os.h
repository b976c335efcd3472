/* All that depends on the operating system, apart from pthreads. Each system has one file that
 * defines these. A call that fails leaves the reason in errno. */
#ifndef CT_OS_H
#define CT_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The assembler's directives for read-only data, and for a global label that is not exported. */
#if defined(_WIN32)
#define CT_OS_READ_ONLY_DATA ".section .rdata,\"dr\""
#define CT_OS_HIDE ".globl "
#elif defined(__APPLE__)
#define CT_OS_READ_ONLY_DATA ".const"
#define CT_OS_HIDE ".private_extern "
#else
#define CT_OS_READ_ONLY_DATA ".section .rodata"
#define CT_OS_HIDE ".hidden "
#endif

/* Seconds on a clock that only goes forward. A signal handler may call it. */
double ct_os_seconds(void);

/* How many CPUs this process may use, which is at least 1. A container's quota counts. */
unsigned ct_os_cpu_count(void);

/* Memory that starts on a cache line. Only ct_os_free_lines may release it; that takes NULL too. */
enum { CT_CACHE_LINE = 64 };
void *ct_os_allocate_lines(size_t bytes);
void ct_os_free_lines(void *block);

/* How many bytes this process may map, or UINT64_MAX where there is no limit. */
uint64_t ct_os_memory_limit(void);

bool ct_os_random(uint64_t *bits);

/* These are "%.*g" and strtod with a decimal point, whatever the caller's locale. */
void ct_os_print_real(char *text, size_t capacity, int precision, double value);
double ct_os_read_real(const char *text, char **end);

/* ---- Files, by descriptor ---- */

enum { CT_OS_STDIN, CT_OS_STDOUT, CT_OS_STDERR };

typedef struct ct_os_file {
    enum { CT_OS_OTHER, CT_OS_REGULAR, CT_OS_PIPE } kind;
    uint64_t size, offset; /* of a regular file */
} ct_os_file;

/* Describes the file at `path`, or standard input for NULL, without opening it. */
ct_os_file ct_os_describe(const char *path);

/* Opens the same for reading, and returns its descriptor or -1. A folder is refused. */
int ct_os_open(const char *path, ct_os_file *file);

/* Standard input stays open. If it is a regular file, its next reader starts at `file->offset`. */
void ct_os_close(int descriptor, const ct_os_file *file);

/* Says whether two paths lead to one regular file. NULL is the standard stream of that side. */
bool ct_os_is_same_file(const char *input, const char *output);

bool ct_os_is_terminal(int descriptor);

/* Says whether a read would return at once, after waiting for that at most this long. */
bool ct_os_wait_for_input(int descriptor, int milliseconds);

/* These return how many bytes they read, 0 at the end, or -1. Threads may share the second. */
ptrdiff_t ct_os_read(int descriptor, void *bytes, size_t room);
ptrdiff_t ct_os_read_at(int descriptor, void *bytes, size_t room, uint64_t offset);

bool ct_os_write(int descriptor, const void *bytes, size_t size);

/* How many bytes a new file can take, going by its disk and by any limit on a file's size. It is
 * UINT64_MAX where the system does not say. */
uint64_t ct_os_room(int descriptor);

/* A file that reaches the disk under another name first, so that it is never seen half written. */
typedef struct ct_os_draft {
    int descriptor;
    char path[4096], temporary[4096 + 48];
} ct_os_draft;

/* A link is followed. A folder is refused, and so with ENOTSUP is a device or a pipe. */
bool ct_os_draft_begin(ct_os_draft *draft, const char *path);

/* Puts the draft in the file's place, or removes it and leaves errno alone. True if it was kept. */
bool ct_os_draft_end(ct_os_draft *draft, bool keep);

/* The folder for temporary files, which may be written in `path`. */
const char *ct_os_temporary_folder(char *path, size_t capacity);

/* Succeeds if the folder can be written in, whether or not it was there before. */
bool ct_os_make_folder(const char *path);

/* ---- The whole process, which programs may change and the library may not ---- */

/* Makes a closed pipe or a limit on file size fail a write, rather than end the program, and
 * keeps the allocator within a limit on memory. The standard streams become binary. */
void ct_os_start_program(void);

/* Makes the arguments of main UTF-8, where the system gives them in something else. */
void ct_os_convert_arguments(char **argv);

/* Ends the program at once, which exit() cannot safely do while other threads run. */
_Noreturn void ct_os_exit(int status);

/* The handler runs on Ctrl-C, or when a program sends the same signal, unless the signal was
 * ignored from the start. It may only use atomics and the calls that say so. */
void ct_os_catch_interrupt(void (*handler)(bool from_terminal));

/* Ends the program as an uncaught Ctrl-C does. A signal handler may call it. */
void ct_os_raise_interrupt(void);

/* Asks that freed blocks of this size and more go back to the system. */
void ct_os_release_blocks_from(size_t size);

#endif
