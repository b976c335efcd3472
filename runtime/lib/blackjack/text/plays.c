#include "plays.h"

enum {
    DOUBLE = CT_CELL_DOUBLE | CT_NO_LAST_RESORT,
    SURRENDER = CT_CELL_SURRENDER | CT_NO_LAST_RESORT
};

static const struct {
    uint8_t play;
    const char *name, *spellings;
} PLAYS[] = {
    {CT_CELL_HIT, "H", "h|hit|draw"},
    {CT_CELL_STAND, "S", "s|stand|st|stay|stick"},
    {CT_CELL_SPLIT, "P", "p|split|sp|spl|y|yes"},
    {CT_CELL_TOTAL, "N", "n|no|no split|don't split|don\u2019t split|do not split"},
    {CT_CELL_DOUBLE | CT_CELL_HIT, "Dh", "dh|double hit"},
    {CT_CELL_DOUBLE | CT_CELL_STAND, "Ds", "ds|double stand"},
    {CT_CELL_SURRENDER | CT_CELL_HIT, "Rh", "rh|uh|suh|surrender hit"},
    {CT_CELL_SURRENDER | CT_CELL_STAND, "Rs", "rs|us|sus|surrender stand"},
    {CT_CELL_SURRENDER | CT_CELL_SPLIT, "Rp", "rp|usp|sup|surrender split"},
    {DOUBLE, "D", "d|double|double down|dd|db|dbl"},
    {SURRENDER, "R", "r|surrender|sur|surr|su|sr"},
    {CT_SPLIT_WITH_DAS | CT_CELL_HIT, "Ph", "ph"},
    {CT_SPLIT_WITH_DAS | CT_CELL_STAND, "Ps", "ps"},
    {CT_SPLIT_WITH_DAS | DOUBLE, "Pd", "pd"},
};

static int read_one_play(ct_span span) {
    for (size_t i = 0; i < sizeof PLAYS / sizeof *PLAYS; i++)
        if (ct_is_word(span, PLAYS[i].spellings))
            return PLAYS[i].play;
    return -1;
}

/* One play, and another for where it is barred. */
static int join(int first, int second) {
    bool hits_or_stands = second == CT_CELL_HIT || second == CT_CELL_STAND;
    if (first == DOUBLE && hits_or_stands)
        return CT_CELL_DOUBLE | second;
    if (first == SURRENDER && (hits_or_stands || second == CT_CELL_SPLIT))
        return CT_CELL_SURRENDER | second;
    if (first == CT_CELL_SPLIT && (hits_or_stands || second == CT_CELL_TOTAL || second == DOUBLE))
        return CT_SPLIT_WITH_DAS | second;
    return -1;
}

int ct_read_play(ct_span span) {
    enum { LONGEST_PLAY = 48 };
    if (span.length > LONGEST_PLAY)
        return -1;
    for (size_t at = 1; at < span.length; at++) {
        ct_span rest = ct_span_from(span, at);
        bool bracketed = ct_take(&rest, "(");
        if (bracketed && !ct_take_last(&rest, ")"))
            return -1;
        if (!ct_take(&rest, "/| or | else | otherwise |_or_") && !bracketed)
            continue;
        ct_span first = {span.text, at};
        ct_take_last(&first, ",");
        ct_take_last(&first, "if allowed|if possible");
        return join(read_one_play(first), read_one_play(rest));
    }
    return read_one_play(span);
}

static bool stands_where_barred(unsigned row) {
    if (row < CT_SOFT_ROWS)
        return row >= ct_total_row((ct_hand_total){17, false});
    if (row < CT_PAIR_ROWS)
        return row >= ct_total_row((ct_hand_total){18, true});
    unsigned card = row - CT_PAIR_ROWS;
    return stands_where_barred(ct_total_row(ct_total_add(ct_total_of(card), card)));
}

int ct_cell_of_play(unsigned play, unsigned row, const ct_blackjack_rules *rules) {
    bool splits = play & CT_SPLIT_WITH_DAS || (play & CT_CELL_LAST_RESORT) >= CT_CELL_SPLIT;
    if (splits && row < CT_PAIR_ROWS)
        return -1;
    if (play & CT_SPLIT_WITH_DAS && !rules->no_das)
        return CT_CELL_SPLIT;
    if (play & CT_NO_LAST_RESORT && stands_where_barred(row))
        play |= CT_CELL_STAND;
    return (int)(play & ~(unsigned)(CT_NO_LAST_RESORT | CT_SPLIT_WITH_DAS));
}

const char *ct_name_cell(unsigned cell) {
    for (size_t i = 0; i < sizeof PLAYS / sizeof *PLAYS; i++)
        if (PLAYS[i].play == cell)
            return PLAYS[i].name;
    return "?";
}
