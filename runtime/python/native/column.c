#include "column.h"

#include "arrow.h"

static bool require(bool holds) {
    if (!holds)
        PyErr_SetString(PyExc_ValueError, "a column does not have the shape that the batch needs");
    return holds;
}

/* `part` is the axis that the list runs along, and `at` counts through the whole array's. */
static void take_from_array(cell_list *list, cell *value) {
    const column *source = list->source;
    const uint8_t *cards = source->cards.buf, *is_missing = source->mask.buf;
    size_t at = list->at++, axis = list->part + 1;
    if (axis < (size_t)source->cards.ndim) {
        size_t count = (size_t)source->cards.shape[axis];
        cell_set_list(value, (cell_list){take_from_array, count, source, NULL, at * count, axis});
    } else {
        value->kind = is_missing && is_missing[at] ? CELL_MISSING : CELL_NUMBER;
        value->number = cards[at];
    }
}

static bool open_cards(column *opened, PyObject *array, PyObject *mask, size_t row_count) {
    const Py_buffer *view = &opened->cards;
    opened->rows = (cell_list){take_from_array, row_count, .source = opened};
    return PyObject_GetBuffer(array, &opened->cards, PyBUF_C_CONTIGUOUS) == 0 &&
           (!mask || PyObject_GetBuffer(mask, &opened->mask, PyBUF_C_CONTIGUOUS) == 0) &&
           require(view->itemsize == 1 && (view->ndim == 2 || view->ndim == 3) &&
                   (size_t)view->shape[0] == row_count && (!mask || opened->mask.len == view->len));
}

static void take_shared(cell_list *list, cell *value) {
    *value = *(const cell *)list->source;
}

static bool open_shared(column *opened, PyObject *list, size_t row_count) {
    cell_list one;
    opened->rows = (cell_list){take_shared, row_count, .source = &opened->shared};
    return pack_rows(&opened->packed, list, &one) && require(cell_next(&one, &opened->shared));
}

static void take_cell(cell_list *list, cell *value) {
    *value = ((const cell *)list->source)[list->at++];
}

/* Every part moves on by a row, however much of the row is then read. */
static void take_side_by_side(cell_list *list, cell *value) {
    const column *frame = list->source;
    for (size_t i = 0; i < frame->part_count; i++)
        column_next(&frame->parts[i], &frame->row[i]);
    cell_set_list(value, (cell_list){take_cell, frame->part_count, .source = frame->row});
}

static bool open_frame(column *opened, PyObject *parts, size_t row_count) {
    if (!require(PyList_Check(parts)))
        return false;
    size_t count = (size_t)PyList_Size(parts);
    opened->parts = PyMem_Calloc(count, sizeof *opened->parts);
    opened->row = PyMem_Calloc(count, sizeof *opened->row);
    if (!opened->parts || !opened->row)
        return PyErr_NoMemory();
    opened->part_count = count;
    opened->rows = (cell_list){take_side_by_side, row_count, .source = opened};
    for (size_t i = 0; i < count; i++)
        if (!column_open(&opened->parts[i], PyList_GetItem(parts, (Py_ssize_t)i), row_count))
            return false;
    return true;
}

bool column_open(column *opened, PyObject *object, size_t row_count) {
    const char *form;
    PyObject *data, *detail = NULL;
    if (object == Py_None)
        return true;
    if (!PyArg_ParseTuple(object, "sO|O", &form, &data, &detail))
        return false;
    if (strcmp(form, "cards") == 0)
        return open_cards(opened, data, detail, row_count);
    if (strcmp(form, "arrow") == 0)
        return require(detail) &&
               arrow_rows(data, PyLong_AsSize_t(detail), row_count, &opened->rows);
    if (strcmp(form, "frame") == 0)
        return open_frame(opened, data, row_count);
    if (strcmp(form, "shared") == 0)
        return open_shared(opened, data, row_count);
    return pack_rows(&opened->packed, data, &opened->rows) &&
           require(opened->rows.left == row_count);
}

void column_close(column *opened) {
    PyBuffer_Release(&opened->cards);
    PyBuffer_Release(&opened->mask);
    ct_buffer_free(&opened->packed);
    for (size_t i = 0; i < opened->part_count; i++)
        column_close(&opened->parts[i]);
    PyMem_Free(opened->parts);
    PyMem_Free(opened->row);
}

bool column_as_block(const column *source, card_block *block) {
    const Py_buffer *view = &source->cards;
    const ct_span *shared = &source->shared.text;
    if (!column_is_given(source))
        *block = NO_BOARD;
    else if (source->shared.kind == CELL_BYTES)
        *block = (card_block){(const uint8_t *)shared->text, 1, shared->length, true};
    else if (view->obj && !source->mask.obj)
        *block = (card_block){view->buf, view->ndim == 3 ? (size_t)view->shape[1] : 1,
                              (size_t)view->shape[view->ndim - 1], false};
    else
        return false;
    return true;
}
