/* A column holds one part of every deal in a batch, in a form that can be read without the GIL.
 * The classes in _rows.py hand it over as one of these:
 *
 *   None                       no such part
 *   ("objects", list)          Python objects
 *   ("shared", [object])       the same for every row
 *   ("cards", array)           contiguous uint8 (rows, cards) or (rows, players, cards)
 *   ("cards", array, mask)     the same, with a bool array of what is missing
 *   ("arrow", capsule, start)  what arrow_import gave
 *   ("frame", [column, ...])   columns side by side, so that a row is a list */
#ifndef CARDTABLE_NATIVE_COLUMN_H
#define CARDTABLE_NATIVE_COLUMN_H

#include "blocks.h"
#include "pack.h"

typedef struct column {
    cell_list rows; /* `take` is NULL for None */
    Py_buffer cards, mask;
    ct_buffer packed;
    cell shared;
    struct column *parts;
    cell *row; /* the parts' latest cells */
    size_t part_count;
} column;

/* Checks that the object has `row_count` rows. The column must not move, and the object must
 * outlive it. Close a zeroed column, even if this fails. */
bool column_open(column *opened, PyObject *object, size_t row_count);
void column_close(column *opened);

static inline bool column_is_given(const column *source) {
    return source->rows.take != NULL;
}

/* The next row, which lasts until the one after it is taken. It is missing if there is none. */
static inline void column_next(column *source, cell *row) {
    if (!cell_next(&source->rows, row))
        row->kind = CELL_MISSING;
}

/* False unless every row is card numbers of one shape. None gives NO_BOARD. */
bool column_as_block(const column *source, card_block *block);

#endif
