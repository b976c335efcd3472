#ifndef CLI_EQUITY_FILE_H
#define CLI_EQUITY_FILE_H

#include "commands/equity/spot.h"

/* Answers each "BOARD | PLAYER | PLAYER..." of the files in `given` as a copy of `blank`, a spot
 * with the options set and no players. Returns the exit status. */
int equity_answer_files(const ct_evaluator *evaluator, const equity_spot *blank,
                        const arguments *given);

#endif
