/* A chart while it is being read. */
#ifndef CT_BLACKJACK_DRAFT_H
#define CT_BLACKJACK_DRAFT_H

#include "labels.h"
#include "sheet.h"

typedef struct ct_draft {
    const ct_blackjack_rules *rules;
    ct_chart *chart;
    size_t lines[CT_CHART_ROWS][CT_VALUES];    /* where each cell was given, or 0 */
    bool surrenders[CT_CHART_ROWS][CT_VALUES]; /* as a section of their own gives them */
} ct_draft;

ct_status ct_read_chart_rows(const ct_sheet *sheet, ct_span label, ct_section section,
                             ct_rows *rows);

/* Sets a cell from a play of the sheet's current row. It may be given again with the same play, as
 * for J,J after 10,10. `bare` says that the hand was a total alone. */
ct_status ct_draft_set(ct_draft *draft, const ct_sheet *sheet, unsigned row, unsigned up,
                       ct_span play, bool bare);

/* Fills the rows whose play is plain, adds the surrenders, and checks that nothing is missing. */
ct_status ct_draft_finish(ct_draft *draft, ct_error *error);

#endif
