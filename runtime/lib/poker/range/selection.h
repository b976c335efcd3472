/* The hands that one piece of a two-card range names, such as "AKs", "TT+", "Kxs-Txs" or "15%". */
#ifndef CT_RANGE_SELECTION_H
#define CT_RANGE_SELECTION_H

#include "games.h"
#include "poker/range/classes.h"
#include "poker/range/notes.h"

typedef struct ct_selection {
    enum { CT_RUN, CT_ANY_KICKER, CT_EVERY_HAND, CT_STRONGEST } kind;
    ct_hand_class weakest, strongest; /* the ends of a run, or of the top cards with any kicker */
    double percent;
} ct_selection;

ct_status ct_read_selection(ct_scanner *text, const ct_rules *rules, ct_range_notes *notes,
                            ct_selection *hands);

/* Says that the piece being read is not understood. */
ct_status ct_refuse_piece(const ct_scanner *text);

#endif
