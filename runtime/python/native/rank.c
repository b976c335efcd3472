/* cardtable.rank. It answers one sound hand or a small array itself, since a Python frame would
 * cost more than the whole answer. Other batches and mistakes go on to the Python layer. */
#include "deal.h"
#include "plain.h"

#include <string.h>

enum { LARGEST_DEAL = 5 + CT_MAX_HOLE_CARDS };

/* Whether `count` more cards may be pushed. No cards may mean no rows, which Python decides. */
static bool could_fit(const ct_deal *row, Py_ssize_t count) {
    return count > 0 && row->card_count + (size_t)count <= LARGEST_DEAL;
}

static inline bool read_one_card(ct_deal *row, PyObject *item) {
    if (PyLong_CheckExact(item)) {
        int overflow;
        long number = PyLong_AsLongAndOverflow(item, &overflow);
        deal_push(row, (uint8_t)number);
        return number >= 0 && number < DECK_SIZE;
    }
    size_t before = row->card_count;
    Py_INCREF(item); /* its __index__ could drop it from the list */
    bool sound = deal_read_item(row, item);
    Py_DECREF(item);
    return sound && row->card_count == before + 1;
}

static inline bool read_sequence(ct_deal *row, PyObject *cards,
                                 PyObject *(*item_at)(PyObject *, Py_ssize_t)) {
    if (!could_fit(row, Py_SIZE(cards)))
        return false;
    for (Py_ssize_t i = 0, size = Py_SIZE(cards); i < size; i++) {
        PyObject *item = item_at(cards, i);
        if (!item || !read_one_card(row, item))
            return false;
    }
    return true;
}

static bool read_array(ct_deal *row, PyObject *array) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a number's low byte comes first");
    Py_buffer view;
    if (PyObject_GetBuffer(array, &view, PyBUF_RECORDS_RO) != 0)
        return false;
    bool sound =
        view.ndim == 1 && could_fit(row, view.shape[0]) && strchr("BbHhIiLlQq", view.format[0]);
    for (Py_ssize_t i = 0; sound && i < view.shape[0]; i++) {
        const uint8_t *number = (const uint8_t *)view.buf + i * view.strides[0];
        for (Py_ssize_t byte = 1; byte < view.itemsize; byte++)
            sound &= number[byte] == 0;
        deal_push(row, *number);
    }
    PyBuffer_Release(&view);
    return sound;
}

static bool read_plain_cards(PyObject *module, ct_deal *row, PyObject *cards) {
    if (PyUnicode_CheckExact(cards))
        return deal_read_cards(row, cards);
    if (ct_deal_add(row, NULL, 0, NULL) != CT_OK)
        return false;
    if (PyList_CheckExact(cards))
        return read_sequence(row, cards, PyList_GetItem);
    if (PyTuple_CheckExact(cards))
        return read_sequence(row, cards, PyTuple_GetItem);
    module_state *state = PyModule_GetState(module);
    return (PyObject *)Py_TYPE(cards) == state->array_type && read_array(row, cards);
}

/* False if a keyword is unknown, or names what was also given by position. */
static bool read_arguments(PyObject *const *values, Py_ssize_t count, PyObject *names,
                           plain_call *call) {
    *call = (plain_call){NULL, Py_None, NULL, Py_None, Py_None, Py_None, Py_None};
    if (count < 1 || count > 2)
        return false;
    call->cards = values[0];
    call->board = count == 2 ? values[1] : Py_None;
    for (Py_ssize_t i = names ? PyTuple_Size(names) : 0; i-- > 0;) {
        const char *name = PyUnicode_AsUTF8AndSize(PyTuple_GetItem(names, i), NULL);
        PyObject **slot = !name                                      ? NULL
                          : strcmp(name, "board") == 0 && count == 1 ? &call->board
                          : strcmp(name, "game") == 0                ? &call->game
                          : strcmp(name, "out") == 0                 ? &call->out
                          : strcmp(name, "threads") == 0             ? &call->threads
                          : strcmp(name, "keep_going") == 0          ? &call->keep_going
                                                                     : NULL;
        if (!slot)
            return false;
        *slot = values[count + i];
    }
    return true;
}

static PyObject *rank_plain_hand(PyObject *module, const plain_call *call) {
    if (call->out != Py_None || call->threads != Py_None)
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, call->game);
    ct_deal row;
    uint16_t rank;
    deal_clear(&row);
    bool sound =
        evaluator && (call->board == Py_None || read_plain_cards(module, &row, call->board)) &&
        read_plain_cards(module, &row, call->cards) && deal_rank(evaluator, &row, &rank) == CT_OK;
    return sound ? PyLong_FromLong(rank) : NULL;
}

static PyObject *forward(PyObject *function, PyObject *const *arguments, Py_ssize_t count,
                         PyObject *names) {
    PyObject *positional = PyTuple_New(count), *keywords = PyDict_New();
    bool sound = positional && keywords;
    for (Py_ssize_t i = 0; sound && i < count; i++)
        sound = PyTuple_SetItem(positional, i, Py_NewRef(arguments[i])) == 0;
    for (Py_ssize_t i = 0; sound && names && i < PyTuple_Size(names); i++)
        sound = PyDict_SetItem(keywords, PyTuple_GetItem(names, i), arguments[count + i]) == 0;
    PyObject *result = sound ? PyObject_Call(function, positional, keywords) : NULL;
    Py_XDECREF(positional);
    Py_XDECREF(keywords);
    return result;
}

static PyObject *rank(PyObject *module, PyObject *const *arguments, Py_ssize_t count,
                      PyObject *names) {
    plain_call call;
    PyObject *result = NULL;
    if (read_arguments(arguments, count, names, &call)) {
        result = rank_plain_hand(module, &call);
        if (!result && !PyErr_Occurred())
            result = plain_rank(module, &call);
    }
    if (result || !forget_bad_input())
        return result;
    module_state *state = PyModule_GetState(module);
    if (!state->rank_anything)
        return PyErr_Format(PyExc_RuntimeError, "cardtable is not fully imported");
    return forward(state->rank_anything, arguments, count, names);
}

static PyObject *complete_rank(PyObject *module, PyObject *arguments) {
    module_state *state = PyModule_GetState(module);
    if (!PyArg_ParseTuple(arguments, "OOOOO", &state->rank_anything, &state->array_type,
                          &state->empty, &state->rank_dtype, &state->flag_dtype))
        return NULL;
    Py_INCREF(arguments); /* which keeps them for good, like the rest of the state */
    return Py_NewRef(Py_None);
}

PyDoc_STRVAR(
    RANK_DOC,
    "rank(hands, board=None, *, game='holdem', table=None, cards='rank-first', threads=None, "
    "keep_going=False, out=None)\n--\n\n"
    "Rank one hand as an int, or many as a uint16 array. 1 is a royal flush.\n\n"
    "A hand is text such as 'As Ks Qs Js Ts', or a sequence of cards. Many hands are an\n"
    "array of card numbers whose last axis is a hand, a list, or a column or table of pandas,\n"
    "polars, Arrow or DuckDB.\n"
    "With `board`, one for all or one a row, the hands are hole cards.\n\n"
    "A bad row raises ValueError, or with `keep_going` gets RANK_INVALID. `threads` defaults\n"
    "to every usable CPU. `out` is an array to fill in place of a new one. `table` is\n"
    "a table file to read in place of the built-in one. `cards` names another notation:\n"
    "'suit-first', 'numbers' or 'uci'.");

PyMethodDef RANK_METHODS[] = {
    {"rank", WITH_KEYWORDS(rank), METH_FASTCALL | METH_KEYWORDS, RANK_DOC},
    {"complete_rank", complete_rank, METH_VARARGS, NULL},
    {0}};
