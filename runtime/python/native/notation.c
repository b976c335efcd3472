/* Cards in the notations that `cards=` names. */
#include "deal.h"

#include <string.h>

static size_t cards_in(ct_notation notation, ct_span text) {
    ct_deal deal = {0};
    bool sound = ct_deal_parse_as(notation, &deal, text.text, text.length, NULL) == CT_OK;
    return sound ? deal.card_count : 0;
}

/* The end of a message about this text, which is empty if no other notation would help. */
static PyObject *hint_at_notation(ct_notation tried, ct_span text, size_t fewest_cards) {
    PyObject *hint = PyUnicode_FromString("");
    const char *joint = "; try";
    bool needs_one = cards_in(tried, text) == 0;
    for (ct_notation other = 0; hint && needs_one && ct_notation_name(other); other++) {
        if (cards_in(other, text) < fewest_cards)
            continue;
        PyUnicode_AppendAndDel(
            &hint, PyUnicode_FromFormat("%s cards='%s'", joint, ct_notation_name(other)));
        joint = " or";
    }
    if (hint && PyUnicode_GetLength(hint) > 0)
        PyUnicode_AppendAndDel(&hint, PyUnicode_FromString(", or parse_cards with that notation"));
    return hint;
}

bool refuse_text(ct_notation tried, ct_span text, const ct_error *error) {
    PyObject *hint = hint_at_notation(tried, text, 1);
    if (hint)
        PyErr_Format(PyExc_ValueError, "%s%U", error->message, hint);
    Py_XDECREF(hint);
    return false;
}

/* For a player of `equity` that is no range. One card would be taken for a range again. */
static PyObject *notation_hint(PyObject *module UNUSED, PyObject *arguments) {
    const char *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "s#", &text, &length))
        return NULL;
    return hint_at_notation(CT_RANK_FIRST, (ct_span){text, (size_t)length}, 2);
}

/* Gives a line of cards in the named notation as it is written rank first. */
static PyObject *respell(PyObject *module UNUSED, PyObject *arguments) {
    const char *name, *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "ss#", &name, &text, &length))
        return NULL;
    ct_notation notation = CT_RANK_FIRST;
    while (ct_notation_name(notation) && strcmp(ct_notation_name(notation), name) != 0)
        notation++;
    ct_deal deal = {0};
    ct_error error;
    if (ct_deal_parse_as(notation, &deal, text, (size_t)length, &error) != CT_OK) {
        refuse_text(notation, (ct_span){text, (size_t)length}, &error);
        return NULL;
    }

    char line[2 * sizeof deal.cards + sizeof deal.sizes], *end = line;
    const uint8_t *card = deal.cards;
    for (size_t group = 0; group < deal.group_count; group++) {
        for (size_t i = 0; i < deal.sizes[group]; i++, end += 2)
            memcpy(end, ct_card_name(*card++), 2);
        *end++ = '|';
    }
    return PyUnicode_FromStringAndSize(line, end - line - 1);
}

PyMethodDef NOTATION_METHODS[] = {{"respell", respell, METH_VARARGS, NULL},
                                  {"notation_hint", notation_hint, METH_VARARGS, NULL},
                                  {0}};
