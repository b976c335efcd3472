#include "sheet.h"

#include <stdio.h>

#include "base/csv.h"
#include "blackjack/rules/chart.h"
#include "card_text.h"

static bool ends_cell(ct_span rest, char separator) {
    return !rest.length || *rest.text == separator || ct_is_among(*rest.text, "\r\n");
}

/* Removes a quoted cell, and counts its line breaks. A stray quote must not swallow rows, so one
 * that is never closed, or is closed in the middle of a later line's cell, is plain text. */
static void skip_quoted(ct_span *rest, char separator, size_t *breaks) {
    size_t size = ct_span_starts_with(*rest, "\"") ? ct_csv_quoted_size(*rest) : 0;
    size_t inner_breaks = ct_span_line_breaks((ct_span){rest->text, size});
    ct_span ahead = ct_span_from(*rest, size);
    ct_skip_any(&ahead, separator == ' ' ? "" : " ");
    if (inner_breaks && !ends_cell(ahead, separator))
        return;
    *rest = ahead;
    *breaks += inner_breaks;
}

static ct_span take_cell(ct_span *rest, char separator, size_t *breaks) {
    while (ct_take(rest, " |\xEF\xBB\xBF"))
        continue;
    const char *start = rest->text;
    skip_quoted(rest, separator, breaks);
    while (!ends_cell(*rest, separator))
        ct_skip(rest, 1);
    return ct_trim((ct_span){start, (size_t)(rest->text - start)});
}

/* Reads the row at the start of the text, and returns its width. */
static unsigned split_row(ct_sheet *sheet, ct_span text, char separator) {
    for (unsigned column = 0; column <= CT_SHEET_COLUMNS; column++)
        sheet->cells[column] = ct_span_of("");
    sheet->separator = separator;
    sheet->inner_breaks = sheet->width = 0;
    for (;; ct_skip(&text, 1)) {
        ct_span cell = take_cell(&text, separator, &sheet->inner_breaks);
        if (sheet->width < CT_SHEET_COLUMNS)
            sheet->cells[sheet->width++] = cell;
        if (!text.length || *text.text != separator)
            break;
    }
    sheet->rest = ct_span_from(text, ct_span_line_size(text, 0));
    return sheet->width;
}

/* The header's separator holds wherever it occurs. Elsewhere it is the first that makes sense of
 * the row, or the one that gives the most cells. Commas lose a tie: they may be decimal commas. */
static void read_cells(ct_sheet *sheet, ct_row_test *makes_sense) {
    ct_span text = sheet->rest;
    if (sheet->header_separator && split_row(sheet, text, sheet->header_separator) > 1)
        return;
    char best = ' ';
    unsigned most = 1;
    for (const char *separator = "\t;|, "; *separator; separator++) {
        unsigned width = split_row(sheet, text, *separator);
        if (width > 1 && makes_sense(sheet))
            return;
        if (width > most && *separator != ' ') {
            most = width;
            best = *separator;
        }
    }
    split_row(sheet, text, best);
}

/* Quotes mean nothing in a typed comment. */
static bool skip_blank_or_comment(ct_span *rest) {
    ct_span ahead = *rest;
    while (ct_take(&ahead, " |\t|\xEF\xBB\xBF"))
        continue;
    if (!ends_cell(ahead, '#'))
        return false;
    *rest = ct_span_from(ahead, ct_span_line_size(ahead, ct_span_line_length(ahead)));
    return true;
}

bool ct_sheet_next(ct_sheet *sheet, ct_row_test *makes_sense) {
    while (sheet->rest.length) {
        sheet->line += 1 + sheet->inner_breaks;
        sheet->inner_breaks = 0;
        /* A # alone may head a column of row numbers. */
        ct_span ahead = sheet->rest;
        ct_take(&ahead, "\xEF\xBB\xBF");
        if (!ct_take(&ahead, "#,|#;|#\t") && skip_blank_or_comment(&sheet->rest))
            continue;
        read_cells(sheet, makes_sense);
        ct_span first = sheet->cells[0];
        if (!ct_take(&first, "#") || (!first.length && makes_sense(sheet)))
            return true;
    }
    sheet->line = 0;
    return false;
}

unsigned ct_sheet_find(const ct_sheet *sheet, const char *choices) {
    for (unsigned column = 0; column < sheet->width; column++)
        if (ct_is_word(sheet->cells[column], choices))
            return column;
    return CT_SHEET_COLUMNS;
}

static int read_total_row(ct_span span, int first_row, int lowest) {
    int hundredths;
    if (!ct_read_hundredths(ct_trim(span), &hundredths) || hundredths % 100 ||
        hundredths < 100 * lowest || hundredths > 2100)
        return -1;
    return first_row + hundredths / 100 - lowest;
}

/* Removes a rank and returns its value, or -1. */
static int take_value(ct_span *span) {
    unsigned rank;
    ct_position at = (ct_position)span->text;
    size_t size = span->length ? ct_read_rank(at, at + span->length, &rank) : 0;
    ct_skip(span, size);
    return size ? (int)ct_value_of_rank(rank) : -1;
}

/* A pair, or an ace and another card. */
static int read_two_cards(ct_span span) {
    int first = take_value(&span);
    ct_skip_any(&span, ",-/ ");
    int second = take_value(&span);
    if (first < 0 || second < 0 || span.length)
        return -1;
    if (first == second)
        return CT_PAIR_ROWS + first;
    ct_hand_total hand = ct_total_add(ct_total_of(first), second);
    return hand.soft ? (int)ct_total_row(hand) : -1;
}

int ct_read_row(ct_span span) {
    if (ct_take(&span, "soft|s"))
        return read_total_row(span, CT_SOFT_ROWS, 12);
    if (ct_take(&span, "pair|p")) {
        int value = ct_read_value(ct_trim(span));
        return value < 0 ? -1 : CT_PAIR_ROWS + value;
    }
    int row = read_two_cards(span);
    ct_take(&span, "hard|h");
    return row >= 0 ? row : read_total_row(span, CT_HARD_ROWS, 4);
}

ct_row_name ct_name_row(unsigned row) {
    ct_row_name name;
    if (row >= CT_PAIR_ROWS)
        snprintf(name.text, sizeof name.text, "p%c", CT_VALUE_LETTERS[row - CT_PAIR_ROWS]);
    else if (row >= CT_SOFT_ROWS)
        snprintf(name.text, sizeof name.text, "s%u", row - CT_SOFT_ROWS + 12);
    else
        snprintf(name.text, sizeof name.text, "h%u", row - CT_HARD_ROWS + 4);
    return name;
}

static const struct {
    uint8_t cell;
    const char *name, *spellings;
} CELLS[] = {
    {CT_CELL_HIT, "H", "h|hit"},
    {CT_CELL_STAND, "S", "s|stand"},
    {CT_CELL_SPLIT, "P", "p|split"},
    {CT_CELL_TOTAL, "N", "n"},
    {CT_CELL_DOUBLE | CT_CELL_HIT, "Dh", "dh|d/h"},
    {CT_CELL_DOUBLE | CT_CELL_STAND, "Ds", "ds|d/s"},
    {CT_CELL_SURRENDER | CT_CELL_HIT, "Rh", "rh|r/h"},
    {CT_CELL_SURRENDER | CT_CELL_STAND, "Rs", "rs|r/s"},
    {CT_CELL_SURRENDER | CT_CELL_SPLIT, "Rp", "rp|r/p"},
};

int ct_read_cell(ct_span span) {
    for (size_t i = 0; i < sizeof CELLS / sizeof *CELLS; i++)
        if (ct_is_word(span, CELLS[i].spellings))
            return CELLS[i].cell;
    return -1;
}

const char *ct_name_cell(unsigned cell) {
    for (size_t i = 0; i < sizeof CELLS / sizeof *CELLS; i++)
        if (CELLS[i].cell == cell)
            return CELLS[i].name;
    return "?";
}
