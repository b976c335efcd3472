/* Rows of cells, as spreadsheets save them and people type them. */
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
    ct_span comment;       /* the last one just above the row, which may be a heading */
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

#endif
