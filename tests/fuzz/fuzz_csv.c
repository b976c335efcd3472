/* --columns on any bytes: the CSV that comes out has rows of one width, and no cell starts a
 * formula, and the quick way agrees with the general one. The first byte picks the columns. */
#include "commands.h"

#define SHARED "showdown --keep-going --keep-columns --threads 1 --format csv --fields input,ranks"

static const char *const ARGUMENTS[] = {SHARED " --columns board,a,b", SHARED " --columns 2-4",
                                        SHARED " --columns 1,board|3|b", SHARED " --columns 1"};

static void check_csv(const ct_buffer *out) {
    size_t width = 0, commas = 0;
    bool quoted = false, at_start = true;
    for (size_t at = 0; at < out->size; at++) {
        char byte = out->bytes[at];
        if (at_start && (byte == '=' || byte == '@'))
            abort();
        at_start = !quoted && (byte == ',' || byte == '\n' || (byte == '"' && at_start));
        quoted ^= byte == '"';
        commas += !quoted && byte == ',';
        if (!quoted && byte == '\n') {
            if (width > 0 && commas != width)
                abort();
            width = commas;
            commas = 0;
        }
    }
    if (quoted)
        abort();
}

/* Lines that end in CR alone never take the quick way. */
static void check_ways_agree(const uint8_t *data, size_t size) {
    static const char QUICK_ARGUMENTS[] = "showdown --keep-going --threads 1 --columns board,a,b";
    if (memchr(data, '\r', size))
        return;
    ct_buffer text = {0};
    ct_buffer_text(&text, "id,board,a,b\n1,As Ks Qs,Js Ts,9c 9d\n");
    ct_buffer_add(&text, data, size);
    /* The quick way leaves the last few bytes of a file to the general one. */
    ct_buffer_printf(&text, "\n2,As Ks Qs,Js Ts,9c 9d%96s\n", "");
    command_result quick = command_run(command_showdown, QUICK_ARGUMENTS, text.bytes, text.size);
    for (size_t at = 0; at < text.size; at++)
        if (text.bytes[at] == '\n')
            text.bytes[at] = '\r';
    command_result general = command_run(command_showdown, QUICK_ARGUMENTS, text.bytes, text.size);
    if (strcmp(quick.out.bytes, general.out.bytes) != 0)
        abort();
    command_result_free(&quick);
    command_result_free(&general);
    ct_buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    const char *arguments = ARGUMENTS[data[0] % (sizeof ARGUMENTS / sizeof *ARGUMENTS)];
    command_result result = command_run(command_showdown, arguments, data + 1, size - 1);
    check_csv(&result.out);
    command_result_free(&result);
    check_ways_agree(data + 1, size - 1);
    return 0;
}
