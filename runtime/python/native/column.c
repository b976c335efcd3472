#include "column.h"

#include <string.h>

/* UTF-8 has no such byte. In a text column it marks a row that is groups of card numbers, each led
 * by its size. */
enum { NUMBERS_MARK = 0xFF };

static bool require(bool holds) {
    if (!holds)
        PyErr_SetString(PyExc_ValueError, "a column does not have the shape that the batch needs");
    return holds;
}

static bool open_text(column *opened, PyObject *pair, size_t row_count) {
    opened->kind = COLUMN_TEXT;
    return PyArg_ParseTuple(pair, "y*y*", &opened->data, &opened->offsets) &&
           require((size_t)opened->offsets.len == (row_count + 1) * sizeof(int64_t));
}

bool column_open(column *opened, PyObject *object, size_t row_count) {
    if (object == Py_None)
        return true;
    if (PyTuple_Check(object))
        return open_text(opened, object, row_count);
    const Py_buffer *view = &opened->data;
    if (PyObject_GetBuffer(object, &opened->data, PyBUF_C_CONTIGUOUS) != 0 ||
        !require(view->itemsize == 1 && view->ndim >= 1 && view->ndim <= 3))
        return false;
    opened->kind = view->ndim == 1 ? COLUMN_SHARED : COLUMN_CARDS;
    opened->group_count = view->ndim == 3 ? (size_t)view->shape[1] : 1;
    opened->group_size = (size_t)view->shape[view->ndim - 1];
    return require(opened->kind == COLUMN_SHARED || (size_t)view->shape[0] == row_count);
}

void column_close(column *opened) {
    PyBuffer_Release(&opened->data);
    PyBuffer_Release(&opened->offsets);
}

static bool read_text(const column *source, size_t index, ct_deal *row, ct_error *error) {
    int64_t ends[2];
    memcpy(ends, (const char *)source->offsets.buf + index * sizeof *ends, sizeof ends);
    if (ends[0] < 0 || ends[0] > ends[1] || ends[1] > source->data.len)
        return false;
    const uint8_t *at = (const uint8_t *)source->data.buf + ends[0],
                  *end = at + (ends[1] - ends[0]);
    if (at == end || *at != NUMBERS_MARK)
        return ct_deal_read(row, (const char *)at, (size_t)(end - at), error) == CT_OK;
    for (at++; at < end; at += 1 + *at)
        if (*at >= end - at || ct_deal_add(row, at + 1, *at, error) != CT_OK)
            return false;
    return true;
}

bool column_read(const column *source, size_t index, ct_deal *row, ct_error *error) {
    if (source->kind == COLUMN_TEXT)
        return read_text(source, index, row, error);
    size_t first = source->kind == COLUMN_CARDS ? index * source->group_count : 0;
    for (size_t group = first; group < first + source->group_count; group++) {
        const uint8_t *cards = (const uint8_t *)source->data.buf + group * source->group_size;
        if (ct_deal_add(row, cards, source->group_size, error) != CT_OK)
            return false;
    }
    return true;
}

/* ---- Python objects as text ---- */

typedef struct packed_text {
    PyObject *bytes; /* a bytearray, longer than `size` until the end */
    Py_ssize_t size;
} packed_text;

static bool append(packed_text *packed, const char *text, Py_ssize_t length) {
    if (packed->size + length > PyByteArray_Size(packed->bytes) &&
        PyByteArray_Resize(packed->bytes, 2 * (packed->size + length)) != 0)
        return false;
    memcpy(PyByteArray_AsString(packed->bytes) + packed->size, text, (size_t)length);
    packed->size += length;
    return true;
}

static bool append_deal(packed_text *packed, const ct_deal *row) {
    uint8_t bytes[sizeof *row] = {NUMBERS_MARK}, *end = bytes + 1;
    const uint8_t *cards = row->cards;
    for (size_t group = 0; group < row->group_count; cards += row->sizes[group++]) {
        *end = row->sizes[group];
        memcpy(end + 1, cards, *end);
        end += 1 + *end;
    }
    return append(packed, (const char *)bytes, end - bytes);
}

/* In the order of Form in _rows.py. */
static bool (*const READERS[])(ct_deal *, PyObject *) = {deal_read_cards, deal_read_players,
                                                         deal_read_whole};

/* A bad row becomes text that is not cards. Its cause is found again if it has to be reported. */
static bool append_row(packed_text *packed, PyObject *object, unsigned form) {
    if (PyUnicode_Check(object)) {
        Py_ssize_t length;
        const char *text = PyUnicode_AsUTF8AndSize(object, &length);
        if (text)
            return append(packed, text, length);
    } else {
        ct_deal row;
        deal_clear(&row);
        if (READERS[form](&row, object))
            return append_deal(packed, &row);
    }
    if (!PyErr_ExceptionMatches(PyExc_ValueError))
        return false;
    PyErr_Clear();
    return append(packed, "?", 1);
}

PyObject *column_pack(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *rows;
    unsigned form;
    if (!PyArg_ParseTuple(arguments, "O!I", &PyList_Type, &rows, &form) ||
        !require(form < sizeof READERS / sizeof *READERS))
        return NULL;
    Py_ssize_t count = PyList_Size(rows);
    PyObject *offsets = PyBytes_FromStringAndSize(NULL, (count + 1) * (Py_ssize_t)sizeof(int64_t));
    packed_text packed = {PyByteArray_FromStringAndSize(NULL, 0), 0};
    bool sound = offsets && packed.bytes;
    for (Py_ssize_t i = 0; sound; i++) {
        int64_t offset = packed.size;
        memcpy(PyBytes_AsString(offsets) + i * sizeof offset, &offset, sizeof offset);
        if (i == count)
            return Py_BuildValue("NN", packed.bytes, offsets);
        PyObject *row = Py_XNewRef(PyList_GetItem(rows, i));
        sound = row && append_row(&packed, row, form);
        Py_XDECREF(row);
    }
    Py_XDECREF(packed.bytes);
    Py_XDECREF(offsets);
    return NULL;
}
