/* The names of plays, in charts and index files. */
#ifndef CT_BLACKJACK_PLAYS_H
#define CT_BLACKJACK_PLAYS_H

#include "blackjack/rules/chart.h"
#include "words.h"

/* Beside a cell's own bits, a play as it is written may have these. */
enum {
    CT_NO_LAST_RESORT = 16, /* a double or a surrender that does not say what to do where barred */
    CT_SPLIT_WITH_DAS = 32  /* split if doubling after a split is allowed; the rest is for if not */
};

/* The play that "H", "Ds", "Double" or "surrender/split" names, or -1. */
int ct_read_play(ct_span span);

/* The cell that a play means in this row and under these rules, or -1 if it is only for pairs. */
int ct_cell_of_play(unsigned play, unsigned row, const ct_blackjack_rules *rules);

const char *ct_name_cell(unsigned cell);

#endif
