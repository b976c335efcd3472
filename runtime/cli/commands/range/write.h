/* A range as a grid for a person, or as CSV or JSON. */
#ifndef CLI_RANGE_WRITE_H
#define CLI_RANGE_WRITE_H

#include "commands/range/breakdown.h"

typedef struct range_view {
    const ct_range *range;
    ct_game game;
    size_t hole_cards;         /* from --hole-cards, or 0 */
    const breakdown *on_board; /* NULL without a board */
} range_view;

/* A long text is written out as it grows, and the last of it is left in `out`. */
void range_write(ct_buffer *out, const range_view *view, output_format format);

#endif
