/* MonkerSolver's .rng files: a line with a class of hands, then a line "weight;EV", and so on. */
#ifndef CT_RANGE_MONKER_H
#define CT_RANGE_MONKER_H

#include "poker/range/scan.h"

/* True for text in this format, whose second line could be nothing else. */
bool ct_monker_first_line(ct_scanner text, ct_scanner *line);

/* Passes each class to `add`, with its weight. */
ct_status ct_monker_read(ct_scanner *text,
                         ct_status (*add)(void *context, ct_scanner *line, double weight),
                         void *context);

#endif
