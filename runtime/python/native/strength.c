/* Strength tables. Each call starts with a job: a tuple of the evaluator's key, the board's size,
 * the bins, the ranges, the threads and a progress function or None. */
#include "native.h"

#include <errno.h>

typedef struct strength_job {
    const ct_evaluator *evaluator;
    const ct_range *ranges[CT_STRENGTH_MAX_RANGES];
    ct_strength_query query;
    ct_strength_layout layout;
    PyObject *on_progress;
    watch watching;
    ct_error error;
} strength_job;

static bool read_job(PyObject *module, PyObject *settings, strength_job *job) {
    *job = (strength_job){.query = {.size = sizeof job->query, .against = job->ranges},
                          .layout = {.size = sizeof job->layout}};
    PyObject *key, *capsules;
    Py_ssize_t board_count;
    if (!PyArg_ParseTuple(settings, "OnIO!IO", &key, &board_count, &job->query.bins, &PyTuple_Type,
                          &capsules, &job->query.threads, &job->on_progress))
        return false;
    job->evaluator = evaluator_of(module, key);
    if (!job->evaluator)
        return false;
    job->query.board_count = (size_t)board_count;
    /* The library refuses too many ranges before it looks at any. */
    job->query.against_count = (size_t)PyTuple_Size(capsules);
    for (size_t i = 0; i < job->query.against_count && i < CT_STRENGTH_MAX_RANGES; i++) {
        job->ranges[i] = range_of(PyTuple_GetItem(capsules, (Py_ssize_t)i));
        if (!job->ranges[i])
            return false;
    }
    ct_status status =
        ct_strength_layout_of(job->evaluator, &job->query, &job->layout, &job->error);
    if (status != CT_OK)
        raise_status(status, &job->error);
    return status == CT_OK;
}

static void begin(strength_job *job) {
    job->query.progress = watch_progress;
    job->query.progress_context = &job->watching;
    job->watching = watch_begin(job->on_progress);
}

/* The result is False for a bad hand, which the Python layer then explains. */
static PyObject *finish(strength_job *job, ct_status status) {
    status = watch_end(&job->watching, status);
    return status == CT_OK || status == CT_ERR_INVALID_HAND ? PyBool_FromLong(status == CT_OK)
                                                            : raise_status(status, &job->error);
}

static PyObject *strength_layout(PyObject *module, PyObject *settings) {
    strength_job job;
    if (!read_job(module, settings, &job))
        return NULL;
    return Py_BuildValue("Kns", (unsigned long long)job.layout.rows, (Py_ssize_t)job.layout.columns,
                         job.layout.type);
}

static PyObject *strength_table(PyObject *module, PyObject *arguments) {
    PyObject *settings, *result = NULL;
    unsigned long long first;
    Py_buffer rows;
    if (!PyArg_ParseTuple(arguments, "OKw*", &settings, &first, &rows))
        return NULL;
    strength_job job;
    if (read_job(module, settings, &job)) {
        size_t count = (size_t)rows.len / job.layout.row_bytes;
        begin(&job);
        result = finish(
            &job, ct_strength_table(job.evaluator, &job.query, first, count, rows.buf, &job.error));
    }
    PyBuffer_Release(&rows);
    return result;
}

static PyObject *fill_hands(strength_job *job, const Py_buffer *cards, const Py_buffer *rows) {
    size_t count = (size_t)rows->len / job->layout.row_bytes;
    if ((size_t)cards->len != count * (2 + job->query.board_count))
        return PyErr_Format(PyExc_ValueError, "the arrays have different numbers of rows");
    begin(job);
    return finish(job, ct_strength_hands(job->evaluator, &job->query, cards->buf, count, rows->buf,
                                         &job->error));
}

static PyObject *strength_hands(PyObject *module, PyObject *arguments) {
    PyObject *settings;
    Py_buffer cards, rows;
    if (!PyArg_ParseTuple(arguments, "Oy*w*", &settings, &cards, &rows))
        return NULL;
    strength_job job;
    PyObject *result = read_job(module, settings, &job) ? fill_hands(&job, &cards, &rows) : NULL;
    PyBuffer_Release(&cards);
    PyBuffer_Release(&rows);
    return result;
}

static PyObject *strength_save(PyObject *module, PyObject *arguments) {
    PyObject *settings;
    const char *path;
    strength_job job;
    if (!PyArg_ParseTuple(arguments, "Oy", &settings, &path) || !read_job(module, settings, &job))
        return NULL;
    begin(&job);
    ct_status status = ct_strength_save(job.evaluator, &job.query, path, &job.error);
    int cause = errno;
    if (status != CT_ERR_IO || job.watching.raised)
        return finish(&job, status);
    watch_end(&job.watching, status);
    PyObject *details =
        Py_BuildValue("isN", cause, job.error.message, PyUnicode_DecodeFSDefault(path));
    if (details)
        PyErr_SetObject(PyExc_OSError, details);
    Py_XDECREF(details);
    return NULL;
}

PyMethodDef STRENGTH_METHODS[] = {{"strength_layout", strength_layout, METH_O, NULL},
                                  {"strength_table", strength_table, METH_VARARGS, NULL},
                                  {"strength_hands", strength_hands, METH_VARARGS, NULL},
                                  {"strength_save", strength_save, METH_VARARGS, NULL},
                                  {0}};
