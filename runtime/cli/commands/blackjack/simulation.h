/* What the blackjack and no-win simulations share: their start and their end. */
#ifndef CLI_BLACKJACK_SIMULATION_H
#define CLI_BLACKJACK_SIMULATION_H

#include "options.h"

#define MAX_ROUNDS 1e15
#define MIN_ERROR 1e-9

/* Starts the progress bar, catches Ctrl-C, and returns the run. */
ct_blackjack_run simulation_start(const arguments *given, const char *label, uint64_t rounds,
                                  double error_goal);

/* Reports a failure or an interruption, and returns the exit status. Unless that is STATUS_FAILED,
 * there is a result to print. */
int simulation_end(ct_status status, const ct_error *error);

#endif
