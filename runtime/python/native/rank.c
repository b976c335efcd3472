/* cardtable.rank. It answers one sound hand or a small array itself, since a Python frame would
 * cost more than the whole answer. Other batches and mistakes go on to the Python layer. */
#include "plain.h"

/* False if a keyword is unknown, or names what was also given by position. */
static bool read_arguments(PyObject *const *values, Py_ssize_t count, PyObject *names,
                           plain_call *call) {
    if (count < 1 || count > 2 || !plain_read_keywords(values + count, names, call))
        return false;
    bool has_two_boards = count == 2 && call->board;
    call->cards = values[0];
    call->board = count == 2 ? values[1] : call->board ? call->board : Py_None;
    call->out = call->out ? call->out : Py_None;
    return !has_two_boards;
}

static PyObject *rank_plain_hand(PyObject *module, const plain_call *call) {
    if (call->out != Py_None || call->threads != Py_None)
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, call->game);
    ct_deal row;
    uint16_t rank;
    deal_clear(&row);
    bool sound =
        evaluator && (call->board == Py_None || plain_read_cards(module, &row, call->board)) &&
        plain_read_cards(module, &row, call->cards) && deal_rank(evaluator, &row, &rank) == CT_OK;
    return sound ? PyLong_FromLong(rank) : NULL;
}

static PyObject *rank(PyObject *module, PyObject *const *arguments, Py_ssize_t count,
                      PyObject *names) {
    plain_call call;
    PyObject *result = NULL;
    if (read_arguments(arguments, count, names, &call)) {
        result = rank_plain_hand(module, &call);
        if (!result && !PyErr_Occurred())
            result = plain_rank(module, &call);
    }
    if (result || !forget_bad_input())
        return result;
    module_state *state = PyModule_GetState(module);
    return plain_forward(state->rank_anything, arguments, count, names);
}

static PyObject *complete_rank(PyObject *module, PyObject *arguments) {
    module_state *state = PyModule_GetState(module);
    if (!PyArg_ParseTuple(arguments, "OOOOO", &state->rank_anything, &state->array_type,
                          &state->empty, &state->rank_dtype, &state->flag_dtype))
        return NULL;
    Py_INCREF(arguments); /* which keeps them for good, like the rest of the state */
    return Py_NewRef(Py_None);
}

PyDoc_STRVAR(
    RANK_DOC,
    "rank(hands, board=None, *, game='holdem', table=None, cards='rank-first', threads=None, "
    "keep_going=False, out=None, progress=None)\n--\n\n"
    "Rank one hand as an int, or many as a uint16 array. 1 is a royal flush.\n\n"
    "A hand is text such as 'As Ks Qs Js Ts', or a sequence of cards. Many hands are an\n"
    "array of card numbers whose last axis is a hand, a list, or a column or table of pandas,\n"
    "polars, Arrow or DuckDB.\n"
    "With `board`, one for all or one a row, the hands are hole cards.\n\n"
    "A bad row raises ValueError, or with `keep_going` gets RANK_INVALID. `threads` defaults\n"
    "to every usable CPU. `out` is an array to fill in place of a new one. `table` is\n"
    "a table file to read in place of the built-in one. `cards` names another notation:\n"
    "'suit-first', 'numbers' or 'uci'. `progress` follows many hands: it is a function of the\n"
    "share done, or a bar such as tqdm's.");

PyMethodDef RANK_METHODS[] = {
    {"rank", WITH_KEYWORDS(rank), METH_FASTCALL | METH_KEYWORDS, RANK_DOC},
    {"complete_rank", complete_rank, METH_VARARGS, NULL},
    {0}};
