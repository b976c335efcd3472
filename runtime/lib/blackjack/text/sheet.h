/* Rows of cells, as spreadsheets save them and people type them, and the names of hands and plays
 * that charts and index files share. */
#ifndef CT_BLACKJACK_SHEET_H
#define CT_BLACKJACK_SHEET_H

#include <cardtable.h>

#include "words.h"

enum { CT_SHEET_COLUMNS = 64 };

typedef struct ct_sheet {
    ct_span rest;
    ct_error *error;
    size_t line;           /* of the row in `cells`; 0 before the first and after the last */
    size_t inner_breaks;   /* line breaks within the row's quoted cells */
    char separator;        /* that split the row */
    char header_separator; /* set by whoever finds a header */
    unsigned width;
    /* Empty beyond the row's width. The extra one stands in for a column that the file lacks. */
    ct_span cells[CT_SHEET_COLUMNS + 1];
} ct_sheet;

typedef bool ct_row_test(const ct_sheet *sheet);

/* Moves to the next row that is not a blank line or a comment. The test picks the separator where
 * no header has settled it. */
bool ct_sheet_next(ct_sheet *sheet, ct_row_test *makes_sense);

/* The first column whose cell is one of the choices, or CT_SHEET_COLUMNS. */
unsigned ct_sheet_find(const ct_sheet *sheet, const char *choices);

#define CT_HAND_TITLES "hand|player|player hand|your hand|my hand"

/* These name hands, but in titles and legends also the dealer's rule. */
#define CT_RULE_NAMES "s17|h17"

/* The chart row that "h16", "16", "soft 18", "A,7", "p8" or "8-8" names, or -1. */
int ct_read_row(ct_span span);

typedef struct ct_row_name {
    char text[8];
} ct_row_name;
ct_row_name ct_name_row(unsigned row);

/* The cell that "H" or "Ds" names, or -1. */
int ct_read_cell(ct_span span);
const char *ct_name_cell(unsigned cell);

#endif
