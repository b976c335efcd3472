#include "output/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "terminal.h"

static _Noreturn void stop_writing(int cause) {
    progress_clear();
    if (cause != EPIPE)
        report_error("cannot write the output: %s", strerror(cause));
    interrupt_pass_on();
    ct_os_exit(report_status());
}

void output_flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        stop_writing(errno);
}

void output_write(ct_buffer *text) {
    output_flush();
    if (!ct_os_write(CT_OS_STDOUT, text->bytes, text->size))
        stop_writing(errno);
    text->size = 0;
}

void buffer_cards(ct_buffer *out, const uint8_t *cards, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            ct_buffer_char(out, ' ');
        ct_buffer_add(out, ct_card_name(cards[i]), 2);
    }
}
