/* Strategy charts: a header of up cards, then a row for each hand. */
#include "cell_list.h"
#include "formats.h"
#include "plays.h"

enum { NO_COLUMN = CT_SHEET_COLUMNS, TEN_VALUE_RANKS = 4, ACES_ROW = CT_PAIR_ROWS + CT_ACE_VALUE };

typedef struct chart_reader {
    ct_sheet *sheet;
    ct_draft draft;
    bool has_header;
    bool by_labels;       /* every row must be given, and no heading makes a total soft or a pair */
    ct_error *stray_note; /* if set, a line that is not one whole row is left out, and named here */
    unsigned hand_column, first_up_column;
    int ups[CT_SHEET_COLUMNS];    /* the up card of each column, or -1 */
    bool spare[CT_SHEET_COLUMNS]; /* the column has no heading, and is next to an up card's */
    ct_section section;
    bool section_has_rows;
    bool section_names_kinds; /* its hands are written in full, so a bare total is hard */
} chart_reader;

/* ---- Headers and headings ---- */

static bool is_header(const ct_sheet *sheet) {
    unsigned cards = 0;
    for (unsigned column = 0; column < sheet->width; column++)
        cards |= 1U << (ct_read_up_card(sheet->cells[column]) + 1);
    return __builtin_popcount(cards >> 1) > CT_VALUES / 2;
}

static void open_section(chart_reader *reader, ct_section section) {
    reader->section = section;
    reader->section_has_rows = reader->section_names_kinds = false;
}

static void note_heading(chart_reader *reader, ct_span text) {
    ct_section section = ct_read_heading(text);
    if (section)
        open_section(reader, reader->by_labels && section != CT_SURRENDER_SECTION ? CT_NO_SECTION
                                                                                  : section);
}

/* The text of the cells from `first` up to `end`, without empty ones at its ends. */
static ct_span joined(const ct_sheet *sheet, unsigned first, unsigned end) {
    while (first < end && !sheet->cells[first].length)
        first++;
    while (first < end && !sheet->cells[end - 1].length)
        end--;
    if (first >= end)
        return ct_span_of("");
    const char *start = sheet->cells[first].text;
    return (ct_span){start,
                     (size_t)(sheet->cells[end - 1].text - start) + sheet->cells[end - 1].length};
}

static ct_status find_up_cards(chart_reader *reader) {
    const ct_sheet *sheet = reader->sheet;
    unsigned found[CT_VALUES] = {0};
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++)
        if ((reader->ups[column] = ct_read_up_card(sheet->cells[column])) >= 0)
            found[reader->ups[column]]++;
    /* A word in the corner's title is no up card: "Your two cards". */
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++) {
        int up = reader->ups[column];
        if (up >= 0 && up != CT_TEN_VALUE && found[up] > 1 &&
            ct_read_value(sheet->cells[column]) < 0) {
            reader->ups[column] = -1;
            found[up]--;
        }
    }
    unsigned one = ct_sheet_find(sheet, "1");
    if (!found[CT_ACE_VALUE] && one != NO_COLUMN)
        found[reader->ups[one] = CT_ACE_VALUE]++;
    for (unsigned up = 0; up < CT_VALUES; up++)
        if (!found[up] || found[up] > (up == CT_TEN_VALUE ? TEN_VALUE_RANKS : 1))
            return CT_FAIL(sheet->error, CT_ERR_SYNTAX, "the header has %s column for up card %c",
                           found[up] ? "more than one" : "no", CT_VALUE_LETTERS[up]);
    return CT_OK;
}

static ct_status read_header(chart_reader *reader) {
    ct_sheet *sheet = reader->sheet;
    ct_status status = find_up_cards(reader);
    if (status != CT_OK)
        return status;
    reader->first_up_column = 0;
    while (reader->ups[reader->first_up_column] < 0)
        reader->first_up_column++;
    reader->hand_column = ct_sheet_find(sheet, CT_HAND_TITLES);
    reader->has_header = true;
    sheet->header_separator = sheet->separator;
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++)
        reader->spare[column] = !sheet->cells[column].length &&
                                ((column + 1 < CT_SHEET_COLUMNS && reader->ups[column + 1] >= 0) ||
                                 (column > 0 && reader->ups[column - 1] >= 0));
    /* A new table is under no heading but its own. */
    if (reader->section_has_rows)
        open_section(reader, CT_NO_SECTION);
    note_heading(reader, joined(sheet, 0, reader->first_up_column));
    return CT_OK;
}

/* ---- Where a row's hand and plays are ---- */

typedef struct row_layout {
    ct_span hand;
    int shift; /* of the plays from their headings */
} row_layout;

static ct_span cell_under(const chart_reader *reader, row_layout layout, unsigned column) {
    int at = (int)column + layout.shift;
    return reader->sheet->cells[at < 0 || at > NO_COLUMN ? NO_COLUMN : at];
}

static bool is_hand(const chart_reader *reader, ct_span text) {
    ct_rows rows;
    return ct_read_rows(text, reader->section, &rows) || ct_read_rows(text, CT_NO_SECTION, &rows);
}

typedef struct cell_counts {
    unsigned columns, filled, plays;
} cell_counts;

static cell_counts count_cells(const chart_reader *reader, row_layout layout) {
    cell_counts counts = {0};
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++)
        if (reader->ups[column] >= 0) {
            counts.columns++;
            counts.filled += cell_under(reader, layout, column).length > 0;
            counts.plays += ct_read_play(cell_under(reader, layout, column)) >= 0;
        }
    return counts;
}

/* Under no title, the hand is the last thing before the plays, or with no corner cell the first. */
static unsigned hand_column_of(const chart_reader *reader) {
    if (reader->hand_column != NO_COLUMN)
        return reader->hand_column;
    unsigned column = reader->first_up_column;
    while (column > 1 && !reader->sheet->cells[column - 1].length)
        column--;
    return column ? column - 1 : 0;
}

/* A separator within a label or a title moves the plays: "A,7" without quotes, or "Hard 16". */
static row_layout find_layout(const chart_reader *reader) {
    const ct_sheet *sheet = reader->sheet;
    unsigned start = hand_column_of(reader);
    row_layout usual = {sheet->cells[start], start == reader->first_up_column};
    cell_counts counts = count_cells(reader, usual);
    bool spaced = sheet->separator == ' ';
    if (counts.plays == counts.columns && (!spaced || is_hand(reader, usual.hand)))
        return usual;
    start = spaced ? 0 : start;
    unsigned end = start + 1;
    while (end < sheet->width && ct_read_play(sheet->cells[end]) < 0)
        end++;
    row_layout moved = {joined(sheet, start, end), (int)end - (int)reader->first_up_column};
    bool has_comma =
        sheet->separator == ',' && moved.shift > usual.shift && sheet->cells[end - 1].length;
    return (spaced || has_comma) && is_hand(reader, moved.hand) ? moved : usual;
}

/* A heading or a legend, which may start like a hand: "S17,dealer stands on soft 17". */
static bool is_remark(const chart_reader *reader, row_layout layout) {
    cell_counts counts = count_cells(reader, layout);
    /* Where every row must come whole, no row is lost by taking more lines for legends. */
    bool lenient = reader->by_labels && reader->section != CT_SURRENDER_SECTION;
    if (!is_hand(reader, layout.hand))
        return counts.plays <= (lenient ? counts.columns - 1 : counts.columns / 2);
    if (lenient && counts.plays <= 2 && counts.filled <= counts.columns / 2 &&
        cell_under(reader, layout, reader->first_up_column).length)
        return true;
    if (reader->sheet->separator == ' ' && reader->section != CT_SURRENDER_SECTION)
        return counts.plays <= 1;
    /* A legend may also sum up several rows, or speak in the plural: "17+,stand", "Aces,split". */
    ct_span singular = layout.hand;
    bool sums_up = (ct_read_row(layout.hand) < 0 || ct_take_last(&singular, "s")) &&
                   reader->section != CT_SURRENDER_SECTION;
    return counts.filled <= counts.columns / 2 &&
           counts.plays <= (sums_up || ct_is_word(layout.hand, CT_RULE_NAMES));
}

/* ---- Rows ---- */

static ct_status check_no_spare_play(const chart_reader *reader, row_layout layout, unsigned row) {
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++) {
        ct_span cell = cell_under(reader, layout, column);
        if (reader->spare[column] && cell.text != layout.hand.text && ct_read_play(cell) >= 0 &&
            (column > reader->first_up_column || !ct_read_heading(cell)))
            return CT_FAIL(reader->sheet->error, CT_ERR_SYNTAX,
                           "row %s has a play too many: '%.*s' is under no up card",
                           ct_name_row(row).text, CT_SHOW(cell));
    }
    return CT_OK;
}

static bool has_split(const chart_reader *reader, row_layout layout) {
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++) {
        int play = reader->ups[column] < 0 ? -1 : ct_read_play(cell_under(reader, layout, column));
        if (play >= 0 && ct_cell_of_play((unsigned)play, CT_SOFT_ROWS, reader->draft.rules) < 0)
            return true;
    }
    return false;
}

static ct_status read_plays(chart_reader *reader, row_layout layout, unsigned row, bool bare) {
    const ct_sheet *sheet = reader->sheet;
    /* Among soft hands, two aces that are not split are soft 12. */
    if (row == ACES_ROW && reader->section == CT_SOFT_SECTION &&
        !reader->draft.lines[CT_SOFT_ROWS][0] && !has_split(reader, layout))
        row = CT_SOFT_ROWS;
    ct_status status = check_no_spare_play(reader, layout, row);
    for (unsigned column = 0; column < CT_SHEET_COLUMNS && status == CT_OK; column++) {
        int up = reader->ups[column];
        ct_span play = cell_under(reader, layout, column);
        if (up < 0)
            continue;
        /* The columns of J, Q and K may be left empty. */
        if (play.length || sheet->separator == ' ' || reader->draft.lines[row][up] != sheet->line)
            status = ct_draft_set(&reader->draft, sheet, row, (unsigned)up, play, bare);
    }
    return status;
}

/* Such a row marks some cells, and leaves the others to the rest of the chart. */
static ct_status read_surrenders(chart_reader *reader, row_layout layout, unsigned row) {
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++) {
        int up = reader->ups[column];
        ct_span text = cell_under(reader, layout, column);
        int play = ct_read_play(text);
        bool marked = (play >= 0 && play & CT_CELL_SURRENDER) || ct_is_word(text, "y|yes");
        bool blank = text.length ? ct_is_word(text, "n|no|.") || ct_span_equals(text, "-")
                                 : reader->sheet->separator != ' ';
        if (up >= 0 && !marked && !blank)
            return CT_FAIL(reader->sheet->error, CT_ERR_SYNTAX,
                           "%s cell '%.*s' for surrendering %s against %c: use Sur or N",
                           text.length ? "unknown" : "empty", CT_SHOW(text), ct_name_row(row).text,
                           CT_VALUE_LETTERS[up]);
        if (up >= 0)
            reader->draft.surrenders[row][up] |= marked;
    }
    return CT_OK;
}

/* "Surrender" may also be a line of a title, above rows that are whole. */
static bool lists_surrenders(const chart_reader *reader, row_layout layout) {
    for (unsigned column = 0; column < CT_SHEET_COLUMNS; column++) {
        int play = reader->ups[column] < 0 ? -1 : ct_read_play(cell_under(reader, layout, column));
        if (play == CT_CELL_HIT || play == CT_CELL_STAND || (play >= 0 && play & CT_CELL_DOUBLE) ||
            (play == CT_CELL_SPLIT && !ct_is_word(cell_under(reader, layout, column), "y|yes")))
            return false;
    }
    return reader->section == CT_SURRENDER_SECTION;
}

static bool skip_stray(const chart_reader *reader, row_layout layout) {
    cell_counts counts = count_cells(reader, layout);
    if (!reader->stray_note || (ct_read_row(layout.hand) >= 0 && counts.plays == counts.columns))
        return false;
    if (!reader->stray_note->message[0])
        ct_error_set(reader->stray_note,
                     "line %zu of the chart, '%.*s', is left out: it does not fit the other rows, "
                     "which give every play",
                     reader->sheet->line, CT_SHOW(layout.hand));
    return true;
}

static ct_status read_row(chart_reader *reader) {
    const ct_sheet *sheet = reader->sheet;
    /* A heading may stand beside its first row. */
    unsigned hand_column = hand_column_of(reader);
    if (hand_column > 0 && sheet->separator != ' ' && is_hand(reader, sheet->cells[hand_column]))
        note_heading(reader, sheet->cells[hand_column - 1]);
    row_layout layout = find_layout(reader);
    if (is_remark(reader, layout)) {
        note_heading(reader, joined(sheet, 0, sheet->width));
        return CT_OK;
    }
    if (skip_stray(reader, layout))
        return CT_OK;
    ct_rows rows;
    ct_status status = ct_read_chart_rows(
        sheet, layout.hand, reader->section_names_kinds ? CT_NO_SECTION : reader->section, &rows);
    if (status != CT_OK)
        return status;
    reader->section_has_rows = true;
    reader->section_names_kinds |= !rows.bare && rows.set != (uint64_t)1 << ACES_ROW;
    bool surrenders = lists_surrenders(reader, layout);
    if (!surrenders && reader->section == CT_SURRENDER_SECTION)
        open_section(reader, CT_NO_SECTION);
    for (unsigned row = 0; row < CT_CHART_ROWS && status == CT_OK; row++)
        if (rows.set >> row & 1)
            status = surrenders ? read_surrenders(reader, layout, row)
                                : read_plays(reader, layout, row, rows.bare);
    return status;
}

/* ---- The whole chart ---- */

static ct_status read_tables(chart_reader *reader) {
    ct_sheet *sheet = reader->sheet;
    ct_status status = CT_OK;
    while (status == CT_OK && ct_sheet_next(sheet, is_header)) {
        note_heading(reader, sheet->comment);
        if (is_header(sheet))
            status = read_header(reader);
        else if (reader->has_header)
            status = read_row(reader);
        else
            note_heading(reader, joined(sheet, 0, sheet->width));
    }
    return status;
}

/* Where the labels alone name every row, a bare total is hard under any heading. */
static bool read_by_labels(ct_sheet sheet, const ct_blackjack_rules *rules, ct_chart *chart,
                           ct_error *stray_note) {
    sheet.error = NULL;
    chart_reader reader = {.sheet = &sheet,
                           .draft = {.rules = rules, .chart = chart},
                           .by_labels = true,
                           .stray_note = stray_note};
    bool whole = read_tables(&reader) == CT_OK;
    for (unsigned row = 0; row < CT_CHART_ROWS; row++)
        whole &= reader.draft.lines[row][0] > 0;
    return whole && ct_draft_finish(&reader.draft, NULL) == CT_OK;
}

static ct_status read_by_headings(ct_sheet *sheet, const ct_blackjack_rules *rules,
                                  ct_chart *chart) {
    chart_reader reader = {.sheet = sheet, .draft = {.rules = rules, .chart = chart}};
    const ct_sheet start = *sheet;
    ct_status status = read_tables(&reader);
    if (status == CT_OK && !reader.has_header) {
        *sheet = start;
        status = ct_read_cell_list(sheet, &reader.draft, &reader.has_header);
    }
    if (status == CT_OK && !reader.has_header)
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                       "the chart has no header: it needs a row for each hand, under "
                       "hand,2,3,4,5,6,7,8,9,T,A");
    return status == CT_OK ? ct_draft_finish(&reader.draft, sheet->error) : status;
}

ct_status ct_chart_read(ct_sheet *sheet, const ct_blackjack_rules *rules, ct_chart *chart,
                        ct_error *note) {
    const ct_sheet start = *sheet;
    if (read_by_labels(start, rules, chart, NULL))
        return CT_OK;
    ct_status status = read_by_headings(sheet, rules, chart);
    /* Version 1.0 skipped rows in words that it did not know, and such a chart must still open. */
    return status == CT_OK || read_by_labels(start, rules, chart, note) ? CT_OK : status;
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
