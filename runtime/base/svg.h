/* Grids of coloured cells, as SVG. A picture has its own background, and no style sheet, script or
 * id, so it looks the same on any page and beside any other. */
#ifndef CT_SVG_H
#define CT_SVG_H

#include "base/buffer.h"

typedef uint32_t ct_colour; /* 0xRRGGBB */

typedef struct ct_svg_cell {
    char label[8], figure[8]; /* the figure stands below the label; either may be empty */
    ct_colour colour;
    double filled; /* the share of the cell that has the colour; 0 dims it */
} ct_svg_cell;

typedef struct ct_svg_key {
    ct_colour colour;
    char text[16];
} ct_svg_key;

enum { CT_SVG_MOST_ROWS = 20, CT_SVG_MOST_COLUMNS = 13, CT_SVG_MOST_KEYS = 6 };

/* Any text may be a user's. What is too long for its place is cut. */
typedef struct ct_svg_grid {
    char title[256], caption[256];
    int rows, columns, cell_width, cell_height;
    char row_names[CT_SVG_MOST_ROWS][8], column_names[CT_SVG_MOST_COLUMNS][8]; /* may be empty */
    ct_svg_cell cells[CT_SVG_MOST_ROWS][CT_SVG_MOST_COLUMNS];
    ct_svg_key keys[CT_SVG_MOST_KEYS]; /* the legend, up to the first with no text */
} ct_svg_grid;

/* Fills in one of a picture's grids, which starts zeroed. It is called more than once for each. */
typedef void ct_svg_source(const void *context, size_t index, ct_svg_grid *grid);

typedef struct ct_svg_picture {
    const char *heading, *footnote; /* the footnote may be empty */
    size_t grid_count, grids_across;
    ct_svg_source *source;
    const void *context;
} ct_svg_picture;

/* Writes the whole document as snprintf does, and returns its length. */
size_t ct_svg_write(const ct_svg_picture *picture, char *text, size_t capacity);

/* Orange at -1, pale at 0 and blue at 1: colour-blind readers can tell these apart too. */
ct_colour ct_svg_diverging(double value);

#endif
