/* Blackjack's analyser. Each call takes milliseconds, and lets other threads run meanwhile. */
#include "native.h"

/* A converter for "O&", from the shoe's text or None. */
static int to_shoe(PyObject *text, void *shoe) {
    if (text == Py_None)
        return true;
    const char *bytes;
    Py_ssize_t length;
    if (!PyArg_Parse(text, "s#", &bytes, &length))
        return false;
    ct_error error = {0};
    ct_status status = ct_blackjack_shoe_parse(bytes, (size_t)length, shoe, &error);
    if (status != CT_OK)
        raise_status(status, &error);
    return status == CT_OK;
}

static PyObject *set_best(PyObject *module UNUSED, PyObject *arguments) {
    ct_blackjack *game;
    ct_blackjack_query query = {.size = sizeof query};
    if (!PyArg_ParseTuple(arguments, "O&O&", to_blackjack, &game, to_shoe, query.shoe))
        return NULL;
    ct_error error = {0};
    PyThreadState *thread = PyEval_SaveThread();
    ct_status status = ct_blackjack_set_best(game, query.shoe, &error);
    PyEval_RestoreThread(thread);
    return status == CT_OK ? Py_NewRef(Py_None) : raise_status(status, &error);
}

static PyObject *exact_round(PyObject *module UNUSED, PyObject *arguments) {
    ct_blackjack *game;
    ct_blackjack_query query = {.size = sizeof query};
    if (!PyArg_ParseTuple(arguments, "O&O&pp", to_blackjack, &game, to_shoe, query.shoe,
                          &query.by_composition, &query.removal))
        return NULL;
    ct_blackjack_value value = {.size = sizeof value};
    ct_error error = {0};
    PyThreadState *thread = PyEval_SaveThread();
    ct_status status = ct_blackjack_exact(game, &query, &value, &error);
    PyEval_RestoreThread(thread);
    if (status != CT_OK)
        return raise_status(status, &error);
    PyObject *removal = PyList_New(0);
    for (size_t card = 0; removal && card < sizeof value.removal / sizeof *value.removal; card++)
        append_new(&removal, PyFloat_FromDouble(value.removal[card]));
    return Py_BuildValue("dNd", value.ev, removal, value.betting_correlation);
}

static PyObject *exact_hand(PyObject *module UNUSED, PyObject *arguments) {
    ct_blackjack *game;
    ct_blackjack_query query = {.size = sizeof query};
    const char *hand, *up;
    Py_ssize_t hand_length, up_length;
    if (!PyArg_ParseTuple(arguments, "O&O&ps#s#", to_blackjack, &game, to_shoe, query.shoe,
                          &query.by_composition, &hand, &hand_length, &up, &up_length))
        return NULL;
    ct_blackjack_plays plays = {.size = sizeof plays};
    ct_error error = {0};
    PyThreadState *thread = PyEval_SaveThread();
    ct_status status = ct_blackjack_hand(game, &query, hand, (size_t)hand_length, up,
                                         (size_t)up_length, &plays, &error);
    PyEval_RestoreThread(thread);
    if (status != CT_OK)
        return raise_status(status, &error);
    return Py_BuildValue("d(ddddd)ss", plays.stand, plays.hit, plays.double_down, plays.split,
                         plays.surrender, plays.insurance, plays.best, plays.play);
}

static PyObject *find_indices(PyObject *module UNUSED, PyObject *capsule) {
    ct_blackjack *game;
    if (!to_blackjack(capsule, &game))
        return NULL;
    char *text = PyMem_Malloc(CT_BLACKJACK_INDICES_SIZE);
    if (!text)
        return PyErr_NoMemory();
    ct_error error = {0};
    PyThreadState *thread = PyEval_SaveThread();
    ct_status status = ct_blackjack_find_indices(game, text, CT_BLACKJACK_INDICES_SIZE, &error);
    PyEval_RestoreThread(thread);
    PyObject *result = status == CT_OK ? PyUnicode_FromString(text) : raise_status(status, &error);
    PyMem_Free(text);
    return result;
}

PyMethodDef BLACKJACK_EXACT_METHODS[] = {{"set_best", set_best, METH_VARARGS, NULL},
                                         {"exact_round", exact_round, METH_VARARGS, NULL},
                                         {"exact_hand", exact_hand, METH_VARARGS, NULL},
                                         {"find_indices", find_indices, METH_O, NULL},
                                         {0}};
