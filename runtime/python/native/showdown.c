/* cardtable.showdown. It answers one sound deal itself, and also a small array where the pot is
 * not split. All else goes on to the Python layer. */
#include "plain.h"

static bool add_one_group(PyObject *module, ct_deal *row, PyObject *cards) {
    size_t before = row->group_count;
    return plain_read_cards(module, row, cards) && row->group_count == before + 1;
}

static bool add_players(PyObject *module, ct_deal *row, PyObject *players) {
    module_state *state = PyModule_GetState(module);
    bool sound = PyList_CheckExact(players) || PyTuple_CheckExact(players) ||
                 (PyObject *)Py_TYPE(players) == state->array_type;
    Py_ssize_t count = sound ? PySequence_Size(players) : 0;
    if (count < 0) /* It is an array with no axis. */
        PyErr_Clear();
    for (Py_ssize_t seat = 0; sound && seat < count; seat++) {
        PyObject *player = PySequence_GetItem(players, seat);
        sound = player && add_one_group(module, row, player);
        Py_XDECREF(player);
    }
    return sound;
}

static bool read_deal(PyObject *module, ct_deal *row, PyObject *const *players, Py_ssize_t count,
                      PyObject *board) {
    deal_clear(row);
    if (count == 1 && PyUnicode_CheckExact(players[0]))
        return board == Py_None && deal_read_cards(row, players[0]);
    bool sound = board == Py_None ? ct_deal_add(row, NULL, 0, NULL) == CT_OK
                                  : add_one_group(module, row, board);
    if (count == 1)
        return sound && add_players(module, row, players[0]);
    for (Py_ssize_t seat = 0; sound && seat < count; seat++)
        sound = add_one_group(module, row, players[seat]);
    return sound;
}

/* The numbers of the seats in a set or, if `ranks` is given, their ranks. */
static PyObject *tuple_of_seats(uint32_t seats, const uint16_t *ranks) {
    PyObject *tuple = PyTuple_New(__builtin_popcount(seats));
    for (Py_ssize_t place = 0; tuple && seats; seats &= seats - 1) {
        int seat = __builtin_ctz(seats);
        PyObject *number = PyLong_FromLong(ranks ? ranks[seat] : seat);
        if (!number || PyTuple_SetItem(tuple, place++, number) != 0)
            Py_CLEAR(tuple);
    }
    return tuple;
}

static PyObject *tuple_of_shares(const double *shares, size_t seats) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)seats);
    for (size_t seat = 0; tuple && seat < seats; seat++) {
        PyObject *share = PyFloat_FromDouble(shares[seat]);
        if (!share || PyTuple_SetItem(tuple, (Py_ssize_t)seat, share) != 0)
            Py_CLEAR(tuple);
    }
    return tuple;
}

/* Makes a frozen dataclass without its slow __init__. The fields after `values` are None. It takes
 * over the tuple, which may be NULL. */
static PyObject *new_result(PyObject *type, PyObject *names, PyObject *values) {
    PyObject *result = values ? PyType_GenericAlloc((PyTypeObject *)type, 0) : NULL;
    for (Py_ssize_t i = 0; result && i < Py_SIZE(names); i++) {
        PyObject *value = i < Py_SIZE(values) ? PyTuple_GetItem(values, i) : Py_None;
        if (PyObject_GenericSetAttr(result, PyTuple_GetItem(names, i), value) != 0)
            Py_CLEAR(result);
    }
    Py_XDECREF(values);
    return result;
}

static PyObject *fields_of(const ct_showdown *showdown, size_t seats, bool is_split) {
    uint32_t all = (1U << seats) - 1;
    PyObject *winners = tuple_of_seats(showdown->winners, NULL);
    PyObject *ranks = tuple_of_seats(all, showdown->ranks);
    if (!is_split)
        return Py_BuildValue("NN", winners, ranks);
    return Py_BuildValue("NNNNN", winners, ranks, tuple_of_seats(all, showdown->lows),
                         tuple_of_seats(showdown->low_winners, NULL),
                         tuple_of_shares(showdown->shares, seats));
}

static PyObject *settle_one(PyObject *module, PyObject *const *players, Py_ssize_t count,
                            const plain_call *call) {
    const ct_evaluator *evaluator = evaluator_of(module, call->game);
    ct_deal row;
    ct_showdown showdown;
    showdown.size = sizeof showdown;
    if (!evaluator || !read_deal(module, &row, players, count, call->board) ||
        ct_deal_settle(evaluator, &row, &showdown, NULL) != CT_OK)
        return NULL;
    size_t seats = row.group_count - 1U;
    if (showdown.ranks[seats - 1] == CT_RANK_INVALID) /* The Python layer drops such seats. */
        return NULL;
    module_state *state = PyModule_GetState(module);
    bool is_split = ct_game_shape_of(ct_evaluator_game(evaluator))->pots > 1;
    return new_result(state->showdown_type, state->showdown_fields,
                      fields_of(&showdown, seats, is_split));
}

static PyObject *showdown(PyObject *module, PyObject *const *arguments, Py_ssize_t count,
                          PyObject *names) {
    module_state *state = PyModule_GetState(module);
    plain_call call;
    PyObject *result = NULL;
    if (state->settle_anything && count > 0 &&
        plain_read_keywords(arguments + count, names, &call) && !call.out) {
        call.cards = arguments[0];
        call.board = call.board ? call.board : Py_None;
        if (count == 1 && (PyObject *)Py_TYPE(call.cards) == state->array_type)
            result = new_result(state->showdowns_type, state->showdown_fields,
                                plain_settle(module, &call));
        if (!result && !PyErr_Occurred())
            result = settle_one(module, arguments, count, &call);
    }
    if (result || !forget_bad_input())
        return result;
    return plain_forward(state->settle_anything, arguments, count, names);
}

static PyObject *complete_showdown(PyObject *module, PyObject *arguments) {
    module_state *state = PyModule_GetState(module);
    if (!PyArg_ParseTuple(arguments, "OO!O!O!", &state->settle_anything, &PyType_Type,
                          &state->showdown_type, &PyType_Type, &state->showdowns_type,
                          &PyTuple_Type, &state->showdown_fields))
        return NULL;
    Py_INCREF(arguments); /* which keeps them for good, like the rest of the state */
    return Py_NewRef(Py_None);
}

PyDoc_STRVAR(
    SHOWDOWN_DOC,
    "showdown(*players, board=None, stakes=None, game='holdem', table=None, cards='rank-first', "
    "threads=None, keep_going=False, progress=None)\n--\n\n"
    "Find the winners and every rank, for 2 to 23 players.\n\n"
    "One deal is the players' cards, or a line 'BOARD | HOLE | HOLE'. Many deals are a\n"
    "(deals, players, cards) array, a list or column of deals, or a column a player, apart or\n"
    "in a frame. With no board, each player has a whole hand. A missing player is an empty\n"
    "seat.\n\n"
    "`stakes` is what each seat put in, for all deals or a row for each, and adds `payouts`.");

PyMethodDef SHOWDOWN_METHODS[] = {
    {"showdown", WITH_KEYWORDS(showdown), METH_FASTCALL | METH_KEYWORDS, SHOWDOWN_DOC},
    {"complete_showdown", complete_showdown, METH_VARARGS, NULL},
    {0}};
