/* A cell is a value that can be read without the GIL, whether it came from Python objects, a NumPy
 * array or Arrow. A column is a list of cells, a row each. */
#ifndef CARDTABLE_NATIVE_CELL_H
#define CARDTABLE_NATIVE_CELL_H

#include "deal.h"

#include "base/span.h"

typedef enum cell_kind {
    CELL_MISSING,
    CELL_NUMBER,
    CELL_TEXT,
    CELL_BYTES, /* card numbers, in `text` */
    CELL_LIST,
    CELL_OTHER
} cell_kind;

typedef struct cell cell;

/* A list is read once, from the front. Only `take` knows what the members after `left` mean. */
typedef struct cell_list {
    void (*take)(struct cell_list *list, cell *member);
    size_t left;
    const void *source, *layout;
    size_t at, part;
} cell_list;

struct cell {
    cell_kind kind;
    union {
        double number;
        ct_span text;
        cell_list list;
    };
};

static inline bool cell_next(cell_list *list, cell *member) {
    if (list->left == 0)
        return false;
    list->left--;
    list->take(list, member);
    return true;
}

static inline void cell_set_list(cell *value, cell_list list) {
    value->kind = CELL_LIST;
    value->list = list;
}

/* These add to a deal what their namesakes in deal.h do, and give no reason for a failure. */
bool cell_read_cards(ct_deal *row, cell *cards);
bool cell_read_players(ct_deal *row, cell *players);
bool cell_read_whole(ct_deal *row, cell *whole);

#endif
