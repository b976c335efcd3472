/* Indexers, held in capsules. */
#include "native.h"

static const char INDEXER[] = "cardtable.indexer";

typedef enum direction { TO_INDICES, TO_CARDS, TO_MEMBERS } direction;

typedef struct held_indexer {
    ct_indexer *indexer;
    Py_ssize_t card_count;
} held_indexer;

static void close_indexer(held_indexer *held) {
    ct_indexer_close(held->indexer);
    PyMem_Free(held);
}

static void free_indexer(PyObject *capsule) {
    close_indexer(PyCapsule_GetPointer(capsule, INDEXER));
}

static PyObject *open_indexer(PyObject *module, PyObject *arguments) {
    PyObject *game;
    const uint8_t *rounds;
    Py_ssize_t round_count;
    if (!PyArg_ParseTuple(arguments, "Oy#", &game, &rounds, &round_count))
        return NULL;
    const ct_evaluator *evaluator = evaluator_of(module, game);
    if (!evaluator)
        return NULL;
    held_indexer *held = PyMem_Calloc(1, sizeof *held);
    if (!held)
        return PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < round_count; i++)
        held->card_count += rounds[i];
    ct_error error = {0};
    ct_status status = ct_indexer_open(ct_evaluator_game(evaluator), rounds, (size_t)round_count,
                                       &held->indexer, &error);
    PyObject *capsule =
        status == CT_OK ? PyCapsule_New(held, INDEXER, free_indexer) : raise_status(status, &error);
    if (!capsule) {
        close_indexer(held);
        return NULL;
    }
    return Py_BuildValue("NK", capsule, (unsigned long long)ct_indexer_size(held->indexer));
}

static ct_status convert(const ct_indexer *indexer, direction way, uint64_t *indices,
                         uint8_t *bytes, size_t count) {
    return way == TO_INDICES ? ct_indexer_index(indexer, bytes, count, indices)
           : way == TO_CARDS ? ct_indexer_cards(indexer, indices, count, bytes)
                             : ct_indexer_members(indexer, indices, count, bytes);
}

/* The arguments are an indexer, an array to read and an array to fill. False means a bad row. */
static PyObject *run_batch(PyObject *arguments, direction way) {
    PyObject *capsule;
    Py_buffer from, to;
    if (!PyArg_ParseTuple(arguments, "Oy*w*", &capsule, &from, &to))
        return NULL;
    const held_indexer *held = PyCapsule_GetPointer(capsule, INDEXER);
    const Py_buffer *indices = way == TO_INDICES ? &to : &from;
    const Py_buffer *bytes = way == TO_INDICES ? &from : &to;
    Py_ssize_t count = indices->len / (Py_ssize_t)sizeof(uint64_t);
    PyObject *result = NULL;
    if (held && bytes->len != count * (way == TO_MEMBERS ? 1 : held->card_count)) {
        PyErr_Format(PyExc_ValueError, "the arrays have different numbers of rows");
    } else if (held) {
        PyThreadState *thread = PyEval_SaveThread();
        ct_status status = convert(held->indexer, way, indices->buf, bytes->buf, (size_t)count);
        PyEval_RestoreThread(thread);
        result = PyBool_FromLong(status == CT_OK);
    }
    PyBuffer_Release(&from);
    PyBuffer_Release(&to);
    return result;
}

static PyObject *index_hands(PyObject *module UNUSED, PyObject *arguments) {
    return run_batch(arguments, TO_INDICES);
}

static PyObject *class_cards(PyObject *module UNUSED, PyObject *arguments) {
    return run_batch(arguments, TO_CARDS);
}

static PyObject *class_members(PyObject *module UNUSED, PyObject *arguments) {
    return run_batch(arguments, TO_MEMBERS);
}

PyMethodDef INDEXER_METHODS[] = {{"open_indexer", open_indexer, METH_VARARGS, NULL},
                                 {"index_hands", index_hands, METH_VARARGS, NULL},
                                 {"class_cards", class_cards, METH_VARARGS, NULL},
                                 {"class_members", class_members, METH_VARARGS, NULL},
                                 {0}};
