/* The bytes of a file or of standard input, inflated if they are gzip. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include <zlib.h>

#include "base/os.h"
#include "report.h"

enum { SOURCE_BUFFER_SIZE = 1 << 16 };

typedef struct source {
    const char *name; /* for messages */
    int descriptor;
    ct_os_file file;      /* its offset is that of the next byte to read from the descriptor */
    uint64_t bytes_given; /* so far, after inflating */
    /* If not NULL, this is asked now and then during a wait for input; on true the read fails. */
    bool (*abandoned)(const void *context);
    const void *context;

    enum { SOURCE_UNREAD, SOURCE_PLAIN, SOURCE_IN_MEMBER, SOURCE_AFTER_MEMBER } state;
    z_stream stream; /* its input is the unused part of `raw`, for plain bytes too */
    uint8_t *raw;
} source;

/* False, after reporting it, if the output goes to this file, where it would be read again. */
bool source_check_path(const char *path);

/* "-" is standard input. On false the failure has been reported, and there is nothing to close. */
bool source_open(source *input, const char *path);
void source_close(source *input);

/* Gives what is at hand, and waits only for the first byte. 0 is the end, and -1 a failure. */
ptrdiff_t source_read(source *input, char *into, size_t room, ct_error *error);

/* It is known after the first read. */
static inline bool source_is_gzip(const source *input) {
    return input->state >= SOURCE_IN_MEMBER;
}

/* Reads gzip data to its end, since only that shows whether what came before was sound. */
bool source_check_rest(source *input, ct_error *error);

/* True when the next bytes can be had from source_read_at, at the file's offset. */
bool source_allows_jumps(const source *input);

/* Moves that offset, where source_allows_jumps. */
void source_jump(source *input, uint64_t offset);

/* Reads exactly `size` bytes. Safe from any thread. */
bool source_read_at(const source *input, uint64_t offset, char *into, size_t size, ct_error *error);

#endif
