/* cardtable._native: the library's calls as Python functions. _native.pyi gives their signatures.
 * A function here that fails sets a Python exception, unless it takes a ct_error. */
#ifndef CARDTABLE_NATIVE_H
#define CARDTABLE_NATIVE_H

/* Before Python 3.13, only these variants take "#" formats. Later headers no longer choose them,
 * so a wheel built with those would fail on 3.11. All four are in the stable ABI. */
#define PY_SSIZE_T_CLEAN
#define PyArg_Parse _PyArg_Parse_SizeT
#define PyArg_ParseTuple _PyArg_ParseTuple_SizeT
#define Py_BuildValue _Py_BuildValue_SizeT
#define PyObject_CallFunction _PyObject_CallFunction_SizeT
#include <Python.h>
#include <stdbool.h>

#include "cardtable.h"

/* From Python 3.12's headers on, these take no reference, which crashes the same wheel on 3.11.
 * Return Py_NewRef(Py_None) or PyBool_FromLong instead. */
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE
#undef Py_RETURN_NOTIMPLEMENTED
#undef Py_RETURN_RICHCOMPARE

#define UNUSED __attribute__((unused))
#define WITH_KEYWORDS(function) ((PyCFunction)(void (*)(void))(function))

enum { MAX_THREADS = 1024 };

typedef struct module_state {
    PyObject *rank_anything, *settle_anything; /* Python's, for what the short cuts do not take */
    PyObject *array_type, *empty, *rank_dtype, *flag_dtype; /* NumPy's */
    PyObject *showdown_type, *showdowns_type, *showdown_fields;
    ct_evaluator *evaluators[]; /* the built-in table of each game, once it has been used */
} module_state;

/* Converters for "O&": a capsule's ct_blackjack, and a ct_blackjack_run from a tuple. */
int to_blackjack(PyObject *capsule, void *game);
int to_run(PyObject *tuple, void *run);

extern PyMethodDef ARROW_METHODS[], BATCH_METHODS[], BLACKJACK_METHODS[], BLACKJACK_EXACT_METHODS[],
    BOARD_METHODS[], DEALING_METHODS[], EQUITY_METHODS[], HAND_METHODS[], INDEXER_METHODS[],
    JOB_METHODS[], NOTATION_METHODS[], NOWIN_METHODS[], PICTURE_METHODS[], RANGE_METHODS[],
    RANK_METHODS[], SHOWDOWN_METHODS[], SPOT_METHODS[], STRENGTH_METHODS[], STUDY_METHODS[];

/* The key is a game's name, NULL for Hold'em, or what open_table gave for a table file. */
const ct_evaluator *evaluator_of(PyObject *module, PyObject *key);

/* The range in a capsule from parse_range. */
const ct_range *range_of(PyObject *capsule);

/* Raises the exception that suits a status, and returns NULL. `error` may be NULL. An exception
 * that is already set, as after Ctrl-C, stands. */
PyObject *raise_status(ct_status status, const ct_error *error);

/* Clears a ValueError, for a short cut whose caller finds it again. False if another stands. */
static inline bool forget_bad_input(void) {
    if (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_ValueError))
        return false;
    PyErr_Clear();
    return true;
}

/* Decodes and frees text from PyMem_Malloc, which may have failed. */
PyObject *take_text(char *text);

/* Appends a new reference, which may be NULL. On failure *list is released and becomes NULL. */
void append_new(PyObject **list, PyObject *item);

/* A long call runs between watch_begin and watch_end, without the GIL, and with watch_progress as
 * its ct_progress. That cancels it when a signal handler raises, or when `check` does. */
typedef struct watch {
    PyThreadState *thread;
    PyObject *check; /* a callable that takes the share done, or None */
    double next_look;
    bool raised;
} watch;

watch watch_begin(PyObject *check);
int watch_progress(void *context, double done);
/* The call's status, or CT_ERR_CANCELLED if an exception came too late to stop it. */
ct_status watch_end(watch *watching, ct_status status);

/* Gives a query that has its players these stakes, in `amounts`, which has room for a showdown's.
 * NaN stands for none, which only an empty seat may have. */
void stake_query(ct_equity_query *query, const char *doubles, size_t bytes, double *amounts);

#endif
