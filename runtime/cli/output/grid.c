#include "output/grid.h"

#include "output/style.h"

static const char RANKS_DOWN[] = "AKQJT98765432";

size_t grid_cell(const uint8_t cards[2]) {
    size_t first = GRID_SIDE - 1 - cards[0] / 4U, second = GRID_SIDE - 1 - cards[1] / 4U;
    bool suited = cards[0] % 4 == cards[1] % 4;
    return suited == (first < second) ? first * GRID_SIDE + second : second * GRID_SIDE + first;
}

int grid_cell_combos(size_t cell) {
    size_t row = cell / GRID_SIDE, column = cell % GRID_SIDE;
    return row == column ? 6 : row < column ? 4 : 12;
}

hand_name grid_cell_name(size_t cell) {
    size_t row = cell / GRID_SIDE, column = cell % GRID_SIDE;
    if (row > column)
        return (hand_name){{RANKS_DOWN[column], RANKS_DOWN[row], 'o'}};
    return (hand_name){{RANKS_DOWN[row], RANKS_DOWN[column], row < column ? 's' : '\0'}};
}

hand_name combo_name(const uint8_t *cards, size_t count) {
    hand_name name = {""};
    for (size_t i = 0; i < count; i++)
        memcpy(name.text + 2 * i, ct_card_name(cards[i]), 2);
    return name;
}

static void show_cell(ct_buffer *out, size_t cell, const grid_look *look) {
    if (!terminal_has_colour())
        ct_buffer_printf(out, "%-5s", look->text[0] ? look->text : " .");
    else if (look->text[0])
        ct_buffer_printf(out, "\033[38;5;16;48;5;%dm%-5s" STYLE_RESET, look->colour, look->text);
    else
        ct_buffer_printf(out, STYLE_DIM " %-4s" STYLE_RESET, grid_cell_name(cell).text);
}

void grid_show(ct_buffer *out, ct_game game, const grid_look cells[GRID_CELLS]) {
    size_t side = GRID_SIDE - ct_game_lowest_card(game) / 4U;
    ct_buffer_text(out, styled(STYLE_BOLD));
    for (size_t column = 0; column < side; column++)
        ct_buffer_printf(out, "%*c", column ? 5 : 4, RANKS_DOWN[column]);
    ct_buffer_printf(out, "%s\n", styled(STYLE_RESET));
    for (size_t row = 0; row < side; row++) {
        ct_buffer_printf(out, "%s%c%s ", styled(STYLE_BOLD), RANKS_DOWN[row], styled(STYLE_RESET));
        for (size_t cell = row * GRID_SIDE; cell < row * GRID_SIDE + side; cell++)
            show_cell(out, cell, &cells[cell]);
        while (out->bytes[out->size - 1] == ' ')
            out->size--;
        ct_buffer_char(out, '\n');
    }
}
