#include "labels.h"

#include <stdio.h>

/* A hand that hits 21 reaches 31. */
enum { HIGHEST_TOTAL = 31, ACE_POINTS = 11 };

/* A chart may have rows for these, though nothing is left to play. */
#define FINISHED_HANDS "blackjack|bj|natural|bust|busted"

/* ---- Cards ---- */

static const char *const CARD_WORDS[CT_VALUES] = {
    "two|deuce",           "three", "four", "five", "six", "seven", "eight", "nine",
    "ten|jack|queen|king", "ace"};
static const char *const CARD_SIGNS[CT_VALUES] = {"2", "3", "4", "5",          "6",
                                                  "7", "8", "9", "10|t|j|q|k", "11|a"};

/* Removes a card and returns its value, or -1. */
static int take_card(ct_span *span) {
    for (int value = 0; value < CT_VALUES; value++)
        if (ct_take(span, CARD_WORDS[value]))
            return value;
    for (int value = 0; value < CT_VALUES; value++)
        if (ct_take(span, CARD_SIGNS[value]))
            return value;
    return -1;
}

int ct_read_up_card(ct_span span) {
    int value = ct_read_value(span);
    if (value >= 0)
        return value;
    if (ct_take(&span, "dealer|up|vs.|vs|v"))
        ct_skip_any(&span, " _:");
    value = take_card(&span);
    /* Other names of the same value may follow, as in "10/J/Q/K" and "A (11)". */
    while (value >= 0 && span.length) {
        if (!ct_skip_any(&span, "/,-( ") || take_card(&span) != value)
            return -1;
        ct_take(&span, ")");
    }
    return value;
}

/* ---- One hand ---- */

typedef struct hand {
    ct_section kind;
    int number; /* the total, or the points of one card of a pair */
    bool bare;
} hand;

static const struct {
    ct_section kind;
    const char *before, *after;
} KINDS[] = {
    {CT_PAIR_SECTION, "pair of|pairs|pair|split|p", "pair|p"},
    {CT_SOFT_SECTION, "soft|s", "soft|s"},
    {CT_HARD_SECTION, "hard|h", "hard|h"},
};

static bool read_number(ct_span span, int *number) {
    int hundredths;
    if (!ct_read_hundredths(span, &hundredths) || hundredths % 100 || hundredths < 0)
        return false;
    *number = hundredths / 100;
    return *number <= HIGHEST_TOTAL;
}

/* A pair, or an ace and another card. */
static bool read_two_cards(ct_span span, hand *found) {
    ct_span after_ones = span;
    if (ct_take(&after_ones, "1,1|1-1|1/1") && !after_ones.length) {
        *found = (hand){CT_PAIR_SECTION, ACE_POINTS, false};
        return true;
    }
    bool starts_with_ace = ct_take(&(ct_span){span.text, span.length}, "a");
    int first = take_card(&span);
    ct_skip_any(&span, ",-/+&_: ");
    if (first == CT_ACE_VALUE && starts_with_ace && ct_span_equals(span, "1")) {
        *found = (hand){CT_SOFT_SECTION, 12, false};
        return true;
    }
    bool ends_with_ace = ct_take(&(ct_span){span.text, span.length}, "a");
    int second = take_card(&span);
    if (first < 0 || second < 0 || span.length)
        return false;
    ct_hand_total total = ct_total_add(ct_total_of((unsigned)first), (unsigned)second);
    *found = first == second ? (hand){CT_PAIR_SECTION, first + 2, false}
                             : (hand){CT_SOFT_SECTION, total.total, false};
    /* Beside another number 11 is no ace, since "9-11" is three totals. */
    return first == second || starts_with_ace || ends_with_ace;
}

/* One card, or its plural if that is all that says it is a pair. */
static bool read_pair(ct_span span, bool needs_plural, hand *found) {
    int value = take_card(&span);
    *found = (hand){CT_PAIR_SECTION, value + 2, false};
    return value >= 0 && (ct_take(&span, "'s|\u2019s|es|s") || !needs_plural) && !span.length;
}

static bool read_of_kind(ct_span span, ct_section kind, hand *found) {
    ct_skip_any(&span, " _:");
    if (read_two_cards(span, found) && found->kind == kind)
        return true;
    if (kind == CT_PAIR_SECTION && read_pair(span, false, found))
        return true;
    *found = (hand){.kind = kind};
    if (!read_number(span, &found->number))
        return false;
    if (kind == CT_PAIR_SECTION && found->number == 1)
        found->number = ACE_POINTS;
    return kind != CT_PAIR_SECTION || (found->number >= 2 && found->number <= ACE_POINTS);
}

static bool read_plain_hand(ct_span span, ct_section section, hand *found) {
    if (read_two_cards(span, found) || read_pair(span, true, found))
        return true;
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        ct_span before = span, after = span;
        if ((ct_take(&before, KINDS[i].before) && read_of_kind(before, KINDS[i].kind, found)) ||
            (ct_take_last(&after, KINDS[i].after) && read_of_kind(after, KINDS[i].kind, found)))
            return true;
    }
    bool totals = section != CT_SOFT_SECTION && section != CT_PAIR_SECTION;
    bool valid = read_of_kind(span, totals ? CT_HARD_SECTION : section, found);
    found->bare = true;
    return valid;
}

static int total_of(hand given) {
    if (given.kind != CT_PAIR_SECTION)
        return given.number;
    return given.number == ACE_POINTS ? 12 : 2 * given.number;
}

/* A hand may be named twice, as in "13 (A,2)". */
static bool read_hand(ct_span span, ct_section section, hand *found) {
    span = ct_trim(span);
    if (!ct_take_last(&span, ")|]"))
        return read_plain_hand(span, section, found);
    ct_span outer = ct_take_field(&span, "([");
    hand inner;
    if (!read_plain_hand(ct_trim(span), outer.length ? CT_NO_SECTION : section, &inner))
        return false;
    if (!outer.length) {
        *found = inner;
        return true;
    }
    if (!read_plain_hand(outer, CT_NO_SECTION, found) || total_of(*found) != total_of(inner))
        return false;
    *found = found->bare ? inner : *found;
    return true;
}

/* ---- Runs of hands ---- */

static const struct {
    const char *before, *after;
    int direction, step; /* the step leaves out the hand that is named */
} OPEN_ENDS[] = {
    {">=|\u2265", CT_OR_MORE, 1, 0},
    {"<=|\u2264|up to", CT_OR_LESS, -1, 0},
    {">|over|above", NULL, 1, 1},
    {"<|under|below", NULL, -1, 1},
};

static bool read_open_run(ct_span span, ct_section section, hand *low, hand *high) {
    for (size_t i = 0; i < sizeof OPEN_ENDS / sizeof *OPEN_ENDS; i++) {
        ct_span rest = span;
        bool marked = ct_take(&rest, OPEN_ENDS[i].before) ||
                      (OPEN_ENDS[i].after && ct_take_last(&rest, OPEN_ENDS[i].after));
        if (!marked || !read_hand(rest, section, low) || low->kind == CT_PAIR_SECTION)
            continue;
        low->number += OPEN_ENDS[i].direction * OPEN_ENDS[i].step;
        *high = *low;
        if (OPEN_ENDS[i].direction > 0)
            high->number = HIGHEST_TOTAL;
        else
            low->number = 0;
        return true;
    }
    return false;
}

/* The second hand takes its kind from the first: "soft 13-14". */
static bool read_closed_run(ct_span span, ct_section section, hand *low, hand *high) {
    for (size_t at = 1; at < span.length; at++) {
        ct_span rest = ct_span_from(span, at);
        if (!ct_take(&rest, "-|\u2013|\u2014|..|to |through ") ||
            !read_hand((ct_span){span.text, at}, section, low) ||
            !read_hand(rest, low->kind, high) || high->kind != low->kind)
            continue;
        /* In "A,8-10" the last number is a card. */
        if (high->kind == CT_SOFT_SECTION && high->bare && !low->bare && high->number <= 10)
            high->number += ACE_POINTS;
        if (high->number < low->number) {
            int number = low->number;
            low->number = high->number;
            high->number = number;
        }
        return true;
    }
    return false;
}

static bool add_run(ct_span span, ct_section section, ct_rows *rows) {
    hand low, high;
    if (read_hand(span, section, &low))
        high = low;
    else if (!read_open_run(span, section, &low, &high) &&
             !read_closed_run(span, section, &low, &high))
        return false;
    int first_row = CT_HARD_ROWS, lowest = 4, highest = 21;
    if (low.kind == CT_SOFT_SECTION)
        first_row = CT_SOFT_ROWS, lowest = 12;
    else if (low.kind == CT_PAIR_SECTION)
        first_row = CT_PAIR_ROWS, lowest = 2;
    for (int number = lowest; number <= highest; number++)
        if (number >= low.number && number <= high.number)
            rows->set |= (uint64_t)1 << (first_row + number - lowest);
    rows->bare &= low.bare;
    return true;
}

/* In "soft 13 or 14" the second hand takes its kind from the first. */
static ct_section section_after(ct_rows rows, ct_section section) {
    if (rows.bare || !rows.set)
        return section;
    int row = __builtin_ctzll(rows.set);
    return row >= CT_PAIR_ROWS   ? CT_PAIR_SECTION
           : row >= CT_SOFT_ROWS ? CT_SOFT_SECTION
                                 : CT_HARD_SECTION;
}

bool ct_read_rows(ct_span span, ct_section section, ct_rows *rows) {
    enum { LONGEST_LABEL = 48 };
    *rows = (ct_rows){.bare = true};
    if (span.length > LONGEST_LABEL)
        return false;
    if (ct_is_word(span, FINISHED_HANDS) || add_run(span, section, rows))
        return true;
    for (size_t at = 1; at < span.length; at++) {
        ct_span rest = ct_span_from(span, at);
        bool by_word = ct_take(&rest, " or | and | & | / ");
        ct_rows first = {.bare = true}, others;
        if (!(by_word || ct_take(&rest, ",|/")) ||
            !add_run((ct_span){span.text, at}, section, &first) ||
            !ct_read_rows(ct_trim(rest), section_after(first, section), &others))
            continue;
        /* A mark joins only hands that name their kind, since "10,6" may be two cards. */
        if (by_word || (!first.bare && !others.bare)) {
            *rows = (ct_rows){first.set | others.set, first.bare && others.bare};
            return true;
        }
    }
    return false;
}

int ct_read_row(ct_span span) {
    ct_rows rows;
    bool one = ct_read_rows(span, CT_NO_SECTION, &rows) && __builtin_popcountll(rows.set) == 1;
    return one ? __builtin_ctzll(rows.set) : -1;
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

/* ---- Headings ---- */

static const struct {
    ct_section section;
    const char *names;
} HEADINGS[] = {
    {CT_HARD_SECTION, "hard"},
    {CT_SOFT_SECTION, "soft"},
    {CT_PAIR_SECTION, "pairs|pair|splitting pairs|split pairs|splitting|splits|split"},
    {CT_SURRENDER_SECTION, "late surrender|early surrender|surrenders|surrender"},
};

/* A title such as "Soft 17 hits" or "Split aces once" is no heading. */
static ct_section read_whole_heading(ct_span span) {
    span = ct_take_field(&span, "(");
    if (ct_take(&span, "player's|player|your"))
        ct_skip_any(&span, " _");
    ct_take_last(&span, ":");
    for (size_t i = 0; i < sizeof HEADINGS / sizeof *HEADINGS; i++) {
        ct_span rest = span;
        if (ct_take(&rest, HEADINGS[i].names) &&
            (!rest.length || ct_is_word(rest, "total|totals|hand|hands|splitting|splits|strategy|"
                                              "table|chart|value|values|count|counts")))
            return HEADINGS[i].section;
    }
    return CT_NO_SECTION;
}

ct_section ct_read_heading(ct_span span) {
    ct_skip_any(&span, "#*=-[ ");
    while (ct_take_last(&span, "#|*|=|-|]"))
        continue;
    ct_section section = read_whole_heading(span);
    /* It may end a longer title, as in "Basic strategy - soft totals". */
    for (; !section && span.length; ct_skip(&span, 1)) {
        ct_span rest = span;
        if (ct_take(&rest, " - | \u2013 | \u2014 |: ")) {
            section = read_whole_heading(rest);
            return section == CT_HARD_SECTION || section == CT_SOFT_SECTION ? section
                                                                            : CT_NO_SECTION;
        }
    }
    return section;
}
