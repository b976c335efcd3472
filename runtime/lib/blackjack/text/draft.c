#include "draft.h"

#include "error.h"
#include "plays.h"

ct_status ct_read_chart_rows(const ct_sheet *sheet, ct_span label, ct_section section,
                             ct_rows *rows) {
    if (ct_read_rows(label, section, rows))
        return CT_OK;
    return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                   "unknown hand '%.*s': use h4 to h21, s12 to s21, or p2 to pA", CT_SHOW(label));
}

ct_status ct_draft_set(ct_draft *draft, const ct_sheet *sheet, unsigned row, unsigned up,
                       ct_span play, bool bare) {
    int written = ct_read_play(play);
    int cell = written < 0 ? -1 : ct_cell_of_play((unsigned)written, row, draft->rules);
    if (cell < 0)
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX, "%s cell '%.*s' for %s against %c: use %s",
                       play.length ? "unknown" : "empty", CT_SHOW(play), ct_name_row(row).text,
                       CT_VALUE_LETTERS[up],
                       row >= CT_PAIR_ROWS ? "P, N, Rp or a play such as H"
                                           : "H, S, Dh, Ds, Rh or Rs");
    size_t line = draft->lines[row][up];
    uint8_t *place = &draft->chart->cells[row][up];
    if (line == sheet->line && *place != cell)
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                       "row %s has both %s and %s against ten-value cards, which play alike",
                       ct_name_row(row).text, ct_name_cell(*place), ct_name_cell((unsigned)cell));
    if (line && *place != cell)
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                       "row %s was already given on line %zu, with another play against %c%s",
                       ct_name_row(row).text, line, CT_VALUE_LETTERS[up],
                       bare && row < CT_SOFT_ROWS
                           ? ": a bare total is hard, unless it is under a heading such as Soft"
                           : "");
    draft->lines[row][up] = sheet->line;
    *place = (uint8_t)cell;
    return CT_OK;
}

/* Rows that may be left out, since their play is plain. */
static const struct {
    ct_hand_total lowest, highest;
    uint8_t cell;
} PLAIN_ROWS[] = {
    {{4, false}, {8, false}, CT_CELL_HIT},
    {{18, false}, {21, false}, CT_CELL_STAND},
    {{12, true}, {12, true}, CT_CELL_HIT},
    {{20, true}, {21, true}, CT_CELL_STAND},
};

static bool fill_plain_row(ct_chart *chart, unsigned row) {
    for (size_t i = 0; i < sizeof PLAIN_ROWS / sizeof *PLAIN_ROWS; i++)
        if (row >= ct_total_row(PLAIN_ROWS[i].lowest) &&
            row <= ct_total_row(PLAIN_ROWS[i].highest)) {
            memset(chart->cells[row], PLAIN_ROWS[i].cell, CT_VALUES);
            return true;
        }
    return false;
}

static void add_surrenders(const ct_draft *draft) {
    for (unsigned row = 0; row < CT_CHART_ROWS; row++)
        for (unsigned up = 0; up < CT_VALUES; up++) {
            if (!draft->surrenders[row][up])
                continue;
            unsigned resort = draft->chart->cells[row][up] & CT_CELL_LAST_RESORT;
            if (resort == CT_CELL_TOTAL) {
                unsigned card = row - CT_PAIR_ROWS;
                unsigned total = ct_total_row(ct_total_add(ct_total_of(card), card));
                resort = draft->chart->cells[total][up] & CT_CELL_LAST_RESORT;
            }
            draft->chart->cells[row][up] = (uint8_t)(CT_CELL_SURRENDER | resort);
        }
}

ct_status ct_draft_finish(ct_draft *draft, ct_error *error) {
    char names[CT_CHART_ROWS * sizeof ", h21"];
    ct_buffer missing = ct_buffer_on(names, sizeof names);
    for (unsigned row = 0; row < CT_CHART_ROWS; row++) {
        unsigned given = 0, absent = 0;
        for (unsigned up = CT_VALUES; up-- > 0;) {
            given += draft->lines[row][up] > 0;
            absent = draft->lines[row][up] ? absent : up;
        }
        if (given && given < CT_VALUES)
            return CT_FAIL(error, CT_ERR_SYNTAX, "the chart has no play for %s against %c",
                           ct_name_row(row).text, CT_VALUE_LETTERS[absent]);
        if (!given && !fill_plain_row(draft->chart, row))
            ct_buffer_printf(&missing, "%s%s", missing.size ? ", " : "", ct_name_row(row).text);
    }
    if (missing.size)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the chart is missing the row for %s",
                       ct_buffer_string(&missing));
    add_surrenders(draft);
    return CT_OK;
}
