/* The notation of ranges of two cards. */
#ifndef CT_RANGE_NOTATION_H
#define CT_RANGE_NOTATION_H

#include "games.h"
#include "poker/range/combo.h"
#include "poker/range/notes.h"

/* A weight is valid only where its combo is held, so a short range needs little clearing. */
typedef struct ct_combo_set {
    uint64_t held[CT_CARDS]; /* by high card, a bit for each low card */
    double weights[CT_COMBOS];
} ct_combo_set;

ct_status ct_notation_read(ct_scanner *text, const ct_rules *rules, ct_combo_set *set,
                           ct_range_notes *notes);

#endif
