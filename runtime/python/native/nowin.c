/* The no-win problem. */
#include "native.h"

static PyObject *nowin(PyObject *module UNUSED, PyObject *arguments) {
    const char *deck;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "s#", &deck, &length))
        return NULL;
    ct_nowin_answer answer = {.size = sizeof answer};
    ct_error error = {0};
    ct_status status = ct_nowin(deck, (size_t)length, &answer, &error);
    if (status != CT_OK)
        return raise_status(status, &error);
    PyObject *plays = PyList_New(0);
    for (unsigned draws = 0; plays && draws < answer.play_count; draws++)
        append_new(&plays, Py_BuildValue("IIIi", draws, answer.plays[draws].player_total,
                                         answer.plays[draws].dealer_total,
                                         (int)answer.plays[draws].outcome));
    return Py_BuildValue("NN", PyBool_FromLong(answer.can_win), plays);
}

static PyObject *nowin_odds(PyObject *module UNUSED, PyObject *arguments) {
    unsigned decks;
    ct_blackjack_run run;
    PyObject *progress;
    if (!PyArg_ParseTuple(arguments, "IO&O", &decks, to_run, &run, &progress))
        return NULL;
    ct_nowin_odds odds = {.size = sizeof odds};
    ct_error error = {0};
    watch watching = watch_begin(progress);
    run.progress_context = &watching;
    ct_status status = watch_end(&watching, ct_nowin_simulate(decks, &run, &odds, &error));
    if (status != CT_OK)
        return raise_status(status, &error);
    return Py_BuildValue("ddKK", odds.no_win, odds.standard_error,
                         (unsigned long long)odds.shuffles, (unsigned long long)odds.no_wins);
}

PyMethodDef NOWIN_METHODS[] = {
    {"nowin", nowin, METH_VARARGS, NULL}, {"nowin_odds", nowin_odds, METH_VARARGS, NULL}, {0}};
