/* Boards, held in capsules, and the ranks of a hand's completions. */
#include "native.h"

#include <string.h>

static const char BOARD[] = "cardtable.board";

static void close_board(PyObject *capsule) {
    ct_board_close(PyCapsule_GetPointer(capsule, BOARD));
}

static PyObject *open_board(PyObject *module, PyObject *arguments) {
    PyObject *key;
    const uint8_t *cards;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(arguments, "Oy#", &key, &cards, &count))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, key);
    if (!evaluator)
        return NULL;
    ct_board *board;
    ct_error error = {0};
    PyThreadState *thread = PyEval_SaveThread();
    ct_status status = ct_board_open(evaluator, cards, (size_t)count, &board, &error);
    PyEval_RestoreThread(thread);
    if (status != CT_OK)
        return raise_status(status, &error);
    PyObject *capsule = PyCapsule_New(board, BOARD, close_board);
    if (!capsule)
        ct_board_close(board);
    return capsule;
}

/* Views an array of aligned floats or doubles in rows of CT_COMBOS. Anything else is no error. */
static bool view_rows(PyObject *array, int flags, Py_buffer *view) {
    if (PyObject_GetBuffer(array, view, flags | PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) != 0) {
        PyErr_Clear();
        return false;
    }
    bool fits = (strcmp(view->format, "f") == 0 || strcmp(view->format, "d") == 0) &&
                view->ndim > 0 && view->shape[view->ndim - 1] == CT_COMBOS &&
                (uintptr_t)view->buf % (size_t)view->itemsize == 0;
    if (!fits)
        PyBuffer_Release(view);
    return fits;
}

static ct_real_type type_of(const Py_buffer *view) {
    return view->itemsize == sizeof(float) ? CT_FLOAT32 : CT_FLOAT64;
}

static bool can_answer_into(const Py_buffer *in, const Py_buffer *out) {
    uintptr_t from = (uintptr_t)in->buf, to = (uintptr_t)out->buf;
    return in->itemsize == out->itemsize && in->ndim == out->ndim &&
           memcmp(in->shape, out->shape, (size_t)in->ndim * sizeof *in->shape) == 0 &&
           (from == to || (from > to ? from - to : to - from) >= (size_t)in->len);
}

/* Goes in slices, so that Ctrl-C is heard. A slice counts rows from its own start, so one that
 * fails is the Python layer's to word. */
static ct_status sum_in_slices(const ct_board *board, __typeof__(ct_board_values) *sum,
                               const Py_buffer *in, const Py_buffer *out) {
    const Py_ssize_t row = CT_COMBOS * in->itemsize, slice = 32 * row;
    ct_status status = CT_OK;
    watch watching = watch_begin(Py_None);
    for (Py_ssize_t at = 0; status == CT_OK && at < in->len; at += slice) {
        if (at > 0 && watch_progress(&watching, 0))
            break;
        size_t count = (size_t)((in->len - at < slice ? in->len - at : slice) / row);
        status = sum(board, type_of(in), (char *)in->buf + at, count, (char *)out->buf + at, NULL);
    }
    return watch_end(&watching, status);
}

/* Gives False if the arrays need converting or hold a bad weight, and True when it is done. */
static PyObject *sum_weights(__typeof__(ct_board_values) *sum, PyObject *const *arguments,
                             Py_ssize_t count) {
    if (count != 3)
        return PyErr_Format(PyExc_TypeError, "expected a board and two arrays");
    const ct_board *board = PyCapsule_GetPointer(arguments[0], BOARD);
    if (!board)
        return NULL;
    Py_buffer in, out;
    ct_status status = CT_ERR_ARGUMENT;
    if (view_rows(arguments[1], PyBUF_SIMPLE, &in)) {
        if (view_rows(arguments[2], PyBUF_WRITABLE, &out)) {
            if (can_answer_into(&in, &out))
                status = sum_in_slices(board, sum, &in, &out);
            PyBuffer_Release(&out);
        }
        PyBuffer_Release(&in);
    }
    return status == CT_ERR_CANCELLED ? NULL : PyBool_FromLong(status == CT_OK);
}

static PyObject *board_values(PyObject *module UNUSED, PyObject *const *arguments,
                              Py_ssize_t count) {
    return sum_weights(ct_board_values, arguments, count);
}

static PyObject *board_unblocked(PyObject *module UNUSED, PyObject *const *arguments,
                                 Py_ssize_t count) {
    return sum_weights(ct_board_unblocked, arguments, count);
}

static PyObject *board_matrix(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *capsule, *array;
    if (!PyArg_ParseTuple(arguments, "OO", &capsule, &array))
        return NULL;
    const ct_board *board = PyCapsule_GetPointer(capsule, BOARD);
    if (!board)
        return NULL;
    Py_buffer out;
    if (!view_rows(array, PyBUF_WRITABLE, &out))
        return PyBool_FromLong(false);
    bool fits = out.ndim == 2 && out.shape[0] == CT_COMBOS;
    if (fits) {
        PyThreadState *thread = PyEval_SaveThread();
        ct_board_matrix(board, type_of(&out), out.buf);
        PyEval_RestoreThread(thread);
    }
    PyBuffer_Release(&out);
    return PyBool_FromLong(fits);
}

static PyObject *rank_combos(PyObject *module, PyObject *arguments) {
    PyObject *key;
    const uint8_t *board;
    Py_ssize_t count;
    Py_buffer ranks;
    if (!PyArg_ParseTuple(arguments, "Oy#w*", &key, &board, &count, &ranks))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, key);
    ct_error error = {0};
    ct_status status = evaluator && ranks.len == CT_COMBOS * sizeof(uint16_t)
                           ? ct_rank_combos(evaluator, board, (size_t)count, ranks.buf, &error)
                           : CT_ERR_ARGUMENT;
    PyBuffer_Release(&ranks);
    return status == CT_OK ? Py_NewRef(Py_None) : raise_status(status, &error);
}

/* Gives the number of completions, and ranks them if the array has just that many places. */
static PyObject *rank_completions(PyObject *module, PyObject *arguments) {
    PyObject *key;
    const uint8_t *cards, *dead;
    Py_ssize_t card_count, dead_count, size;
    Py_buffer ranks;
    if (!PyArg_ParseTuple(arguments, "Oy#y#nw*", &key, &cards, &card_count, &dead, &dead_count,
                          &size, &ranks))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, key);
    ct_error error = {0};
    size_t count = 0;
    ct_status status = CT_ERR_ARGUMENT;
    if (evaluator)
        status = ct_rank_completions(evaluator, cards, (size_t)card_count, dead, (size_t)dead_count,
                                     (size_t)size, NULL, &count, &error);
    if (status == CT_OK && (size_t)ranks.len == count * sizeof(uint16_t)) {
        PyThreadState *thread = PyEval_SaveThread();
        status = ct_rank_completions(evaluator, cards, (size_t)card_count, dead, (size_t)dead_count,
                                     (size_t)size, ranks.buf, &count, &error);
        PyEval_RestoreThread(thread);
    }
    PyBuffer_Release(&ranks);
    return status == CT_OK ? PyLong_FromSize_t(count) : raise_status(status, &error);
}

PyMethodDef BOARD_METHODS[] = {
    {"open_board", open_board, METH_VARARGS, NULL},
    {"board_values", WITH_KEYWORDS(board_values), METH_FASTCALL, NULL},
    {"board_unblocked", WITH_KEYWORDS(board_unblocked), METH_FASTCALL, NULL},
    {"board_matrix", board_matrix, METH_VARARGS, NULL},
    {"rank_combos", rank_combos, METH_VARARGS, NULL},
    {"rank_completions", rank_completions, METH_VARARGS, NULL},
    {0}};
