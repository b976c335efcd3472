#include "index_play.h"

#include <stdlib.h>

#include "labels.h"
#include "plays.h"

enum { MAX_INDEX = 100 };

#define INSURANCE "insurance|insure|ins|take insurance"

bool ct_is_index_hand(ct_span text) {
    return ct_read_row(text) >= 0 || ct_is_word(text, INSURANCE);
}

/* As a spreadsheet's cell, ">=3", "3+" and "3" are the same, as are "<=-1" and "-1-". */
bool ct_read_index(ct_span text, ct_index_play *play) {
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
int ct_read_index_cell(ct_span text) {
    int play = ct_read_play(text);
    if (play < 0 || play & CT_SPLIT_WITH_DAS)
        return -1;
    return play & CT_CELL_SURRENDER ? CT_CELL_SURRENDER : play & ~CT_NO_LAST_RESORT;
}

bool ct_split_matchup(ct_span text, ct_span *hand, ct_span *up) {
    for (size_t at = 1; at < text.length; at++) {
        ct_span before = ct_trim((ct_span){text.text, at}), rest = ct_span_from(text, at);
        if (ct_take(&rest, "versus|vs.|vs|v.|v|against") && ct_read_up_card(ct_trim(rest)) >= 0 &&
            ct_is_index_hand(before)) {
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
    if (fields[CT_DEALER_FIELD].length && ct_read_up_card(fields[CT_DEALER_FIELD]) != CT_ACE_VALUE)
        return CT_FAIL(error, CT_ERR_SYNTAX, "insurance is offered against A, not '%.*s'",
                       CT_SHOW(fields[CT_DEALER_FIELD]));
    if (fields[CT_PLAY_FIELD].length &&
        !ct_is_word(fields[CT_PLAY_FIELD], INSURANCE "|i|take|yes|y"))
        return CT_FAIL(error, CT_ERR_SYNTAX, "unknown play '%.*s' for insurance: use I or nothing",
                       CT_SHOW(fields[CT_PLAY_FIELD]));
    play->place = CT_INSURANCE_PLACE;
    return CT_OK;
}

static ct_status read_hand_play(const ct_span *fields, ct_index_play *play, ct_error *error) {
    int row = ct_read_row(fields[CT_HAND_FIELD]);
    int up = ct_read_up_card(fields[CT_DEALER_FIELD]);
    int cell = ct_read_index_cell(fields[CT_PLAY_FIELD]);
    if (row < 0)
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "unknown hand '%.*s': use h4 to h21, s12 to s21, p2 to pA, or insurance",
                       CT_SHOW(fields[CT_HAND_FIELD]));
    if (!fields[CT_DEALER_FIELD].length)
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "'%.*s' has no up card: give a column 'dealer', or write it as in 16 vs 10",
                       CT_SHOW(fields[CT_HAND_FIELD]));
    if (up < 0)
        return CT_FAIL(error, CT_ERR_SYNTAX, "unknown up card '%.*s': use 2 to 9, T or A",
                       CT_SHOW(fields[CT_DEALER_FIELD]));
    if (cell < 0 || (row < CT_PAIR_ROWS && (cell & CT_CELL_LAST_RESORT) >= CT_CELL_SPLIT))
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "unknown play '%.*s' for %s: use H, S, D or R, or for a pair P or N",
                       CT_SHOW(fields[CT_PLAY_FIELD]), ct_name_row(row).text);
    /* Published lists write "hit at -1" for "below -1", so a bare number is ambiguous. */
    int bare;
    if ((cell == CT_CELL_HIT || cell == CT_CELL_TOTAL) &&
        ct_read_hundredths(fields[CT_INDEX_FIELD], &bare))
        return CT_FAIL(error, CT_ERR_SYNTAX, "the index of %s needs a side: write <%.*s or >=%.*s",
                       name_play(cell), CT_SHOW(fields[CT_INDEX_FIELD]),
                       CT_SHOW(fields[CT_INDEX_FIELD]));
    play->place = (uint16_t)(row * CT_VALUES + up);
    play->cell = (uint8_t)cell;
    return CT_OK;
}

ct_status ct_index_play_read(ct_span fields[CT_INDEX_FIELDS], ct_index_play *play,
                             ct_error *error) {
    bool insurance = ct_is_word(fields[CT_HAND_FIELD], INSURANCE);
    if (insurance && !fields[CT_INDEX_FIELD].length && !fields[CT_PLAY_FIELD].length) {
        fields[CT_INDEX_FIELD] = fields[CT_DEALER_FIELD];
        fields[CT_DEALER_FIELD].length = 0;
    }
    if (!ct_read_index(fields[CT_INDEX_FIELD], play) && ct_is_index_hand(fields[CT_HAND_FIELD]))
        return CT_FAIL(error, CT_ERR_SYNTAX,
                       "the index '%.*s' is not a true count such as 3, 1.5 or <-1",
                       CT_SHOW(fields[CT_INDEX_FIELD]));
    return insurance ? read_insurance(fields, play, error) : read_hand_play(fields, play, error);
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
