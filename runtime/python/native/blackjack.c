/* Blackjack. A game is held in a capsule. A result is its fields and the JSON that saves it. */
#include "native.h"

static const char GAME[] = "cardtable.blackjack";

static PyObject *raise_at_line(ct_status status, size_t line, const ct_error *error) {
    if (line == 0 || status == CT_ERR_MEMORY)
        return raise_status(status, error);
    return PyErr_Format(PyExc_ValueError, "line %zu: %s", line, error->message);
}

/* ---- Games ---- */

static void close_game(PyObject *capsule) {
    ct_blackjack_close(PyCapsule_GetPointer(capsule, GAME));
}

int to_blackjack(PyObject *capsule, void *game) {
    return (*(ct_blackjack **)game = PyCapsule_GetPointer(capsule, GAME)) != NULL;
}

int to_run(PyObject *tuple, void *address) {
    unsigned long long rounds, seed;
    ct_blackjack_run *run = address;
    *run = (ct_blackjack_run){.size = sizeof *run, .progress = watch_progress};
    if (!PyArg_ParseTuple(tuple, "KdKI", &rounds, &run->target_error, &seed, &run->threads))
        return false;
    run->rounds = rounds;
    run->seed = seed;
    return true;
}

static PyObject *open_game(PyObject *module UNUSED, PyObject *named_rules) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_error error = {0};
    ct_status status = ct_blackjack_rules_of(NULL, &rules);
    for (Py_ssize_t i = 0; i < PyList_Size(named_rules) && status == CT_OK; i++) {
        const char *name, *text;
        Py_ssize_t length;
        if (!PyArg_ParseTuple(PyList_GetItem(named_rules, i), "ss#", &name, &text, &length))
            return NULL;
        status = ct_blackjack_set_rule(&rules, name, text, (size_t)length, &error);
    }
    ct_blackjack *game;
    if (status != CT_OK || (status = ct_blackjack_open(&rules, &game, &error)) != CT_OK)
        return raise_status(status, &error);
    PyObject *capsule = PyCapsule_New(game, GAME, close_game);
    if (!capsule)
        ct_blackjack_close(game);
    return capsule;
}

static PyObject *set_play(PyObject *module UNUSED, PyObject *arguments) {
    ct_blackjack *game;
    int setting;
    const char *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "O&is#", to_blackjack, &game, &setting, &text, &length))
        return NULL;
    size_t line = 0;
    ct_error error = {0};
    ct_status status = ct_blackjack_set(game, setting, text, (size_t)length, &line, &error);
    return status == CT_OK ? Py_NewRef(Py_None) : raise_at_line(status, line, &error);
}

static PyObject *game_notes(PyObject *module UNUSED, PyObject *capsule) {
    ct_blackjack *game;
    if (!to_blackjack(capsule, &game))
        return NULL;
    PyObject *notes = PyList_New(0);
    for (size_t i = 0; notes && ct_blackjack_note(game, i); i++)
        append_new(&notes, PyUnicode_FromString(ct_blackjack_note(game, i)));
    return notes;
}

static PyObject *strategy_of(PyObject *module UNUSED, PyObject *capsule) {
    ct_blackjack *game;
    if (!to_blackjack(capsule, &game))
        return NULL;
    size_t size = ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, NULL, 0) + 1;
    char *text = PyMem_Malloc(size);
    if (text)
        ct_blackjack_get(game, CT_BLACKJACK_STRATEGY, text, size);
    return take_text(text);
}

static void add_step(void *steps, const ct_blackjack_step *step) {
    if (*(PyObject **)steps)
        append_new(steps, Py_BuildValue("sIsINNd", step->action, step->hand, step->cards,
                                        step->total, PyBool_FromLong(step->soft),
                                        PyBool_FromLong(step->by_index), step->net));
}

static PyObject *deal_round(PyObject *module UNUSED, PyObject *arguments) {
    ct_blackjack *game;
    const char *deck;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "O&s#", to_blackjack, &game, &deck, &length))
        return NULL;
    PyObject *steps = PyList_New(0);
    double net;
    ct_error error = {0};
    ct_status status =
        ct_blackjack_deal(game, deck, (size_t)length, add_step, &steps, &net, &error);
    if (status == CT_OK)
        return Py_BuildValue("dN", net, steps);
    Py_XDECREF(steps);
    return raise_status(status, &error);
}

/* ---- Results ---- */

static void add_field(void *fields, const ct_blackjack_field *field) {
    if (*(PyObject **)fields)
        append_new(fields,
                   Py_BuildValue("izzdLK", (int)field->kind, field->key, field->text, field->real,
                                 (long long)field->high, (unsigned long long)field->low));
}

/* How a result is to be priced. Each member is 0 or NULL unless it was given. */
typedef struct pricing {
    double bankroll;
    unsigned long long trip;
    const char *ramp;
    Py_ssize_t ramp_length;
    unsigned spread;
    int sit_out;
} pricing;

static int to_pricing(PyObject *tuple, void *address) {
    pricing *price = address;
    return PyArg_ParseTuple(tuple, "dKz#Ip", &price->bankroll, &price->trip, &price->ramp,
                            &price->ramp_length, &price->spread, &price->sit_out);
}

static PyObject *describe(const ct_blackjack_result *result, double bankroll) {
    size_t size = ct_blackjack_to_json(result, bankroll, NULL, 0) + 1;
    char *text = PyMem_Malloc(size);
    if (text)
        ct_blackjack_to_json(result, bankroll, text, size);
    PyObject *fields = PyList_New(0);
    ct_blackjack_fields(result, bankroll, add_field, &fields);
    return Py_BuildValue("NN", fields, take_text(text));
}

/* Closes the result too. */
static PyObject *take_result(ct_blackjack_result *result, const pricing *price) {
    ct_error error = {0};
    ct_status status = CT_OK;
    if (price->ramp)
        status = ct_blackjack_reprice(result, price->ramp, (size_t)price->ramp_length, &error);
    else if (price->spread)
        status = ct_blackjack_best_ramp(result, price->spread, price->sit_out, &error);
    if (price->trip)
        ct_blackjack_result_set_trip(result, price->trip);
    PyObject *described =
        status == CT_OK ? describe(result, price->bankroll) : raise_status(status, &error);
    ct_blackjack_result_close(result);
    return described;
}

static PyObject *simulate(PyObject *module UNUSED, PyObject *arguments) {
    ct_blackjack *game;
    ct_blackjack_run run;
    pricing price;
    PyObject *progress;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O", to_blackjack, &game, to_run, &run, to_pricing,
                          &price, &progress))
        return NULL;
    ct_blackjack_result *result;
    ct_error error = {0};
    watch watching = watch_begin(progress);
    run.progress_context = &watching;
    ct_status status = watch_end(&watching, ct_blackjack_simulate(game, &run, &result, &error));
    if (status == CT_OK)
        return take_result(result, &price);
    ct_blackjack_result_close(result);
    return raise_status(status, &error);
}

/* False with an exception. A fault is placed by its line only in a text that the caller gave. */
static bool read_saved(ct_blackjack_merger *merger, PyObject *saved, bool by_line) {
    const char *text;
    Py_ssize_t length;
    if (PyErr_CheckSignals() < 0 || !PyArg_Parse(saved, "s#", &text, &length))
        return false;
    size_t line;
    ct_error error = {0};
    ct_status status = ct_blackjack_merger_read(merger, text, (size_t)length, &line, &error);
    if (status != CT_OK)
        raise_at_line(status, by_line ? line : 0, &error);
    return status == CT_OK;
}

static PyObject *merge_saved(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *texts;
    int by_line;
    pricing price;
    if (!PyArg_ParseTuple(arguments, "O!pO&", &PyTuple_Type, &texts, &by_line, to_pricing, &price))
        return NULL;
    ct_blackjack_merger *merger;
    ct_error error = {0};
    ct_status status = ct_blackjack_merger_open(price.ramp || price.spread, &merger, &error);
    if (status != CT_OK)
        return raise_status(status, &error);
    bool read = true;
    for (Py_ssize_t i = 0; read && i < PyTuple_Size(texts); i++)
        read = read_saved(merger, PyTuple_GetItem(texts, i), by_line);
    ct_blackjack_result *result =
        ct_blackjack_merger_finish(merger, price.bankroll > 0 ? NULL : &price.bankroll);
    if (read && result)
        return take_result(result, &price);
    ct_blackjack_result_close(result);
    return read ? PyErr_Format(PyExc_ValueError, "there is no result to read") : NULL;
}

PyMethodDef BLACKJACK_METHODS[] = {
    {"open_game", open_game, METH_O, NULL},           {"set_play", set_play, METH_VARARGS, NULL},
    {"game_notes", game_notes, METH_O, NULL},         {"strategy_of", strategy_of, METH_O, NULL},
    {"deal_round", deal_round, METH_VARARGS, NULL},   {"simulate", simulate, METH_VARARGS, NULL},
    {"merge_saved", merge_saved, METH_VARARGS, NULL}, {0}};
