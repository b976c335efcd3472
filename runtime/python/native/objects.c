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

/* Bytes with a letter in them are text, since no card's number is that high. */
static bool is_text(PyObject *value) {
    if (PyUnicode_CheckExact(value) || PyUnicode_Check(value))
        return true;
    if (PyList_CheckExact(value) || !PyBytes_Check(value))
        return false;
    const unsigned char *bytes = (const unsigned char *)PyBytes_AsString(value);
    for (Py_ssize_t i = PyBytes_Size(value); i-- > 0;)
        if (bytes[i] >= 'A')
            return true;
    return false;
}

static const char *utf8_of(PyObject *text, Py_ssize_t *length) {
    if (PyUnicode_CheckExact(text) || PyUnicode_Check(text))
        return PyUnicode_AsUTF8AndSize(text, length);
    *length = PyBytes_Size(text);
    return PyBytes_AsString(text);
}

static bool read_text(deal *row, PyObject *text,
                      bool (*add)(deal *, const char *, size_t, ct_error *)) {
    Py_ssize_t length;
    const char *bytes = utf8_of(text, &length);
    ct_error error;
    return bytes && or_raise(add(row, bytes, (size_t)length, &error), &error);
}

bool deal_read_item(deal *row, PyObject *item) {
    if (!PyLong_CheckExact(item) && is_text(item))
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
    if (is_text(cards))
        return read_text(row, cards, deal_add_line);
    ct_error error;
    return or_raise(deal_begin_group(row, &error), &error) && read_each(row, cards, deal_read_item);
}

bool deal_read_players(deal *row, PyObject *players) {
    return is_text(players) ? deal_read_cards(row, players)
                            : read_each(row, players, deal_read_cards);
}

bool deal_read_whole(deal *row, PyObject *whole) {
    ct_error error;
    return (is_text(whole) || or_raise(deal_begin_group(row, &error), &error)) &&
           deal_read_players(row, whole);
}
