#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "options.h"

/* Prints a command's help. `options` are all that it takes, the shared ones included. */
void help_print(const command_syntax *syntax, const option *options, size_t count);

#endif
