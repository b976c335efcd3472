/* The grid of starting hands: aces at the top left, suited hands above the diagonal. */
#ifndef CLI_GRID_H
#define CLI_GRID_H

#include "output/output.h"

enum { GRID_SIDE = 13, GRID_CELLS = GRID_SIDE * GRID_SIDE };

/* The cell of two cards, numbered row by row. */
size_t grid_cell(const uint8_t cards[2]);

/* How many combos a cell has: 6, 4 or 12. */
int grid_cell_combos(size_t cell);

typedef struct hand_name {
    char text[2 * CT_MAX_HOLE_CARDS + 1];
} hand_name;

/* Gives a name such as "AKs". */
hand_name grid_cell_name(size_t cell);

/* Gives a name such as "AhKh". */
hand_name combo_name(const uint8_t *cards, size_t count);

typedef struct grid_look {
    char text[8]; /* at most five characters; a cell with none is shown as left out */
    int colour;   /* of the background, in the 256-colour palette */
} grid_look;

/* Draws the ranks that the game has. */
void grid_show(ct_buffer *out, ct_game game, const grid_look cells[GRID_CELLS]);

#endif
