/* Python functions on the library's threads. Python's own threads are kept in weak sets, whose
 * callbacks run on the calling thread and swallow a KeyboardInterrupt that falls in them. */
#include "native.h"

#include "base/jobs.h"

/* The GIL guards all of it but `watching`, which only the calling thread uses. */
typedef struct python_jobs {
    PyObject *work;
    PyObject *results; /* a list, which is cut to the jobs that are still wanted */
    Py_ssize_t count;
    PyObject *error_type, *error, *traceback;
    watch watching;
} python_jobs;

/* Takes the exception that is set. Bad input counts only if no earlier job finds any. Any other
 * exception, such as Ctrl-C's, ends every job at once. */
static void take_error(python_jobs *run, Py_ssize_t job) {
    bool is_bad_input = PyErr_ExceptionMatches(PyExc_ValueError);
    if (is_bad_input && job >= PyList_Size(run->results)) {
        PyErr_Clear();
        return;
    }
    PyObject *replaced[] = {run->error_type, run->error, run->traceback};
    PyErr_Fetch(&run->error_type, &run->error, &run->traceback);
    if (PyList_SetSlice(run->results, is_bad_input && job > 0 ? job : 0, run->count, NULL) != 0)
        PyErr_Clear();
    for (size_t i = 0; i < sizeof replaced / sizeof(PyObject *); i++)
        Py_XDECREF(replaced[i]);
}

static void run_job(void *context, uint64_t number, ct_worker *worker) {
    python_jobs *run = context;
    Py_ssize_t job = (Py_ssize_t)number;
    if (!Py_IsInitialized()) /* The caller is a daemon thread, and Python is exiting. */
        return;
    PyGILState_STATE state = PyGILState_Ensure();
    if (job < PyList_Size(run->results)) {
        PyObject *result = PyObject_CallFunction(run->work, "n", job);
        bool *is_done = worker->result;
        *is_done = result && job < PyList_Size(run->results);
        if (*is_done)
            PyList_SetItem(run->results, job, result);
        else if (result)
            Py_DECREF(result);
        else
            take_error(run, job);
    }
    PyGILState_Release(state);
}

static double share_done(void *context, uint64_t job, void *is_done, void *scratch UNUSED) {
    const python_jobs *run = context;
    return *(bool *)is_done ? (double)(job + 1) / (double)run->count : 1;
}

static int report(void *context, double done) {
    python_jobs *run = context;
    if (!watch_progress(&run->watching, done))
        return false;
    PyGILState_STATE state = PyGILState_Ensure();
    take_error(run, -1);
    PyGILState_Release(state);
    return true;
}

/* Sets results[n] to work(n) for every n. */
static PyObject *run_jobs(PyObject *module UNUSED, PyObject *arguments) {
    python_jobs run = {0};
    PyObject *progress;
    ct_jobs jobs = {.result_bytes = sizeof(bool),
                    .context = &run,
                    .run = run_job,
                    .merge = share_done,
                    .progress = report,
                    .progress_context = &run};
    if (!PyArg_ParseTuple(arguments, "OO!IO", &run.work, &PyList_Type, &run.results, &jobs.threads,
                          &progress))
        return NULL;
    run.count = PyList_Size(run.results);
    jobs.count = (uint64_t)run.count;
    run.watching = watch_begin(progress);
    ct_jobs_end end = jobs.count ? ct_jobs_run(&jobs) : CT_JOBS_DONE;
    watch_end(&run.watching, CT_OK);
    if (!run.error_type)
        return end == CT_JOBS_NO_MEMORY ? PyErr_NoMemory() : Py_NewRef(Py_None);
    PyErr_Restore(run.error_type, run.error, run.traceback);
    return NULL;
}

PyMethodDef JOB_METHODS[] = {{"run_jobs", run_jobs, METH_VARARGS, NULL}, {0}};
