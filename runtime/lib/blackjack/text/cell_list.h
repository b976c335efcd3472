/* Charts with a line for each cell: a hand, an up card and a play. */
#ifndef CT_BLACKJACK_CELL_LIST_H
#define CT_BLACKJACK_CELL_LIST_H

#include "draft.h"

/* Sets *found to whether the sheet has the header of such a list. */
ct_status ct_read_cell_list(ct_sheet *sheet, ct_draft *draft, bool *found);

#endif
