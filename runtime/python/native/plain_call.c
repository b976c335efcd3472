/* Reading the arguments of a short cut, or handing them on. */
#include "plain.h"

#include <string.h>

/* Whether `count` more cards may be pushed. No cards may mean no rows, which Python decides. */
static bool could_fit(const ct_deal *row, Py_ssize_t count) {
    return count > 0 && row->card_count + (size_t)count <= DECK_SIZE;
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

bool plain_read_cards(PyObject *module, ct_deal *row, PyObject *cards) {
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

bool plain_read_keywords(PyObject *const *values, PyObject *names, plain_call *call) {
    *call = (plain_call){.threads = Py_None, .keep_going = Py_None};
    for (Py_ssize_t i = names ? PyTuple_Size(names) : 0; i-- > 0;) {
        const char *name = PyUnicode_AsUTF8AndSize(PyTuple_GetItem(names, i), NULL);
        PyObject **slot = !name                             ? NULL
                          : strcmp(name, "board") == 0      ? &call->board
                          : strcmp(name, "game") == 0       ? &call->game
                          : strcmp(name, "out") == 0        ? &call->out
                          : strcmp(name, "threads") == 0    ? &call->threads
                          : strcmp(name, "keep_going") == 0 ? &call->keep_going
                                                            : NULL;
        if (!slot)
            return false;
        *slot = values[i];
    }
    return true;
}

PyObject *plain_forward(PyObject *function, PyObject *const *arguments, Py_ssize_t count,
                        PyObject *names) {
    if (!function)
        return PyErr_Format(PyExc_RuntimeError, "cardtable is not fully imported");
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
