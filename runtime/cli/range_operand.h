/* A range as an argument: its text, or @FILE. */
#ifndef CLI_RANGE_OPERAND_H
#define CLI_RANGE_OPERAND_H

#include "report.h"

/* Adds the argument to `text`, or what is in the file that it names. Rows of data never come here,
 * so that they cannot name a file. On false the failure has been reported. */
bool range_operand_read(ct_buffer *text, const char *operand);

/* Reports the range's notes, each after `prefix`. False if --strict makes one an error. */
bool range_report_notes(const ct_range *range, const char *prefix);

#endif
