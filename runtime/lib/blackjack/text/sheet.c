#include "sheet.h"

#include <stdio.h>

#include "blackjack/game.h"

static ct_span take_line(ct_span *rest) {
    ct_span line = {rest->text, 0};
    while (line.length < rest->length && !ct_is_among(line.text[line.length], "\r\n"))
        line.length++;
    ct_skip(rest, line.length);
    ct_take(rest, "\r\n|\n|\r");
    return line;
}

static unsigned count_fields(ct_span line, const char *separator) {
    unsigned fields = 0;
    for (; line.length && fields < CT_SHEET_COLUMNS; fields++)
        ct_take_field(&line, separator);
    return fields;
}

/* The one that gives the most cells. Commas lose a tie, since they may be decimal commas. */
static const char *separator_of(ct_span line) {
    static const char *const SEPARATORS[] = {"\t", ";", "|", ","};
    const char *best = " ";
    unsigned most = 1;
    for (size_t i = 0; i < sizeof SEPARATORS / sizeof *SEPARATORS; i++) {
        unsigned fields = count_fields(line, SEPARATORS[i]);
        if (fields > most) {
            most = fields;
            best = SEPARATORS[i];
        }
    }
    return best;
}

bool ct_sheet_next(ct_sheet *sheet) {
    while (sheet->rest.length) {
        ct_span line = take_line(&sheet->rest);
        sheet->line++;
        ct_span content = ct_trim(line);
        if (!content.length || ct_take(&content, "#"))
            continue;
        const char *separator = separator_of(line);
        for (unsigned column = 0; column <= CT_SHEET_COLUMNS; column++)
            sheet->cells[column] = ct_span_of("");
        for (sheet->width = 0; line.length && sheet->width < CT_SHEET_COLUMNS; sheet->width++) {
            while (*separator == ' ' && ct_take(&line, " "))
                continue;
            sheet->cells[sheet->width] = ct_take_field(&line, separator);
        }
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

/* A pair, or an ace and another card. */
static int read_two_cards(ct_span span) {
    char first = ct_take_rank(&span);
    while (ct_take(&span, ",|-|/| "))
        continue;
    char second = ct_take_rank(&span);
    if (!first || !second || span.length)
        return -1;
    if (ct_rank_value(first) == ct_rank_value(second))
        return CT_PAIR_ROWS + (int)ct_rank_value(first);
    ct_hand hand = ct_hand_add(ct_hand_of(ct_rank_value(first)), ct_rank_value(second));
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
