/* Ranges of four to six cards: ProPokerTools' generic syntax, and MonkerSolver's files. */
#ifndef CT_RANGE_OMAHA_SYNTAX_H
#define CT_RANGE_OMAHA_SYNTAX_H

#include "poker/range/notes.h"
#include "poker/range/omaha/hand_set.h"

/* The number of cards in the first hand of a list of known hands or of a file's classes, or 0. */
size_t ct_omaha_size_named(ct_scanner text);

/* Fills the set but for its counts. Free it whatever the status. */
ct_status ct_omaha_read(ct_scanner *text, const ct_rules *rules, unsigned size, ct_hand_set *set,
                        ct_range_notes *notes);

#endif
