#include "output/output.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "terminal.h"

static _Noreturn void stop_writing(int cause) {
    progress_clear();
    if (cause != EPIPE)
        report_error("cannot write the output: %s", strerror(cause));
    _exit(report_status());
}

void output_flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        stop_writing(errno);
}

void output_write(ct_buffer *text) {
    output_flush();
    for (size_t done = 0; done < text->size;) {
        ssize_t written = write(STDOUT_FILENO, text->bytes + done, text->size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno == EAGAIN) /* the other end made the pipe non-blocking */
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            stop_writing(errno);
    }
    text->size = 0;
}
