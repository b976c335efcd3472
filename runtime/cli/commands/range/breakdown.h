/* How a range meets a board: its combos by made hand and by draw. */
#ifndef CLI_BREAKDOWN_H
#define CLI_BREAKDOWN_H

#include "operands.h"

typedef struct breakdown {
    card_list board;                           /* empty if there is none */
    uint8_t made[CT_COMBOS], draws[CT_COMBOS]; /* by combo number */
} breakdown;

/* Replaces the range by its combos that the board leaves and, unless `only` is NULL, that have one
 * of the made hands or draws in that list. On false the failure has been reported. */
bool breakdown_find(breakdown *found, ct_range **range, const arguments *given, const char *board,
                    const char *only);

/* These write the tables for a person, the objects "made" and "draws", and a combo's CSV cells. */
void breakdown_show(ct_buffer *out, const breakdown *found, const ct_range *range);
void breakdown_write_json(ct_buffer *out, const breakdown *found, const ct_range *range);
void breakdown_write_cells(ct_buffer *out, const breakdown *found, const uint8_t cards[2]);

#endif
