/* Ranges, held in capsules, and equity. */
#include "native.h"

static const char RANGE[] = "cardtable.range";

static void free_range(PyObject *capsule) {
    ct_range_free(PyCapsule_GetPointer(capsule, RANGE));
}

static PyObject *parse_range(PyObject *module, PyObject *arguments) {
    PyObject *game;
    const char *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "Os#", &game, &text, &length))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    if (!evaluator)
        return NULL;
    ct_range *range;
    ct_error error = {0};
    ct_status status =
        ct_range_parse(ct_evaluator_game(evaluator), text, (size_t)length, &range, &error);
    if (status != CT_OK)
        return raise_status(status, &error);
    PyObject *capsule = PyCapsule_New(range, RANGE, free_range);
    if (!capsule)
        ct_range_free(range);
    return capsule;
}

static PyObject *range_combos(PyObject *module UNUSED, PyObject *capsule) {
    const ct_range *range = PyCapsule_GetPointer(capsule, RANGE);
    if (!range)
        return NULL;
    Py_ssize_t size = (Py_ssize_t)ct_range_cards_per_combo(range);
    if (size == 0)
        Py_RETURN_NONE;
    PyObject *combos = PyList_New(0);
    for (size_t i = ct_range_combo_count(range); combos && i-- > 0;) {
        uint8_t cards[CT_MAX_HOLE_CARDS];
        double weight = ct_range_combo(range, i, cards);
        append_new(&combos, Py_BuildValue("y#d", cards, size, weight));
    }
    return combos;
}

/* From the aces down, leaving out the combos that were in no deal. */
static PyObject *list_combos(const ct_combo_equity *by_combo) {
    PyObject *combos = PyList_New(0);
    const ct_combo_equity *combo = by_combo ? by_combo + CT_EQUITY_COMBOS : NULL;
    for (int high = 51; combo && high > 0; high--)
        for (int low = high - 1; low >= 0; low--)
            if ((--combo)->frequency > 0 && combos)
                append_new(&combos,
                           Py_BuildValue("y#dddd", (uint8_t[]){high, low}, (Py_ssize_t)2,
                                         combo->equity, combo->win, combo->tie, combo->frequency));
    return combos;
}

static PyObject *answer(const ct_evaluator *evaluator, ct_equity_query query, PyObject *check) {
    ct_equity_result result = {.size = sizeof result};
    ct_error error = {0};
    watch watching = watch_begin(check);
    query.progress = watch_progress;
    query.progress_context = &watching;
    ct_status status = watch_end(&watching, ct_equity(evaluator, &query, &result, &error));
    if (status != CT_OK)
        return raise_status(status, &error);
    PyObject *players = PyList_New(0);
    for (size_t i = 0; players && i < query.player_count; i++)
        append_new(&players,
                   Py_BuildValue("ddddN", result.equity[i], result.win[i], result.tie[i],
                                 result.standard_error[i], list_combos(query.by_combo[i])));
    return Py_BuildValue("sdN", result.method == CT_EQUITY_EXACT ? "exact" : "sampled",
                         result.deals, players);
}

/* The players that were read, or 0. */
static size_t read_players(PyObject *capsules, const ct_range **players) {
    Py_ssize_t count = PyTuple_Size(capsules);
    if (count < 2 || count > CT_EQUITY_MAX_PLAYERS) {
        PyErr_Format(PyExc_ValueError, "a spot needs 2 to %d players, not %zd",
                     CT_EQUITY_MAX_PLAYERS, count);
        return 0;
    }
    for (Py_ssize_t i = 0; i < count; i++) {
        players[i] = PyCapsule_GetPointer(PyTuple_GetItem(capsules, i), RANGE);
        if (!players[i])
            return 0;
    }
    return (size_t)count;
}

static PyObject *equity(PyObject *module, PyObject *arguments) {
    const ct_range *players[CT_EQUITY_MAX_PLAYERS];
    ct_equity_query query = {.size = sizeof query, .players = players};
    PyObject *game, *capsules, *check;
    Py_ssize_t board_count, dead_count;
    int exact, by_hand;
    unsigned long long samples, seed;
    if (!PyArg_ParseTuple(arguments, "OO!y#y#ppKdKIO", &game, &PyTuple_Type, &capsules,
                          &query.board, &board_count, &query.dead, &dead_count, &exact, &by_hand,
                          &samples, &query.target_error, &seed, &query.threads, &check))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    query.player_count = evaluator ? read_players(capsules, players) : 0;
    if (query.player_count == 0)
        return NULL;
    query.board_count = (size_t)board_count;
    query.dead_count = (size_t)dead_count;
    query.method = exact ? CT_EQUITY_EXACT : CT_EQUITY_AUTOMATIC;
    query.samples = samples;
    query.seed = seed;

    ct_combo_equity *combos = NULL;
    if (by_hand) {
        combos = PyMem_Calloc(query.player_count * CT_EQUITY_COMBOS, sizeof *combos);
        if (!combos)
            return PyErr_NoMemory();
        for (size_t i = 0; i < query.player_count; i++)
            query.by_combo[i] = combos + i * CT_EQUITY_COMBOS;
    }
    PyObject *result = answer(evaluator, query, check);
    PyMem_Free(combos);
    return result;
}

PyMethodDef EQUITY_METHODS[] = {{"parse_range", parse_range, METH_VARARGS, NULL},
                                {"range_combos", range_combos, METH_O, NULL},
                                {"equity", equity, METH_VARARGS, NULL},
                                {0}};
