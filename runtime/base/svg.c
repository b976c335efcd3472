#include "base/svg.h"

#include <math.h>

#include "base/utf8.h"

/* In pixels. Positions are whole numbers, so that no locale can put a comma in them. */
enum { MARGIN = 18, GRID_GAP = 24, LINE = 20, CELL_GAP = 2, ROW_NAME_WIDTH = 34, SWATCH = 11 };

enum {
    PAPER = 0x1D232B,
    EMPTY_CELL = 0x2B333E,
    FAINT = 0x9AA5B3,
    BRIGHT = 0xEEF2F6,
    INK = 0x11161C
};

typedef struct text_style {
    int size;
    ct_colour colour;
    const char *attributes;
} text_style;

#define CENTRED " text-anchor=\"middle\""
#define BOLD " font-weight=\"600\""
static const text_style HEADING = {16, BRIGHT, BOLD}, TITLE = {14, BRIGHT, BOLD},
                        REMARK = {12, FAINT, ""}, COLUMN_NAME = {12, FAINT, CENTRED};

typedef struct point {
    int x, y;
} point;

static int larger(int one, int other) {
    return one > other ? one : other;
}

/* The reader's font is unknown, so this is the mean of a wide one. */
static int character_width(text_style style) {
    return (style.size * 5 + 7) / 8;
}

/* Each control character is a space, and what else XML has no place for is U+FFFD. */
static void add_escaped(ct_buffer *out, const char *text, size_t length) {
    for (size_t at = 0, size; at < length; at += size + (size == 0)) {
        uint32_t character;
        size = ct_utf8_decode(text + at, length - at, &character);
        if (size == 0 || character == 0xFFFE || character == 0xFFFF)
            ct_buffer_text(out, "&#65533;");
        else if (ct_utf8_is_control(character) || ct_utf8_is_layout_mark(character))
            ct_buffer_char(out, ' ');
        else if (size > 1 || ct_is_among((char)character, "<>&\"'$\\"))
            ct_buffer_printf(out, "&#%u;", (unsigned)character);
        else
            ct_buffer_char(out, (char)character);
    }
}

/* The start of the text, if more than `most` characters would have to show. */
static size_t length_that_fits(const char *text, size_t most) {
    size_t length = strlen(text), before_dots = 0;
    for (size_t at = 0, count = 0, size; at < length; at += size + (size == 0), count++) {
        if (count + 1 == most)
            before_dots = at;
        if (count == most)
            return before_dots;
        size = ct_utf8_decode(text + at, length - at, &(uint32_t){0});
    }
    return length;
}

static void draw_text(ct_buffer *out, point at, text_style style, const char *text, int width) {
    if (!*text)
        return;
    ct_buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06x\"%s>", at.x, at.y,
                     style.size, (unsigned)style.colour, style.attributes);
    size_t length = length_that_fits(text, (size_t)(width / character_width(style)));
    add_escaped(out, text, length);
    ct_buffer_text(out, text[length] ? "&#8230;</text>" : "</text>");
}

static void draw_box(ct_buffer *out, point at, int width, int height, ct_colour colour) {
    ct_buffer_printf(out,
                     "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\" fill=\"#%06x\"/>",
                     at.x, at.y, width, height, (unsigned)colour);
}

static ct_colour blend(ct_colour from, ct_colour to, double share) {
    ct_colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |=
            (ct_colour)lround((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share)
            << shift;
    return mixed;
}

ct_colour ct_svg_diverging(double value) {
    return blend(0xF3EEDC, value < 0 ? 0xF0703C : 0x3C9FE6, fmin(fabs(value), 1));
}

/* A cell that is filled in part has a paler colour above, on which the label still reads. */
static void draw_cell(ct_buffer *out, point at, int width, int height, const ct_svg_cell *cell) {
    bool is_lit = cell->filled > 0;
    int level = is_lit && cell->filled < 1 ? larger(1, (int)(cell->filled * height)) : height;
    if (level < height)
        draw_box(out, at, width, height, blend(cell->colour, BRIGHT, 0.75));
    draw_box(out, (point){at.x, at.y + height - level}, width, level,
             is_lit ? cell->colour : EMPTY_CELL);

    text_style label = {12, is_lit ? INK : FAINT, is_lit ? CENTRED BOLD : CENTRED};
    point middle = {at.x + width / 2, at.y + height / 2 + 4};
    int offset = *cell->figure ? 7 : 0;
    draw_text(out, (point){middle.x, middle.y - offset}, label, cell->label, width);
    draw_text(out, (point){middle.x, middle.y + offset}, (text_style){11, label.colour, CENTRED},
              cell->figure, width);
    ct_buffer_char(out, '\n');
}

/* Where the first cell is, from the grid's corner. */
static point cells_start(const ct_svg_grid *grid) {
    int lines = (*grid->title != 0) + (*grid->caption != 0) + (*grid->column_names[0] != 0);
    return (point){*grid->row_names[0] ? ROW_NAME_WIDTH : 0, lines * LINE};
}

static point grid_size(const ct_svg_grid *grid) {
    point start = cells_start(grid);
    return (point){start.x + grid->columns * grid->cell_width - CELL_GAP,
                   start.y + grid->rows * grid->cell_height + (*grid->keys[0].text ? LINE + 4 : 0)};
}

static void draw_legend(ct_buffer *out, point at, const ct_svg_key *keys) {
    for (size_t i = 0; i < CT_SVG_MOST_KEYS && *keys[i].text; i++) {
        int width = (int)strlen(keys[i].text) * character_width(REMARK);
        draw_box(out, (point){at.x, at.y - SWATCH + 1}, SWATCH, SWATCH, keys[i].colour);
        draw_text(out, (point){at.x + SWATCH + 5, at.y}, REMARK, keys[i].text, width);
        at.x += SWATCH + 5 + width + 14;
    }
}

static void draw_grid(ct_buffer *out, point corner, const ct_svg_grid *grid) {
    point size = grid_size(grid), start = cells_start(grid);
    int width = grid->cell_width - CELL_GAP, height = grid->cell_height - CELL_GAP;
    ct_buffer_printf(out, "<g transform=\"translate(%d %d)\">\n", corner.x, corner.y);
    draw_text(out, (point){0, 13}, TITLE, grid->title, size.x);
    draw_text(out, (point){0, *grid->title ? LINE + 11 : 11}, REMARK, grid->caption, size.x);
    for (int column = 0; column < grid->columns; column++)
        draw_text(out, (point){start.x + column * grid->cell_width + width / 2, start.y - 6},
                  COLUMN_NAME, grid->column_names[column], width);
    for (int row = 0; row < grid->rows; row++) {
        int y = start.y + row * grid->cell_height;
        draw_text(out, (point){0, y + height / 2 + 4}, REMARK, grid->row_names[row], start.x);
        for (int column = 0; column < grid->columns; column++)
            draw_cell(out, (point){start.x + column * grid->cell_width, y}, width, height,
                      &grid->cells[row][column]);
    }
    draw_legend(out, (point){start.x, size.y - 5}, grid->keys);
    ct_buffer_text(out, "</g>\n");
}

/* Sets the grids in rows, and returns their far corner. With no `out` it only measures. */
static point lay_out(ct_buffer *out, const ct_svg_picture *picture) {
    point at = {MARGIN, MARGIN + LINE + 8}, end = at;
    for (size_t index = 0; index < picture->grid_count; index++) {
        if (index > 0 && index % picture->grids_across == 0)
            at = (point){MARGIN, end.y + GRID_GAP};
        ct_svg_grid grid = {0};
        picture->source(picture->context, index, &grid);
        if (out)
            draw_grid(out, at, &grid);
        point size = grid_size(&grid);
        end = (point){larger(end.x, at.x + size.x), larger(end.y, at.y + size.y)};
        at.x += size.x + GRID_GAP;
    }
    return end;
}

size_t ct_svg_write(const ct_svg_picture *picture, char *text, size_t capacity) {
    ct_buffer out = ct_buffer_on(text, capacity);
    point end = lay_out(NULL, picture);
    int width = end.x + MARGIN, height = end.y + (*picture->footnote ? LINE + 2 : 0) + MARGIN;
    ct_buffer_printf(&out,
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                     "viewBox=\"0 0 %d %d\" role=\"img\" style=\"max-width:100%%;height:auto\" "
                     "font-family=\"system-ui,'Segoe UI',Helvetica,Arial,sans-serif\">\n<title>",
                     width, height, width, height);
    add_escaped(&out, picture->heading, length_that_fits(picture->heading, 200));
    ct_buffer_printf(&out,
                     "</title>\n<rect width=\"%d\" height=\"%d\" rx=\"10\" fill=\"#%06x\"/>\n",
                     width, height, (unsigned)PAPER);
    draw_text(&out, (point){MARGIN, MARGIN + 14}, HEADING, picture->heading, end.x - MARGIN);
    lay_out(&out, picture);
    draw_text(&out, (point){MARGIN, end.y + LINE}, REMARK, picture->footnote, end.x - MARGIN);
    ct_buffer_text(&out, "\n</svg>\n");
    if (capacity > 0)
        ct_buffer_string(&out);
    return out.size;
}
