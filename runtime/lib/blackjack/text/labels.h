/* The names of hands and up cards, and the headings above them, in charts and index files. */
#ifndef CT_BLACKJACK_LABELS_H
#define CT_BLACKJACK_LABELS_H

#include "blackjack/rules/chart.h"
#include "words.h"

#define CT_HAND_TITLES "hand|player|player hand|your hand|my hand"
#define CT_DEALER_TITLES "dealer|up|up card|dealer up|dealer card|dealer up card|against|vs"
#define CT_PLAY_TITLES "play|action|decision"

/* These name hands, but in titles and legends also the dealer's rule. */
#define CT_RULE_NAMES "s17|h17"

/* What follows a total or a count to include all above it, or all below. */
#define CT_OR_MORE "+|or more|or higher|or above|or over|or up|and up|and above|and over|& up"
#define CT_OR_LESS "-|\u2212|or less|or lower|or below|or under|and below|and under|& under"

typedef enum ct_section {
    CT_NO_SECTION,
    CT_HARD_SECTION,
    CT_SOFT_SECTION,
    CT_PAIR_SECTION,
    CT_SURRENDER_SECTION
} ct_section;

/* The section that a heading such as "Soft totals" opens. */
ct_section ct_read_heading(ct_span span);

/* Rows of a chart. There are none for a hand that cannot occur, such as hard 3. */
typedef struct ct_rows {
    uint64_t set; /* a bit for each row */
    bool bare;    /* the label is only numbers, so the section gave their kind */
} ct_rows;

/* Reads a label such as "h16", "soft 18", "A,7", "p8", "8-8", "4-8", "17+" or "A,A or 8,8". */
bool ct_read_rows(ct_span span, ct_section section, ct_rows *rows);

/* The one row that a label names outside any section, or -1. */
int ct_read_row(ct_span span);

/* The value of an up card such as "10", "K", "Five" or "vs 5", or -1. */
int ct_read_up_card(ct_span span);

typedef struct ct_row_name {
    char text[8];
} ct_row_name;
ct_row_name ct_name_row(unsigned row);

#endif
