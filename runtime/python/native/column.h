/* A column holds one part of every deal in a batch, in a form that can be read without the GIL. */
#ifndef CARDTABLE_NATIVE_COLUMN_H
#define CARDTABLE_NATIVE_COLUMN_H

#include "deal.h"

typedef enum column_kind {
    COLUMN_ABSENT, /* None */
    COLUMN_SHARED, /* uint8 (cards): the same for every row */
    COLUMN_CARDS,  /* uint8 (rows, cards) or (rows, players, cards) */
    COLUMN_TEXT    /* a pair, as in Arrow: UTF-8, and where each row starts and the last ends */
} column_kind;

typedef struct column {
    column_kind kind;
    Py_buffer data, offsets;
    size_t group_count, group_size; /* of each row, unless it is text */
} column;

/* Checks that the object has `row_count` rows. Close a zeroed column, even if this fails. */
bool column_open(column *opened, PyObject *object, size_t row_count);
void column_close(column *opened);

/* Adds the groups of one row to a deal. */
bool column_read(const column *source, size_t index, ct_deal *row, ct_error *error);

/* pack(rows, form): a list of Python objects as a text column. */
PyObject *column_pack(PyObject *module, PyObject *arguments);

#endif
