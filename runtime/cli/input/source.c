#include "input/source.h"

#include <errno.h>
#include <stdlib.h>

enum { GZIP_FIRST_BYTE = 0x1F, GZIP_SECOND_BYTE = 0x8B, GZIP_WINDOW_BITS = 16 + MAX_WBITS };
enum { LONGEST_WAIT_MILLISECONDS = 250 };

#define STANDARD_INPUT_NAME "<stdin>"

bool source_check_path(const char *path) {
    bool standard = strcmp(path, "-") == 0;
    if (!ct_os_is_same_file(standard ? NULL : path, NULL))
        return true;
    report_error("%s: the input file is also the output: write the output to another file",
                 standard ? STANDARD_INPUT_NAME : path);
    return false;
}

bool source_open(source *input, const char *path) {
    if (!source_check_path(path))
        return false;
    bool standard = strcmp(path, "-") == 0;
    *input = (source){.name = standard ? STANDARD_INPUT_NAME : path};
    input->descriptor = ct_os_open(standard ? NULL : path, &input->file);
    if (input->descriptor < 0) {
        report_error("%s: %s", input->name, strerror(errno));
        return false;
    }
    input->stream.next_in = input->raw = reallocate(NULL, SOURCE_BUFFER_SIZE);
    return true;
}

void source_close(source *input) {
    if (source_is_gzip(input))
        inflateEnd(&input->stream);
    free(input->raw);
    ct_os_close(input->descriptor, &input->file);
}

static bool wait_for_input(const source *input) {
    for (int wait = 1; input->abandoned && !ct_os_wait_for_input(input->descriptor, wait);
         wait = wait < LONGEST_WAIT_MILLISECONDS ? 2 * wait : wait)
        if (input->abandoned(input->context))
            return false;
    return true;
}

static ptrdiff_t read_raw(source *input, void *into, size_t room, ct_error *error) {
    bool regular = input->file.kind == CT_OS_REGULAR;
    if (!regular && !wait_for_input(input)) {
        fail(error, "stopped while waiting for input");
        return -1;
    }
    ptrdiff_t size = regular ? ct_os_read_at(input->descriptor, into, room, input->file.offset)
                             : ct_os_read(input->descriptor, into, room);
    if (size < 0)
        fail(error, "cannot read: %s", strerror(errno));
    else
        input->file.offset += (uint64_t)size;
    return size;
}

/* Adds to the unused raw bytes, which must be at the start of their buffer. */
static ptrdiff_t read_more_raw(source *input, ct_error *error) {
    z_stream *stream = &input->stream;
    stream->next_in = input->raw;
    ptrdiff_t size = read_raw(input, input->raw + stream->avail_in,
                              SOURCE_BUFFER_SIZE - stream->avail_in, error);
    if (size > 0)
        stream->avail_in += (unsigned)size;
    return size;
}

static bool fail_cut_short(ct_error *error) {
    return fail(error, "the gzip data is truncated: the file ends before it does");
}

static bool has_gzip_name(const source *input) {
    const char *ending = strrchr(input->name, '.');
    return ending && strcmp(ending, ".gz") == 0;
}

static bool find_encoding(source *input, ct_error *error) {
    ptrdiff_t size = read_more_raw(input, error);
    bool may_be_gzip = size > 0 && input->raw[0] == GZIP_FIRST_BYTE;
    if (may_be_gzip && size == 1)
        size = read_more_raw(input, error);
    if (size < 0)
        return false;
    if (size == 0 && (may_be_gzip || has_gzip_name(input)))
        return fail_cut_short(error);
    if (!may_be_gzip || input->raw[1] != GZIP_SECOND_BYTE)
        input->state = SOURCE_PLAIN;
    else if (inflateInit2(&input->stream, GZIP_WINDOW_BITS) == Z_OK)
        input->state = SOURCE_IN_MEMBER;
    else
        return fail(error, "out of memory");
    return true;
}

/* As gzip does, this passes over zeros that pad a member. */
static void start_next_member(source *input) {
    z_stream *stream = &input->stream;
    for (; stream->avail_in > 0 && *stream->next_in == 0; stream->avail_in--)
        stream->next_in++;
    if (stream->avail_in > 0) {
        inflateReset(stream);
        input->state = SOURCE_IN_MEMBER;
    }
}

/* Only inflate's own end mark ends a member, so no cut can pass for the end of the file. */
static ptrdiff_t read_inflated(source *input, char *into, size_t room, ct_error *error) {
    z_stream *stream = &input->stream;
    stream->next_out = (uint8_t *)into;
    stream->avail_out = (unsigned)room;
    for (;;) {
        if (input->state == SOURCE_AFTER_MEMBER)
            start_next_member(input);
        int result = input->state == SOURCE_IN_MEMBER ? inflate(stream, Z_NO_FLUSH) : Z_OK;
        if (result == Z_STREAM_END)
            input->state = SOURCE_AFTER_MEMBER;
        /* inflate repeats a failure at the next call, so the bytes before it can go first. */
        if (stream->avail_out < room)
            return (ptrdiff_t)(room - stream->avail_out);
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) {
            fail(error, "the gzip data is corrupt: %s", stream->msg ? stream->msg : zError(result));
            return -1;
        }
        ptrdiff_t size = stream->avail_in > 0 ? 1 : read_more_raw(input, error);
        if (size == 0 && input->state == SOURCE_IN_MEMBER) {
            fail_cut_short(error);
            return -1;
        }
        if (size <= 0)
            return size;
    }
}

static ptrdiff_t read_plain(source *input, char *into, size_t room, ct_error *error) {
    z_stream *stream = &input->stream;
    if (stream->avail_in == 0)
        return input->file.offset == 0 ? 0 : read_raw(input, into, room, error);
    size_t size = room < stream->avail_in ? room : stream->avail_in;
    memcpy(into, stream->next_in, size);
    stream->next_in += size;
    stream->avail_in -= (unsigned)size;
    return (ptrdiff_t)size;
}

ptrdiff_t source_read(source *input, char *into, size_t room, ct_error *error) {
    if (input->state == SOURCE_UNREAD && !find_encoding(input, error))
        return -1;
    ptrdiff_t size = input->state == SOURCE_PLAIN ? read_plain(input, into, room, error)
                                                  : read_inflated(input, into, room, error);
    if (size > 0)
        input->bytes_given += (uint64_t)size;
    return size;
}

bool source_check_rest(source *input, ct_error *error) {
    char unwanted[SOURCE_BUFFER_SIZE];
    ptrdiff_t size = source_is_gzip(input);
    while (size > 0)
        size = read_inflated(input, unwanted, sizeof unwanted, error);
    return size == 0;
}

bool source_allows_jumps(const source *input) {
    return input->file.kind == CT_OS_REGULAR && input->state == SOURCE_PLAIN &&
           input->stream.avail_in == 0;
}

void source_jump(source *input, uint64_t offset) {
    input->bytes_given += offset - input->file.offset;
    input->file.offset = offset;
}

bool source_read_at(const source *input, uint64_t offset, char *into, size_t size,
                    ct_error *error) {
    for (size_t done = 0; done < size;) {
        ptrdiff_t part = ct_os_read_at(input->descriptor, into + done, size - done, offset + done);
        if (part == 0)
            return fail(error, "the file shrank while it was being read");
        if (part < 0)
            return fail(error, "cannot read: %s", strerror(errno));
        done += (size_t)part;
    }
    return true;
}
