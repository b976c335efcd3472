/* Runs a command of the command line inside the test, on bytes given as its standard input. */
#ifndef COMMAND_H
#define COMMAND_H

#include "base/buffer.h"
#include "commands/commands.h"

typedef struct command_result {
    int status;
    ct_buffer out, errors; /* each with a terminator */
} command_result;

/* `arguments` are split at spaces, and start with the command's name. They must be right usage. */
command_result command_run(int (*command)(int argc, char **argv), const char *arguments,
                           const void *input, size_t size);
void command_result_free(command_result *result);
bool command_results_agree(const command_result *one, const command_result *other);

/* The same lines with a no-break space at the end of each. That changes no row, but keeps them all
 * from the quick way through regular lines. */
ct_buffer with_irregular_lines(const char *text, size_t size);

/* Adds the bytes to `out` as one gzip member. */
void add_gzip_member(ct_buffer *out, const void *bytes, size_t size);

#endif
