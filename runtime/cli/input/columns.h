/* --columns: picks the cells that make a row out of a line of CSV or TSV. */
#ifndef CLI_COLUMNS_H
#define CLI_COLUMNS_H

#include "base/csv.h"
#include "input/line.h"
#include "output/output.h"

enum { MAX_CHOSEN_COLUMNS = 128 };

typedef struct columns {
    struct {
        ct_span name; /* empty for a column chosen by number */
        size_t place; /* from 0 */
        size_t bars;  /* how many | go before it */
    } chosen[MAX_CHOSEN_COLUMNS];
    size_t count;
    size_t row_count;      /* the first so many make the row, and the rest hold its stakes */
    bool keeps_last_seats; /* even if they are empty */
    size_t least_bars;     /* a row keeps so many, even if nothing follows them */
    size_t last_bars;      /* how many | go after the last */
    bool by_name;          /* some column is, so the file needs a header */
    bool bars_implied;     /* a group for each column, unless the cells have bars of their own */
    char delimiter;

    /* The names of all the file's columns, each with a terminator. */
    ct_buffer names;
    size_t width;
} columns;

/* What one thread needs to pick cells. */
typedef struct picked_cells {
    ct_buffer row, stakes, kept, scratch;
} picked_cells;

/* Reads the values of --columns and --stakes-columns, which may be NULL. Exits if one is wrong. */
void columns_parse(columns *picker, const char *list, const char *stakes, size_t max_groups);
void columns_free(columns *picker);
void picked_cells_free(picked_cells *cells);

/* Finds the named columns in a header. Returns how many it found; unless that is all of them, as
 * `*complete` says, `error` names one that it did not. */
size_t columns_match_header(columns *picker, ct_span header, bool *complete, ct_error *error);

/* Names the columns after a header, or with `numbered`, by number after a row. */
void columns_take_names(columns *picker, ct_span line, bool numbered);

/* Joins the chosen cells in `cells->row` and `cells->stakes`. */
bool columns_pick(const columns *picker, ct_span line, picked_cells *cells, ct_error *error);

/* Writes all the line's cells to `cells->kept`, as the first fields of a record. On false, it has
 * more cells than there are columns, and those are left out. */
bool columns_keep(const columns *picker, ct_span line, output_format format, picked_cells *cells);

/* Adds one such cell to `out`, and moves `*name`, a place in `picker->names`, on to the next. */
void columns_keep_cell(const columns *picker, size_t place, const char **name, ct_span text,
                       output_format format, ct_buffer *out);

/* Writes the names as CSV cells, each with a comma after it. One that a result has too gets its
 * number. */
void columns_write_names(const columns *picker, const char *results_header, ct_buffer *out);

#endif
