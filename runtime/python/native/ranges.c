/* Ranges, held in capsules. */
#include "native.h"

#include <string.h>

#include "base/subsets.h"

static const char RANGE[] = "cardtable.range";

const ct_range *range_of(PyObject *capsule) {
    return PyCapsule_GetPointer(capsule, RANGE);
}

static void free_range(PyObject *capsule) {
    ct_range_free(PyCapsule_GetPointer(capsule, RANGE));
}

static PyObject *take_range(ct_range *range) {
    PyObject *capsule = PyCapsule_New(range, RANGE, free_range);
    if (!capsule)
        ct_range_free(range);
    return capsule;
}

/* The range is text, or the bytes of a hand's card numbers. No cards are empty text. A seat that
 * may be empty, and is, gives None. */
static PyObject *parse_range(PyObject *module, PyObject *arguments) {
    PyObject *game;
    const char *text;
    Py_ssize_t length, hole_cards = 0;
    ct_range_options options = {.size = sizeof options};
    if (!PyArg_ParseTuple(arguments, "Os#|pn", &game, &text, &length, &options.empty_seat,
                          &hole_cards))
        return NULL;
    options.hole_cards = (size_t)hole_cards;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    if (!evaluator)
        return NULL;
    ct_range *range;
    ct_error error = {0};
    ct_game dealt = ct_evaluator_game(evaluator);
    ct_status status =
        length && PyBytes_Check(PyTuple_GetItem(arguments, 1))
            ? ct_range_of_hand(dealt, (const uint8_t *)text, (size_t)length, &range, &error)
            : ct_range_parse_with(dealt, text, (size_t)length, &options, &range, &error);
    if (status != CT_OK)
        return raise_status(status, &error);
    if (!range)
        return Py_NewRef(Py_None);
    return take_range(range);
}

/* Weights pass as the bytes of CT_COMBOS doubles. */
static PyObject *range_of_weights(PyObject *module, PyObject *arguments) {
    PyObject *game;
    const char *bytes;
    Py_ssize_t size;
    double weights[CT_COMBOS];
    if (!PyArg_ParseTuple(arguments, "Oy#", &game, &bytes, &size))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    if (!evaluator || size != sizeof weights)
        return raise_status(CT_ERR_ARGUMENT, NULL);
    memcpy(weights, bytes, sizeof weights);
    ct_range *range;
    ct_error error = {0};
    ct_status status = ct_range_of_weights(ct_evaluator_game(evaluator), weights, &range, &error);
    if (status != CT_OK)
        return raise_status(status, &error);
    return take_range(range);
}

static PyObject *range_text(PyObject *module UNUSED, PyObject *capsule) {
    /* A combo and its weight take under 32 bytes, and a run takes less than its combos. */
    enum { ROOM = 32 * CT_COMBOS };
    const ct_range *range = range_of(capsule);
    char *text = PyMem_Malloc(ROOM);
    size_t length;
    ct_error error = {0};
    ct_status status =
        range && text ? ct_range_write(range, text, ROOM, &length, &error) : CT_ERR_MEMORY;
    PyObject *result = status == CT_OK ? PyUnicode_FromString(text) : raise_status(status, &error);
    PyMem_Free(text);
    return result;
}

static PyObject *range_weights(PyObject *module UNUSED, PyObject *capsule) {
    const ct_range *range = range_of(capsule);
    double weights[CT_COMBOS];
    ct_error error = {0};
    ct_status status = range ? ct_range_weights(range, weights, &error) : CT_ERR_ARGUMENT;
    return status == CT_OK ? PyByteArray_FromStringAndSize((const char *)weights, sizeof weights)
                           : raise_status(status, &error);
}

static PyObject *range_combos(PyObject *module UNUSED, PyObject *capsule) {
    const ct_range *range = range_of(capsule);
    if (!range)
        return NULL;
    Py_ssize_t size = (Py_ssize_t)ct_range_cards_per_combo(range);
    if (size == 0)
        return Py_NewRef(Py_None);
    PyObject *combos = PyList_New(0);
    for (size_t i = ct_range_combo_count(range); combos && i-- > 0;) {
        uint8_t cards[CT_MAX_KNOWN_CARDS];
        double weight = ct_range_combo(range, i, cards);
        append_new(&combos, Py_BuildValue("y#d", cards, size, weight));
    }
    return combos;
}

static PyObject *range_notes(PyObject *module UNUSED, PyObject *capsule) {
    const ct_range *range = range_of(capsule);
    PyObject *notes = range ? PyList_New(0) : NULL;
    for (size_t i = 0; notes && ct_range_note(range, i); i++)
        append_new(&notes, PyUnicode_FromString(ct_range_note(range, i)));
    return notes;
}

/* The combos and their weight; None for any hand of more than two cards. */
static PyObject *range_totals(PyObject *module UNUSED, PyObject *capsule) {
    const ct_range *range = range_of(capsule);
    if (!range || ct_range_cards_per_combo(range) == 0)
        return range ? Py_NewRef(Py_None) : NULL;
    return Py_BuildValue("nd", (Py_ssize_t)ct_range_combo_count(range), ct_range_weight(range));
}

static PyObject *range_hole_cards(PyObject *module, PyObject *arguments) {
    PyObject *game;
    const char *text;
    Py_ssize_t length;
    const ct_evaluator *evaluator = PyArg_ParseTuple(arguments, "Os#", &game, &text, &length)
                                        ? evaluator_of(module, game)
                                        : NULL;
    if (!evaluator)
        return NULL;
    return PyLong_FromSize_t(
        ct_range_hole_cards(ct_evaluator_game(evaluator), text, (size_t)length));
}

static PyObject *hand_count(PyObject *module, PyObject *arguments) {
    PyObject *name;
    unsigned char size;
    const ct_evaluator *evaluator =
        PyArg_ParseTuple(arguments, "Ob", &name, &size) ? evaluator_of(module, name) : NULL;
    if (!evaluator)
        return NULL;
    ct_game game = ct_evaluator_game(evaluator);
    size = size && size <= CT_MAX_HOLE_CARDS ? size : ct_game_shape_of(game)->min_hole;
    return PyLong_FromSize_t(ct_choose(52U - ct_game_lowest_card(game), size));
}

PyMethodDef RANGE_METHODS[] = {{"parse_range", parse_range, METH_VARARGS, NULL},
                               {"range_of_weights", range_of_weights, METH_VARARGS, NULL},
                               {"range_text", range_text, METH_O, NULL},
                               {"range_weights", range_weights, METH_O, NULL},
                               {"range_combos", range_combos, METH_O, NULL},
                               {"range_notes", range_notes, METH_O, NULL},

                               {"range_totals", range_totals, METH_O, NULL},
                               {"range_hole_cards", range_hole_cards, METH_VARARGS, NULL},
                               {"hand_count", hand_count, METH_VARARGS, NULL},
                               {0}};
