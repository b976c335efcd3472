/* The module, its evaluators and its errors. */
#include "native.h"

static const char EVALUATOR[] = "cardtable.evaluator";

static const ct_evaluator *open_once(PyObject *module, ct_game game) {
    ct_evaluator **evaluator = &((module_state *)PyModule_GetState(module))->evaluators[game];
    ct_status status = *evaluator ? CT_OK : ct_evaluator_open(game, NULL, evaluator);
    if (status != CT_OK)
        raise_status(status, NULL);
    return *evaluator;
}

static bool find_game(PyObject *name, ct_game *game) {
    const char *known;
    for (*game = 0; PyUnicode_Check(name) && (known = ct_game_name(*game)); ++*game)
        if (PyUnicode_CompareWithASCIIString(name, known) == 0)
            return true;
    PyObject *choices = PyUnicode_FromString(ct_game_name(0));
    for (ct_game next = 1; ct_game_name(next); next++)
        PyUnicode_AppendAndDel(&choices,
                               PyUnicode_FromFormat("%s %s", ct_game_name(next + 1) ? "," : " or",
                                                    ct_game_name(next)));
    if (choices)
        PyErr_Format(PyExc_ValueError, "%.60R is not a game: choose %U", name, choices);
    Py_XDECREF(choices);
    return false;
}

const ct_evaluator *evaluator_of(PyObject *module, PyObject *key) {
    ct_game game = CT_HOLDEM;
    if (key && PyCapsule_CheckExact(key))
        return PyCapsule_GetPointer(key, EVALUATOR);
    return !key || find_game(key, &game) ? open_once(module, game) : NULL;
}

static PyObject *open_table(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *name;
    const char *path;
    ct_game game;
    if (!PyArg_ParseTuple(arguments, "Oy", &name, &path) || !find_game(name, &game))
        return NULL;
    ct_evaluator *evaluator;
    ct_status status = ct_evaluator_open(game, path, &evaluator);
    if (status == CT_ERR_IO)
        return PyErr_SetFromErrnoWithFilename(PyExc_OSError, path);
    return status == CT_OK ? PyCapsule_New(evaluator, EVALUATOR, NULL) : raise_status(status, NULL);
}

static PyObject *verify(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *name, *progress;
    const char *path;
    unsigned threads;
    ct_game game;
    if (!PyArg_ParseTuple(arguments, "Oz#IO", &name, &path, &(Py_ssize_t){0}, &threads,
                          &progress) ||
        !find_game(name, &game))
        return NULL;
    ct_table_report report = {.size = sizeof report};
    watch watching = watch_begin(progress);
    ct_status status = watch_end(
        &watching, ct_table_verify(game, path, threads, watch_progress, &watching, &report));
    if (status != CT_OK)
        return status == CT_ERR_IO ? PyErr_SetFromErrnoWithFilename(PyExc_OSError, path)
                                   : raise_status(status, NULL);
    PyObject *checks = PyList_New(0);
    for (const ct_table_check *at = report.checks; at < report.checks + report.check_count; at++)
        append_new(&checks, Py_BuildValue("ssKKKN", at->group, at->name, at->found, at->expected,
                                          at->tolerance, PyBool_FromLong(at->ok)));
    return checks;
}

PyObject *raise_status(ct_status status, const ct_error *error) {
    if (PyErr_Occurred())
        return NULL;
    if (status == CT_ERR_MEMORY)
        return PyErr_NoMemory();
    bool is_bad_input = status != CT_ERR_THREAD && status != CT_ERR_KERNEL;
    return PyErr_Format(is_bad_input ? PyExc_ValueError : PyExc_RuntimeError, "%s",
                        error && error->message[0] ? error->message : ct_status_message(status));
}

PyObject *take_text(char *text) {
    PyObject *result = text ? PyUnicode_FromString(text) : PyErr_NoMemory();
    PyMem_Free(text);
    return result;
}

void append_new(PyObject **list, PyObject *item) {
    if (*list && (!item || PyList_Append(*list, item) != 0))
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

static PyObject *kernel(PyObject *module, PyObject *game) {
    const ct_evaluator *evaluator = evaluator_of(module, game);
    return evaluator ? PyUnicode_FromString(ct_evaluator_kernel(evaluator)) : NULL;
}

static PyObject *cpu_count(PyObject *module UNUSED, PyObject *nothing UNUSED) {
    return PyLong_FromUnsignedLong(ct_cpu_count());
}

static PyMethodDef METHODS[] = {{"open_table", open_table, METH_VARARGS, NULL},
                                {"verify", verify, METH_VARARGS, NULL},
                                {"kernel", kernel, METH_O, NULL},
                                {"cpu_count", cpu_count, METH_NOARGS, NULL},
                                {0}};

/* Nothing in the state is released: at exit, a daemon thread may still be in a call that uses it.
 */
static PyModuleDef DEFINITION = {PyModuleDef_HEAD_INIT, .m_name = "cardtable._native",
                                 .m_methods = METHODS};

static bool add_functions(PyObject *module) {
    PyMethodDef *const lists[] = {
        ARROW_METHODS,   BATCH_METHODS,    BLACKJACK_METHODS, BLACKJACK_EXACT_METHODS,
        BOARD_METHODS,   DEALING_METHODS,  EQUITY_METHODS,    HAND_METHODS,
        INDEXER_METHODS, JOB_METHODS,      NOTATION_METHODS,  NOWIN_METHODS,
        PICTURE_METHODS, RANGE_METHODS,    RANK_METHODS,      SHOWDOWN_METHODS,
        SPOT_METHODS,    STRENGTH_METHODS, STUDY_METHODS};
    for (size_t i = 0; i < sizeof lists / sizeof(PyMethodDef *); i++)
        if (PyModule_AddFunctions(module, lists[i]) != 0)
            return false;
    return true;
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void) {
    DEFINITION.m_size = sizeof(module_state);
    for (ct_game game = 0; ct_game_name(game); game++)
        DEFINITION.m_size += sizeof(ct_evaluator *);
    PyObject *module = PyModule_Create(&DEFINITION);
    if (module && (!add_functions(module) ||
                   PyModule_AddIntConstant(module, "MAX_EQUITY_PLAYERS", CT_EQUITY_MAX_PLAYERS) ||
                   PyModule_AddIntConstant(module, "MAX_THREADS", MAX_THREADS) ||
                   PyModule_AddIntConstant(module, "RANK_INVALID", CT_RANK_INVALID) ||
                   PyModule_AddIntConstant(module, "MAX_PLAYERS", CT_SHOWDOWN_MAX_PLAYERS) ||
                   PyModule_AddIntConstant(module, "MAX_BINS", CT_STRENGTH_MAX_BINS) ||
                   PyModule_AddStringConstant(module, "VERSION", ct_version())))
        Py_CLEAR(module);
    return module;
}
