#include "deal.h"

#include <math.h>
#include <string.h>

static bool or_raise(ct_status status, const ct_error *error) {
    if (status != CT_OK)
        raise_status(status, error);
    return status == CT_OK;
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

static bool read_number(PyObject *item, uint8_t *card) {
    int overflow;
    long number = PyBool_Check(item) ? -1 : PyLong_AsLongAndOverflow(item, &overflow);
    *card = (uint8_t)number;
    return (number >= 0 && number < DECK_SIZE) ||
           refuse(item, "a card: cards are integers from 0 to 51, or text such as 'As'");
}

static bool read_names(PyObject *item, uint8_t *cards, size_t *count) {
    Py_ssize_t length;
    const char *text = utf8_of(item, &length);
    ct_error error;
    return text &&
           or_raise(ct_cards_parse(text, (size_t)length, cards, DECK_SIZE, count, &error), &error);
}

bool deal_read_item(ct_deal *row, PyObject *item) {
    uint8_t cards[DECK_SIZE];
    size_t count = 1;
    bool has_names = !PyLong_CheckExact(item) && is_text(item);
    if (has_names ? !read_names(item, cards, &count) : !read_number(item, cards))
        return false;
    if (row->card_count + count > DECK_SIZE)
        return PyErr_Format(PyExc_ValueError, "there are more cards than a deck holds");
    for (size_t i = 0; i < count; i++)
        deal_push(row, cards[i]);
    return true;
}

static bool read_each(ct_deal *row, PyObject *sequence, bool (*read)(ct_deal *, PyObject *)) {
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

bool deal_read_cards(ct_deal *row, PyObject *cards) {
    ct_error error;
    if (!is_text(cards))
        return or_raise(ct_deal_add(row, NULL, 0, &error), &error) &&
               read_each(row, cards, deal_read_item);
    Py_ssize_t length;
    const char *text = utf8_of(cards, &length);
    return text && or_raise(ct_deal_read(row, text, (size_t)length, &error), &error);
}

bool deal_read_players(ct_deal *row, PyObject *players) {
    return is_text(players) ? deal_read_cards(row, players)
                            : read_each(row, players, deal_read_cards);
}

bool deal_read_whole(ct_deal *row, PyObject *whole) {
    ct_error error;
    return (is_text(whole) || or_raise(ct_deal_add(row, NULL, 0, &error), &error)) &&
           deal_read_players(row, whole);
}
