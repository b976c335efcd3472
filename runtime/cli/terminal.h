/* What a person at a terminal sees and does: colour, a progress bar and Ctrl-C. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdbool.h>

#define STYLE_RESET "\033[0m"
#define STYLE_BOLD "\033[1m"
#define STYLE_DIM "\033[2m"
#define STYLE_RED "\033[31m"
#define STYLE_GREEN "\033[32m"
#define STYLE_YELLOW "\033[33m"
#define STYLE_BLUE "\033[34m"
#define STYLE_MAGENTA "\033[35m"
#define STYLE_CYAN "\033[36m"

/* True when standard output is a terminal that shows colour and NO_COLOR is not set. */
bool terminal_has_colour(void);

/* The escape sequence, or "" where there is no colour. */
const char *styled(const char *sequence);

/* A bar on standard error, drawn only on a terminal and once the run has lasted a while.
 * Any thread may update it, as often as it likes. */
void progress_start(const char *label);
void progress_update(double share_done);
/* For work of unknown size: shows a count of `unit` in place of a bar. */
void progress_count(double count, const char *unit);
/* Wipes the bar. A later update draws it again. */
void progress_clear(void);

/* From here on the first Ctrl-C only sets a flag, and a second one ends the program. */
void interrupt_catch(void);
bool interrupted(void);

/* Call it last. After Ctrl-C at a terminal it ends the program by the signal, since a shell goes on
 * with its loop after a program that merely exits. */
void interrupt_pass_on(void);

/* A ct_progress that updates the bar and stops the run after Ctrl-C. It ignores `context`. */
int progress_callback(void *context, double share_done);

#endif
