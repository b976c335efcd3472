/* The module, its evaluators and its errors. */
#include "native.h"

static const ct_evaluator *open_once(PyObject *module, ct_game game) {
    ct_evaluator **evaluator = &((module_state *)PyModule_GetState(module))->evaluators[game];
    ct_status status = *evaluator ? CT_OK : ct_evaluator_open(game, NULL, evaluator);
    if (status != CT_OK)
        raise_status(status, NULL);
    return *evaluator;
}

const ct_evaluator *evaluator_of(PyObject *module, PyObject *game_name) {
    if (!game_name)
        return open_once(module, CT_HOLDEM);
    for (int game = 0; game < GAME_COUNT && PyUnicode_Check(game_name); game++)
        if (PyUnicode_CompareWithASCIIString(game_name, ct_game_name(game)) == 0)
            return open_once(module, game);
    PyErr_Format(PyExc_ValueError,
                 "%.60R is not a game: choose holdem, omaha, shortdeck or shortdeck-trips",
                 game_name);
    return NULL;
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

static int visit_state(PyObject *module, visitproc visit, void *arg) {
    module_state *state = PyModule_GetState(module);
    Py_VISIT(state->rank_anything);
    Py_VISIT(state->array_type);
    return 0;
}

static int clear_state(PyObject *module) {
    module_state *state = PyModule_GetState(module);
    Py_CLEAR(state->rank_anything);
    Py_CLEAR(state->array_type);
    return 0;
}

/* The evaluators stay open: at exit, a daemon thread may still be in a call that reads one. */
static void free_state(void *module) {
    clear_state(module);
}

static PyMethodDef METHODS[] = {
    {"kernel", kernel, METH_O, NULL}, {"cpu_count", cpu_count, METH_NOARGS, NULL}, {0}};

static PyModuleDef DEFINITION = {
    PyModuleDef_HEAD_INIT, .m_name = "cardtable._native", .m_size = sizeof(module_state),
    .m_methods = METHODS,  .m_traverse = visit_state,     .m_clear = clear_state,
    .m_free = free_state};

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void) {
    PyObject *module = PyModule_Create(&DEFINITION);
    if (module && (PyModule_AddFunctions(module, RANK_METHODS) ||
                   PyModule_AddFunctions(module, HAND_METHODS) ||
                   PyModule_AddFunctions(module, BATCH_METHODS) ||
                   PyModule_AddFunctions(module, EQUITY_METHODS) ||
                   PyModule_AddFunctions(module, BLACKJACK_METHODS) ||
                   PyModule_AddIntConstant(module, "RANK_INVALID", CT_RANK_INVALID) ||
                   PyModule_AddIntConstant(module, "MAX_PLAYERS", CT_SHOWDOWN_MAX_PLAYERS) ||
                   PyModule_AddStringConstant(module, "VERSION", ct_version())))
        Py_CLEAR(module);
    return module;
}
