/* Reads one hand of ProPokerTools' generic syntax, such as "AxAy", "T987-7654" or "[A-Q]{23}". */
#ifndef CT_RANGE_OMAHA_HAND_TEXT_H
#define CT_RANGE_OMAHA_HAND_TEXT_H

#include "poker/range/omaha/builder.h"

/* Adds a node for it to the piece. */
ct_status ct_read_hand_text(ct_builder *builder, ct_scanner *text, ct_join join);

#endif
