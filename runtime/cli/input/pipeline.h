/* Answers the rest of the file in hand, on many threads and in input order. */
#ifndef CLI_PIPELINE_H
#define CLI_PIPELINE_H

#include "input/run.h"

void pipeline_run(row_run *run);

#endif
