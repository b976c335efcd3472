/* Strategy charts: a header of up cards, then a row for each hand. */
#include "formats.h"

enum { NO_COLUMN = CT_SHEET_COLUMNS };

typedef struct chart_reader {
    ct_sheet *sheet;
    ct_chart *chart;
    bool has_header;
    unsigned hand_column;
    unsigned up_columns[CT_VALUES];
    bool spare[CT_SHEET_COLUMNS];    /* the column has no heading, and is next to an up card's */
    size_t row_lines[CT_CHART_ROWS]; /* 0 until the row is read */
} chart_reader;

static bool is_header(const ct_sheet *sheet) {
    unsigned cards = 0;
    for (unsigned column = 0; column < sheet->width; column++)
        cards += ct_read_value(sheet->cells[column]) >= 0;
    return cards > CT_VALUES / 2;
}

static ct_status read_header(chart_reader *reader) {
    ct_sheet *sheet = reader->sheet;
    for (unsigned up = 0; up < CT_VALUES; up++) {
        unsigned found = 0;
        for (unsigned column = 0; column < sheet->width; column++)
            if (ct_read_value(sheet->cells[column]) == (int)up) {
                reader->up_columns[up] = column;
                found++;
            }
        if (found != 1)
            return CT_FAIL(sheet->error, CT_ERR_SYNTAX, "the header has %s column for up card %c",
                           found ? "more than one" : "no", CT_VALUE_LETTERS[up]);
    }
    reader->hand_column = ct_sheet_find(sheet, CT_HAND_TITLES);
    reader->has_header = true;
    sheet->header_separator = sheet->separator;
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++)
        reader->spare[column] = !sheet->cells[column].length &&
                                (ct_read_value(sheet->cells[column + 1]) >= 0 ||
                                 (column > 0 && ct_read_value(sheet->cells[column - 1]) >= 0));
    return CT_OK;
}

/* Under no title, the hand is the last thing before the plays. */
static ct_span hand_cell(const chart_reader *reader) {
    const ct_span *cells = reader->sheet->cells;
    if (reader->hand_column != NO_COLUMN)
        return cells[reader->hand_column];
    unsigned column = NO_COLUMN;
    for (unsigned up = 0; up < CT_VALUES; up++)
        column = reader->up_columns[up] < column ? reader->up_columns[up] : column;
    while (column > 0 && !cells[column - 1].length)
        column--;
    return cells[column ? column - 1 : NO_COLUMN];
}

/* A heading or a legend, which may start like a hand: "S17,dealer stands on soft 17". A row that is
 * wrongly taken for one is reported as missing. */
static bool is_remark(const chart_reader *reader, ct_span hand) {
    unsigned plays = 0, filled = 0;
    for (unsigned up = 0; up < CT_VALUES; up++) {
        ct_span cell = reader->sheet->cells[reader->up_columns[up]];
        plays += ct_read_cell(cell) >= 0;
        filled += cell.length > 0;
    }
    if (ct_read_row(hand) < 0)
        return plays <= CT_VALUES / 2;
    if (reader->sheet->separator == ' ')
        return plays <= 1;
    return filled <= CT_VALUES / 2 && plays <= ct_is_word(hand, CT_RULE_NAMES);
}

static ct_status check_no_spare_play(const chart_reader *reader, unsigned row) {
    const ct_sheet *sheet = reader->sheet;
    for (unsigned column = 0; column < sheet->width; column++)
        if (reader->spare[column] && ct_read_cell(sheet->cells[column]) >= 0)
            return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                           "row %s has a play too many: '%.*s' is under no up card",
                           ct_name_row(row).text, CT_SHOW(sheet->cells[column]));
    return CT_OK;
}

static ct_status read_play(const chart_reader *reader, unsigned row, unsigned up) {
    ct_span text = reader->sheet->cells[reader->up_columns[up]];
    int cell = ct_read_cell(text);
    bool pair = row >= CT_PAIR_ROWS;
    if (cell < 0 || (!pair && (cell & CT_CELL_LAST_RESORT) >= CT_CELL_SPLIT))
        return CT_FAIL(
            reader->sheet->error, CT_ERR_SYNTAX, "%s cell '%.*s' for %s against %c: use %s",
            text.length ? "unknown" : "empty", CT_SHOW(text), ct_name_row(row).text,
            CT_VALUE_LETTERS[up], pair ? "P, N, Rp or a play such as H" : "H, S, Dh, Ds, Rh or Rs");
    reader->chart->cells[row][up] = (uint8_t)cell;
    return CT_OK;
}

static ct_status read_row(chart_reader *reader) {
    const ct_sheet *sheet = reader->sheet;
    ct_span hand = hand_cell(reader);
    if (is_remark(reader, hand))
        return CT_OK;
    int row = ct_read_row(hand);
    if (row < 0)
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                       "unknown hand '%.*s': use h4 to h21, s12 to s21, or p2 to pA",
                       CT_SHOW(hand));
    if (reader->row_lines[row])
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX, "row %s was already given on line %zu",
                       ct_name_row(row).text, reader->row_lines[row]);
    reader->row_lines[row] = sheet->line;
    ct_status status = check_no_spare_play(reader, row);
    for (unsigned up = 0; up < CT_VALUES && status == CT_OK; up++)
        status = read_play(reader, row, up);
    return status;
}

static ct_status check_complete(const chart_reader *reader) {
    ct_error *error = reader->sheet->error;
    if (!reader->has_header)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the chart has no header: hand,2,3,4,5,6,7,8,9,T,A");
    char names[CT_CHART_ROWS * sizeof ", h21"];
    ct_buffer missing = ct_buffer_on(names, sizeof names);
    for (unsigned row = 0; row < CT_CHART_ROWS; row++)
        if (!reader->row_lines[row])
            ct_buffer_printf(&missing, "%s%s", missing.size ? ", " : "", ct_name_row(row).text);
    if (missing.size)
        return CT_FAIL(error, CT_ERR_SYNTAX, "the chart is missing the row for %s",
                       ct_buffer_string(&missing));
    return CT_OK;
}

ct_status ct_chart_read(ct_sheet *sheet, ct_chart *chart) {
    chart_reader reader = {.sheet = sheet, .chart = chart};
    ct_status status = CT_OK;
    while (status == CT_OK && ct_sheet_next(sheet, is_header)) {
        if (is_header(sheet))
            status = read_header(&reader);
        else if (reader.has_header)
            status = read_row(&reader);
    }
    return status == CT_OK ? check_complete(&reader) : status;
}

void ct_chart_write(ct_buffer *out, const ct_chart *chart) {
    ct_buffer_text(out, "hand,2,3,4,5,6,7,8,9,T,A\n");
    for (unsigned row = 0; row < CT_CHART_ROWS; row++) {
        ct_buffer_text(out, ct_name_row(row).text);
        for (unsigned up = 0; up < CT_VALUES; up++)
            ct_buffer_printf(out, ",%s", ct_name_cell(chart->cells[row][up]));
        ct_buffer_text(out, "\n");
    }
}
