/* Deals from Python objects. */
#include "deal.h"

#include <math.h>
#include <string.h>

static bool or_raise(bool sound, const ct_error *error) {
    if (!sound)
        raise_status(CT_ERR_ARGUMENT, error);
    return sound;
}

/* None, NaN, or pandas' NA. */
static bool is_missing(PyObject *value) {
    if (value == Py_None || (PyFloat_Check(value) && isnan(PyFloat_AsDouble(value))))
        return true;
    PyObject *name = PyType_GetName(Py_TYPE(value));
    bool is_na = name && PyUnicode_CompareWithASCIIString(name, "NAType") == 0;
    Py_XDECREF(name);
    return is_na;
}

/* Turns the TypeError of a value that is not `wanted` into a ValueError. Other errors stand. */
static bool refuse(PyObject *value, const char *wanted) {
    if (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_TypeError))
        return false;
    PyErr_Clear();
    if (is_missing(value))
        PyErr_Format(PyExc_ValueError, "a missing value (%S) is not %s", value, wanted);
    else
        PyErr_Format(PyExc_ValueError, "%.60R is not %s", value, wanted);
    return false;
}

static bool read_text(deal *row, PyObject *text,
                      bool (*add)(deal *, const char *, size_t, ct_error *)) {
    Py_ssize_t length;
    const char *bytes = PyUnicode_AsUTF8AndSize(text, &length);
    ct_error error;
    return bytes && or_raise(add(row, bytes, (size_t)length, &error), &error);
}

bool deal_read_item(deal *row, PyObject *item) {
    if (!PyLong_CheckExact(item) && (PyUnicode_CheckExact(item) || PyUnicode_Check(item)))
        return read_text(row, item, deal_add_names);
    int overflow;
    long number = PyBool_Check(item) ? -1 : PyLong_AsLongAndOverflow(item, &overflow);
    if (number < 0 || number >= DECK_SIZE)
        return refuse(item, "a card: cards are integers from 0 to 51, or text such as 'As'");
    ct_error error;
    return or_raise(deal_add_cards(row, &(uint8_t){(uint8_t)number}, 1, &error), &error);
}

static bool read_each(deal *row, PyObject *sequence, bool (*read)(deal *, PyObject *)) {
    PyObject *iterator = PyObject_GetIter(sequence), *member;
    if (!iterator)
        return refuse(sequence, "a set of cards");
    bool sound = true;
    while (sound && (member = PyIter_Next(iterator))) {
        sound = read(row, member);
        Py_DECREF(member);
    }
    Py_DECREF(iterator);
    return !PyErr_Occurred();
}

bool deal_read_cards(deal *row, PyObject *cards) {
    if (PyUnicode_Check(cards))
        return read_text(row, cards, deal_add_line);
    ct_error error;
    return or_raise(deal_begin_group(row, &error), &error) && read_each(row, cards, deal_read_item);
}

bool deal_read_players(deal *row, PyObject *players) {
    return PyUnicode_Check(players) ? deal_read_cards(row, players)
                                    : read_each(row, players, deal_read_cards);
}
