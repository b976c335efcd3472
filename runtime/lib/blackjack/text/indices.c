/* Index files: a row of hand, up card, index and play for each play that follows the count. */
#include <stdlib.h>

#include "formats.h"
#include "labels.h"
#include "plays.h"

enum { HAND, DEALER, INDEX, PLAY, FIELDS };
enum { MAX_INDEX = 100 };

#define INSURANCE "insurance|insure|ins|take insurance"

/* The looser titles count only where no column has one of the others. */
static const struct {
    const char *name, *titles, *looser;
} COLUMNS[FIELDS] = {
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

/* As a spreadsheet's cell, ">=3", "3+" and "3" are the same, as are "<=-1" and "-1-". */
static bool read_index(ct_span text, ct_index_play *play) {
    bool beyond = false;
    if (ct_take(&text, "tc|rc"))
        text = ct_trim(text);
    if (ct_take(&text, "<=|\u2264") || ct_take_last(&text, CT_OR_LESS))
        play->below = beyond = true;
    else if (ct_take(&text, "<"))
        play->below = true;
    else if (!ct_take_last(&text, CT_OR_MORE) && !ct_take(&text, ">=|\u2265"))
        beyond = ct_take(&text, ">");
    int hundredths;
    if (!ct_read_hundredths(ct_trim(text), &hundredths) || hundredths % 10)
        return false;
    /* Counts are rounded down, so "at most 2" ends where 3 begins. */
    if (beyond)
        hundredths += hundredths % 100 ? 10 : 100;
    play->tenths = (int16_t)(hundredths / 10);
    return abs(hundredths) <= 100 * MAX_INDEX;
}

/* Where a double or a surrender is barred, the chart decides. A cell's "Dh" is the same as "D". */
static int read_play(ct_span text) {
    int play = ct_read_play(text);
    if (play < 0 || play & CT_SPLIT_WITH_DAS)
        return -1;
    return play & CT_CELL_SURRENDER ? CT_CELL_SURRENDER : play & ~CT_NO_LAST_RESORT;
}

/* Splits "15 vs 10" into its hand and its up card. */
static bool split_matchup(ct_span text, ct_span *hand, ct_span *up) {
    for (size_t at = 1; at < text.length; at++) {
        ct_span before = ct_trim((ct_span){text.text, at}), rest = ct_span_from(text, at);
        if (ct_take(&rest, "versus|vs.|vs|v.|v|against") && ct_read_up_card(ct_trim(rest)) >= 0 &&
            (ct_read_row(before) >= 0 || ct_is_word(before, INSURANCE))) {
            *hand = before;
            *up = ct_trim(rest);
            return true;
        }
    }
    return false;
}

static const char *name_play(unsigned cell) {
    return cell == CT_CELL_DOUBLE ? "D" : cell == CT_CELL_SURRENDER ? "R" : ct_name_cell(cell);
}

static ct_status read_insurance(const ct_span *fields, ct_index_play *play, ct_error *error) {
    if (fields[DEALER].length && ct_read_up_card(fields[DEALER]) != CT_ACE_VALUE)
        return CT_FAIL(error, CT_ERR_SYNTAX, "insurance is offered against A, not '%.*s'",
                       CT_SHOW(fields[DEALER]));
    if (fields[PLAY].length && !ct_is_word(fields[PLAY], INSURANCE "|i|take|yes|y"))
        return CT_FAIL(error, CT_ERR_SYNTAX, "unknown play '%.*s' for insurance: use I or nothing",
                       CT_SHOW(fields[PLAY]));
    play->place = CT_INSURANCE_PLACE;
    return CT_OK;
}

static ct_status read_hand_play(const ct_span *fields, ct_index_play *play, ct_error *error) {
    int row = ct_read_row(fields[HAND]);
    int up = ct_read_up_card(fields[DEALER]);
    int cell = read_play(fields[PLAY]);
    if (row < 0)
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "unknown hand '%.*s': use h4 to h21, s12 to s21, p2 to pA, or insurance",
                       CT_SHOW(fields[HAND]));
    if (!fields[DEALER].length)
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "'%.*s' has no up card: give a column 'dealer', or write it as in 16 vs 10",
                       CT_SHOW(fields[HAND]));
    if (up < 0)
        return CT_FAIL(error, CT_ERR_SYNTAX, "unknown up card '%.*s': use 2 to 9, T or A",
                       CT_SHOW(fields[DEALER]));
    if (cell < 0 || (row < CT_PAIR_ROWS && (cell & CT_CELL_LAST_RESORT) >= CT_CELL_SPLIT))
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "unknown play '%.*s' for %s: use H, S, D or R, or for a pair P or N",
                       CT_SHOW(fields[PLAY]), ct_name_row(row).text);
    /* Published lists write "hit at -1" for "below -1", so a bare number is ambiguous. */
    int bare;
    if ((cell == CT_CELL_HIT || cell == CT_CELL_TOTAL) && ct_read_hundredths(fields[INDEX], &bare))
        return CT_FAIL(error, CT_ERR_SYNTAX, "the index of %s needs a side: write <%.*s or >=%.*s",
                       name_play(cell), CT_SHOW(fields[INDEX]), CT_SHOW(fields[INDEX]));
    play->place = (uint16_t)(row * CT_VALUES + up);
    play->cell = (uint8_t)cell;
    return CT_OK;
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

static bool is_hand(ct_span text) {
    return ct_read_row(text) >= 0 || ct_is_word(text, INSURANCE);
}

static bool is_card_or_count(ct_span text) {
    return ct_read_up_card(text) >= 0 || read_index(text, &(ct_index_play){0});
}

static bool has_digit(ct_span text) {
    for (size_t i = 0; i < text.length; i++)
        if (ct_is_digit(text.text[i]))
            return true;
    return false;
}

static bool resembles_hand(ct_span text) {
    return has_digit(text) || is_hand(text) || ct_take(&text, "ins");
}

/* Whether the row has all the parts of a play, in the wrong cells: "16 vs 10: stand at 0". Notes
 * beside the table may well say such things, so only the table's own cells are taken apart. */
static bool has_scattered_play(const ct_sheet *sheet, const unsigned *columns) {
    unsigned numbers = 0, plays = 0;
    for (unsigned column = 0; column < sheet->width; column++) {
        const char *separators = "";
        for (int field = 0; field < FIELDS; field++)
            separators = columns[field] == column ? " \t,;:|" : separators;
        for (ct_span rest = sheet->cells[column]; rest.length;) {
            ct_span word = ct_take_field(&rest, separators);
            numbers += is_hand(word) || is_card_or_count(word);
            plays += read_play(word) >= 0;
        }
    }
    return plays && numbers >= FIELDS - 1;
}

/* Whether the row is a title, a heading or a legend, and not a play with a mistake in it. Titles
 * and typed lines have numbers too, so they need more signs of a play than rows of the table do. */
static bool is_remark(const ct_sheet *sheet, const ct_span *fields, bool in_table) {
    ct_span hand = fields[HAND];
    int filled = 0, signs = 0;
    for (int field = DEALER; field < FIELDS; field++) {
        filled += fields[field].length > 0;
        signs += is_card_or_count(fields[field]) || read_play(fields[field]) >= 0;
    }
    if (!filled)
        return ct_read_row(hand) < 0 || ct_is_word(hand, CT_RULE_NAMES "|aces|tens");
    if (filled == 1 && (!hand.length || read_play(hand) >= 0))
        return true;
    if (sheet->separator == ' ' && !resembles_hand(hand))
        return signs < FIELDS - 1;
    if (sheet->separator == ' ')
        return signs < (filled == 1 || ct_take(&hand, "ins") ? 1 : 2);
    if (is_hand(hand) && !ct_is_word(hand, CT_RULE_NAMES))
        return false;
    if (in_table && filled == FIELDS - 1 && resembles_hand(hand) && !is_hand(hand))
        return false;
    return signs < (in_table || resembles_hand(hand) ? 1 : 2);
}

static ct_status read_fields(ct_span *fields, ct_index_play *play, ct_error *error) {
    bool insurance = ct_is_word(fields[HAND], INSURANCE);
    if (insurance && !fields[INDEX].length && !fields[PLAY].length) {
        fields[INDEX] = fields[DEALER];
        fields[DEALER].length = 0;
    }
    if (!read_index(fields[INDEX], play) && is_hand(fields[HAND]))
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "the index '%.*s' is not a true count such as 3, 1.5 or <-1",
                       CT_SHOW(fields[INDEX]));
    return insurance ? read_insurance(fields, play, error) : read_hand_play(fields, play, error);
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
    for (int field = 0; field < FIELDS; field++)
        fields[field] = sheet->cells[columns[field]];
    ct_span hand, up;
    if (!split_matchup(fields[HAND], &hand, &up))
        return;
    bool repeated = ct_read_up_card(fields[DEALER]) == ct_read_up_card(up) && fields[PLAY].length &&
                    read_index(fields[INDEX], &(ct_index_play){0});
    if (fields[DEALER].length && !repeated) {
        if (columns[INDEX] != columns[DEALER] + 1 || columns[PLAY] != columns[INDEX] + 1)
            return;
        fields[PLAY] = fields[INDEX];
        fields[INDEX] = fields[DEALER];
    }
    fields[HAND] = hand;
    fields[DEALER] = up;
}

/* Above a header anything may be a title, so only a faultless play counts there. */
static ct_status read_row(const ct_sheet *sheet, const unsigned *columns, bool above_header,
                          bool *under_other_hands, ct_indices *indices) {
    ct_span fields[FIELDS];
    gather_fields(sheet, columns, fields);
    bool in_table = sheet->header_separator || indices->count;
    if (is_remark(sheet, fields, in_table) && !has_scattered_play(sheet, columns)) {
        if (!above_header)
            note_heading(sheet, under_other_hands);
        return CT_OK;
    }
    ct_index_play play = {0};
    ct_status status = read_fields(fields, &play, above_header ? NULL : sheet->error);
    if (status != CT_OK)
        return above_header ? CT_OK : status;
    status = check_kind_of_hand(sheet, fields[HAND], *under_other_hands);
    return status == CT_OK ? add_play(indices, play, fields[HAND], sheet->error) : status;
}

static bool is_repeated(const ct_sheet *sheet, const unsigned *columns, int field) {
    for (unsigned column = columns[field] + 1; column < sheet->width; column++)
        if (ct_is_word(sheet->cells[column], COLUMNS[field].titles))
            return true;
    return false;
}

static int count_titles(const ct_sheet *sheet) {
    int titles = 0;
    for (int field = 0; field < FIELDS; field++)
        titles += find_column(sheet, field) < CT_SHEET_COLUMNS;
    return titles;
}

/* The up card may be in the hand's cell. Three words in a line are more likely a title. */
static bool is_whole_header(const ct_sheet *sheet) {
    bool may_lack_one = find_column(sheet, DEALER) == CT_SHEET_COLUMNS && sheet->separator != ' ';
    return count_titles(sheet) + may_lack_one == FIELDS;
}

static ct_status read_header(ct_sheet *sheet, unsigned *columns) {
    for (int field = 0; field < FIELDS; field++) {
        columns[field] = find_column(sheet, field);
        if (columns[field] == CT_SHEET_COLUMNS && !is_whole_header(sheet))
            return CT_FAIL(sheet->error, CT_ERR_SYNTAX, "the header has no column '%s'",
                           COLUMNS[field].name);
    }
    if (is_repeated(sheet, columns, HAND) && is_repeated(sheet, columns, INDEX))
        return CT_FAIL(sheet->error, CT_ERR_SYNTAX,
                       "the header has two tables side by side: put one below the other");
    sheet->header_separator = sheet->separator;
    return CT_OK;
}

/* A header with names that we do not know, but enough to see that its order is not the usual one.
 */
static bool is_header_out_of_order(const ct_sheet *sheet) {
    bool misplaced = false;
    for (unsigned column = 0; column < FIELDS; column++) {
        ct_span cell = sheet->cells[column];
        if (!cell.length || has_digit(cell) || sheet->separator == ' ')
            return false;
        for (unsigned field = 0; field < FIELDS; field++)
            misplaced |= field != column && ct_is_word(cell, COLUMNS[field].titles);
        misplaced |= column != DEALER && ct_take(&cell, "dealer");
    }
    return misplaced;
}

static bool is_header_or_play(const ct_sheet *sheet) {
    ct_span hand = sheet->cells[HAND], up;
    return is_whole_header(sheet) || ((is_hand(hand) || split_matchup(hand, &hand, &up)) &&
                                      is_card_or_count(sheet->cells[DEALER]));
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
    unsigned columns[FIELDS] = {HAND, DEALER, INDEX, PLAY};
    size_t header_line = find_header(sheet);
    bool under_other_hands = false;
    ct_status status = CT_OK;
    while (status == CT_OK && ct_sheet_next(sheet, is_header_or_play)) {
        bool above_header = sheet->line < header_line;
        ct_section section = ct_read_heading(sheet->comment);
        if (section && ct_span_starts_with(sheet->comment, "##"))
            under_other_hands = section == CT_SOFT_SECTION || section == CT_PAIR_SECTION;
        if ((!above_header && count_titles(sheet) >= FIELDS - 1) ||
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

void ct_index_play_write(ct_buffer *out, ct_index_play play) {
    bool insurance = play.place == CT_INSURANCE_PLACE;
    if (insurance)
        ct_buffer_text(out, "insurance,A,");
    else
        ct_buffer_printf(out, "%s,%c,", ct_name_row(play.place / CT_VALUES).text,
                         CT_VALUE_LETTERS[play.place % CT_VALUES]);
    ct_buffer_text(out, play.below ? "<" : ">=");
    ct_write_hundredths(out, 10 * play.tenths);
    ct_buffer_printf(out, ",%s", insurance ? "I" : name_play(play.cell));
}

void ct_indices_write(ct_buffer *out, const ct_indices *indices) {
    ct_buffer_text(out, "hand,dealer,index,play\n");
    for (unsigned i = 0; i < indices->count; i++) {
        ct_index_play_write(out, indices->plays[i]);
        ct_buffer_char(out, '\n');
    }
}
