#include "deal.h"

#include <math.h>
#include <string.h>

static const char TOO_MANY_CARDS[] = "there are more cards than a deck holds";

static bool or_raise(ct_status status, const ct_error *error) {
    if (status != CT_OK)
        raise_status(status, error);
    return status == CT_OK;
}

bool is_missing(PyObject *value) {
    if (value == Py_None || PyFloat_Check(value))
        return value == Py_None || isnan(PyFloat_AsDouble(value));
    PyObject *name = PyType_GetName(Py_TYPE(value));
    bool is_na = name && (PyUnicode_CompareWithASCIIString(name, "NAType") == 0 ||
                          PyUnicode_CompareWithASCIIString(name, "MaskedConstant") == 0);
    Py_XDECREF(name);
    return is_na;
}

static bool holds_missing_within(PyObject *value, int depth) {
    bool is_list = PyList_CheckExact(value);
    if (!is_list && !PyTuple_CheckExact(value))
        return is_missing(value);
    for (Py_ssize_t i = 0; depth > 0 && i < Py_SIZE(value); i++)
        if (holds_missing_within((is_list ? PyList_GetItem : PyTuple_GetItem)(value, i), depth - 1))
            return true;
    return false;
}

bool holds_missing(PyObject *value) {
    return holds_missing_within(value, 3);
}

/* An array has an index too, and is a number only if it has no length. */
bool is_number(PyObject *value) {
    if (!PyIndex_Check(value) || PyBool_Check(value))
        return false;
    if (!PySequence_Check(value))
        return true;
    bool has_length = PyObject_Length(value) >= 0;
    PyErr_Clear();
    return !has_length && !is_missing(value);
}

/* The name is interned, or each call would push another copy into Python's cache of lookups.
 * The type is asked, since PyObject_HasAttr would swallow a Ctrl-C in a value's __getattr__. */
static bool has_attribute(PyObject *value, const char *text) {
    PyObject *name = PyUnicode_InternFromString(text);
    bool found = name && PyObject_HasAttr((PyObject *)Py_TYPE(value), name);
    Py_XDECREF(name);
    return found;
}

static bool is_mapping(PyObject *value) {
    return PyDict_Check(value) ||
           (has_attribute(value, "items") && !has_attribute(value, "__array__"));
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

static bool is_text(PyObject *value) {
    if (PyUnicode_CheckExact(value) || PyUnicode_Check(value))
        return true;
    return !PyList_CheckExact(value) && PyBytes_Check(value) &&
           has_letter(PyBytes_AsString(value), (size_t)PyBytes_Size(value));
}

static const char *utf8_of(PyObject *text, Py_ssize_t *length) {
    if (PyUnicode_CheckExact(text) || PyUnicode_Check(text))
        return PyUnicode_AsUTF8AndSize(text, length);
    *length = PyBytes_Size(text);
    return PyBytes_AsString(text);
}

static bool read_number(ct_deal *row, PyObject *item) {
    int overflow;
    long number = PyBool_Check(item) ? -1 : PyLong_AsLongAndOverflow(item, &overflow);
    if (number < 0 || number >= DECK_SIZE)
        return refuse(item, "a card: cards are integers from 0 to 51, or text such as 'As'");
    if (row->card_count == DECK_SIZE)
        return PyErr_Format(PyExc_ValueError, "%s", TOO_MANY_CARDS);
    deal_push(row, (uint8_t)number);
    return true;
}

ct_status deal_extend(ct_deal *row, const char *text, size_t length, ct_error *error) {
    size_t count;
    if (ct_cards_parse(text, length, row->cards + row->card_count, DECK_SIZE - row->card_count,
                       &count, NULL) == CT_OK) {
        row->card_count += count;
        row->sizes[row->group_count - 1] += count;
        return CT_OK;
    }
    /* The reader of deals also knows the words for a missing value. */
    ct_deal item;
    deal_clear(&item);
    ct_status status = deal_parse(&item, text, length, error);
    if (status != CT_OK)
        return status;
    if (item.group_count > 1 || row->card_count + item.card_count > DECK_SIZE) {
        if (error)
            strcpy(error->message,
                   item.group_count > 1 ? "one set of cards has no '|' in it" : TOO_MANY_CARDS);
        return CT_ERR_ARGUMENT;
    }
    for (size_t i = 0; i < item.card_count; i++)
        deal_push(row, item.cards[i]);
    return CT_OK;
}

bool deal_read_item(ct_deal *row, PyObject *item) {
    if (PyLong_CheckExact(item) || !is_text(item))
        return read_number(row, item);
    Py_ssize_t length;
    const char *text = utf8_of(item, &length);
    ct_error error;
    return text && (deal_extend(row, text, (size_t)length, &error) == CT_OK ||
                    refuse_text(CT_RANK_FIRST, (ct_span){text, (size_t)length}, &error));
}

/* An array's members are quicker to read from a list. One missing value makes pandas hold an array
 * of integers as floats, so whole floats become integers again. */
static PyObject *members_of_array(PyObject *array) {
    PyObject *name = PyUnicode_InternFromString("tolist");
    PyObject *list = name ? PyObject_CallMethodObjArgs(array, name, NULL) : NULL;
    Py_XDECREF(name);
    for (Py_ssize_t i = 0; list && PyList_CheckExact(list) && i < Py_SIZE(list); i++) {
        PyObject *item = PyList_GetItem(list, i);
        double real = PyFloat_CheckExact(item) ? PyFloat_AsDouble(item) : NAN;
        if (real >= 0 && real < DECK_SIZE && real == (int)real)
            PyList_SetItem(list, i, PyLong_FromLong((int)real)); /* small ints cannot fail */
    }
    return list;
}

PyObject *iterate_members(PyObject *value) {
    if (PyList_CheckExact(value) || PyTuple_CheckExact(value))
        return PyObject_GetIter(value);
    if (!PyObject_CheckBuffer(value) || !has_attribute(value, "tolist"))
        return is_mapping(value) ? NULL : PyObject_GetIter(value);
    PyObject *list = members_of_array(value), *iterator = list ? PyObject_GetIter(list) : NULL;
    Py_XDECREF(list);
    return iterator;
}

static PyObject *iterate(PyObject *sequence) {
    PyObject *iterator = iterate_members(sequence);
    if (!iterator)
        refuse(sequence, "a set of cards");
    return iterator;
}

/* `has_gap` is whether a missing value has come since the last card. */
static bool read_items(ct_deal *row, PyObject *items, bool *has_gap, bool may_nest) {
    PyObject *iterator = iterate(items), *item;
    for (bool sound = iterator; sound && (item = PyIter_Next(iterator));) {
        if (PyLong_CheckExact(item) || is_number(item)) {
            sound = *has_gap
                        ? PyErr_Format(PyExc_ValueError, "a missing value comes before the card %S",
                                       item) != NULL
                        : read_number(row, item);
        } else if (!is_text(item) && is_missing(item)) {
            *has_gap = true;
        } else if (!is_text(item) && may_nest && PySequence_Check(item)) {
            sound = read_items(row, item, has_gap, false);
        } else {
            *has_gap = false;
            sound = deal_read_item(row, item);
        }
        Py_DECREF(item);
    }
    Py_XDECREF(iterator);
    return !PyErr_Occurred();
}

bool deal_read_cards(ct_deal *row, PyObject *cards) {
    ct_error error;
    bool has_gap = false;
    if (!is_text(cards))
        return or_raise(ct_deal_add(row, NULL, 0, &error), &error) &&
               (is_missing(cards) || read_items(row, cards, &has_gap, true));
    Py_ssize_t length;
    const char *text = utf8_of(cards, &length);
    return text && (deal_parse(row, text, (size_t)length, &error) == CT_OK ||
                    refuse_text(CT_RANK_FIRST, (ct_span){text, (size_t)length}, &error));
}

bool deal_read_players(ct_deal *row, PyObject *players) {
    if (is_text(players))
        return deal_read_cards(row, players);
    PyObject *iterator = iterate(players), *player;
    for (bool sound = iterator; sound && (player = PyIter_Next(iterator));) {
        sound = deal_read_cards(row, player);
        Py_DECREF(player);
    }
    Py_XDECREF(iterator);
    return !PyErr_Occurred();
}

bool deal_read_whole(ct_deal *row, PyObject *whole) {
    ct_error error;
    return (is_text(whole) || or_raise(ct_deal_add(row, NULL, 0, &error), &error)) &&
           deal_read_players(row, whole);
}
