#include "sheet.h"

#include "base/csv.h"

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
    ct_span cell = ct_trim((ct_span){start, (size_t)(rest->text - start)});
    /* Markdown sets a cell in bold. */
    ct_span inner = cell;
    return ct_take(&inner, "**|__") && ct_take_last(&inner, "**|__") ? inner : cell;
}

/* Reads the row at the start of the text, and returns its width. */
static unsigned split_row(ct_sheet *sheet, ct_span text, char separator) {
    for (unsigned column = 0; column <= CT_SHEET_COLUMNS; column++)
        sheet->cells[column] = ct_span_of("");
    sheet->separator = separator;
    sheet->inner_breaks = sheet->width = 0;
    /* A Markdown row opens with its separator. */
    if (separator == '|' && ct_span_starts_with(text, "|"))
        ct_skip(&text, 1);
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

/* A spreadsheet's error value starts like a comment, but stands for a cell that is lost. */
static bool is_error_value(ct_span text) {
    return ct_take(&text, "#n/a|#value!|#ref!|#name?|#div/0!|#num!|#null!");
}

/* Quotes mean nothing in a typed comment. */
static bool skip_blank_or_comment(ct_sheet *sheet) {
    ct_span ahead = sheet->rest;
    while (ct_take(&ahead, " |\t|\xEF\xBB\xBF"))
        continue;
    if (!ends_cell(ahead, '#') || is_error_value(ahead))
        return false;
    size_t length = ct_span_line_length(ahead);
    if (length)
        sheet->comment = ct_span_strip((ct_span){ahead.text, length}, CT_SPACES | CT_DELIMITERS);
    sheet->rest = ct_span_from(ahead, ct_span_line_size(ahead, length));
    return true;
}

bool ct_sheet_next(ct_sheet *sheet, ct_row_test *makes_sense) {
    sheet->comment = ct_span_of("");
    while (sheet->rest.length) {
        sheet->line += 1 + sheet->inner_breaks;
        sheet->inner_breaks = 0;
        /* A # alone may head a column of row numbers. */
        ct_span ahead = sheet->rest;
        ct_take(&ahead, "\xEF\xBB\xBF");
        if (!ct_take(&ahead, "#,|#;|#\t") && skip_blank_or_comment(sheet))
            continue;
        read_cells(sheet, makes_sense);
        ct_span first = sheet->cells[0];
        if (is_error_value(first) || !ct_take(&first, "#") || (!first.length && makes_sense(sheet)))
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
