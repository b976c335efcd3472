/* Random deals. */
#include "native.h"

static PyObject *deal(PyObject *module, PyObject *arguments) {
    ct_dealing dealing = {.size = sizeof dealing, .progress = watch_progress};
    PyObject *key, *progress;
    Py_ssize_t count, size, dead_count;
    unsigned long long seed;
    Py_buffer dead, cards;
    if (!PyArg_ParseTuple(arguments, "OnnKy*npIw*O", &key, &count, &size, &seed, &dead, &dead_count,
                          &dealing.dead_by_row, &dealing.threads, &cards, &progress))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, key);
    dealing.count = (size_t)count;
    dealing.cards_per_deal = (size_t)size;
    dealing.seed = seed;
    dealing.dead = dead.buf;
    dealing.dead_count = (size_t)dead_count;
    ct_error error = {0};
    ct_status status = CT_ERR_ARGUMENT;
    if (evaluator && cards.len == count * size &&
        dead.len == (dealing.dead_by_row ? count : 1) * dead_count) {
        watch watching = watch_begin(progress);
        dealing.progress_context = &watching;
        status = watch_end(&watching, ct_random_deals(evaluator, &dealing, cards.buf, &error));
    }
    PyBuffer_Release(&dead);
    PyBuffer_Release(&cards);
    return status == CT_OK ? Py_NewRef(Py_None) : raise_status(status, &error);
}

PyMethodDef DEALING_METHODS[] = {{"deal", deal, METH_VARARGS, NULL}, {0}};
