/* Cards in the notations that `cards=` names. */
#include "deal.h"

#include <string.h>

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
    ct_status status = ct_deal_parse_as(notation, &deal, text, (size_t)length, &error);
    if (status != CT_OK)
        return raise_status(status, &error);

    char line[2 * sizeof deal.cards + sizeof deal.sizes], *end = line;
    const uint8_t *card = deal.cards;
    for (size_t group = 0; group < deal.group_count; group++) {
        for (size_t i = 0; i < deal.sizes[group]; i++, end += 2)
            memcpy(end, ct_card_name(*card++), 2);
        *end++ = '|';
    }
    return PyUnicode_FromStringAndSize(line, end - line - 1);
}

PyMethodDef NOTATION_METHODS[] = {{"respell", respell, METH_VARARGS, NULL}, {0}};
