#include "cell_list.h"

/* The kind of hand and the pair's card are optional. */
enum { HAND, DEALER, PLAY, KIND, PAIR_CARD, FIELDS };

static const char *const TITLES[FIELDS] = {
    CT_HAND_TITLES "|player total|total|player value|hand value|hand total",
    CT_DEALER_TITLES "|dealer value", CT_PLAY_TITLES "|move|best action|best move",
    "type|kind|group|category|hand type|player type|player group", "pair rank|pair card"};

static bool is_header(const ct_sheet *sheet) {
    for (int field = HAND; field <= PLAY; field++)
        if (ct_sheet_find(sheet, TITLES[field]) == CT_SHEET_COLUMNS)
            return false;
    return true;
}

static ct_status read_line(const ct_sheet *sheet, const unsigned *columns, ct_draft *draft) {
    ct_span fields[FIELDS];
    for (int field = 0; field < FIELDS; field++)
        fields[field] = sheet->cells[columns[field]];
    int up = ct_read_up_card(fields[DEALER]);
    /* A cell that is wrongly taken for a remark is reported as missing. */
    if (up < 0)
        return CT_OK;
    ct_section kind = ct_read_heading(fields[KIND]);
    bool by_card = kind == CT_PAIR_SECTION && fields[PAIR_CARD].length;
    ct_rows rows;
    ct_status status = ct_read_chart_rows(sheet, fields[by_card ? PAIR_CARD : HAND], kind, &rows);
    for (unsigned row = 0; row < CT_CHART_ROWS && status == CT_OK; row++)
        if (rows.set >> row & 1)
            status = ct_draft_set(draft, sheet, row, (unsigned)up, fields[PLAY], rows.bare);
    return status;
}

ct_status ct_read_cell_list(ct_sheet *sheet, ct_draft *draft, bool *found) {
    unsigned columns[FIELDS] = {0};
    ct_status status = CT_OK;
    *found = false;
    while (status == CT_OK && ct_sheet_next(sheet, is_header)) {
        if (is_header(sheet)) {
            for (int field = 0; field < FIELDS; field++)
                columns[field] = ct_sheet_find(sheet, TITLES[field]);
            sheet->header_separator = sheet->separator;
            *found = true;
        } else if (*found) {
            status = read_line(sheet, columns, draft);
        }
    }
    return status;
}
