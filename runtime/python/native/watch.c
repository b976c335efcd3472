/* Long calls that run without the GIL and still answer Ctrl-C. */
#include "native.h"

#include "base/os.h"

/* Taking the GIL from a busy thread costs milliseconds, so it is done seldom. */
static const double SECONDS_BETWEEN_LOOKS = 0.05;

watch watch_begin(PyObject *check) {
    return (watch){PyEval_SaveThread(), check,
                   .next_look = ct_os_seconds() + SECONDS_BETWEEN_LOOKS};
}

int watch_progress(void *context, double done) {
    watch *watching = context;
    if (watching->raised || ct_os_seconds() < watching->next_look)
        return watching->raised;
    PyEval_RestoreThread(watching->thread);
    if (PyErr_CheckSignals() == 0 && watching->check != Py_None)
        Py_XDECREF(PyObject_CallFunction(watching->check, "d", done));
    watching->raised = PyErr_Occurred();
    watching->thread = PyEval_SaveThread();
    watching->next_look = ct_os_seconds() + SECONDS_BETWEEN_LOOKS;
    return watching->raised;
}

ct_status watch_end(watch *watching, ct_status status) {
    PyEval_RestoreThread(watching->thread);
    return watching->raised ? CT_ERR_CANCELLED : status;
}
