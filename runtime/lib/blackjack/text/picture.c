/* A chart as SVG: hard totals, soft totals and pairs, side by side. */
#include <stdio.h>

#include "base/svg.h"
#include "blackjack/rules/game.h"
#include "labels.h"
#include "plays.h"

enum { HIT, STAND, DOUBLE, SPLIT, SURRENDER, BY_TOTAL };

static const ct_svg_key PLAYS[] = {[HIT] = {0xF3EEDC, "Hit"},
                                   [STAND] = {0xF2A65A, "Stand"},
                                   [DOUBLE] = {0x5FB4EE, "Double"},
                                   [SPLIT] = {0x62CDA6, "Split"},
                                   [SURRENDER] = {0xD9A2E8, "Surrender"},
                                   [BY_TOTAL] = {0, ""}};

static const struct {
    const char *title;
    unsigned first_row, end_row;
} SECTIONS[] = {{"Hard totals", CT_HARD_ROWS, CT_SOFT_ROWS},
                {"Soft totals", CT_SOFT_ROWS, CT_PAIR_ROWS},
                {"Pairs", CT_PAIR_ROWS, CT_CHART_ROWS}};

static unsigned first_choice(unsigned cell) {
    static const unsigned LAST_RESORTS[] = {[CT_CELL_HIT] = HIT,
                                            [CT_CELL_STAND] = STAND,
                                            [CT_CELL_SPLIT] = SPLIT,
                                            [CT_CELL_TOTAL] = BY_TOTAL};
    if (cell & CT_CELL_SURRENDER)
        return SURRENDER;
    return cell & CT_CELL_DOUBLE ? DOUBLE : LAST_RESORTS[cell & CT_CELL_LAST_RESORT];
}

static void fill_section(const void *context, size_t section, ct_svg_grid *grid) {
    const ct_chart *chart = context;
    unsigned first_row = SECTIONS[section].first_row, plays_used = 0;
    snprintf(grid->title, sizeof grid->title, "%s", SECTIONS[section].title);
    grid->rows = (int)(SECTIONS[section].end_row - first_row);
    grid->columns = CT_VALUES;
    grid->cell_width = 29;
    grid->cell_height = 24;
    for (unsigned up = 0; up < CT_VALUES; up++)
        grid->column_names[up][0] = CT_VALUE_LETTERS[up];
    for (unsigned row = 0; row < (unsigned)grid->rows; row++) {
        snprintf(grid->row_names[row], sizeof *grid->row_names, "%.3s",
                 ct_name_row(first_row + row).text);
        for (unsigned up = 0; up < CT_VALUES; up++) {
            unsigned cell = chart->cells[first_row + row][up], play = first_choice(cell);
            ct_svg_cell *shown = &grid->cells[row][up];
            *shown = (ct_svg_cell){.colour = PLAYS[play].colour, .filled = play != BY_TOTAL};
            snprintf(shown->label, sizeof shown->label, "%s", ct_name_cell(cell));
            plays_used |= 1U << play;
        }
    }
    for (unsigned play = 0, keys = 0; play < BY_TOTAL; play++)
        if (plays_used >> play & 1)
            grid->keys[keys++] = PLAYS[play];
}

size_t ct_blackjack_chart_svg(const ct_blackjack *game, char *text, size_t capacity) {
    const ct_blackjack_rules *rules = &game->rules;
    char heading[128];
    snprintf(heading, sizeof heading, "Blackjack: %u deck%s, dealer %s soft 17, %s after a split",
             rules->decks, rules->decks == 1 ? "" : "s", rules->h17 ? "hits" : "stands on",
             rules->no_das ? "no doubling" : "doubling");
    const ct_svg_picture picture = {
        .heading = heading,
        .footnote = "The dealer's up card runs across. A small letter is the play where the first "
                    "is not allowed. N plays a pair by its total.",
        .grid_count = sizeof SECTIONS / sizeof *SECTIONS,
        .grids_across = sizeof SECTIONS / sizeof *SECTIONS,
        .source = fill_section,
        .context = &game->chart};
    return ct_svg_write(&picture, text, capacity);
}
