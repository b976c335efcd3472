#include "command.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

#include "base/files.h"

enum { STANDARD_STREAMS = 3, MAX_ARGUMENTS = 16 };

static ct_buffer read_all(int descriptor) {
    ct_buffer text = {0};
    size_t size = (size_t)lseek(descriptor, 0, SEEK_END);
    if (lseek(descriptor, 0, SEEK_SET) != 0 ||
        ct_read_fully(descriptor, ct_buffer_reserve(&text, size), size) != (ptrdiff_t)size)
        abort();
    text.size = size;
    ct_buffer_string(&text);
    return text;
}

command_result command_run(int (*command)(int argc, char **argv), const char *arguments,
                           const void *input, size_t size) {
    char words[256], *argv[MAX_ARGUMENTS + 1] = {0};
    int argc = 0, saved[STANDARD_STREAMS];
    snprintf(words, sizeof words, "%s", arguments);
    for (char *word = strtok(words, " "); word && argc < MAX_ARGUMENTS; word = strtok(NULL, " "))
        argv[argc++] = word;

    /* Wine's tmpfile can give two processes the same file. */
    char paths[STANDARD_STREAMS][32];
    fflush(NULL);
    for (int stream = 0; stream < STANDARD_STREAMS; stream++) {
        saved[stream] = dup(stream);
        snprintf(paths[stream], sizeof *paths, "/tmp/cardtable-stream-XXXXXX");
        int file = mkstemp(paths[stream]);
        if (file < 0 || dup2(file, stream) < 0)
            abort();
        close(file);
    }
    if (!ct_os_write(STDIN_FILENO, input, size) || lseek(STDIN_FILENO, 0, SEEK_SET) != 0)
        abort();
    command_result result = {.status = command(argc, argv)};
    fflush(NULL);
    result.out = read_all(STDOUT_FILENO);
    result.errors = read_all(STDERR_FILENO);
    for (int stream = 0; stream < STANDARD_STREAMS; stream++) {
        dup2(saved[stream], stream);
        close(saved[stream]);
        unlink(paths[stream]);
    }
    return result;
}

void command_result_free(command_result *result) {
    ct_buffer_free(&result->out);
    ct_buffer_free(&result->errors);
}

static bool buffers_agree(const ct_buffer *one, const ct_buffer *other) {
    return one->size == other->size && memcmp(one->bytes, other->bytes, one->size) == 0;
}

bool command_results_agree(const command_result *one, const command_result *other) {
    return one->status == other->status && buffers_agree(&one->out, &other->out) &&
           buffers_agree(&one->errors, &other->errors);
}

ct_buffer with_irregular_lines(const char *text, size_t size) {
    ct_buffer changed = {0};
    for (size_t at = 0; at < size; at++) {
        if (text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r')))
            ct_buffer_text(&changed, "\xC2\xA0");
        ct_buffer_char(&changed, text[at]);
    }
    return changed;
}

void add_gzip_member(ct_buffer *out, const void *bytes, size_t size) {
    z_stream stream = {.next_in = (uint8_t *)bytes, .avail_in = (unsigned)size};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, 16 + MAX_WBITS, 8, 0) != Z_OK)
        abort();
    stream.avail_out = (unsigned)deflateBound(&stream, size);
    stream.next_out = (uint8_t *)ct_buffer_reserve(out, stream.avail_out);
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        abort();
    out->size += stream.total_out;
    deflateEnd(&stream);
}
