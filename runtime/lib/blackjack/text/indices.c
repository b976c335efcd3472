/* Index files: a row of hand, up card, index and play for each play that follows the count. */
#include "formats.h"
#include "index_play.h"
#include "labels.h"

/* The looser titles count only where no column has one of the others. */
static const struct {
    const char *name, *titles, *looser;
} COLUMNS[CT_INDEX_FIELDS] = {
    {"hand", CT_HAND_TITLES,
     "situation|matchup|hand vs dealer|player vs dealer|player total|total"},
    {"dealer", CT_DEALER_TITLES, "dealer shows|dealer hand"},
    {"index", "index|true count|tc|count",
     "running count|rc|threshold|index number|true count index"},
    {"play", CT_PLAY_TITLES, "move|deviation|deviate to|deviation play"},
};

static unsigned find_column(const ct_sheet *sheet, int field) {
    unsigned column = ct_sheet_find(sheet, COLUMNS[field].titles);
    return column < CT_SHEET_COLUMNS ? column : ct_sheet_find(sheet, COLUMNS[field].looser);
}

/* Whether nothing says which of two plays at one place wins. */
static bool clash(ct_index_play one, ct_index_play other) {
    if (one.place == CT_INSURANCE_PLACE)
        return true;
    if ((one.cell == CT_CELL_SURRENDER) != (other.cell == CT_CELL_SURRENDER))
        return false;
    if (one.below == other.below)
        return one.tenths == other.tenths;
    return one.below ? one.tenths > other.tenths : other.tenths > one.tenths;
}

static ct_status add_play(ct_indices *indices, ct_index_play play, ct_span hand, ct_error *error) {
    for (unsigned i = indices->first[play.place]; i < indices->first[play.place + 1]; i++)
        if (clash(play, indices->plays[i]))
            return CT_FAIL(error, CT_ERR_SYNTAX,
                           "an earlier row already decides '%.*s' at this count", CT_SHOW(hand));
    if (indices->count == CT_MAX_INDICES)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "more than %d index plays", CT_MAX_INDICES);
    ct_indices_add(indices, play);
    return CT_OK;
}

static bool is_card_or_count(ct_span text) {
    return ct_read_up_card(text) >= 0 || ct_read_index(text, &(ct_index_play){0});
}

static bool has_digit(ct_span text) {
    for (size_t i = 0; i < text.length; i++)
        if (ct_is_digit(text.text[i]))
            return true;
    return false;
}

static bool resembles_hand(ct_span text) {
    return has_digit(text) || ct_is_index_hand(text) || ct_take(&text, "ins");
}

/* Whether the row has all the parts of a play, in the wrong cells: "16 vs 10: stand at 0". Notes
 * beside the table may well say such things, so only the table's own cells are taken apart. */
static bool has_scattered_play(const ct_sheet *sheet, const unsigned *columns) {
    unsigned numbers = 0, plays = 0;
    for (unsigned column = 0; column < sheet->width; column++) {
        const char *separators = "";
        for (int field = 0; field < CT_INDEX_FIELDS; field++)
            separators = columns[field] == column ? " \t,;:|" : separators;
        for (ct_span rest = sheet->cells[column]; rest.length;) {
            ct_span word = ct_take_field(&rest, separators);
            numbers += ct_is_index_hand(word) || is_card_or_count(word);
            plays += ct_read_index_cell(word) >= 0;
        }
    }
    return plays && numbers >= CT_INDEX_FIELDS - 1;
}

/* Whether the row is a title, a heading or a legend, and not a play with a mistake in it. Titles
 * and typed lines have numbers too, so they need more signs of a play than rows of the table do. */
static bool is_remark(const ct_sheet *sheet, const ct_span *fields, bool in_table) {
    ct_span hand = fields[CT_HAND_FIELD];
    int filled = 0, signs = 0;
    for (int field = CT_DEALER_FIELD; field < CT_INDEX_FIELDS; field++) {
        filled += fields[field].length > 0;
        signs += is_card_or_count(fields[field]) || ct_read_index_cell(fields[field]) >= 0;
    }
    if (!filled)
        return ct_read_row(hand) < 0 || ct_is_word(hand, CT_RULE_NAMES "|aces|tens");
    if (filled == 1 && (!hand.length || ct_read_index_cell(hand) >= 0))
        return true;
    if (sheet->separator == ' ' && !resembles_hand(hand))
        return signs < CT_INDEX_FIELDS - 1;
    if (sheet->separator == ' ')
        return signs < (filled == 1 || ct_take(&hand, "ins") ? 1 : 2);
    if (ct_is_index_hand(hand) && !ct_is_word(hand, CT_RULE_NAMES))
        return false;
    if (in_table && filled == CT_INDEX_FIELDS - 1 && resembles_hand(hand) &&
        !ct_is_index_hand(hand))
        return false;
    return signs < (in_table || resembles_hand(hand) ? 1 : 2);
}

/* A heading such as "Soft hands" holds until the next one. */
static void note_heading(const ct_sheet *sheet, bool *under_other_hands) {
    unsigned column = 0;
    while (column < sheet->width && !sheet->cells[column].length)
        column++;
    ct_span heading = sheet->cells[column];
    if (heading.length && !has_digit(heading))
        *under_other_hands = ct_take(&heading, "soft|pair|split");
}

/* A bare total is hard, which a heading or another cell may contradict. */
static ct_status check_kind_of_hand(const ct_sheet *sheet, ct_span hand, bool under_other_hands) {
    int row = ct_read_row(hand);
    if (row < 0 || row >= CT_SOFT_ROWS || !ct_is_digit(*hand.text) ||
        !(under_other_hands || ct_sheet_find(sheet, "soft|pair|pairs") < CT_SHEET_COLUMNS))
        return CT_OK;
    return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                   "'%.*s' is listed with soft hands or pairs, but alone it is a hard total: write "
                   "the kind in the hand, as in h16, s18 or p8",
                   CT_SHOW(hand));
}

/* With the up card in the hand's cell, a row in the usual order may be one cell short. */
static void gather_fields(const ct_sheet *sheet, const unsigned *columns, ct_span *fields) {
    for (int field = 0; field < CT_INDEX_FIELDS; field++)
        fields[field] = sheet->cells[columns[field]];
    ct_span hand, up;
    if (!ct_split_matchup(fields[CT_HAND_FIELD], &hand, &up))
        return;
    bool repeated = ct_read_up_card(fields[CT_DEALER_FIELD]) == ct_read_up_card(up) &&
                    fields[CT_PLAY_FIELD].length &&
                    ct_read_index(fields[CT_INDEX_FIELD], &(ct_index_play){0});
    if (fields[CT_DEALER_FIELD].length && !repeated) {
        if (columns[CT_INDEX_FIELD] != columns[CT_DEALER_FIELD] + 1 ||
            columns[CT_PLAY_FIELD] != columns[CT_INDEX_FIELD] + 1)
            return;
        fields[CT_PLAY_FIELD] = fields[CT_INDEX_FIELD];
        fields[CT_INDEX_FIELD] = fields[CT_DEALER_FIELD];
    }
    fields[CT_HAND_FIELD] = hand;
    fields[CT_DEALER_FIELD] = up;
}

/* Above a header anything may be a title, so only a faultless play counts there. */
static ct_status read_row(const ct_sheet *sheet, const unsigned *columns, bool above_header,
                          bool *under_other_hands, ct_indices *indices) {
    ct_span fields[CT_INDEX_FIELDS];
    gather_fields(sheet, columns, fields);
    bool in_table = sheet->header_separator || indices->count;
    if (is_remark(sheet, fields, in_table) && !has_scattered_play(sheet, columns)) {
        if (!above_header)
            note_heading(sheet, under_other_hands);
        return CT_OK;
    }
    ct_index_play play = {0};
    ct_status status = ct_index_play_read(fields, &play, above_header ? NULL : sheet->error);
    if (status != CT_OK)
        return above_header ? CT_OK : status;
    status = check_kind_of_hand(sheet, fields[CT_HAND_FIELD], *under_other_hands);
    return status == CT_OK ? add_play(indices, play, fields[CT_HAND_FIELD], sheet->error) : status;
}

static bool is_repeated(const ct_sheet *sheet, const unsigned *columns, int field) {
    for (unsigned column = columns[field] + 1; column < sheet->width; column++)
        if (ct_is_word(sheet->cells[column], COLUMNS[field].titles))
            return true;
    return false;
}

static int count_titles(const ct_sheet *sheet) {
    int titles = 0;
    for (int field = 0; field < CT_INDEX_FIELDS; field++)
        titles += find_column(sheet, field) < CT_SHEET_COLUMNS;
    return titles;
}

/* The up card may be in the hand's cell. Three words in a line are more likely a title. */
static bool is_whole_header(const ct_sheet *sheet) {
    bool may_lack_one =
        find_column(sheet, CT_DEALER_FIELD) == CT_SHEET_COLUMNS && sheet->separator != ' ';
    return count_titles(sheet) + may_lack_one == CT_INDEX_FIELDS;
}

static ct_status read_header(ct_sheet *sheet, unsigned *columns) {
    for (int field = 0; field < CT_INDEX_FIELDS; field++) {
        columns[field] = find_column(sheet, field);
        if (columns[field] == CT_SHEET_COLUMNS && !is_whole_header(sheet))
            return CT_FAIL(sheet->error, CT_ERR_SYNTAX, "the header has no column '%s'",
                           COLUMNS[field].name);
    }
    if (is_repeated(sheet, columns, CT_HAND_FIELD) && is_repeated(sheet, columns, CT_INDEX_FIELD))
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                       "the header has two tables side by side: put one below the other");
    sheet->header_separator = sheet->separator;
    return CT_OK;
}

/* A header with names that we do not know, but enough to see that its order is not the usual one.
 */
static bool is_header_out_of_order(const ct_sheet *sheet) {
    bool misplaced = false;
    for (unsigned column = 0; column < CT_INDEX_FIELDS; column++) {
        ct_span cell = sheet->cells[column];
        if (!cell.length || has_digit(cell) || sheet->separator == ' ')
            return false;
        for (unsigned field = 0; field < CT_INDEX_FIELDS; field++)
            misplaced |= field != column && ct_is_word(cell, COLUMNS[field].titles);
        misplaced |= column != CT_DEALER_FIELD && ct_take(&cell, "dealer");
    }
    return misplaced;
}

static bool is_header_or_play(const ct_sheet *sheet) {
    ct_span hand = sheet->cells[CT_HAND_FIELD], up;
    return is_whole_header(sheet) ||
           ((ct_is_index_hand(hand) || ct_split_matchup(hand, &hand, &up)) &&
            is_card_or_count(sheet->cells[CT_DEALER_FIELD]));
}

/* The line of the first whole header, or 0. */
static size_t find_header(const ct_sheet *sheet) {
    ct_sheet ahead = *sheet;
    while (ct_sheet_next(&ahead, is_header_or_play) && !is_whole_header(&ahead))
        continue;
    return ahead.line;
}

ct_status ct_indices_read(ct_sheet *sheet, ct_indices *indices) {
    memset(indices, 0, sizeof *indices);
    unsigned columns[CT_INDEX_FIELDS] = {CT_HAND_FIELD, CT_DEALER_FIELD, CT_INDEX_FIELD,
                                         CT_PLAY_FIELD};
    size_t header_line = find_header(sheet);
    bool under_other_hands = false;
    ct_status status = CT_OK;
    while (status == CT_OK && ct_sheet_next(sheet, is_header_or_play)) {
        bool above_header = sheet->line < header_line;
        ct_section section = ct_read_heading(sheet->comment);
        if (section && ct_span_starts_with(sheet->comment, "##"))
            under_other_hands = section == CT_SOFT_SECTION || section == CT_PAIR_SECTION;
        if ((!above_header && count_titles(sheet) >= CT_INDEX_FIELDS - 1) ||
            (!header_line && !indices->count && is_header_out_of_order(sheet)))
            status = read_header(sheet, columns);
        else
            status = read_row(sheet, columns, above_header, &under_other_hands, indices);
    }
    if (status == CT_OK && !indices->count)
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                       "no index plays: a row is hand,dealer,index,play, such as h16,T,0,S");
    return status;
}

void ct_indices_write(ct_buffer *out, const ct_indices *indices) {
    ct_buffer_text(out, "hand,dealer,index,play\n");
    for (unsigned i = 0; i < indices->count; i++) {
        ct_index_play_write(out, indices->plays[i]);
        ct_buffer_char(out, '\n');
    }
}
