/* cardtable.rank. It answers one sound hand itself, since a Python frame would cost more than the
 * whole answer. Batches and mistakes go on to the Python layer. */
#include "deal.h"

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

/* False if there is any other keyword. */
static bool find_keywords(PyObject *const *values, PyObject *names, PyObject **board,
                          PyObject **game) {
    for (Py_ssize_t i = PyTuple_Size(names); i-- > 0;) {
        PyObject *name = PyTuple_GetItem(names, i);
        if (PyUnicode_CompareWithASCIIString(name, "board") == 0)
            *board = values[i];
        else if (PyUnicode_CompareWithASCIIString(name, "game") == 0)
            *game = values[i];
        else
            return false;
    }
    return true;
}

static bool rank_plain_hand(PyObject *module, PyObject *const *arguments, PyObject *names,
                            uint16_t *rank) {
    PyObject *board = Py_None, *game = NULL;
    if (names && !find_keywords(arguments + 1, names, &board, &game))
        return false;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    ct_deal row;
    deal_clear(&row);
    if (!evaluator || (board != Py_None && !read_plain_cards(module, &row, board)) ||
        !read_plain_cards(module, &row, arguments[0]))
        return false;
    /* A hand with no board needs no arranging, which would show in the time of the call. */
    *rank = row.group_count == 1 ? ct_rank(evaluator, row.cards, row.card_count) : CT_RANK_INVALID;
    return *rank != CT_RANK_INVALID || ct_deal_rank(evaluator, &row, rank, NULL) == CT_OK;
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
    uint16_t result;
    if (count == 1 && rank_plain_hand(module, arguments, names, &result))
        return PyLong_FromLong(result);
    if (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_ValueError))
        return NULL;
    PyErr_Clear();
    module_state *state = PyModule_GetState(module);
    if (!state->rank_anything)
        return PyErr_Format(PyExc_RuntimeError, "cardtable is not fully imported");
    return forward(state->rank_anything, arguments, count, names);
}

static PyObject *complete_rank(PyObject *module, PyObject *arguments) {
    PyObject *rank_anything, *array_type;
    if (!PyArg_ParseTuple(arguments, "OO", &rank_anything, &array_type))
        return NULL;
    module_state *state = PyModule_GetState(module), old = *state;
    state->rank_anything = Py_NewRef(rank_anything);
    state->array_type = Py_NewRef(array_type);
    Py_XDECREF(old.rank_anything);
    Py_XDECREF(old.array_type);
    return Py_NewRef(Py_None);
}

PyDoc_STRVAR(
    RANK_DOC,
    "rank(hands, board=None, *, game='holdem', table=None, threads=None, keep_going=False, "
    "out=None)\n--\n\n"
    "Rank one hand as an int, or many as a uint16 array. 1 is a royal flush.\n\n"
    "A hand is text such as 'As Ks Qs Js Ts', or a sequence of cards. Many hands are an\n"
    "(n, 5..7) array of card numbers, a list, a pandas column or frame, or an Arrow array.\n"
    "With `board`, one for all or one a row, the hands are hole cards.\n\n"
    "A bad row raises ValueError, or with `keep_going` gets RANK_INVALID. `threads` defaults\n"
    "to every usable CPU. `out` is an array to fill in place of a new one. `table` is\n"
    "a table file to read in place of the built-in one.");

PyMethodDef RANK_METHODS[] = {
    {"rank", WITH_KEYWORDS(rank), METH_FASTCALL | METH_KEYWORDS, RANK_DOC},
    {"complete_rank", complete_rank, METH_VARARGS, NULL},
    {0}};
